"""Stores the vectors of a document's passages. They go when the document does."""

from hearthside.storage.database import Database


def load_vectors(database: Database, digest: str) -> list[bytes]:
    """Loads the vectors with this digest, from whichever document has them, if any does."""
    rows = database.rows("SELECT data FROM vectors WHERE digest = ? LIMIT 1", digest)
    return [row["data"] for row in rows]


def save_vectors(database: Database, attachment_id: str, digest: str, data: bytes) -> list[str]:
    """Saves an attachment's vectors, and lists its document's key if it is in this database."""
    query = "SELECT document_key FROM document_owners WHERE attachment_id = ?"
    if not database.rows(query, attachment_id):
        return []
    with database.transaction() as connection:
        keys = [key for (key,) in connection.execute(query, (attachment_id,))]
        connection.executemany(
            "INSERT INTO vectors VALUES (?, ?, ?) ON CONFLICT DO UPDATE"
            " SET digest = excluded.digest, data = excluded.data WHERE digest != excluded.digest",
            [(key, digest, data) for key in keys],
        )
    return keys
