"""Reads and writes what a folder's index holds. Each change to a file is one transaction."""

import json
import os
import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from hearthside.common.text import one_line
from hearthside.documents.document import Document
from hearthside.domain.documents import WHOLE_FILE, Attachment, Gap
from hearthside.domain.folders import FolderFileId, RememberedFolder, key_of
from hearthside.domain.parts import Part
from hearthside.folder_index.database import PART_BITS, IndexFile, searchable
from hearthside.folder_index.scanning import Entry
from hearthside.storage.serialization import pack, unpack

_WAITING = "document IS NULL AND fault = ''"
_PARTS_OF = f"parts WHERE id >= ?1 << {PART_BITS} AND id < (?1 + 1) << {PART_BITS}"
_FILES = (
    "SELECT path, stamp, key, version, description, document"
    " FROM files LEFT JOIN documents ON documents.id = document"
)
# A larger index is not rewritten whenever a file changes. Its deleted words go in later merges.
_LARGEST_SCRUBBED = 32 * 2**20


class IndexedFile(NamedTuple):
    # Within the folder.
    path: str
    stamp: str
    # Both are None for a file that has not been read.
    attachment: Attachment | None
    document: int | None


@dataclass(frozen=True)
class Totals:
    # Those with text, and those that are still to be read.
    files: int = 0
    waiting: int = 0
    unread: tuple[Gap, ...] = ()
    # When it was last compared with the disk, to within some minutes.
    checked: float = 0.0

    @property
    def files_with_gaps(self) -> int:
        """How many files could not be read in full."""
        return len({gap.file for gap in self.unread})


def shown_name(path: str) -> str:
    return one_line(path)


class FolderIndex:
    """Any thread, and any process, may use it."""

    def __init__(self, folder: RememberedFolder, home: Path) -> None:
        self.folder = folder
        self.file = IndexFile(home / f"{folder.key}.sqlite", folder.name)

    def fact(self, name: str) -> str | bytes | float | None:
        with self.file.reading() as index:
            row = index.execute("SELECT value FROM facts WHERE name = ?", (name,)).fetchone()
        return row[0] if row else None

    def settle_fact(self, name: str, value: bytes) -> None:
        """Sets a fact, unless another process has been first."""
        with self.file.writing() as index:
            index.execute("INSERT OR IGNORE INTO facts VALUES (?, ?)", (name, value))

    def stamps(self) -> dict[str, str]:
        with self.file.reading() as index:
            rows = index.execute("SELECT path, stamp FROM files")
            return {os.fsdecode(path): stamp for path, stamp in rows}

    def waiting(self) -> list[str]:
        with self.file.reading() as index:
            rows = index.execute(f"SELECT path FROM files WHERE {_WAITING} ORDER BY path")
            return [os.fsdecode(path) for (path,) in rows]

    def is_waiting(self, path: str) -> bool:
        with self.file.reading() as index:
            query = f"SELECT 1 FROM files WHERE key = ? AND {_WAITING}"
            return bool(index.execute(query, (key_of(path),)).fetchone())

    def without_vectors(self, model_id: str) -> dict[str, int]:
        """Maps the version of each document that the model has not embedded to its words."""
        with self.file.reading() as index:
            query = (
                "SELECT version, words FROM documents"
                " WHERE model IS NOT ? AND id IN (SELECT document FROM files) ORDER BY words"
            )
            return dict(index.execute(query, (model_id,)))

    def totals(self) -> Totals:
        with self.file.reading() as index:
            [(files, waiting)] = index.execute(
                f"SELECT count(document), count(*) FILTER (WHERE {_WAITING}) FROM files"
            )
            unread = [
                Gap(shown_name(os.fsdecode(path)), WHOLE_FILE, fault)
                for path, fault in index.execute("SELECT path, fault FROM files WHERE fault != ''")
            ]
            for each in self.files_where(index, "gaps"):
                unread += each.attachment.unread if each.attachment else ()
        checked = float(self.fact("checked") or 0)
        return Totals(files, waiting, tuple(sorted(unread, key=lambda gap: gap.file)), checked)

    def files_where(
        self, index: sqlite3.Connection, condition: str, *values: object
    ) -> list[IndexedFile]:
        files = []
        for raw, stamp, key, version, packed, document in index.execute(
            f"{_FILES} WHERE {condition}", values
        ):
            path, attachment = os.fsdecode(raw), unpack(packed, Attachment)
            if attachment:
                name = shown_name(path)
                unread = tuple(replace(gap, file=name) for gap in attachment.unread)
                file_id = str(FolderFileId(self.folder.key, key, version))
                attachment = replace(attachment, name=name, id=file_id, unread=unread)
            files.append(IndexedFile(path, stamp, attachment, document))
        return files

    def find(self, file_id: FolderFileId) -> IndexedFile | None:
        """Finds a file as it is now: at its path, or else wherever its content has moved to."""
        with self.file.reading() as index:
            found = self.files_where(index, "key = ?", file_id.file)
            found = found or self.files_where(index, "version = ?", file_id.version)
        return next(iter(found), None)

    def parts(self, version: str) -> tuple[Part, ...]:
        with self.file.reading() as index:
            rows = index.execute(f"SELECT layout, text FROM {_PARTS_OF}", (_id_of(index, version),))
            layouts = ((json.loads(layout), text) for layout, text in rows)
            return tuple(Part.from_json([at, text, *rest]) for (at, *rest), text in layouts)

    def vectors(self, version: str, digest: str) -> list[bytes]:
        with self.file.reading() as index:
            query = "SELECT data FROM vectors WHERE document = ? AND digest = ?"
            return [data for (data,) in index.execute(query, (_id_of(index, version), digest))]

    def note_changes(
        self, changes: Mapping[str, Entry | None], facts: Mapping[str, object] | None = None
    ) -> None:
        """Sets files aside to be read, or forgets those that are None."""
        with self.file.writing() as index:
            for path, entry in changes.items():
                if entry is None:
                    _forget(index, path)
                else:
                    _put(index, path, entry.refusal or entry.stamp, fault=entry.refusal)
            if facts:
                index.executemany("INSERT OR REPLACE INTO facts VALUES (?, ?)", facts.items())

    def note_fault(self, path: str, stamp: str, fault: str) -> None:
        with self.file.writing() as index:
            _put(index, path, stamp, fault=fault)

    def reuse(self, path: str, stamp: str, version: str) -> bool:
        """Gives a file the text of another with the same content, if there is one."""
        with self.file.writing() as index:
            if document := _id_of(index, version):
                _put(index, path, stamp, document)
        return bool(document)

    def add(
        self,
        path: str,
        stamp: str,
        version: str,
        document: Document,
        description: Attachment,
        opening: str,
    ) -> None:
        with self.file.writing() as index:
            if not (number := _id_of(index, version)):
                [(number,)] = index.execute(
                    "INSERT INTO documents (version, words, gaps, description, opening)"
                    " VALUES (?, ?, ?, ?, ?) RETURNING id",
                    (
                        version,
                        description.words,
                        len(description.unread),
                        pack(description),
                        opening,
                    ),
                )
                for at, part in enumerate(document.parts, number << PART_BITS):
                    location, text, *tables = part.to_json()
                    layout = json.dumps([location, *tables])
                    index.execute("INSERT INTO parts VALUES (?, ?, ?)", (at, layout, text))
                    index.execute(
                        "INSERT INTO words (rowid, text) VALUES (?, ?)", (at, searchable(text))
                    )
            _put(index, path, stamp, number)

    def add_vectors(
        self, version: str, model_id: str, digest: str, data: bytes, signs: bytes
    ) -> None:
        with self.file.writing() as index:
            if number := _id_of(index, version):
                index.execute("UPDATE documents SET model = ? WHERE id = ?", (model_id, number))
                index.execute("REPLACE INTO vectors VALUES (?, ?, ?)", (number, digest, data))
                index.execute("REPLACE INTO signs VALUES (?, ?, ?)", (number, model_id, signs))

    def drop_unused_documents(self) -> None:
        """Removes the texts that no file has, unless a waiting file may turn out to have one."""
        query = (
            "SELECT id FROM documents WHERE NOT EXISTS (SELECT 1 FROM files"
            f" WHERE document = documents.id) AND NOT EXISTS (SELECT 1 FROM files WHERE {_WAITING})"
        )
        with self.file.reading() as index:
            if not index.execute(query).fetchone():
                return
        with self.file.writing() as index:
            for (number,) in index.execute(query).fetchall():
                _drop(index, number)
            if self.file.path.stat().st_size <= _LARGEST_SCRUBBED:
                for table in ("words", "cards"):
                    index.execute(f"INSERT INTO {table} ({table}) VALUES ('optimize')")
                index.execute("COMMIT")
                index.execute("VACUUM")


def _id_of(index: sqlite3.Connection, version: str) -> int | None:
    row = index.execute("SELECT id FROM documents WHERE version = ?", (version,)).fetchone()
    return int(row[0]) if row else None


def _put(
    index: sqlite3.Connection, path: str, stamp: str, document: int | None = None, fault: str = ""
) -> None:
    # Imported late: compiling its patterns would delay the window's start.
    from hearthside.documents.analysis.cards import name_card

    _forget(index, path)
    [(number,)] = index.execute(
        "INSERT INTO files (path, key, stamp, document, fault) VALUES (?, ?, ?, ?, ?) RETURNING id",
        (os.fsencode(path), key_of(path), stamp, document, fault),
    )
    query = "SELECT description, opening FROM documents WHERE id = ?"
    for packed, opening in index.execute(query, (document,)).fetchall():
        name = name_card(shown_name(path), unpack(packed, Attachment))
        index.execute(
            "INSERT INTO cards (rowid, name, opening) VALUES (?, ?, ?)",
            (number, searchable(name), searchable(opening)),
        )


def _forget(index: sqlite3.Connection, path: str) -> None:
    query = "DELETE FROM files WHERE key = ? RETURNING id"
    index.executemany(
        "DELETE FROM cards WHERE rowid = ?", index.execute(query, (key_of(path),)).fetchall()
    )


def _drop(index: sqlite3.Connection, document: int) -> None:
    for at, text in index.execute(f"SELECT id, text FROM {_PARTS_OF}", (document,)).fetchall():
        index.execute(
            "INSERT INTO words (words, rowid, text) VALUES ('delete', ?, ?)", (at, searchable(text))
        )
    index.execute(f"DELETE FROM {_PARTS_OF}", (document,))
    for table, column in (("signs", "document"), ("vectors", "document"), ("documents", "id")):
        index.execute(f"DELETE FROM {table} WHERE {column} = ?", (document,))
