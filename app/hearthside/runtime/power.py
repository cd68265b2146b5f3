"""Reads the power source, which decides whether work that nobody has asked for yet may run."""

import time
from functools import lru_cache
from typing import Literal

Power = Literal["mains", "battery", "low"]

_LOW_PERCENT = 25
_READ_EVERY_S = 20


def source() -> Power:
    return _read_source(int(time.monotonic() // _READ_EVERY_S))


@lru_cache(maxsize=1)
def _read_source(period: int) -> Power:
    """Reads the battery. `period` is only the cache's key, which makes the answer expire."""
    import psutil

    try:
        battery = psutil.sensors_battery()
    except (OSError, ValueError):
        return "mains"  # Some virtual machines and desktops report a battery that is not there.
    if battery is None or battery.power_plugged is not False:
        return "mains"
    return "low" if battery.percent < _LOW_PERCENT else "battery"
