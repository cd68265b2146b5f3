"""How fast each model has run on this computer."""

from dataclasses import dataclass

from hearthside.storage.database import Database


@dataclass(frozen=True)
class Speed:
    model_bytes: int
    # Tokens a second; zero until measured.
    reading: float = 0.0
    writing: float = 0.0


def load_speeds(database: Database) -> dict[str, Speed]:
    rows = database.rows("SELECT model, model_bytes, reading, writing FROM speeds")
    return {model: Speed(*values) for model, *values in rows}


def save_speed(database: Database, model: str, speed: Speed) -> None:
    with database.transaction() as connection:
        connection.execute(
            "INSERT OR REPLACE INTO speeds VALUES (?, ?, ?, ?)",
            (model, speed.model_bytes, speed.reading, speed.writing),
        )
