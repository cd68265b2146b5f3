"""Reads documents in a child process, where a parser may crash, hang or swell without harm."""

import base64
import io
import logging
import math
import stat
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import astuple
from pathlib import Path
from typing import IO, Any, Self

from hearthside.common.errors import DocumentError, PasswordError, file_errors
from hearthside.common.i18n import current_language, tr
from hearthside.common.keep_awake import keep_awake
from hearthside.documents.child_process import ChildError, ChildProcess
from hearthside.documents.document import (
    MOST_BYTES,
    Document,
    Note,
    Picture,
    Unread,
    check_size,
    damaged,
)
from hearthside.documents.editable import Edit, EditableText
from hearthside.documents.zip_files import is_iwork_folder, zipped
from hearthside.domain.locations import Location, Region, ZipMember
from hearthside.domain.parts import Part

_CHILD = (sys.executable, "-P", "-m", "hearthside.documents.child")
_BYTES_AT_ONCE = 2**20
_SIMPLER_COPY = tr("Split it, or save it again as a PDF.")

_log = logging.getLogger(__name__)


class DocumentReader:
    """Reads file after file in one child, so that 500 files cost one start. For one thread."""

    def __init__(self, silence_s: float = 120.0, memory_bytes: int = 3 * 2**30) -> None:
        """Sets the child's limits. Only silence is timed, since a long scan may take an hour."""
        self._silence_s, self._memory_bytes = silence_s, memory_bytes
        self._child: ChildProcess | None = None
        self._in_use = ExitStack()

    def __enter__(self) -> Self:
        self._in_use.enter_context(keep_awake())
        self._in_use.callback(self.close)
        return self

    def __exit__(self, *error: object) -> None:
        self._in_use.close()

    def read(
        self,
        name: str,
        data: bytes,
        password: str | None = None,
        on_part: Callable[[Part], object] = lambda part: None,
        cancelled: Callable[[], bool] = lambda: False,
        most_characters: float = math.inf,
        is_paced: bool = False,
    ) -> Document:
        """Reads a file's text. It takes bytes, since a mail program's attachment has no path.

        It stops at `most_characters`, and names the rest as unread. If it `is_paced`, the child
        stands still after each part for as long as `cancelled` takes to answer.
        """
        check_size(name, len(data))
        parts: list[Part] = []
        unread: list[Unread] = []
        notes: list[Note] = []
        keeps_original = False
        characters = 0
        try:
            request = {"name": name, "password": password, "is_paced": is_paced}
            self._send({**request, "bytes": len(data)}, data)
            while (line := self._receive(name, cancelled))[0] != "End":
                kind, *fields = line
                if kind == "Format":
                    keeps_original = bool(fields[0])
                elif kind == "Part":
                    if (part := Part.from_json(fields)).text:
                        if (characters := characters + len(part.text)) > most_characters:
                            self.close()
                            raise _too_much_text(name, most_characters)
                        parts.append(part)
                        on_part(part)
                    if is_paced and self._child and not cancelled():
                        self._child.write(b"\n")
                elif kind == "Unread":
                    unread.append(Unread(Location.from_json(fields[0]), fields[1]))
                elif kind == "Note":
                    notes.append(Note(*fields))
                else:
                    raise _refusal(name, kind, fields)
        except DocumentError as error:
            # What was read before the fault is still worth having, if it is known to be partial.
            if not parts:
                raise
            unread.append(
                Unread(Region(tr("after {place}", place=parts[-1].place)), error.happened)
            )
        except BaseException:
            self.close()
            raise
        if not parts:
            reason = f" {_opening(unread[0])}: {unread[0].reason}" if unread else ""
            happened = tr("No text was found in {name}.", name=name) + reason
            raise DocumentError(happened, tr("Check that it is the right file."))
        return Document(name, tuple(parts), tuple(unread), tuple(notes), keeps_original)

    def picture(
        self,
        pdf: bytes,
        password: str | None,
        page: int,
        width: int,
        quotes: Sequence[str],
        ocr: bool,
        cancelled: Callable[[], bool],
    ) -> Picture:
        """Draws a page, and finds boxes around the quotes. On a scan, only `ocr` can find them."""
        request = {"password": password, "picture": [page, width, quotes, ocr]}
        png, boxes = self._ask(tr("The PDF"), pdf, request, "Picture", cancelled)
        return Picture(base64.b64decode(png), tuple(map(tuple, boxes)))

    def editable_text(
        self, name: str, data: bytes, with_margins: bool, cancelled: Callable[[], bool]
    ) -> EditableText:
        """Lists the segments of a Word, PowerPoint or Excel file."""
        request = {"with_margins": with_margins}
        return EditableText.from_json(self._ask(name, data, request, "Text", cancelled))

    def edited(
        self,
        name: str,
        data: bytes,
        with_margins: bool,
        edits: Sequence[Edit],
        text_before: str,
        is_tracked: bool,
    ) -> bytes:
        """Returns such a file with edits to its text: see `OfficeFile.edited`."""
        request = {
            "with_margins": with_margins,
            "edits": list(map(astuple, edits)),
            "text_before": text_before,
            "is_tracked": is_tracked,
        }
        return base64.b64decode(self._ask(name, data, request, "File", lambda: False)[0])

    def close(self) -> None:
        child, self._child = self._child, None
        if child:
            child.close()

    def _ask(
        self,
        name: str,
        data: bytes,
        request: Mapping[str, object],
        expected: str,
        cancelled: Callable[[], bool],
    ) -> list[Any]:
        """Sends a request that has one line for an answer, and returns that line's fields."""
        try:
            self._send({"name": name, "password": None, "bytes": len(data), **request}, data)
            kind, *fields = self._receive(name, cancelled)
        except BaseException:
            self.close()
            raise
        if kind != expected:
            raise _refusal(name, kind, fields)
        return fields

    def _send(self, request: dict[str, object], data: bytes) -> None:
        if self._child is None or not self._child.is_running:
            self.close()
            self._child = ChildProcess(_CHILD, self._silence_s, self._memory_bytes)
        language = current_language()
        spoken = [language.code, language.thousands, language.decimal]
        self._child.send({**request, "language": spoken}, data)

    def _receive(self, name: str, cancelled: Callable[[], bool]) -> list[Any]:
        assert self._child
        try:
            while (line := self._child.receive(name, cancelled))[0] == "Translate":
                self._child.send({"translation": current_language().translate(*line[1:])})
        except ChildError as fault:
            self._child = None
            raise DocumentError(str(fault), _SIMPLER_COPY) from fault
        return line


def load_file(path: Path) -> bytes:
    with file_errors(tr("Could not read {path}", path=path)):
        found = path.stat()
        if is_iwork_folder(path):
            files = [each for each in path.rglob("*") if each.is_file()]
            check_size(path.name, sum(each.stat().st_size for each in files))
            return zipped((each.relative_to(path).as_posix(), each.read_bytes()) for each in files)
        if stat.S_ISDIR(found.st_mode):
            raise DocumentError(tr("{path} is a folder.", path=path), tr("Choose a file in it."))
        if stat.S_ISREG(found.st_mode):
            check_size(path.name, found.st_size)
        with path.open("rb") as file:
            return load_stream(file)


def load_stream(stream: IO[bytes]) -> bytes:
    """Reads a stream to one byte past the size limit, which is enough for it to be refused."""
    # In pieces: a read sets aside all that it asks for, and Windows commits that memory.
    data = io.BytesIO()
    while wanted := min(_BYTES_AT_ONCE, MOST_BYTES + 1 - data.tell()):
        if data.write(stream.read(wanted)) < wanted:
            break
    return data.getvalue()


def _opening(unread: Unread) -> str:
    """Writes a place to open a sentence with. A file's name keeps its own capitals."""
    place = unread.place
    return place if isinstance(unread.location, ZipMember) else place[:1].upper() + place[1:]


def _too_much_text(name: str, most_characters: float) -> DocumentError:
    return DocumentError(
        tr(
            "{name} has too much text: the limit is {n:,} characters.",
            "",
            int(most_characters),
            name=name,
        ),
        tr("Save the rows or pages that you need as a file of their own, and add that."),
    )


def _refusal(name: str, kind: str, fields: list[str]) -> DocumentError:
    if kind == "Fault":
        _log.warning("A parser gave up: %s", fields[0])
        return damaged(name)
    return (PasswordError if kind == "PasswordError" else DocumentError)(*fields)
