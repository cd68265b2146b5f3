"""The “summarize” command: summarizes whole documents."""

import argparse
from dataclasses import asdict
from pathlib import Path
from typing import get_args

from hearthside.app.application import Application
from hearthside.chat.export.files import check_target, export_reply
from hearthside.chat.export.text import public_finish
from hearthside.chat.rendering import public_source
from hearthside.chat.requests import ChatRequest
from hearthside.cli import files, job_progress, model_options
from hearthside.cli.console import Console
from hearthside.cli.helper_models import fetch_helpers
from hearthside.common.clock import awake_time
from hearthside.common.text import storable
from hearthside.domain.documents import Genre
from hearthside.features.summary.task import Summary


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help="a document, a folder, or -")
    parser.add_argument("--length", choices=["short", "medium", "long"], default="medium")
    parser.add_argument(
        "--kind", choices=get_args(Genre), help="summarize it as this kind of document"
    )
    parser.add_argument("--focus", metavar="TEXT", default="", help="what matters most to you")
    parser.add_argument(
        "--within",
        metavar="SECONDS",
        type=model_options.between(float, 1, 10**7),
        help="have the model read only as many passages as it can in this time",
    )
    parser.add_argument(
        "--output", metavar="F", type=Path, help="also save it, as .docx, .pdf, .md or .txt"
    )
    files.add_password_flag(parser)
    model_options.add_flags(parser)
    parser.set_defaults(run=run)


def run(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    started = awake_time()
    if arguments.output:
        check_target(arguments.output)
    conversation = application.chats.new(application.settings.instructions)
    imported = files.read(application, arguments.files, arguments.password, conversation, console)
    options = model_options.from_flags(application, arguments, console)
    fetch_helpers(application, console)
    load_s = job_progress.load(application, options, console).load_s
    wanted = Summary(
        arguments.length,
        arguments.within,
        waited_s=awake_time() - started,
        genre=arguments.kind,
        focus=storable(arguments.focus).strip(),
    )
    request = ChatRequest(task=wanted, files=imported)
    reply, _ = job_progress.send(application, conversation, request, options, console)
    summary = reply.task
    assert isinstance(summary, Summary)
    console.result(
        {
            "chat": conversation.id,
            "text": reply.text,
            "finish": public_finish(reply),
            "kind": summary.summarized_as,
            "points": [
                {
                    "text": point.text,
                    "checked": point.checked,
                    "sources": list(map(public_source, point.sources)),
                    "kind": point.kind,
                    "quoted": point.quoted,
                    "heading": point.heading,
                }
                for point in summary.points
            ],
            "coverage": {
                "words": summary.words,
                "words_read": summary.words_read,
                "unread": list(map(asdict, summary.unread)),
            },
            "forecast_s": summary.forecast_s,
            "stats": job_progress.public_stats(reply, load_s),
        },
        reply.text,
    )
    if reply.finish != "stop":
        console.say(f"Stopped. {summary.coverage()} The same command will go on from there.")
    if arguments.output:
        export_reply(
            conversation.chat.title,
            reply,
            arguments.output,
            arguments.print_pdf,
            application.documents,
        )
        console.say(f"Saved {arguments.output}")
    # Last, so that a store that cannot be written does not cost the file too.
    application.save_now().result()
