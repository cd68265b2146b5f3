"""Reads the models on offer from models/catalog.toml."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, Literal, cast, get_args

# An offline edition names its model's file with this, the catalog's id and ".gguf".
OFFLINE_PREFIX = "Hearthside-model-"

_STARTING_S, _MOST_USEFUL_CORES = 3, 6

# What a model is for: writing replies, finding passages by their meaning, checking statements
# against quotes, or transcribing speech.
Role = Literal["chat", "meaning", "checking", "speech"]
# The roles of the small models that help with answers and summaries.
HELPER_ROLES: tuple[Role, ...] = ("meaning", "checking")


def role_in(record: Mapping[str, Any]) -> Role:
    """Reads the role of a catalog entry or a stored record. One that names none is a chat model."""
    role = record.get("role", "chat")
    if role not in get_args(Role):
        raise ValueError(f"{role!r} is not a model's role")
    return cast(Role, role)


@dataclass(frozen=True)
class RemoteFile:
    name: str
    bytes: int
    sha256: str

    @property
    def local_name(self) -> str:
        return self.name.rpartition("/")[2]

    @property
    def partial_name(self) -> str:
        return f"{self.local_name}.part"


@dataclass(frozen=True)
class CatalogModel:
    """A model that can be downloaded: one of the catalog's, or one listed from the hub."""

    id: str
    name: str
    family: str
    summary: str
    memory_gb: int
    repository: str
    revision: str
    files: tuple[RemoteFile, ...]
    needs_gpu: bool = False
    stored_bytes: int = 0
    offered: bool = True
    # Until its header is here. Few models of a laptop's size have more.
    token_cache_bytes: int = 48 * 1024
    busy_share: float = 1.0
    table_bytes: int = 0
    is_last_resort: bool = False
    role: Role = "chat"
    # For a speech model: the seconds of talk that a laptop's core transcribes in one second.
    speed_a_core: float = 0.0

    @property
    def download_bytes(self) -> int:
        return sum(file.bytes for file in self.files)

    @property
    def disk_bytes(self) -> int:
        return self.stored_bytes or self.download_bytes

    @property
    def resident_bytes(self) -> int:
        return self.disk_bytes - self.table_bytes

    @property
    def busy_bytes(self) -> int:
        """The bytes of weights that are read to write one token."""
        return round(self.resident_bytes * self.busy_share)

    @property
    def needs_conversion(self) -> bool:
        return not self.files[0].name.endswith(".gguf")

    @property
    def gguf_sha256(self) -> str:
        """The installed file's hash. Empty for a converted model, whose bytes vary by processor."""
        return "" if self.needs_conversion else self.files[0].sha256

    @property
    def offline_file_name(self) -> str:
        return f"{OFFLINE_PREFIX}{self.id}.gguf"

    def transcribing_s(self, recorded_s: float, cores: int) -> float:
        """Guesses a speech model's time for a recording, before any of it has been measured."""
        return _STARTING_S + recorded_s / (self.speed_a_core * min(cores, _MOST_USEFUL_CORES))


@dataclass(frozen=True)
class Family:
    architectures: list[str]
    sampling: Mapping[str, float]
    reasoning_sampling: Mapping[str, float] | None = None


@dataclass(frozen=True)
class Catalog:
    # The most capable first.
    models: tuple[CatalogModel, ...]
    families: Mapping[str, Family]
    starter_id: str

    def find(self, model_id: str) -> CatalogModel | None:
        return next((model for model in self.models if model.id == model_id), None)

    def with_role(self, role: Role) -> list[CatalogModel]:
        return [model for model in self.models if model.role == role]

    def by_file_name(self, name: str) -> CatalogModel | None:
        """Finds a model by its file's name in an offline edition, a user's library or the hub."""
        for model in self.models:
            known = (model.offline_file_name, f"{model.id}.gguf", model.files[0].name)
            if name.casefold() in map(str.casefold, known):
                return model
        return None

    def family_of(self, architecture: str) -> Family | None:
        known = (each for each in self.families.values() if architecture in each.architectures)
        return next(known, None)


@cache
def load_catalog() -> Catalog:
    data = tomllib.loads(files("hearthside.models").joinpath("catalog.toml").read_text("utf-8"))
    return Catalog(
        tuple(map(_model_from, data["model"])),
        {name: Family(**family) for name, family in data["family"].items()},
        data["starter"],
    )


def _model_from(entry: dict[str, Any]) -> CatalogModel:
    remote_files = tuple(RemoteFile(**each) for each in entry["files"])
    return CatalogModel(**{**entry, "files": remote_files, "role": role_in(entry)})
