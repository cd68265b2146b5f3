"""Measures and describes this computer. Heavy imports are lazy, so that the window starts fast."""

import platform
import sqlite3
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from hearthside import __version__
from hearthside.common import formatting
from hearthside.config.folders import Folders
from hearthside.engine.devices import Placement, usable_cores
from hearthside.model_library.recommend import Computer

# Larger than any laptop's cache, so that the probe reads from memory.
_PROBE_BYTES = 256 * 2**20
_PIECE_BYTES = 4 * 2**20
# Decoding gets about this share of the speed of a plain read.
_BANDWIDTH_SHARE = 0.8
# Bytes of Q4_0 weights that one core multiplies in a second: 9 GB, measured with AVX2.
_CORE_BYTES_PER_SECOND = 9e9
_WIDE_VECTORS = {"AVX2", "NEON"}
_NARROW_VECTOR_SHARE = 0.3


def measure_computer() -> Computer:
    """Measures the memory and speed that decide which models suit this computer."""
    import psutil

    from hearthside.engine.llama import runtime

    cores = usable_cores()
    arithmetic = cores * _CORE_BYTES_PER_SECOND
    if _WIDE_VECTORS.isdisjoint(runtime.cpu_features()):
        arithmetic *= _NARROW_VECTOR_SHARE
    gpu = next((each for each in runtime.gpus() if not each.integrated), None)
    return Computer(
        memory_bytes=psutil.virtual_memory().total,
        weight_bytes_per_second=min(arithmetic, _BANDWIDTH_SHARE * _memory_bandwidth(cores)),
        gpu_bytes=gpu.free_bytes if gpu else 0,
        has_unified_memory=bool(gpu and gpu.shares_memory),
    )


def describe_computer(folders: Folders) -> dict[str, Any]:
    """Describes the hardware, versions and folders for `doctor`. It holds nothing from any chat."""
    import psutil

    from hearthside.engine.llama import runtime

    cpu = runtime.cpu_name()
    memory = psutil.virtual_memory()
    gpus = [
        {
            "kind": "gpu",
            "name": gpu.description,
            "free_bytes": gpu.free_bytes,
            "total_bytes": gpu.total_bytes,
        }
        for gpu in runtime.gpus()
    ]
    return {
        "version": __version__,
        "system": platform.platform(),
        "cpu": {"name": cpu, "cores": usable_cores(), "features": runtime.cpu_features()},
        "memory": {"total_bytes": memory.total, "free_bytes": memory.available},
        "devices": [*gpus, {"kind": "cpu", "name": cpu}],
        "runtime": {
            "engine": runtime.version(),
            "python": platform.python_version(),
            "sqlite": sqlite3.sqlite_version,
        },
        "folders": {
            "home": str(folders.home),
            "store": str(folders.store),
            "models": str(folders.models),
            "logs": str(folders.logs),
        },
    }


def machine_in_words(placement: Placement) -> str:
    """Names the processor, its cores, the memory and any GPU in use, in one line."""
    import psutil

    from hearthside.engine.llama import runtime

    memory = f"{psutil.virtual_memory().total / 2**30:.0f} GB of memory"
    gpu = [placement.gpu.description] if placement.gpu else []
    return ", ".join([runtime.cpu_name(), formatting.counted(usable_cores(), "core"), memory, *gpu])


def _memory_bandwidth(threads: int) -> float:
    """Measures the bytes a second that these threads can read from memory.

    It takes the median of many short reads, because another program can interrupt only a few of
    them.
    """
    import numpy as np

    def seconds(piece: "np.ndarray[Any, Any]") -> float:
        started = time.perf_counter()
        piece.sum()
        return time.perf_counter() - started

    pieces = np.split(np.ones(_PROBE_BYTES // 8, np.uint64), _PROBE_BYTES // _PIECE_BYTES)
    with ThreadPoolExecutor(threads) as pool:
        return threads * _PIECE_BYTES / statistics.median(pool.map(seconds, pieces * 4))
