"""How fast each model has run on this computer."""

import time
from dataclasses import astuple, dataclass

from hearthside.storage.database import Database


@dataclass(frozen=True)
class Speed:
    model: str
    model_bytes: int
    # "cpu" or "gpu", and then all else that the speed depends on.
    device: str
    setup: str
    # The engine's measurements, as JSON.
    profile: str


def load_speeds(database: Database) -> list[Speed]:
    """The most recently used comes last."""
    columns = "model, model_bytes, device, setup, profile"
    return [Speed(*row) for row in database.rows(f"SELECT {columns} FROM speeds ORDER BY used")]


def save_speed(database: Database, speed: Speed) -> None:
    with database.transaction() as connection:
        connection.execute(
            "INSERT OR REPLACE INTO speeds VALUES (?, ?, ?, ?, ?, ?)",
            (*astuple(speed), time.time()),
        )
