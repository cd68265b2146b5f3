"""Stores the tokens that the model wrote for a reply, with their odds: a run for each prompt."""

import json
import sqlite3
import zlib
from collections.abc import Iterable, Sequence

from hearthside.domain.messages import Token
from hearthside.storage.database import Database

Run = Sequence[Token]


def insert(connection: sqlite3.Connection, chat_id: str, runs: Iterable[tuple[str, Run]]) -> None:
    """Saves runs of tokens, each given with its message's id."""
    connection.executemany(
        "INSERT INTO tokens (chat_id, message_id, data)"
        " SELECT ?1, ?2, ?3 WHERE EXISTS (SELECT 1 FROM chats WHERE id = ?1)",
        ((chat_id, message_id, _packed(run)) for message_id, run in runs),
    )


def load_runs(database: Database, chat_id: str, message_id: str) -> list[Run]:
    rows = database.rows(
        "SELECT data FROM tokens WHERE chat_id = ? AND message_id = ? ORDER BY number",
        chat_id,
        message_id,
    )
    return [
        [
            Token(text, id_, chance, tuple(map(tuple, rivals)))
            for text, id_, chance, rivals in json.loads(zlib.decompress(row["data"]))
        ]
        for row in rows
    ]


def _packed(run: Run) -> bytes:
    rows = [(token.text, token.id, token.chance, token.rivals) for token in run]
    return zlib.compress(json.dumps(rows, separators=(",", ":")).encode())
