"""Counts a hybrid processor's performance cores."""

import ctypes
import struct
import sys
from pathlib import Path

_LINUX_PROCESSORS = Path("/sys/devices/system/cpu")
# A core is fast if it reaches this share of the top frequency. Intel's favoured cores run a few
# percent above the other fast ones, and slow cores run a fifth below.
_FAST_SHARE = 0.85
_WINDOWS_CORES = 0


def count_performance_cores() -> int:
    """Count the fast physical cores. Returns zero where the system does not say."""
    if sys.platform == "win32":
        kernel = ctypes.WinDLL("kernel32")
        size = ctypes.c_uint32(2**16)
        records = ctypes.create_string_buffer(size.value)
        found = kernel.GetLogicalProcessorInformationEx(_WINDOWS_CORES, records, ctypes.byref(size))
        return from_windows_records(records.raw[: size.value]) if found else 0
    if sys.platform == "darwin":
        count = ctypes.c_int(0)
        size = ctypes.c_size_t(ctypes.sizeof(ctypes.c_int))
        ctypes.CDLL(None).sysctlbyname(
            b"hw.perflevel0.physicalcpu", ctypes.byref(count), ctypes.byref(size), None, None
        )
        return count.value
    return from_linux_folder(_LINUX_PROCESSORS)


def from_windows_records(records: bytes) -> int:
    """Count the cores of the fastest class in Windows' processor records.

    Each core's record begins with its kind, size, flags and class. The highest class is fastest.
    """
    classes = []
    at = 0
    while at < len(records):
        _, size, _, efficiency_class = struct.unpack_from("<IIBB", records, at)
        classes.append(efficiency_class)
        at += size
    return classes.count(max(classes, default=0))


def from_linux_folder(folder: Path) -> int:
    """Count the cores whose top frequency, as sysfs gives it, is near the highest."""
    try:
        # Keyed by the list of siblings, so that the threads of one core count once.
        speeds = {
            (path.parents[1] / "topology/thread_siblings_list").read_text(): int(path.read_text())
            for path in folder.glob("cpu[0-9]*/cpufreq/cpuinfo_max_freq")
        }.values()
    except (OSError, ValueError):
        return 0
    return sum(speed >= _FAST_SHARE * max(speeds) for speed in speeds)
