"""The “verify” command: checks each statement of a text against documents."""

import argparse
from dataclasses import asdict

from hearthside.app.application import Application
from hearthside.chat.page_builder import Page
from hearthside.chat.rendering import public_source
from hearthside.cli import files, model_options
from hearthside.cli.ask import read_stdin
from hearthside.cli.console import Console
from hearthside.common.errors import UserError
from hearthside.common.text import storable

_MOST_STATEMENTS = 500


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "text", metavar="TEXT", help="the text to check, or - to read it from stdin"
    )
    parser.add_argument(
        "--file",
        metavar="F",
        action="append",
        required=True,
        help="a document or a folder to check it against; may be repeated",
    )
    files.add_password_flag(parser)
    # No chat model is used, but a script may give every command the same flags.
    model_options.add_flags(parser)
    parser.set_defaults(run=run)


def run(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    from hearthside.chat.answers.wording import statements_in
    from hearthside.documents.analysis.checking import check_against_all

    if arguments.text == "-" and "-" in arguments.file:
        raise UserError(
            "Standard input cannot be both the text and a file.", "Give one of them otherwise."
        )
    statements = statements_in(storable(read_stdin() if arguments.text == "-" else arguments.text))
    if not statements:
        raise UserError("The text has no statement to check.", "Give at least one sentence.")
    if len(statements) > _MOST_STATEMENTS:
        raise UserError(
            f"The text has {len(statements):,} statements, and the limit is {_MOST_STATEMENTS}.",
            "Check it in parts.",
        )
    conversation = application.chats.new("", True)
    read = files.read(application, arguments.file, arguments.password, conversation, console)
    documents = files.index(application, read.attachments, read, console)
    finder, judge = application.indexer.finder(documents), application.encoders.entailment()
    page, claims, is_judged = Page(markdown=False), [], True
    for number, statement in enumerate(statements, 1):
        console.status(f"Checking statement {number} of {len(statements)}")
        verdict = check_against_all(statement, finder, judge)
        sources = documents[verdict.text].sources(verdict.sentences) if verdict.sentences else ()
        is_judged &= verdict.entailment is not None or not sources
        claims.append(
            {
                "text": statement,
                "supported": verdict.holds,
                "reason": verdict.reason,
                "sources": list(map(public_source, sources)),
            }
        )
        lines = [f"{'Passed' if verdict.holds else 'In doubt'}: {statement}"]
        lines += [] if verdict.holds else [f"  {verdict.reason}"]
        lines += [
            f"  “{page.words(s.quote)}” {page.cite([s], len(documents) > 1)}" for s in sources
        ]
        page.blocks.append("\n".join(lines))
    if not is_judged:
        console.say(
            "Only figures, names and wording were compared: the checking model is not here, or"
            " the text is not English."
        )
    page.blocks.append("A statement that has passed may still be wrong. Compare it with its quote.")
    unread = [asdict(gap) for each in read.attachments for gap in each.unread]
    console.result({"claims": claims, "unread": unread}, page.text)
