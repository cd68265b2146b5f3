"""Runs `hearthside ask`, which sends one question and prints the reply."""

import argparse
import sys
from contextlib import suppress
from dataclasses import asdict, replace

from hearthside.app.application import Application
from hearthside.attachments.document_cache import attachments_in
from hearthside.chat import rendering
from hearthside.chat.answers.selection import among_attachments
from hearthside.chat.events import ContextMeasured
from hearthside.chat.export.text import public_finish
from hearthside.chat.requests import ChatRequest, check_question
from hearthside.chat.tasks.task import task_of
from hearthside.cli import files, folders, job_progress, model_options
from hearthside.cli.console import Console, standard_input
from hearthside.common.errors import UserError
from hearthside.common.text import storable
from hearthside.config.text_files import decode_unicode
from hearthside.domain.conversation import Conversation
from hearthside.domain.messages import Message
from hearthside.folder_index.scanning import OutOfReachError
from hearthside.runtime.events import Failed
from hearthside.runtime.options import RunOptions

_ENDINGS = {
    "length": "The reply reached its length limit; --max-tokens and --context set that.",
    "looping": "The model was repeating itself, so the reply was ended.",
    "cancelled": "Stopped.",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("prompt", metavar="PROMPT", help="the question, or - to read it from stdin")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--chat", metavar="ID", help="continue this chat")
    where.add_argument("--private", action="store_true", help="store nothing of this one")
    parser.add_argument(
        "--file",
        metavar="F",
        action="append",
        default=[],
        help="a document or a folder to ask about; may be repeated",
    )
    parser.add_argument(
        "--folder",
        metavar="NAME",
        action="append",
        default=[],
        help="a remembered folder to answer from; may be repeated",
    )
    files.add_password_flag(parser)
    parser.add_argument("--system", metavar="TEXT", help="the chat's instructions, from now on")
    model_options.add_flags(parser)
    parser.set_defaults(run=run)


def run(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    if arguments.prompt == "-" and "-" in arguments.file:
        raise UserError(
            "Standard input cannot be both the question and a file.", "Give one of them otherwise."
        )
    question = read_stdin() if arguments.prompt == "-" else arguments.prompt
    check_question(question)
    if arguments.system is not None:
        application.policy.require_own_instructions()
    chats = application.chats
    if arguments.chat is None:
        conversation = chats.new(application.settings.instructions, arguments.private)
    else:
        conversation = chats.open(arguments.chat)
    _draw_on_folders(application, arguments, conversation, console)
    read = files.read(application, arguments.file, arguments.password, conversation, console)
    options = model_options.from_flags(application, arguments, console)
    attachments = (*attachments_in(conversation.path()), *read.attachments)
    if attachments:
        try:
            asked = Message(conversation.id, None, "user", question, attachments=read.attachments)
            selection = among_attachments(
                [*conversation.path(), asked], application.documents, read.unsaved
            )
            chosen = selection.files if selection else attachments
            # A spreadsheet is asked by query, and its index could take longer than the answer.
            prose = [each for each in chosen if each.genre != "table"]
            files.index(application, prose, read, console)
        except UserError:
            job_progress.check_not_erased(application, conversation)
            raise
    # Nothing is stored until the model is up and the question is known to fit.
    load_s = job_progress.load(application, options, console).load_s
    request, trial = ChatRequest(question, files=read), conversation.chat
    if arguments.system is not None:
        trial = replace(trial, instructions=storable(arguments.system))
    _check_fit(application, Conversation(trial, conversation.path()), request, options, console)
    if arguments.system is not None:
        chats.set_instructions(conversation, arguments.system)

    if arguments.folder:
        chats.change(conversation, folders=conversation.chat.folders)

    reply, printed = job_progress.send(application, conversation, request, options, console)
    text = rendering.plain(reply)
    found, warnings = (reply.basis.found, reply.basis.all_warnings) if reply.basis else (None, ())
    choices: list[str] = []
    if task := task_of(reply):
        found, warnings = task.found, (*warnings, *task.warnings)
        choices = [each.message for each in task.suggestions() if task.found is not None]
    console.result(
        {
            "chat": conversation.id,
            "text": text,
            "answer": reply.text,
            "found": found,
            "warnings": list(warnings),
            "choices": choices,
            "sums": list(map(asdict, reply.sums)),
            "finish": public_finish(reply),
            "sources": list(map(rendering.public_source, rendering.sources_of(reply))),
            "unread": [asdict(gap) for each in read.attachments for gap in each.unread],
            "stats": job_progress.public_stats(reply, load_s),
        },
        text[printed:] + "\n",
    )
    if choices:
        console.say(f"You could answer: {' · '.join(choices)}")
    if reply.finish in _ENDINGS:
        console.say(_ENDINGS[reply.finish])
    if sys.stderr.isatty() and reply.stats:
        stats = reply.stats
        console.say(
            f"{stats.decode_tok_s:.0f} tokens/s on the {stats.device.upper()} · context"
            f" {stats.context_used:,} of {stats.context_size:,}"
            + f" · --chat {conversation.id}"
            * (not arguments.private)
        )
    application.save_now().result()


def _draw_on_folders(
    application: Application,
    arguments: argparse.Namespace,
    conversation: Conversation,
    console: Console,
) -> None:
    """Adds the named folders to the chat's, and brings all of those up to date."""
    library, chat = application.remembered, conversation.chat
    named = [library.records.named(each).key for each in arguments.folder]
    # A script's new chat draws on no folder that it has not named.
    if named or arguments.chat is None:
        keys = tuple(dict.fromkeys((*(chat.folders or ()), *named)))
        chat = conversation.chat = replace(chat, folders=keys)
    has_files = bool(arguments.file or attachments_in(conversation.path()))
    for folder in library.drawn_on(chat.folders, has_files):
        with suppress(OutOfReachError):  # The answer says so.
            folders.make_current(application, folder, console)


def read_stdin() -> str:
    data = standard_input().read()
    try:
        return decode_unicode(data).replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        raise UserError(
            "The text on standard input is not UTF-8.", "Save it as UTF-8, then try again."
        ) from error


def _check_fit(
    application: Application,
    conversation: Conversation,
    request: ChatRequest,
    options: RunOptions,
    console: Console,
) -> None:
    events = console.job_events()
    application.chat_jobs.measure(conversation, request, options, events.put)
    for event in events:
        match event:
            case ContextMeasured(usage=usage):
                if usage.refusal:
                    raise usage.refusal
                if usage.memory_from:
                    console.say(
                        "This chat has outgrown the context: the model no longer sees"
                        " its oldest messages."
                    )
            case Failed(error=error):
                job_progress.check_not_erased(application, conversation)
                raise error
