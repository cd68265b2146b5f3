"""How a model is to be run."""

from dataclasses import dataclass, replace
from pathlib import Path

from hearthside.engine.backend import Sampling
from hearthside.engine.interface import EngineInfo
from hearthside.storage.settings import DeviceChoice, OfficeServer, Settings

SMALLEST_CONTEXT = 128
# About twelve pages. More costs memory, and slows every token deep in a chat.
DEFAULT_CONTEXT = 8192


@dataclass(frozen=True)
class ModelChoice:
    """Everything that takes a reload to change."""

    name: str
    path: Path
    device: DeviceChoice = "auto"
    context: int | None = None
    ignore_memory: bool = False
    # The file can go out of reach, as when a laptop is undocked.
    is_remote: bool = False
    # With one, there is no file.
    server: OfficeServer | None = None


@dataclass(frozen=True)
class RunOptions:
    model: ModelChoice
    max_tokens: int = Settings.max_tokens
    # None is the maker's default.
    temperature: float | None = None
    seed: int | None = None
    reasoning: bool = False

    def sampling(self, info: EngineInfo) -> Sampling:
        makers = (info.reasoning_sampling if self.reasoning else None) or info.sampling
        temperature = makers.temperature if self.temperature is None else self.temperature
        return replace(makers, temperature=temperature, seed=self.seed)
