"""Keeps a copy of each PDF, picture and Office file beside the store, named by its document's key.

They are files because inside the store they would make each erase rewrite gigabytes. They are put
in place and removed under the store's write lock, since another process may be adding the same
document while this one removes its last owner.

Every copy ends in ".pdf", so that the folder and the backup zip keep their format.
"""

import hashlib
import logging
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from hearthside.common.errors import file_errors
from hearthside.common.i18n import tr
from hearthside.domain.documents import StoredDocument
from hearthside.storage.database import Database

_FOLDER = "documents"

_log = logging.getLogger(__name__)


def key_of(database: Database, attachment_id: str) -> str | None:
    """Returns the key of an attachment's document, or None if the attachment is not stored."""
    rows = database.rows(
        "SELECT document_key FROM document_owners WHERE attachment_id = ?", attachment_id
    )
    return str(rows[0][0]) if rows else None


def find(database: Database, key: str) -> Path | None:
    path = _path(database, key) if database.is_on_disk else None
    return path if path and path.exists() else None


def keep(database: Database, documents: Iterable[StoredDocument]) -> None:
    """Copies the originals of stored documents, unless they are here already."""
    for document in documents if database.is_on_disk else ():
        key = key_of(database, document.id)
        if document.original is None or key is None or find(database, key):
            continue
        # If it fails the text is safe, and the viewer says that it has no pictures to show.
        try:
            source = document.original
            data = source if isinstance(source, bytes) else source.read_bytes()
            if hashlib.sha256(data).hexdigest() == document.original_sha256:
                _write(database, key, data)
            else:
                _log.warning("An original could not be kept: it changed after it was read")
        except OSError as error:
            _log.warning("An original could not be kept: %s", error.strerror)


def remove_strays(database: Database) -> None:
    """Removes the copies whose document is not in the store.

    Their last owner has gone, or they were added after the backup that the store went back to.
    """
    if not database.is_on_disk:
        return
    with database.transaction(), file_errors(tr("Could not remove the copy of a document")):
        known = {row["key"] for row in database.rows("SELECT key FROM all_documents")}
        for file in (database.folder / _FOLDER).glob("*.pdf"):
            if file.name.partition(".")[0] not in known:
                file.unlink(missing_ok=True)


def _write(database: Database, key: str, data: bytes) -> None:
    """Writes a copy whole or not at all, since its later owners will trust it."""
    path = _path(database, key)
    unfinished = path.with_name(f"{key}.unfinished-{os.getpid()}.pdf")
    try:
        path.parent.mkdir(mode=0o700, exist_ok=True)
        unfinished.touch(mode=0o600)
        with unfinished.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with database.transaction():
            if database.rows("SELECT 1 FROM all_documents WHERE key = ?", key):
                unfinished.replace(path)
    finally:
        with suppress(OSError):
            unfinished.unlink()


def _path(database: Database, key: str) -> Path:
    return database.folder / _FOLDER / f"{key}.pdf"
