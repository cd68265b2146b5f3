"""Reads the files that a command is given."""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from hearthside.app.application import Application
from hearthside.attachments.document_cache import AnalyzedDocument, Files, attachments_in
from hearthside.attachments.events import FileOpened, FileRead, GettingSpeechModel, Transcribed
from hearthside.attachments.input_files import InputFile
from hearthside.chat.page_builder import describe
from hearthside.cli.console import Console, standard_input
from hearthside.cli.helper_models import fetch_helpers
from hearthside.common.errors import PasswordError, UserError
from hearthside.domain.conversation import Conversation
from hearthside.domain.documents import Attachment
from hearthside.runtime.events import Failed


def add_password_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--password", metavar="P", help="for a PDF that needs one")


def add_overwrite_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--overwrite", action="store_true", help="let --output replace a file that was given"
    )


def read(
    application: Application,
    names: Sequence[str],
    password: str | None,
    conversation: Conversation,
    console: Console,
    is_for_a_chat: bool = True,
) -> Files:
    """Reads the named files, and raises an error only if none of them can be read."""
    if not names:
        return Files()
    taken = [each.name for each in attachments_in(conversation.path())]
    given = [_input_file(name, password) for name in dict.fromkeys(names)]
    found = imported(application, given, taken, console, is_for_a_chat)
    if not any(each.document for each in found):
        errors = [for_a_command(each.error) for each in found if each.error]
        for error in errors[:-1]:
            console.say(str(error))
        raise errors[-1]
    for each in found:
        for note in each.attachment.notes:
            console.say(f"{each.attachment.name}: {note}")
        for gap in each.attachment.unread:
            console.say(f"Not read: {describe(gap)}")
    documents = tuple(each.document for each in found if each.document)
    return Files(tuple(each.attachment for each in found), documents)


def imported(
    application: Application,
    given: Sequence[InputFile],
    taken_names: Sequence[str],
    console: Console,
    is_for_a_chat: bool,
) -> list[FileRead]:
    """Runs an import to its end. A speech model that it needs is fetched, with a line on stderr."""
    events, found = console.job_events(), list[FileRead]()
    transcripts: dict[str, Transcribed] = {}
    given = [replace(each, may_download=True) for each in given]
    application.importer.read(given, taken_names, events.put, is_for_a_chat)
    try:
        for event in events:
            if isinstance(event, FileOpened):
                opening = f"Opening file {event.number} of {event.count} {event.place}"
                console.status(event.status or opening)
            elif isinstance(event, GettingSpeechModel):
                console.say(event.text)
            elif isinstance(event, Transcribed):
                transcripts[event.attachment.id] = event
            elif isinstance(event, FileRead):
                found.append(event)
            elif isinstance(event, Failed):
                raise event.error
    except KeyboardInterrupt:
        if transcripts and is_for_a_chat:
            _keep(application, list(transcripts.values()))
            console.say("The transcript so far is kept. The same command will go on from there.")
        raise
    return found


def _keep(application: Application, transcripts: Sequence[Transcribed]) -> None:
    """Stores stopped transcripts in a chat of their own, where the user can see and delete them."""
    conversation = application.chats.new(application.settings.instructions)
    application.chats.change(conversation, title=transcripts[0].attachment.name)
    for each in transcripts:
        application.chats.attach(conversation, each.attachment, each.document)


def index(
    application: Application, attachments: Sequence[Attachment], read: Files, console: Console
) -> list[AnalyzedDocument]:
    """Indexes files by meaning, to the end: unlike the window, a command has no time before."""
    fetch_helpers(application, console)
    documents = application.documents.open(attachments, read.unsaved)
    console.status("Indexing the text")
    application.indexer.build(documents, lambda: False)
    return documents


def _input_file(name: str, password: str | None) -> InputFile:
    from hearthside.documents.reader import load_stream

    if name == "-":
        return InputFile("standard input", load_stream(standard_input()), password)
    return InputFile.from_path(Path(name), password)


def for_a_command(error: UserError) -> UserError:
    if isinstance(error, PasswordError):
        return UserError(error.happened, "Give the right one with --password.")
    return error
