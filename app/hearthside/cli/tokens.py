"""The “tokens” command: counts a document's tokens, and shows them."""

import argparse
from dataclasses import asdict

from hearthside.app.application import Application
from hearthside.cli import files, job_progress, model_options
from hearthside.cli.console import Console
from hearthside.common import formatting
from hearthside.runtime.events import Failed, Tokenized


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a document, or - to read it from stdin")
    files.add_password_flag(parser)
    model_options.add_flags(parser)
    parser.set_defaults(run=run)


def run(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    from hearthside.documents.analysis.full_text import whole_text

    chat = application.chats.new()
    imported = files.read(
        application, [arguments.file], arguments.password, chat, console, is_for_a_chat=False
    )
    documents = [
        application.documents.document(each.id, imported.unsaved) for each in imported.unsaved
    ]
    options = model_options.from_flags(application, arguments, console)
    context_size = job_progress.load(application, options, console).info.context_size
    events = console.job_events()
    application.tokenize("\n\n".join(map(whole_text, documents)), options.model, events.put)
    *_, event = events
    if isinstance(event, Failed):
        raise event.error
    assert isinstance(event, Tokenized)
    count = len(event.tokens)
    words = sum(document.words for document in documents)
    console.result(
        {
            "file": ", ".join(document.name for document in documents),
            "model": options.model.name,
            "count": count,
            "words": words,
            "context_size": context_size,
            "tokens": [{"id": token.id, "text": token.text} for token in event.tokens],
            "unread": [asdict(gap) for each in imported.attachments for gap in each.unread],
        },
        f"{count} tokens for {formatting.counted(words, 'word')}, with {options.model.name}\n\n"
        + "│".join(token.text for token in event.tokens),
    )
