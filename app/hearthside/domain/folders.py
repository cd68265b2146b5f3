"""Defines the records of remembered folders, and the ids of their files."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

_PREFIX = "folder:"


def key_of(path: str | Path) -> str:
    return hashlib.sha256(os.fsencode(path)).hexdigest()[:12]


@dataclass(frozen=True)
class RememberedFolder:
    name: str
    path: Path
    # By the organization's policy, so the user cannot forget it.
    is_provided: bool = False

    @property
    def key(self) -> str:
        return key_of(self.path)

    @property
    def id_prefix(self) -> str:
        """Is what the id of each of its files begins with."""
        return f"{_PREFIX}{self.key}:"


class FolderFileId(NamedTuple):
    """Names one version of a folder's file. It stands where an attachment's id would.

    Citations hold it, so it depends on nothing that making the index again would change.
    """

    # The keys of the folder's path and of the file's path within it, and a hash of the content.
    folder: str
    file: str
    version: str

    def __str__(self) -> str:
        return _PREFIX + ":".join(self)


def in_a_folder(document_id: str) -> FolderFileId | None:
    """Parses a document's id, or returns None if that is an attachment's."""
    return FolderFileId(*document_id.split(":")[1:]) if document_id.startswith(_PREFIX) else None


@dataclass(frozen=True)
class FileListing:
    """One file in the results of a search."""

    id: str
    title: str
    snippet: str
    # The words that matched, and where they are.
    part: int = 0
    start: int = 0
    quote: str = ""
