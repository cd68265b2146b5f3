"""Stores chats' KV caches on disk.

A cache can always be computed again, so a file that is in any doubt is thrown away. A file holds a
magic number, the header's length and checksum, a JSON header, and the parts that the header lists.
"""

import hashlib
import json
import logging
import mmap
import os
import shutil
import struct
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

import xxhash

from hearthside.common.errors import file_errors
from hearthside.common.file_permissions import PRIVATE_FOLDER
from hearthside.common.i18n import tr
from hearthside.common.priority import lower_this_thread

FOLDER = "caches"
_MAGIC = b"HRTHKV01"
_PREAMBLE = struct.Struct("<8sQQ")
_LARGEST_HEADER = 2**26
_MOST_BYTES = 4 * 2**30
# Caches leave this much of the disk free, since the chats themselves need it.
_LEFT_FREE = 2 * 2**30

_log = logging.getLogger(__name__)


class _DamagedError(Exception):
    pass


@dataclass(frozen=True)
class Saved:
    """Holds the contents of one cache file: a description for its JSON header, and binary parts."""

    description: Mapping[str, Any]
    parts: Sequence[memoryview]


class KvSnapshotStore:
    """Saves and loads caches, by chat and by `kind`, which names all that a cache depends on.

    One thread calls these methods, and a thread of its own writes the files.
    """

    def __init__(self, home: Path, chat_exists: Callable[[str], bool]) -> None:
        self._folder = home / FOLDER
        self._chat_exists = chat_exists
        self._writer = ThreadPoolExecutor(1, "caches", lower_this_thread)
        self._unwritten: dict[Path, Saved] = {}

    def close(self) -> None:
        self._writer.shutdown()

    def save(self, chat_id: str, kind: str, saved: Saved) -> None:
        path = self._path(chat_id, kind)
        self._unwritten[path] = saved
        self._writer.submit(self._write, chat_id, path, saved)

    def describe(self, chat_id: str, kind: str) -> Mapping[str, Any] | None:
        """Reads a cache's description without its parts, or returns None if there is no cache."""
        saved = self._read(self._path(chat_id, kind), with_parts=False)
        return saved.description if saved else None

    def load(self, chat_id: str, kind: str) -> Saved | None:
        """Reads a whole cache, or returns None if there is no sound one.

        The parts are views of the file, which Windows cannot replace until they are released.
        """
        return self._read(self._path(chat_id, kind), with_parts=True)

    def discard(self, chat_id: str, kind: str) -> None:
        path = self._path(chat_id, kind)
        self._unwritten.pop(path, None)
        _remove(path)

    def _path(self, chat_id: str, kind: str) -> Path:
        return self._folder / f"{_digest(chat_id)}.{_digest(kind)}"

    def _read(self, path: Path, with_parts: bool) -> Saved | None:
        if saved := self._unwritten.get(path):
            return saved
        try:
            with path.open("rb") as file:
                saved = _parse(file, with_parts)
            if with_parts:
                os.utime(path)  # The least recently used are the first to go.
        except FileNotFoundError:
            return None
        except (OSError, _DamagedError) as error:
            _log.warning("A saved cache was thrown away: %s", type(error).__name__)
        else:
            return saved
        _remove(path)
        return None

    def _write(self, chat_id: str, path: Path, saved: Saved) -> None:
        partial = path.with_name(f"{path.name}.{os.getpid()}")
        try:
            is_wanted = self._unwritten.get(path) is saved and self._chat_exists(chat_id)
            if is_wanted and self._make_room(path, saved):
                with open(partial, "wb", opener=_owner_only) as file:
                    _serialize(file, saved)
                partial.replace(path)
        except OSError as error:
            _log.warning("A cache could not be saved: %s", error.strerror)
            _remove(partial)
        finally:
            # Check again after writing. Erasing a chat marks it and then removes its files, so
            # either this check sees the mark or the erasing sees the file.
            if not self._chat_exists(chat_id):
                _remove(path)
            if self._unwritten.get(path) is saved:
                self._unwritten.pop(path, None)

    def _make_room(self, path: Path, saved: Saved) -> bool:
        """Removes old caches until this one fits, and says whether it does."""
        self._folder.mkdir(PRIVATE_FOLDER, exist_ok=True)
        needed = sum(map(len, saved.parts))
        files = {file: file.stat() for file in self._folder.iterdir()}
        used = sum(status.st_size for status in files.values())
        allowed = min(_MOST_BYTES, used + shutil.disk_usage(self._folder).free - _LEFT_FREE)
        if needed > allowed:
            return False
        for file in sorted(files, key=lambda file: (file != path, files[file].st_mtime)):
            if used + needed <= allowed:
                break
            used -= files[file].st_size
            _remove(file)
        return True


def remove_snapshots(home: Path, chat_ids: Iterable[str]) -> None:
    with file_errors(tr("Could not remove a chat's cache")):
        for chat_id in chat_ids:
            for file in (home / FOLDER).glob(f"{_digest(chat_id)}.*"):
                file.unlink(missing_ok=True)


def _serialize(file: BinaryIO, saved: Saved) -> None:
    parts = [(len(part), xxhash.xxh3_64_intdigest(part)) for part in saved.parts]
    header = json.dumps([saved.description, parts]).encode()
    header += b" " * (-len(header) % 8)  # Aligned numbers are copied faster.
    file.write(_PREAMBLE.pack(_MAGIC, len(header), xxhash.xxh3_64_intdigest(header)) + header)
    for part in saved.parts:
        file.write(part)


def _parse(file: BinaryIO, with_parts: bool) -> Saved:
    magic, length, checksum = _PREAMBLE.unpack(file.read(_PREAMBLE.size).ljust(_PREAMBLE.size))
    if magic != _MAGIC or length > _LARGEST_HEADER:
        raise _DamagedError
    header = file.read(length)
    if xxhash.xxh3_64_intdigest(header) != checksum:
        raise _DamagedError
    description, listed = json.loads(header)
    if not with_parts:
        return Saved(description, ())
    # Map the file, since copying it into fresh memory takes several times as long as all the rest.
    start = file.tell()  # On Windows, mapping a file rewinds it.
    rest = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY))[start:]
    parts = []
    for size, checksum in listed:
        parts.append(rest[:size])
        rest = rest[size:]
        # llama.cpp would compute nonsense from damaged numbers, or abort the process.
        if xxhash.xxh3_64_intdigest(parts[-1]) != checksum:
            raise _DamagedError
    return Saved(description, parts)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def _owner_only(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
