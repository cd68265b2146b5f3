"""Keeps the computer's sleep from failing a request, with a time-out and with retries."""

import threading
from collections.abc import Iterator

from hearthside.common.clock import awake_time, time_asleep
from hearthside.common.http import Interrupter

# A connection seldom outlives a sleep, and nothing tells the side that is only listening.
_SILENCE_AFTER_SLEEP_S = 30.0
_LOOK_EVERY_S = 1.0
# The network takes some seconds to come back after a sleep.
_WAKING_PAUSES_S = (0.0, 2.0, 5.0, 10.0, 15.0)


class WakeRetries:
    """Allows a lost connection a few more tries after each sleep, and none without one."""

    def __init__(self) -> None:
        self._asleep_s = time_asleep()
        self._pauses: Iterator[float] = iter(())

    def next_pause(self) -> float | None:
        """Returns the seconds to wait before the next try, or None if there is to be none."""
        if (asleep_s := time_asleep()) > self._asleep_s:
            self._asleep_s, self._pauses = asleep_s, iter(_WAKING_PAUSES_S)
        return next(self._pauses, None)


class Watchdog:
    """A context manager that interrupts a request once it has been silent for `silence_s`.

    A socket's own time-out would run on through a sleep, and expire as the computer wakes.
    """

    def __init__(self, interrupter: Interrupter, silence_s: float) -> None:
        self._interrupter, self._silence_s = interrupter, silence_s
        self._done = threading.Event()
        self.has_fired = False
        self._heard = awake_time(), time_asleep()

    def watching(self, chunks: Iterator[bytes]) -> Iterator[bytes]:
        """Passes an answer's bytes on, and counts the silence from the latest."""
        for chunk in chunks:
            self._heard = awake_time(), time_asleep()
            yield chunk

    def __enter__(self) -> "Watchdog":
        threading.Thread(target=self._watch, name="server watchdog", daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self._done.set()

    def _watch(self) -> None:
        while not self._done.wait(_LOOK_EVERY_S):
            heard_at, asleep_s = self._heard
            allowed_s = self._silence_s
            if time_asleep() > asleep_s:
                allowed_s = min(allowed_s, _SILENCE_AFTER_SLEEP_S)
            if awake_time() - heard_at > allowed_s:
                self.has_fired = True
                self._interrupter.interrupt()
                return
