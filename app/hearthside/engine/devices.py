"""The processors that a model can run on."""

import math
import os
import sys
from dataclasses import dataclass
from pathlib import Path

from hearthside.common.i18n import tr
from hearthside.engine.cpu_cores import count_performance_cores


@dataclass(frozen=True)
class Gpu:
    """A graphics card or an integrated GPU, as llama.cpp lists it."""

    # The runtime's name for it, such as "Vulkan0", and the maker's.
    name: str
    description: str
    free_bytes: int
    total_bytes: int
    integrated: bool

    @property
    def shares_memory(self) -> bool:
        """Whether it uses the computer's main memory.

        llama.cpp lists Apple's GPU as a card, though it has no memory of its own either.
        """
        return self.integrated or self.description.startswith("Apple")


@dataclass(frozen=True)
class Placement:
    """Where a model's layers go. The output layer counts as one."""

    gpu: Gpu | None = None
    gpu_layers: int = 0
    total_layers: int = 0
    # The server's host name, if the model is not on this computer at all.
    server: str = ""

    @property
    def device(self) -> str:
        return "server" if self.server else "gpu" if self.gpu else "cpu"

    @property
    def is_all_on_gpu(self) -> bool:
        return self.gpu is not None and self.gpu_layers >= self.total_layers

    def describe(self) -> str:
        if self.server:
            return tr("Running on the office server {server}", server=self.server)
        if self.gpu is None:
            return tr("Running on the processor (CPU)")
        if self.is_all_on_gpu:
            return tr("Running on the GPU: {description}", description=self.gpu.description)
        return tr(
            "Running partly on the GPU: {description}, {gpu_layers} of {total_layers} layers",
            description=self.gpu.description,
            gpu_layers=self.gpu_layers,
            total_layers=self.total_layers,
        )


def usable_cores() -> int:
    """Count the physical cores that this process may use.

    A second thread on a core seldom helps.
    """
    import psutil

    return min(psutil.cpu_count(logical=False) or usable_threads(), usable_threads())


def performance_cores() -> int:
    """Count the usable cores, leaving out any that are known to be slower ones."""
    return min(count_performance_cores() or usable_cores(), usable_cores())


def usable_threads() -> int:
    """Count the hardware threads that this process's affinity and container quota allow."""
    limits = [os.cpu_count() or 1]
    if hasattr(os, "sched_getaffinity"):
        limits.append(len(os.sched_getaffinity(0)))
    if sys.platform == "win32":
        import psutil

        # It is empty for a process that spans several groups of processors.
        limits.append(len(psutil.Process().cpu_affinity() or ()) or limits[0])
    try:
        quota, period = Path("/sys/fs/cgroup/cpu.max").read_text().split()
        limits.append(math.ceil(int(quota) / int(period)))
    except (OSError, ValueError):
        pass  # Not in a container, or in one with no quota.
    return max(1, min(limits))
