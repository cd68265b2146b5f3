"""Brings a folder's index into step with the disk, a file at a time.

The work runs in its caller's `cancel_scope`, whose test may also make it wait.
"""

import hashlib
import json
import logging
import os
import time
from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Literal

from hearthside.common.cancellation import check_cancelled, is_cancelled
from hearthside.common.errors import CancelledError, DocumentError, UserError
from hearthside.common.i18n import tr
from hearthside.documents.document import Document, is_refused_by_name, unsupported
from hearthside.domain.encoders import Embedder
from hearthside.folder_index import scanning
from hearthside.folder_index.contents import FolderIndex, shown_name
from hearthside.folder_index.scanning import Entry, OutOfReachError, Scan

if TYPE_CHECKING:
    from hearthside.documents.reader import DocumentReader

# With nothing changed, the time of a check is written down no more often than this.
_NOTE_EVERY_S = 600
# Each takes seconds and seldom holds an answer, so they are read last.
PICTURE_SUFFIXES = (
    ".png",
    ".jpg",
    ".jpeg",
    ".tif",
    ".tiff",
    ".heic",
    ".heif",
    ".gif",
    ".bmp",
    ".webp",
)
# In front of a file's stamp, it has the next check try that file again.
_TRY_AGAIN = "again "

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Step:
    """Says how far a stage has come, before each of its files."""

    stage: Literal["reading", "indexing"]
    done: int
    total: int
    # By the files' sizes, where those are known.
    fraction: float


def version_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]


class Update:
    def __init__(self, index: FolderIndex, own_home: Path) -> None:
        self._index, self._folder, self._own_home = index, index.folder, own_home
        self.read_now = 0

    def follow_disk(self, retries: bool = True) -> None:
        """Sets aside the files that are new or have changed, and forgets those that are gone.

        With `retries`, it also sets aside those that could not be opened the last time.
        """
        found, known = scanning.scan(self._folder, self._own_home), self._index.stamps()
        is_another = found.identity != self._index.fact("identity")
        if (
            is_another
            and len(found.entries) < len(known)
            and known.keys().isdisjoint(found.entries)
        ):
            raise OutOfReachError(self._folder, tr("another folder is in its place"))
        self._keep_lost_mounts(found)
        unsure = tuple(found.unsure)
        changes: dict[str, Entry | None] = {
            path: None for path in known.keys() - found.entries if not path.startswith(unsure)
        }
        for path, entry in found.entries.items():
            stamp = known.get(path, "")
            if not entry.is_same_as(stamp if retries else stamp.removeprefix(_TRY_AGAIN)):
                changes[path] = entry
        is_due = abs(time.time() - float(self._index.fact("checked") or 0)) > _NOTE_EVERY_S
        if changes or is_another or is_due:
            facts = {"identity": found.identity, "mounts": json.dumps(found.mounts)}
            self._index.note_changes(changes, {**facts, "checked": time.time()})

    def _keep_lost_mounts(self, found: Scan) -> None:
        """A share that was mounted on a subfolder leaves that empty when it is out of reach."""
        for mount in self._mounts():
            is_empty = not any(path.startswith(mount) for path in found.entries)
            if mount not in found.mounts and is_empty and (self._folder.path / mount).is_dir():
                found.entries[mount] = Entry(refusal=scanning.NOT_MOUNTED)
                found.unsure.append(mount)
                found.mounts.append(mount)

    def has_changed(self, path: str, stamp: str) -> bool:
        """Looks at one file, and sets it aside if it is not as it was."""
        entry = scanning.look_at(self._folder, path)
        if entry and entry.is_same_as(stamp):
            return False
        self._require_reach(entry)
        if entry is None and path.startswith(tuple(self._lost_mounts())):
            raise OutOfReachError(self._folder, tr("a drive inside it is not connected"))
        self._index.note_changes({path: entry})
        return True

    def _mounts(self) -> list[str]:
        return list(json.loads(str(self._index.fact("mounts") or "[]")))

    def _lost_mounts(self) -> list[str]:
        return [each for each in self._mounts() if not os.path.ismount(self._folder.path / each)]

    def read(self) -> Generator[Step, None, None]:
        from hearthside.documents.reader import DocumentReader

        paths = sorted(
            self._index.waiting(), key=lambda each: each.lower().endswith(PICTURE_SUFFIXES)
        )
        # Not its own `with`, which would keep the computer awake for hours.
        with closing(DocumentReader()) as reader:
            for done, path in enumerate(paths):
                yield Step("reading", done, len(paths), done / len(paths))
                check_cancelled()
                if self._index.is_waiting(path):
                    self._read_or_give_up(reader, path)
        self._index.drop_unused_documents()

    def embed(self, embedder: Embedder, threads: int | None) -> Generator[Step, None, None]:
        if not (sizes := self._index.without_vectors(embedder.id)):
            return
        from hearthside.documents.analysis.meaning import MOST_WORDS, MeaningIndex
        from hearthside.documents.analysis.text import Text
        from hearthside.folder_index.signs import save_vectors

        costs = {version: min(words, MOST_WORDS) + 1 for version, words in sizes.items()}
        spent, total = 0, sum(costs.values())
        for done, (version, cost) in enumerate(costs.items()):
            yield Step("indexing", done, len(costs), spent / total)
            spent += cost
            if parts := self._index.parts(version):
                meaning = MeaningIndex(Text(Document("", parts)), embedder.id)
                # A question, or another process, may have been first.
                if not self._index.vectors(version, meaning.digest):
                    meaning.build(embedder, is_cancelled, threads)
                    check_cancelled()
                    save_vectors(self._index, version, meaning, embedder)

    def _read_or_give_up(self, reader: "DocumentReader", path: str) -> None:
        """A bug that one file meets must not keep all those after it from being read."""
        try:
            self._read(reader, path)
        except (UserError, CancelledError):
            raise
        except Exception:
            _log.exception("Indexing a folder's file failed")
            if entry := scanning.look_at(self._folder, path):
                self._index.note_fault(path, entry.stamp, tr("Hearthside failed to index it."))

    def _read(self, reader: "DocumentReader", path: str) -> None:
        from hearthside.documents.analysis.cards import opening_card
        from hearthside.documents.analysis.description import attachment_for
        from hearthside.documents.analysis.text import MOST_CHARACTERS, Text
        from hearthside.documents.reader import load_file

        # Again, since the scan may be hours old.
        entry = scanning.look_at(self._folder, path)
        if entry is None or entry.refusal:
            self._require_reach(entry)
            self._index.note_changes({path: entry})
            return
        name = shown_name(PurePosixPath(path).name)
        try:
            if is_refused_by_name(name):
                raise unsupported(name)
            data = load_file(self._folder.path / path)
            if self._index.reuse(path, entry.stamp, version := version_of(data)):
                return
            document = reader.read(
                name, data, cancelled=is_cancelled, most_characters=MOST_CHARACTERS, is_paced=True
            )
        except DocumentError as error:
            self._index.note_fault(path, entry.stamp, error.happened)
        except UserError as error:
            if not isinstance(error.__cause__, OSError):
                raise
            self._index.note_fault(path, _TRY_AGAIN + entry.stamp, error.happened)
        else:
            text = Text(document)
            described, opening = attachment_for(text), opening_card(text)
            self._index.add(path, entry.stamp, version, document, described, opening)
            self.read_now += 1

    def _require_reach(self, entry: Entry | None) -> None:
        """A file that seems to be gone may only be on a share that is."""
        is_missed = entry is None or (entry.refusal and not entry.stamp)
        if is_missed and scanning.identity_of(self._folder) != self._index.fact("identity"):
            self.follow_disk()
