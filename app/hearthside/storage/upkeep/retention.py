"""Expires old chats by a time that a jump of the clock cannot move at once.

A leap of over a day may be a holiday or a wrong clock. It is believed only once the clock has gone
on for a day from there. Until then, ages are counted up to the time before the leap.
"""

import json
import time
from dataclasses import astuple, dataclass

from hearthside.storage.chats import LONG_AGO
from hearthside.storage.database import Database

_DAY_S = 86_400
# The record is not written for less, so that most starts write nothing.
_SMALLEST_STEP_S = 3600
_SETTING = "clock"


@dataclass(frozen=True)
class Clock:
    believed: float
    # Where the clock leapt to, while that is in doubt.
    doubted: float | None = None

    def after_reading(self, now: float) -> "Clock":
        if now <= self.believed + _DAY_S:
            return Clock(now)
        if self.doubted is None or now < self.doubted:
            return Clock(self.believed, now)
        if now < self.doubted + _DAY_S:
            return self
        # The clock may have leapt again since, so `now` is judged afresh.
        return Clock(self.doubted + _DAY_S).after_reading(now)


def read_clock(database: Database) -> float:
    """Records the clock, and returns the latest time that is believed."""
    now = time.time()
    stored = database.rows("SELECT value FROM settings WHERE name = ?", _SETTING)
    if stored:
        before = Clock(*json.loads(stored[0]["value"]))
    else:
        [(last_used,)] = database.rows("SELECT max(updated) FROM chats")
        before = Clock(last_used or now)
    clock = before.after_reading(now)
    has_moved = abs(clock.believed - before.believed) > _SMALLEST_STEP_S
    if not stored or has_moved or clock.doubted != before.doubted:
        with database.transaction() as connection:
            connection.execute(
                "INSERT OR REPLACE INTO settings VALUES (?, ?)",
                (_SETTING, json.dumps(astuple(clock))),
            )
    return clock.believed


def hide_expired(database: Database, days: float) -> None:
    """Hides every chat that has not been written in for this long."""
    cutoff = read_clock(database) - days * _DAY_S
    if database.rows("SELECT 1 FROM chats WHERE updated < ? LIMIT 1", cutoff):
        with database.transaction() as connection:
            connection.execute("UPDATE chats SET deleted = ? WHERE updated < ?", (LONG_AGO, cutoff))
