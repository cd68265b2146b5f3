"""The models on offer, read from models/catalog.toml."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files


@dataclass(frozen=True)
class RemoteFile:
    name: str
    bytes: int
    sha256: str

    @property
    def partial_name(self) -> str:
        return f"{self.name}.part"


@dataclass(frozen=True)
class CatalogModel:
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

    @property
    def download_bytes(self) -> int:
        return sum(file.bytes for file in self.files)

    @property
    def disk_bytes(self) -> int:
        return self.stored_bytes or self.download_bytes

    @property
    def needs_conversion(self) -> bool:
        return not self.files[0].name.endswith(".gguf")


@dataclass(frozen=True)
class Family:
    architectures: list[str]
    sampling: Mapping[str, float]


@dataclass(frozen=True)
class Catalog:
    # The most capable first.
    models: tuple[CatalogModel, ...]
    families: Mapping[str, Family]
    starter_id: str

    def find(self, model_id: str) -> CatalogModel | None:
        return next((model for model in self.models if model.id == model_id), None)

    def sampling_for(self, architecture: str) -> Mapping[str, float]:
        known = (each for each in self.families.values() if architecture in each.architectures)
        return next((family.sampling for family in known), {})


@cache
def load_catalog() -> Catalog:
    data = tomllib.loads(files("hearthside.models").joinpath("catalog.toml").read_text("utf-8"))
    return Catalog(
        tuple(
            CatalogModel(**{**model, "files": tuple(RemoteFile(**each) for each in model["files"])})
            for model in data["model"]
        ),
        {name: Family(**family) for name, family in data["family"].items()},
        data["starter"],
    )
