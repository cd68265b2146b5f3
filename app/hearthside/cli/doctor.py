"""The “doctor” command: describes this computer, and can test Hearthside on it."""

import argparse
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from hearthside.app import diagnostics
from hearthside.app.application import Application
from hearthside.cli import model_options
from hearthside.cli.console import Console, table
from hearthside.common.errors import UserError
from hearthside.config.folders import Folders
from hearthside.config.policy import load_policy
from hearthside.model_library.model_store import InstalledModel
from hearthside.runtime.options import RunOptions

# Takes the model's options, the smaller models to test too, and where to save a picture of the
# window. Yields each check's name and what it saw.
SelfTest = Callable[[RunOptions, Sequence[InstalledModel], Path | None], Iterator[tuple[str, str]]]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--self-test",
        action="store_true",
        help="also load a model, chat in the real window, and try each kind of file",
    )
    parser.add_argument(
        "--screenshot", metavar="FILE.png", type=Path, help="save the self-test's window"
    )
    model_options.add_flags(parser)


def run(arguments: argparse.Namespace, console: Console) -> None:
    """Prints the report, after any self-test.

    It opens the store itself, so that it can report on one that will not open.
    """
    folders = Folders.locate()
    policy = load_policy()
    options, helpers = None, []
    problem: UserError | None
    try:
        application = Application(folders, console.mailbox.post, policy=policy)
    except UserError as error:
        report = diagnostics.describe(folders, policy, None)
        problem = error
        report["problems"] = [each.happened for each in (policy.problem, error) if each]
    else:
        with application:
            application.models.inventory.on_long_wait = console.waiting_for
            report = diagnostics.describe(folders, policy, application)
            problem = policy.problem
            if (arguments.self_test or arguments.screenshot) and not problem:
                options = model_options.from_flags(application, arguments, console)
                helpers = [
                    application.models.helper("meaning"),
                    application.models.helper("speech"),
                ]
    if options:
        passed = report["self_test"] = dict[str, str]()
        try:
            for check, seen in arguments.run_self_test(
                options, list(filter(None, helpers)), arguments.screenshot
            ):
                console.say(f"Passed: {check}")
                passed[check] = seen
        except UserError as error:
            problem = error
            report["problems"] = [error.happened]
    console.result(report, table(list(diagnostics.labelled(report))))
    if problem:
        raise problem
