"""The “rewrite” and “translate” commands: proofread, reword or translate a whole text."""

import argparse
from dataclasses import asdict
from pathlib import Path

from hearthside.app.application import Application
from hearthside.chat.export.files import KINDS, check_not_a_source, check_target, export_reply
from hearthside.chat.export.text import public_finish
from hearthside.chat.requests import ChatRequest
from hearthside.cli import files, job_progress, model_options
from hearthside.cli.console import Console
from hearthside.common.text import one_line
from hearthside.documents.editable import OFFICE_SUFFIXES
from hearthside.features.rewrite.task import Rewrite


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("task", choices=["proofread", "shorten", "formal", "plain"])
    parser.set_defaults(to="")
    _add_shared(parser)


def configure_translating(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--to", metavar="LANGUAGE", required=True, type=_language, help="its name")
    parser.set_defaults(task="translate")
    _add_shared(parser)


def run(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    if arguments.output:
        check_target(arguments.output, _kinds_for(arguments.file))
        check_not_a_source(arguments.output, [] if arguments.overwrite else [arguments.file])
    conversation = application.chats.new(application.settings.instructions)
    imported = files.read(application, [arguments.file], arguments.password, conversation, console)
    options = model_options.from_flags(application, arguments, console)
    load_s = job_progress.load(application, options, console).load_s
    request = ChatRequest(task=Rewrite(arguments.task, arguments.to), files=imported)
    reply, _ = job_progress.send(application, conversation, request, options, console)
    rewrite = reply.task
    assert isinstance(rewrite, Rewrite)
    kept = [piece for piece in rewrite.pieces if piece.fault]
    console.result(
        {
            "chat": conversation.id,
            "text": reply.text,
            "finish": public_finish(reply),
            "sources": [],
            "changes": [
                {"old": piece.before[change.start : change.end], "new": change.new}
                for piece, changes in rewrite.numbered_changes()
                for change in changes.values()
            ],
            "kept": [{"text": piece.after, "reason": piece.fault} for piece in kept],
            "unknown_words": rewrite.unknown_words(),
            "left_out": list(rewrite.left_out),
            "unread": list(map(asdict, rewrite.unread)),
            "stats": job_progress.public_stats(reply, load_s),
        },
        reply.text,
    )
    for piece in kept:
        console.say(f"“{' '.join(piece.before.split()[:6])}…” {piece.kept_note()}")
    for remark in rewrite.remarks():
        if arguments.output or remark != rewrite.layout_note:
            console.say(remark)
    if rewrite.caution:
        console.say(rewrite.caution)
    if reply.finish != "stop":
        console.say("Stopped. The text so far is stored, and the window can resume it.")
    if arguments.output:
        export_reply(
            conversation.chat.title,
            reply,
            arguments.output,
            arguments.print_pdf,
            application.documents,
            is_tracked=not arguments.clean,
        )
        console.say(f"Saved {arguments.output}")
    # Last, so that a store that cannot be written does not cost the file too.
    application.save_now().result()


def _kinds_for(file: str) -> tuple[str, ...]:
    own = Path(file).suffix.lower()
    return (*KINDS, own) if own in OFFICE_SUFFIXES and own not in KINDS else KINDS


def _add_shared(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a document, or - to read it from stdin")
    parser.add_argument(
        "--output",
        metavar="F",
        type=Path,
        help="also save it, as .docx, .pdf, .md or .txt. A Word, PowerPoint or Excel file that is"
        " saved as its own kind keeps its layout",
    )
    parser.add_argument("--clean", action="store_true", help="save it without tracked changes")
    files.add_overwrite_flag(parser)
    files.add_password_flag(parser)
    model_options.add_flags(parser)
    parser.set_defaults(run=run)


def _language(text: str) -> str:
    from hearthside.documents.analysis.language import CODES

    name = one_line(text)
    if not 0 < len(name) <= 40:
        raise argparse.ArgumentTypeError("must be a language's name, such as French")
    return CODES.get(name.casefold(), name[0].upper() + name[1:])
