"""The clock for time-outs and measured speeds. It stands still while the process is not running.

No clock of the system's does that everywhere. Windows' monotonic clock runs through a suspend, and
every clock runs through Modern Standby, SIGSTOP or the pause of a virtual machine. So a heartbeat
thread reads the system's clock at known intervals, and a reading that comes late reveals a sleep.
"""

import threading
import time

_SHORTEST_BEAT_S = 0.25
# While nobody asks for the time, the beat slows to this share of the time since somebody did. An
# idle hour then takes about 70 beats, and whatever is being timed is at least that old, so a sleep
# adds no more than this share to it.
_BEAT_SHARE_OF_IDLE = 1 / 8
# A busy computer can wake a thread this late.
_LATENESS_S = 1.0


class AwakeClock:
    """Counts the seconds in which the process could run. For any thread."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._hurry = threading.Event()
        self._heart: threading.Thread | None = None
        self._beat_s = _SHORTEST_BEAT_S
        self._awake_s = self._asleep_s = 0.0
        self._read_at = self._asked_at = self._cpu_s = 0.0

    def read(self) -> tuple[float, float]:
        """Returns the time awake, from an arbitrary start, and the time asleep so far."""
        with self._lock:
            if self._heart is None:
                self._awake_s = self._read_at = time.perf_counter()
                self._cpu_s = time.process_time()
                self._heart = threading.Thread(target=self._beat, name="clock", daemon=True)
                self._heart.start()
            self._asked_at = self._advance()
            if self._beat_s > _SHORTEST_BEAT_S:
                self._beat_s = _SHORTEST_BEAT_S
                self._hurry.set()
            return self._asked_at, self._asleep_s

    def _advance(self) -> float:
        now, cpu_s = time.perf_counter(), time.process_time()
        awake_s = gap_s = max(0.0, now - self._read_at)
        if gap_s > self._beat_s + _LATENESS_S:
            # A long call that holds the interpreter's lock also stops the beat, but it shows as
            # processor time.
            awake_s = min(gap_s, max(self._beat_s, cpu_s - self._cpu_s))
        self._awake_s += awake_s
        self._asleep_s += gap_s - awake_s
        self._read_at, self._cpu_s = now, cpu_s
        return self._awake_s

    def _beat(self) -> None:
        while True:
            with self._lock:
                idle_s = self._advance() - self._asked_at
                self._beat_s = beat_s = max(_SHORTEST_BEAT_S, idle_s * _BEAT_SHARE_OF_IDLE)
                self._hurry.clear()
            self._hurry.wait(beat_s)


_clock = AwakeClock()


def awake_time() -> float:
    """Returns seconds as `time.perf_counter` does, without those spent asleep or stopped.

    Compare it only with its own earlier values.
    """
    return _clock.read()[0]


def time_asleep() -> float:
    """Returns the seconds that `awake_time` has left out. A change shows that there was a sleep."""
    return _clock.read()[1]


class Deadline:
    """A time-out that sleep does not use up."""

    def __init__(self, seconds: float) -> None:
        self._at = awake_time() + seconds

    @property
    def has_passed(self) -> bool:
        return awake_time() >= self._at
