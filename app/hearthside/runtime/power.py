"""Whether work that nobody has asked for yet would cost battery."""

import time
from functools import lru_cache
from typing import Literal

Power = Literal["mains", "battery", "low"]

_LOW_PERCENT = 25
_LOOK_EVERY_S = 20


def source() -> Power:
    return _look(int(time.monotonic() // _LOOK_EVERY_S))


@lru_cache(maxsize=1)
def _look(period: int) -> Power:
    import psutil

    try:
        battery = psutil.sensors_battery()
    except (OSError, ValueError):
        return "mains"  # Some virtual machines and desktops describe one that is not there.
    if battery is None or battery.power_plugged is not False:
        return "mains"
    return "low" if battery.percent < _LOW_PERCENT else "battery"
