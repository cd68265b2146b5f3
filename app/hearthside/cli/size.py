"""The “size” command: runs a load test, to measure how many people a machine can serve."""

import argparse
from dataclasses import asdict
from pathlib import Path

from hearthside.app.application import Application
from hearthside.chat.export.files import check_target
from hearthside.cli import files, job_progress, model_options
from hearthside.cli.console import Console, table
from hearthside.cli.model_options import between
from hearthside.common import formatting
from hearthside.common.errors import UserError
from hearthside.features.load_test.results import Limits, LoadTestResult, Verdict
from hearthside.features.load_test.workload import Plan, parse_users
from hearthside.runtime import office_server
from hearthside.runtime.events import Failed
from hearthside.runtime.jobs import Job
from hearthside.runtime.mailbox import JobEvents
from hearthside.storage.settings import OfficeServer


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help="typical documents, or folders")
    add = parser.add_argument
    add("--users", metavar="1,2,4,8", type=_users, default=Plan.users, help="how many at once")
    add(
        "--summaries",
        metavar="PERCENT",
        type=between(float, 0, 100),
        default=100 * Plan.summary_share,
        help="of the requests; the rest are short questions (default %(default)g)",
    )
    add(
        "--requests",
        metavar="N",
        type=between(int, 1, 100),
        default=Plan.requests,
        help="for each user (default %(default)d)",
    )
    add(
        "--min-speed",
        metavar="TOKENS_S",
        type=between(float, 0.1, 10_000),
        default=Limits.tokens_per_second,
        help="the least that is comfortable (default %(default)g)",
    )
    add(
        "--max-wait",
        metavar="SECONDS",
        type=between(float, 0.1, 10_000),
        default=Limits.wait_s,
        help="the most that is comfortable (default %(default)g)",
    )
    add("--server", metavar="URL", help="test this server; --model then names one of its models")
    add("--output", metavar="F", type=Path, help="also save the report, as .html or .json")
    files.add_password_flag(parser)
    model_options.add_flags(parser)
    parser.set_defaults(run=run)


def run(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    from hearthside.features.load_test import report
    from hearthside.features.load_test.job import LoadTestJob

    if arguments.output:
        check_target(arguments.output, report.KINDS)
    model = None
    if arguments.server is not None:
        address = office_server.permitted(arguments.server, application.policy)
        model = office_server.as_model(OfficeServer(address, arguments.model or ""))
    imported = files.read(
        application, arguments.files, arguments.password, application.chats.new(), console
    )
    options = model_options.from_flags(application, arguments, console, model)
    job_progress.load(application, options, console)
    job_progress.tune(application, options, console)
    plan = Plan(arguments.users, arguments.summaries / 100, arguments.requests)
    events = console.job_events()
    job = LoadTestJob(imported, plan, options, application.documents, events.put)
    application.submit(job)
    result = _follow(job, events, console)
    if not result.rows:
        raise KeyboardInterrupt
    verdict = Verdict(result, Limits(arguments.min_speed, arguments.max_wait))
    unread = [asdict(gap) for each in imported.attachments for gap in each.unread]
    console.result(
        verdict.as_json() | {"unread": unread},
        f"{verdict.sentence}\n\n{table(verdict.table())}\n\n{verdict.projection_check_text}",
    )
    if len(result.rows) < len(plan.users):
        console.say("Stopped. These are the runs that were complete.")
    if arguments.output:
        report.save_report(verdict, arguments.output)
        console.say(f"Saved {arguments.output}")


def _follow(job: Job, events: JobEvents, console: Console) -> LoadTestResult:
    """Shows the load test's progress until it ends, and returns its result."""
    from hearthside.features.load_test.job import LoadTestDone, LoadTestProgress

    result = None
    for event in job_progress.interruptible(job, events):
        if isinstance(event, Failed):
            if result and result.rows:
                console.say(table(Verdict(result, Limits()).table()))
            raise event.error
        if isinstance(event, LoadTestProgress | LoadTestDone):
            result = event.result
        if isinstance(event, LoadTestProgress):
            console.status(_progress_text(event.users, event.seconds_left))
    assert result
    return result


def _progress_text(user_count: int, seconds_left: float | None) -> str:
    users = formatting.counted(user_count, "user")
    if seconds_left is None:
        return f"Running {users}"
    return f"Running {users}, about {formatting.duration(seconds_left)} left"


def _users(text: str) -> tuple[int, ...]:
    try:
        return parse_users(text)
    except UserError as error:
        raise argparse.ArgumentTypeError(str(error)) from error
