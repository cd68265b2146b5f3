"""Chooses the catalog's models that suit a computer."""

from collections.abc import Sequence
from dataclasses import dataclass

from hearthside.common.formatting import CONVERSATION_SPEED
from hearthside.model_library.catalog import CatalogModel

# The system keeps some of the memory that is on the box: "8 GB" reports about 7.4 GiB.
_REPORTED_SHARE = 0.85
_GPU_HEADROOM = 1.5e9
_LONGEST_FOR_AN_HOUR_S = 8 * 60


@dataclass(frozen=True)
class Computer:
    memory_bytes: int
    # Writing a token reads every weight once, so this sets the speed.
    weight_bytes_per_second: float
    # Zero for an integrated GPU too: it reads the same memory as the processor.
    gpu_bytes: int = 0
    # Apple's GPU is as quick as a card, but its memory is a part of `memory_bytes`.
    has_unified_memory: bool = False

    @property
    def extra_memory_bytes(self) -> int:
        return 0 if self.has_unified_memory else self.gpu_bytes


def suitable_models(offered: Sequence[CatalogModel], computer: Computer) -> list[CatalogModel]:
    """Ranks the models that suit: the most capable that runs comfortably, or else the quickest."""
    fitting = [model for model in offered if _fits(model, computer.memory_bytes)]
    good = [model for model in fitting if not model.is_last_resort]
    comfortable = [model for model in good if _is_comfortable(model, computer)]
    # A slow answer is better than a wrong one.
    first = comfortable or sorted(good, key=lambda model: model.busy_bytes)[:1]
    return [*first, *(model for model in fitting if model.is_last_resort)] or list(offered[-1:])


def speech_model_for(
    offered: Sequence[CatalogModel], memory_bytes: int, cores: int
) -> CatalogModel:
    """Picks the most capable that fits and is quick enough, or else the smallest."""
    quick = (m for m in offered if m.transcribing_s(3600, cores) <= _LONGEST_FOR_AN_HOUR_S)
    return next((model for model in quick if _fits(model, memory_bytes)), offered[-1])


def _fits(model: CatalogModel, memory_bytes: int) -> bool:
    return memory_bytes >= model.memory_gb * 2**30 * _REPORTED_SHARE


def _is_comfortable(model: CatalogModel, computer: Computer) -> bool:
    if computer.gpu_bytes >= model.resident_bytes + _GPU_HEADROOM:
        return True
    speed = computer.weight_bytes_per_second / model.busy_bytes
    return not model.needs_gpu and speed >= CONVERSATION_SPEED
