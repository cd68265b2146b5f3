"""The “compare” command: lists what changed from one version of a document to another."""

import argparse
from dataclasses import asdict
from pathlib import Path

from hearthside.app.application import Application
from hearthside.chat.export.files import KINDS, check_not_a_source, check_target, export_reply
from hearthside.cli import files, model_options
from hearthside.cli.console import Console
from hearthside.common.errors import UserError
from hearthside.domain.conversation import Conversation
from hearthside.domain.documents import Attachment
from hearthside.domain.messages import Message
from hearthside.features.compare.task import Change


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("old", metavar="OLD", help="the older version")
    parser.add_argument("new", metavar="NEW", help="the newer version, in any format")
    parser.add_argument(
        "--output",
        metavar="F",
        type=Path,
        help="also save it: as .docx, with tracked changes, or the list as .pdf, .md or .txt",
    )
    files.add_overwrite_flag(parser)
    files.add_password_flag(parser)
    # No model is used, but a script may give every command the same flags.
    model_options.add_flags(parser)
    parser.set_defaults(run=run)


def run(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    from hearthside.features.compare.alignment import Alignment
    from hearthside.features.compare.changes import compare

    names = [arguments.old, arguments.new]
    if names == ["-", "-"]:
        raise UserError("Standard input cannot be both versions.", "Give one of them as a file.")
    if arguments.output:
        check_target(arguments.output, KINDS)
        check_not_a_source(arguments.output, [] if arguments.overwrite else names)
    conversation = application.chats.new("", True)
    old, new = (_read(application, name, arguments, conversation, console) for name in names)
    documents = application.documents
    alignment = Alignment(documents.document(old.id), documents.document(new.id))
    comparison = compare(old, new, alignment)
    text = comparison.plain_text(is_finished=True)
    console.result(
        {
            "changes": list(map(_public, comparison.changes)),
            "warnings": list(comparison.warnings),
            "notes": list(comparison.remarks),
            "unread": list(map(asdict, comparison.unread)),
        },
        text,
    )
    if arguments.output:
        reply = Message(conversation.id, None, "assistant", text, finish="stop", task=comparison)
        title = comparison.export_title("")
        export_reply(title, reply, arguments.output, arguments.print_pdf, documents)
        console.say(f"Saved {arguments.output}")


def _read(
    application: Application,
    name: str,
    arguments: argparse.Namespace,
    conversation: Conversation,
    console: Console,
) -> Attachment:
    if Path(name).is_dir() and not Path(name).suffix:
        raise UserError(f"{name} is a folder.", "Give two files.")
    read = files.read(application, [name], arguments.password, conversation, console)
    if len(read.attachments) > 1:
        raise UserError(f"{name} holds several files.", "Give one of them.")
    return read.attachments[0]


def _public(change: Change) -> dict[str, object]:
    old, new = change.old, change.new
    return {
        "kind": change.kind,
        "old": old.words,
        "new": new.words,
        "old_place": old.place if old.words else None,
        "new_place": new.place if new.words else None,
        "topic": change.topic or None,
        "old_context": old.text,
        "new_context": new.text,
    }
