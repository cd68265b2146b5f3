"""Which catalog model suits a computer."""

from collections.abc import Sequence
from dataclasses import dataclass

from hearthside.library.catalog import CatalogModel
from hearthside.phrases import CONVERSATION_SPEED

# The system keeps some of the memory that is on the box: "8 GB" reports about 7.4 GiB.
_REPORTED_SHARE = 0.85
_GPU_HEADROOM = 1.5e9


@dataclass(frozen=True)
class Computer:
    memory_bytes: int
    # Writing a token reads every weight once, so this sets the speed.
    weight_bytes_per_second: float
    # Zero for an integrated GPU too: it reads the same memory as the processor.
    gpu_bytes: int = 0


def suitable_models(offered: Sequence[CatalogModel], computer: Computer) -> list[CatalogModel]:
    """The models that run comfortably, the most capable first; failing that, the smallest."""
    suitable = [model for model in offered if _is_comfortable(model, computer)]
    return suitable or list(offered[-1:])


def _is_comfortable(model: CatalogModel, computer: Computer) -> bool:
    if computer.memory_bytes < model.memory_gb * 2**30 * _REPORTED_SHARE:
        return False
    if computer.gpu_bytes >= model.disk_bytes + _GPU_HEADROOM:
        return True
    speed = computer.weight_bytes_per_second / model.disk_bytes
    return not model.needs_gpu and speed >= CONVERSATION_SPEED
