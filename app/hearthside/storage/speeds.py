"""Stores how fast each model has run on this computer."""

import time
from dataclasses import astuple, dataclass

from hearthside.storage.database import Database


@dataclass(frozen=True)
class Speed:
    """Holds the stored measurements of one model on one device."""

    model: str
    model_bytes: int
    # The device is "cpu" or "gpu". The setup names everything else that the speed depends on.
    device: str
    setup: str
    # The engine's measurements, as JSON.
    profile: str


def load_speeds(database: Database) -> list[Speed]:
    """Returns all the stored speeds, with the most recently used last."""
    columns = "model, model_bytes, device, setup, profile"
    return [Speed(*row) for row in database.rows(f"SELECT {columns} FROM speeds ORDER BY used")]


def save_speed(database: Database, speed: Speed) -> None:
    with database.transaction() as connection:
        connection.execute(
            "INSERT OR REPLACE INTO speeds VALUES (?, ?, ?, ?, ?, ?)",
            (*astuple(speed), time.time()),
        )
