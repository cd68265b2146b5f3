"""Defines the events of a job that imports files."""

from dataclasses import dataclass

from hearthside.attachments.input_files import InputFile
from hearthside.common.errors import UserError
from hearthside.domain.documents import Attachment, StoredDocument
from hearthside.runtime.events import Event, FinalEvent


@dataclass(frozen=True)
class FileOpened(Event):
    name: str
    # Its number among the files that came together, and how many those are.
    number: int
    count: int
    # How far the reading has come.
    place: str = ""
    # For a recording, in place of that: a line that says what is under way, and how much is done.
    status: str = ""
    fraction: float | None = None


@dataclass(frozen=True)
class GettingSpeechModel(Event):
    text: str


@dataclass(frozen=True)
class TakenUp(Event):
    """The next transcript goes on from a stopped one, which it makes needless."""

    attachment_id: str


@dataclass(frozen=True)
class Transcribed(Event):
    """Carries all of a transcript so far, to be saved. Its `FileRead` will have the same id."""

    attachment: Attachment
    document: StoredDocument


@dataclass(frozen=True)
class FileRead(Event):
    attachment: Attachment
    # None if it has no text.
    document: StoredDocument | None
    # Why it has none.
    error: UserError | None = None
    # For another try, if it needs a password or a speech model.
    retry: InputFile | None = None


@dataclass(frozen=True)
class FilesDone(FinalEvent):
    pass
