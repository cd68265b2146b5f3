"""Holds a file that is being read, and looks inside it for the formats' recognizers."""

import io
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePath

from hearthside.common.errors import DocumentError
from hearthside.common.i18n import tr
from hearthside.documents.document import MOST_BYTES, Finding
from hearthside.documents.encoding import Decoded, declared_in_markup, decode
from hearthside.documents.zip_files import MOST_UNPACKED_BYTES, UNPACK_IT, ZIP_SIGNATURES, Allowance


@dataclass(frozen=True)
class Limits:
    """The largest file of one format that is read. No format can go beyond `MOST_BYTES`."""

    most_bytes: int = MOST_BYTES
    # Pages or slides. The reader counts them, and calls `SourceFile.check_pages`.
    most_pages: int | None = None


@dataclass
class SourceFile:
    """A file's name and bytes, which is what every recognizer and reader is given."""

    name: str
    data: bytes
    password: str | None
    # Reads a file that is inside this one, given its name and bytes.
    read_inner: Callable[[str, bytes], Iterator[Finding]]
    # Shared with the files inside this one, and with the one that it is in.
    allowance: Allowance = field(default_factory=Allowance)
    # These two are set once the format is known.
    format: str = ""
    limits: Limits = field(default_factory=Limits)

    @property
    def suffix(self) -> str:
        return PurePath(self.name).suffix.lower()

    @property
    def is_zip(self) -> bool:
        return self.data.startswith(ZIP_SIGNATURES)

    @property
    def is_ole(self) -> bool:
        """Tells whether it is a compound file, the container of older Office formats."""
        return self.data.startswith(b"\xd0\xcf\x11\xe0")

    @cached_property
    def zip_members(self) -> frozenset[str]:
        """Lists the names in a zip file, and refuses one that would unpack to too much."""
        if not self.is_zip:
            return frozenset()
        with zipfile.ZipFile(io.BytesIO(self.data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED_BYTES:
                remedy = UNPACK_IT if self.suffix == ".zip" else tr("Split it into smaller files.")
                raise DocumentError(tr("{name} unpacks to more than 1 GB.", name=self.name), remedy)
            return frozenset(archive.namelist())

    @cached_property
    def package_type(self) -> str | None:
        """Returns the format that a zipped document declares, such as "docx" or "odt"."""
        if not self.zip_members:
            return None
        import anydoc

        return anydoc.format_from_bytes(self.data)

    @cached_property
    def decoded(self) -> Decoded | None:
        """Returns the file as text, or None if it is not text."""
        return decode(self.data, declared_in_markup(self.data))

    @property
    def text(self) -> str:
        return self.decoded.text if self.decoded else ""

    def check_pages(self, count: int) -> None:
        most = self.limits.most_pages
        if most is not None and count > most:
            raise DocumentError(
                tr(
                    "{name} has {n:,} pages, and the limit is {most:,}.",
                    "",
                    count,
                    name=self.name,
                    most=most,
                ),
                tr("Split it into smaller files."),
            )
