"""The options that say how a model is loaded and run."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path

from hearthside.engine.backend import Sampling
from hearthside.engine.interface import EngineInfo
from hearthside.storage.settings import DeviceChoice, OfficeServer, Settings

SMALLEST_CONTEXT = 128
# About twelve pages. More costs memory, and slows every token deep in a chat.
DEFAULT_CONTEXT = 8192


@dataclass(frozen=True)
class ModelChoice:
    """A model, with every option that takes a reload to change."""

    name: str
    path: Path
    device: DeviceChoice = "auto"
    context: int | None = None
    ignore_memory: bool = False
    # Whether the file can become unreachable, as when a laptop is undocked.
    is_on_network_share: bool = False
    # If there is a server, there is no file, and `path` is unused.
    server: OfficeServer | None = None
    # The file's size if that is known, which spares each reply a look at a share that may hang.
    bytes: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Author:
    """Who the user is, as far as they have chosen to say."""

    name: str = ""
    role: str = ""
    organization: str = ""

    @property
    def described(self) -> str:
        """Says it in the first person, for a model."""
        facts = (
            ("my name is", self.name),
            ("my job is", self.role),
            ("I work for", self.organization),
        )
        return "; ".join(f"{lead} {value}" for lead, value in facts if value)

    def is_called(self, name: str) -> bool:
        """Tells whether a name is the user's, be it "Jo", "Jo Carter" or "Carter, Jo"."""
        return _is_same(self.name, name)

    def works_for(self, organization: str) -> bool:
        return _is_same(self.organization, organization)


@dataclass(frozen=True)
class RunOptions:
    """A model, with the options that can change from one reply to the next."""

    model: ModelChoice
    max_tokens: int = Settings.max_tokens
    # None means the default of the model's maker.
    temperature: float | None = None
    seed: int | None = None
    reasoning: bool = False
    author: Author = Author()

    def sampling(self, info: EngineInfo) -> Sampling:
        """Returns the maker's sampling, with the user's temperature and seed applied."""
        makers = (info.reasoning_sampling if self.reasoning else None) or info.sampling
        temperature = makers.temperature if self.temperature is None else self.temperature
        return replace(makers, temperature=temperature, seed=self.seed)


def _is_same(one: str, other: str) -> bool:
    """Tells whether the longer of two names has all the words of the shorter."""
    forms = {"and", "the", "ltd", "limited", "llp", "llc", "plc", "inc"}
    shorter, longer = sorted(
        (set(re.findall(r"\w+", name.casefold())) - forms for name in (one, other)), key=len
    )
    return bool(shorter) and shorter <= longer
