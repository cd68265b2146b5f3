"""Lists a zip file's members as a folder's files, and unpacks them in memory one at a time.

The importer uses this outside the child process, so no size that a zip states is trusted.
"""

import bz2
import io
import os
import stat
import struct
import unicodedata
import zipfile
import zlib
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path, PurePath
from typing import IO

from hearthside.common.errors import DocumentError, file_errors
from hearthside.common.i18n import tr
from hearthside.documents.document import MOST_BYTES, MOST_FILES, check_size, damaged

MOST_UNPACKED_BYTES = 2**30
# A zip with members, and one with none.
ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
IWORK_SUFFIXES = (".pages", ".numbers", ".key")
# Pages, Numbers and Keynote may save a document as a folder, which then has one of these.
IWORK_INDEXES = (
    *("Index.zip", "Index/Document.iwa"),
    *("index.xml", "index.xml.gz", "index.apxl", "index.apxl.gz"),
)
# Only a zipped document has one of these at its top.
_DOCUMENT_MARKS = ("[Content_Types].xml", "mimetype", "META-INF/manifest.xml")
# What systems and Office leave in folders, and no person put there.
_CLUTTER = ("thumbs.db", "desktop.ini", "__macosx", "icon\r")
_DEEPEST = 3
# Each costs about a kilobyte of memory to list.
_MOST_ENTRIES = 100_000
_DEFLATE64 = 9
_LOCAL_HEADER = struct.Struct("<26xHH")
_IS_ENCRYPTED, _HAS_UTF8_NAME = 0x1, 0x800
_UNICODE_PATH_FIELD = 0x7075
# Windows writes names in the console's code page, and does not say which that was.
_CODE_PAGES = (
    *(f"cp{page}" for page in (850, 852, 857, 866, 737, 862, 720, 874, 932, 949)),
    *("gb18030", "big5"),
)
UNPACK_IT = tr("Unpack it, and add the files that you need.")


@dataclass
class Allowance:
    """Counts what may still come out of a file, so that zips inside it cannot multiply."""

    files: int = MOST_FILES
    byte_count: int = MOST_UNPACKED_BYTES
    # A zip inside a zip is held in memory until its members have been read.
    held_byte_count: int = MOST_BYTES


@dataclass(frozen=True, eq=False)
class Member:
    """Stands for a file in a zip, which is not unpacked until it is loaded."""

    # Its path in the zip, with "/" between folders.
    name: str
    archive: Path | bytes
    # One entry under the name "", or the files of a document that is a folder.
    entries: dict[str, zipfile.ZipInfo]
    refusal: DocumentError | None = None

    def load(self) -> bytes:
        if self.refusal:
            raise self.refusal
        check_size(self.name, sum(each.file_size for each in self.entries.values()))
        with _opened(self.name, self.archive) as file:
            found = {name: _unpack(self.name, file, each) for name, each in self.entries.items()}
        return found[""] if "" in found else zipped(found.items())


def is_clutter(name: str) -> bool:
    return name.startswith((".", "~$")) or name.casefold() in _CLUTTER


def _is_document(names: Collection[str]) -> bool:
    """Tells from its members' names whether a zip is one document, such as a Word file."""
    return any(mark in names for mark in _DOCUMENT_MARKS) or is_newer_iwork(names)


def is_newer_iwork(names: Collection[str]) -> bool:
    return "Index/Document.iwa" in names or (
        "Index.zip" in names and "Metadata/Properties.plist" in names
    )


def is_iwork_folder(path: Path) -> bool:
    """Tells whether a folder is one document, which is how the Finder shows it."""
    indexes = (path / index for index in IWORK_INDEXES)
    return path.suffix.lower() in IWORK_SUFFIXES and any(map(os.path.isfile, indexes))


def zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files:
            archive.writestr(zipfile.ZipInfo(name), data)
    return buffer.getvalue()


def list_members(
    name: str, archive: Path | bytes, allowance: Allowance, depth: int = 1
) -> list[Member] | None:
    """Lists a zip's files in order, with those of the zips in it. None means it is no such zip.

    The list ends one past `allowance.files`, which the caller counts down as it reads them.
    """
    entries = _entries(name, archive)
    if entries is None:
        return None
    if (size := sum(each.file_size for each in entries)) > allowance.byte_count:
        raise DocumentError(
            tr("{name} unpacks to too much: the limit is 1 GB in all.", name=name), UNPACK_IT
        )
    allowance.byte_count -= size
    if not (files := _files(entries)):
        raise DocumentError(
            tr("{name} has no files.", name=name), tr("Check that it is the right file.")
        )
    if all(each.flag_bits & _IS_ENCRYPTED for _, found in files for each in found.values()):
        raise _encrypted(name)
    members: list[Member] = []
    for path, found in files:
        if len(members) > allowance.files:
            break
        member = Member(path, archive, found)
        is_zip = path.lower().endswith(".zip")
        members += _inner_members(member, allowance, depth + 1) if is_zip else [member]
    return members[: allowance.files + 1]


def _inner_members(member: Member, allowance: Allowance, depth: int) -> list[Member]:
    try:
        size = member.entries[""].file_size
        if depth > _DEEPEST:
            raise DocumentError(
                tr("{name} is inside too many other zip files.", name=member.name), UNPACK_IT
            )
        if size > allowance.held_byte_count:
            raise DocumentError(
                tr("{name} is too large to open inside a zip.", name=member.name), UNPACK_IT
            )
        allowance.held_byte_count -= size
        inner = list_members(member.name, member.load(), allowance, depth)
    except DocumentError as refusal:
        return [replace(member, refusal=refusal)]
    if inner is None:
        return [member]
    return [replace(each, name=f"{member.name}/{each.name}") for each in inner]


@contextmanager
def _opened(name: str, archive: Path | bytes) -> Iterator[IO[bytes]]:
    with file_errors(tr("Could not read {name}", name=name)):
        file = archive.open("rb") if isinstance(archive, Path) else io.BytesIO(archive)
    try:
        with file:
            yield file
    except (DocumentError, ImportError):
        raise
    except Exception as error:  # Each decompressor has errors of its own.
        raise damaged(name) from error


def _entries(name: str, archive: Path | bytes) -> list[zipfile.ZipInfo] | None:
    with _opened(name, archive) as file:
        if file.read(4) not in ZIP_SIGNATURES:
            return None
        if (size := file.seek(0, io.SEEK_END)) > MOST_BYTES:
            raise DocumentError(
                tr(
                    "{name} is too large: the limit is {megabytes} MB.",
                    name=name,
                    megabytes=MOST_BYTES // 2**20,
                ),
                UNPACK_IT,
            )
        file.seek(0)
        pieces = (file.read(2**20) for _ in range(0, size, 2**20))
        if sum(piece.count(b"PK\x01\x02") for piece in pieces) > _MOST_ENTRIES:
            raise DocumentError(
                tr("{name} has more than {n:,} files.", "", _MOST_ENTRIES, name=name), UNPACK_IT
            )
        with zipfile.ZipFile(file) as listing:
            entries = listing.infolist()
    # In a zip that is cut short, the last list of members may be that of a zip inside it.
    if min((each.header_offset for each in entries), default=size - 22):
        raise damaged(name)
    return None if _is_document({each.filename for each in entries}) else entries


def _files(entries: list[zipfile.ZipInfo]) -> list[tuple[str, dict[str, zipfile.ZipInfo]]]:
    """Names the entries as the files of a folder, in a folder's order and without its clutter."""
    paths = [
        (tuple(part for part in name.replace("\\", "/").split("/") if part.strip(".")), entry)
        for name, entry in zip(_names(entries), entries, strict=True)
        if not name.endswith(("/", "\\"))
    ]
    documents: dict[tuple[str, ...], dict[str, zipfile.ZipInfo]] = {
        path[:at]: {}
        for path, _ in paths
        for at in (len(path) - 1, len(path) - 2)
        if at > 0
        and "/".join(path[at:]) in IWORK_INDEXES
        and PurePath(path[at - 1]).suffix.lower() in IWORK_SUFFIXES
    }
    files = list(documents.items())
    for path, entry in paths:
        # A document's folder has at most two more below it.
        if folder := next((path[:-up] for up in (1, 2, 3) if path[:-up] in documents), None):
            documents[folder]["/".join(path[len(folder) :])] = entry
        elif not _is_hidden(entry):
            files.append((path or ("file",), {"": entry}))
    files = [each for each in files if not any(map(is_clutter, each[0]))]
    files.sort(key=lambda each: [part.casefold() for part in each[0]])
    # A zip of one folder stands for that folder, whose own name is not part of its files' names.
    has_one_top = len({path[0] for path, _ in files}) == 1 and all(path[1:] for path, _ in files)
    return [("/".join(path[has_one_top:]), found) for path, found in files]


def _is_hidden(entry: zipfile.ZipInfo) -> bool:
    is_from_windows = entry.create_system == 0
    return is_from_windows and bool(entry.external_attr & stat.FILE_ATTRIBUTE_HIDDEN)


def _names(entries: list[zipfile.ZipInfo]) -> list[str]:
    """Decodes the entries' names. One guess serves all, since one name is little to go by."""
    names = list(map(_name, entries))
    encoding = "cp850"
    if unknown := b"\n".join(name for name in names if isinstance(name, bytes)):
        import chardet

        guess = chardet.detect(
            unknown, max_bytes=2**14, include_encodings=_CODE_PAGES, no_match_encoding=encoding
        )
        encoding = guess["encoding"] or encoding
    texts = (name if isinstance(name, str) else name.decode(encoding, "replace") for name in names)
    # A Mac keeps each accent apart from its letter.
    return [unicodedata.normalize("NFC", text) for text in texts]


def _name(entry: zipfile.ZipInfo) -> str | bytes:
    """Returns an entry's name, as bytes if its encoding is not known."""
    if entry.flag_bits & _HAS_UTF8_NAME:
        return entry.orig_filename
    written, extra = entry.orig_filename.encode("cp437"), entry.extra
    while len(extra) >= 4:
        field, size = struct.unpack_from("<HH", extra)
        if field == _UNICODE_PATH_FIELD and extra[5:9] == struct.pack("<I", zlib.crc32(written)):
            return extra[9 : 4 + size].decode(errors="replace")
        extra = extra[4 + size :]
    try:
        # A Mac writes UTF-8 without saying so.
        return written.decode()
    except UnicodeDecodeError:
        return written


def _unpack(name: str, file: IO[bytes], entry: zipfile.ZipInfo) -> bytes:
    """Unpacks an entry. `zipfile` lacks Deflate64, and would list the zip again for each one."""
    if entry.flag_bits & _IS_ENCRYPTED:
        raise _encrypted(name)
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise DocumentError(tr("{name} is only a link.", name=name), tr("Add what it leads to."))
    file.seek(entry.header_offset)
    file.seek(sum(_LOCAL_HEADER.unpack(file.read(_LOCAL_HEADER.size))), io.SEEK_CUR)
    data, most = file.read(min(entry.compress_size, MOST_BYTES)), entry.file_size + 1
    if entry.compress_type == zipfile.ZIP_DEFLATED:
        data = zlib.decompressobj(-zlib.MAX_WBITS).decompress(data, most)
    elif entry.compress_type == zipfile.ZIP_BZIP2:
        data = bz2.BZ2Decompressor().decompress(data, most)
    elif entry.compress_type == _DEFLATE64:
        data = _inflate64(data, most)
    elif entry.compress_type != zipfile.ZIP_STORED:
        raise DocumentError(
            tr("{name} is compressed in a way that Hearthside cannot unpack.", name=name),
            tr("Unpack the zip file, and add the files that you need."),
        )
    if len(data) != entry.file_size or zlib.crc32(data) != entry.CRC:
        raise damaged(name)
    return data


def _inflate64(data: bytes, most: int) -> bytes:
    """Unpacks Deflate64, which Explorer uses for large files, until it has `most` bytes."""
    from inflate64 import Inflater

    inflater, unpacked = Inflater(), bytearray()
    # A kilobyte at a time, since that can already hold 30 MB.
    for at in range(0, len(data), 1024):
        unpacked += inflater.inflate(data[at : at + 1024])
        if len(unpacked) >= most:
            break
    return bytes(unpacked)


def _encrypted(name: str) -> DocumentError:
    return DocumentError(
        tr("{name} is locked with a zip password, which Hearthside cannot open.", name=name),
        tr("Unpack the zip file with its password, and add the files that you need."),
    )
