"""hearthside ask"""

import argparse
import codecs
import sys
from dataclasses import asdict, replace

from hearthside import phrases
from hearthside.cli import model_options
from hearthside.cli.console import Console, standard_input
from hearthside.errors import MemoryWarningError, UserError
from hearthside.services.application import Application
from hearthside.services.chats import storable
from hearthside.services.conversation import Conversation
from hearthside.services.events import (
    Failed,
    Finished,
    Loading,
    Measured,
    ModelReady,
    Notice,
    Reading,
    Writing,
)
from hearthside.services.export import public_finish
from hearthside.services.options import RunOptions
from hearthside.services.replies import check_question
from hearthside.services.reply_job import ReplyJob
from hearthside.storage.records import Message, Stats

_ENDINGS = {
    "length": "The reply reached its length limit; --max-tokens and --context set that.",
    "looping": "The model was repeating itself, so the reply was ended.",
    "cancelled": "Stopped. The reply so far is stored.",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("prompt", metavar="PROMPT", help="the question, or - to read it from stdin")
    parser.add_argument("--chat", metavar="ID", help="continue this chat")
    parser.add_argument("--system", metavar="TEXT", help="the chat's instructions, from now on")
    model_options.add_flags(parser)
    parser.set_defaults(run=run)


def run(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    question = check_question(_read_stdin() if arguments.prompt == "-" else arguments.prompt)
    chats = application.chats
    if arguments.chat is None:
        conversation = chats.new(application.settings.instructions)
    else:
        conversation = chats.open(arguments.chat)
    options = model_options.from_flags(application, arguments, console)
    # Nothing is stored until the model is up and the question is known to fit.
    load_s = _load(application, options, console)
    trial = conversation
    if arguments.system is not None:
        chat = replace(conversation.chat, instructions=storable(arguments.system))
        trial = Conversation(chat, conversation.path())
    _check_fit(application, trial, question, options, console)
    if arguments.system is not None:
        chats.set_instructions(conversation, arguments.system)

    reply = _follow(application.replies.send(conversation, question, options), console)
    console.result(
        {
            "chat": conversation.id,
            "text": reply.text,
            "finish": public_finish(reply),
            "sources": [],
            "stats": asdict(replace(reply.stats or Stats(), load_s=load_s)),
        },
        "\n",
    )
    if reply.finish in _ENDINGS:
        console.say(_ENDINGS[reply.finish])
    if sys.stderr.isatty() and reply.stats:
        stats = reply.stats
        console.say(
            f"{stats.decode_tok_s:.0f} tokens/s on the {stats.device.upper()} · context"
            f" {stats.context_used:,} of {stats.context_size:,} · --chat {conversation.id}"
        )
    application.save_now().result()


def _read_stdin() -> str:
    data = standard_input().read()
    try:
        is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        return data.decode("utf-16" if is_utf16 else "utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        raise UserError(
            "The text on standard input is not UTF-8.", "Save it as UTF-8, then try again."
        ) from error


def _load(application: Application, options: RunOptions, console: Console) -> float:
    application.load(options.model)
    while True:
        match console.next_event():
            case Loading(model=model, fraction=fraction):
                console.status(f"Loading {model.name}: {fraction:.0%}")
            case ModelReady(info=info, load_s=load_s):
                for note in info.notes:
                    console.say(note)
                return load_s
            case Failed(error=MemoryWarningError() as warning):
                raise UserError(
                    warning.happened, f"{warning.remedy} To try anyway, add --ignore-memory."
                )
            case Failed(error=error):
                raise error


def _check_fit(
    application: Application,
    conversation: Conversation,
    question: str,
    options: RunOptions,
    console: Console,
) -> None:
    application.replies.measure(conversation, question, options)
    while True:
        match console.next_event():
            case Measured(usage=usage):
                if usage.refusal:
                    raise usage.refusal
                if usage.memory_from:
                    console.say(
                        "This chat has outgrown the context: the model no longer sees"
                        " its oldest messages."
                    )
                return
            case Failed(error=error):
                raise error


def _follow(job: ReplyJob, console: Console) -> Message:
    shown = 0

    def show(reply: Message) -> None:
        nonlocal shown
        if not console.as_json and reply.text[shown:]:
            console.write(reply.text[shown:])
            shown = len(reply.text)

    while True:
        try:
            match console.next_event():
                case Reading(done=done, total=total, seconds_left=seconds_left):
                    console.status(phrases.reading(done, total, seconds_left))
                case Writing(message=reply):
                    show(reply)
                case Notice(text=text):
                    console.say(text)
                case Finished(message=reply):
                    show(reply)
                    return reply
                case Failed(error=error):
                    raise error
        except KeyboardInterrupt:
            if job.cancelled.is_set():
                raise
            job.cancel()
