"""Finds a folder's files by the words that are typed in the sidebar."""

import re
import sqlite3
from pathlib import PurePosixPath

from hearthside.common.i18n import tr
from hearthside.common.text import storable
from hearthside.domain.folders import FileListing
from hearthside.folder_index.contents import FolderIndex, IndexedFile
from hearthside.folder_index.database import PART_BITS, phrase
from hearthside.storage.search import snippet_around

_MOST_WORDS = 30
# A shorter start of a word is in most files, and takes long to look up.
_SHORTEST_PREFIX = 3


def files_with(index: FolderIndex, text: str, most: int) -> list[FileListing]:
    """Lists the files that hold every word, in their name or their text. Names come first."""
    typed = dict.fromkeys(storable(text).replace("\0", " ").split())
    words = [each for each in typed if any(map(str.isalnum, each))][:_MOST_WORDS]
    if not words:
        return []
    phrases = [phrase(each, len(each) >= _SHORTEST_PREFIX) for each in words]
    with index.file.reading() as connection:
        named = [_ids(connection, "SELECT rowid FROM cards(?)", f"name: {e}") for e in phrases]
        holding = (
            f"SELECT id FROM files WHERE document IN (SELECT rowid >> {PART_BITS} FROM words(?))"
        )
        found = set.intersection(
            *(ids | _ids(connection, holding, e) for ids, e in zip(named, phrases, strict=True))
        )
        best = sorted(found, key=lambda each: (-sum(each in ids for ids in named), each))[:most]
        files = [index.files_where(connection, "files.id = ?", each)[0] for each in best]
        return [_listing(connection, index, each, words) for each in files]


def _ids(connection: sqlite3.Connection, query: str, match: str) -> set[int]:
    return {number for (number,) in connection.execute(query, (match,))}


def _listing(
    connection: sqlite3.Connection,
    index: FolderIndex,
    file: IndexedFile,
    words: list[str],
) -> FileListing:
    assert file.attachment and file.document
    name = PurePosixPath(file.attachment.name)
    first = file.document << PART_BITS
    # The words together if they are anywhere so, or else one of them.
    for wording in (" ".join(words), *words):
        pattern = re.compile(r"\s+".join(map(re.escape, wording.split())) + r"\w*", re.I)
        rows = connection.execute(
            "SELECT id, text FROM parts WHERE id >= ? AND id < ?", (first, first + (1 << PART_BITS))
        )
        for number, text in rows:
            if found := pattern.search(text):
                snippet = snippet_around(text, found)
                at = (number - first, found.start(), found[0])
                return FileListing(file.attachment.id, name.name, snippet, *at)
    where = str(PurePosixPath(index.folder.name) / name.parent)
    return FileListing(file.attachment.id, name.name, tr("In {where}", where=where))
