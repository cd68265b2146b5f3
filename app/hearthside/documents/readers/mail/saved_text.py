"""Reads a thread that a mail program saved as text, or that was pasted into a text file."""

from collections.abc import Iterator

from hearthside.documents.document import Finding
from hearthside.documents.readers.mail.letters import Letter, plain_lines
from hearthside.documents.readers.mail.quoting import split
from hearthside.documents.readers.mail.threads import findings_of
from hearthside.documents.readers.plain import read_plain
from hearthside.documents.source_file import SourceFile


def read_saved_thread(file: SourceFile) -> Iterator[Finding]:
    """Reads it as a thread if it starts with a message's headers and quotes another."""
    *letters, opening = split(Letter("", "", []), plain_lines(file.text.strip()))
    return read_plain(file) if opening.body or len(letters) < 2 else findings_of(letters)
