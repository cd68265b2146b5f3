"""Keeps a copy of each PDF, picture, Office file and recording beside the store.

A copy is named by its document's key, or if it is a recording by its own hash.

They are files because inside the store they would make each erase rewrite gigabytes. They are put
in place and removed under the store's write lock, since another process may be adding the same
document while this one removes its last owner.

Every copy ends in ".pdf", so that the folder and the backup zip keep their format.
"""

import hashlib
import io
import logging
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from hearthside.common.errors import file_errors
from hearthside.common.file_permissions import PRIVATE_FOLDER
from hearthside.common.i18n import tr
from hearthside.domain.documents import StoredDocument
from hearthside.storage.database import Database

LARGEST_BYTES = 200 * 2**20

_FOLDER = "documents"
_NAME = "coalesce(recording_sha256, document_key)"
_BYTES_AT_ONCE = 2**20

_log = logging.getLogger(__name__)


def key_of(database: Database, attachment_id: str) -> str | None:
    """Returns the key of an attachment's document, or None if the attachment is not stored."""
    rows = database.rows(
        "SELECT document_key FROM document_owners WHERE attachment_id = ?", attachment_id
    )
    return str(rows[0][0]) if rows else None


def name_of(database: Database, attachment_id: str) -> str | None:
    """Returns the name that an attachment's copy has, if there is one."""
    query = f"SELECT {_NAME} FROM document_owners WHERE attachment_id = ?"
    return next((str(name) for (name,) in database.rows(query, attachment_id)), None)


def names(database: Database) -> set[str]:
    query = f"SELECT {_NAME} FROM document_owners UNION SELECT key FROM all_documents"
    return {name for (name,) in database.rows(query)}


def find(database: Database, name: str) -> Path | None:
    path = _path(database, name) if database.is_on_disk else None
    return path if path and path.exists() else None


def keep(database: Database, documents: Iterable[StoredDocument]) -> None:
    """Copies the originals of stored documents, unless they are here already."""
    for document in documents if database.is_on_disk else ():
        name, source = name_of(database, document.id), document.original
        if source is None or name is None or find(database, name):
            continue
        # If it fails the text is safe, and the viewer says that it has no pictures to show.
        try:
            with io.BytesIO(source) if isinstance(source, bytes) else source.open("rb") as file:
                _write(database, document, name, file)
        except OSError as error:
            _log.warning("An original could not be kept: %s", error.strerror)


def remove_strays(database: Database) -> None:
    """Removes the copies whose document is not in the store.

    Their last owner has gone, or they were added after the backup that the store went back to.
    """
    if not database.is_on_disk:
        return
    with database.transaction(), file_errors(tr("Could not remove the copy of a document")):
        known = names(database)
        for file in (database.folder / _FOLDER).glob("*.pdf"):
            if file.name.partition(".")[0] not in known:
                file.unlink(missing_ok=True)


def _write(database: Database, document: StoredDocument, name: str, source: BinaryIO) -> None:
    """Writes a copy whole or not at all, since its later owners will trust it."""
    path, digest = _path(database, name), hashlib.sha256()
    unfinished = path.with_name(f"{name}.unfinished-{os.getpid()}.pdf")
    try:
        path.parent.mkdir(PRIVATE_FOLDER, exist_ok=True)
        unfinished.touch(mode=0o600)
        with unfinished.open("wb") as file:
            while data := source.read(_BYTES_AT_ONCE):
                digest.update(data)
                file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if digest.hexdigest() != document.original_sha256:
            _log.warning("An original could not be kept: it changed after it was read")
            return
        with database.transaction():
            if name_of(database, document.id) == name:
                unfinished.replace(path)
    finally:
        with suppress(OSError):
            unfinished.unlink()


def _path(database: Database, name: str) -> Path:
    return database.folder / _FOLDER / f"{name}.pdf"
