"""Finds the models that other programs keep on this computer. They are only ever read."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from hearthside.common.errors import ModelError
from hearthside.model_library.gguf_header import read_header
from hearthside.model_library.local_import import name_of
from hearthside.model_library.ollama_layout import OllamaOnlyError
from hearthside.model_library.shards import parts_of, total_bytes

_OLLAMA = "Ollama"
_OLLAMA_WEIGHTS = "application/vnd.ollama.image.model"
_OLLAMA_SERVICE = Path("/usr/share/ollama/.ollama/models")
_LARGEST_JSON = 2**20


@dataclass(frozen=True)
class ExternalModel:
    name: str
    path: Path
    origin: str
    bytes: int = 0
    sha256: str = ""
    # Its file is in Ollama's own layout, so it can be used only through Ollama, as a server.
    needs_ollama: bool = False


def find_models() -> list[ExternalModel]:
    """Lists the complete chat models of LM Studio, Ollama and the hub's cache, each once.

    Those that need Ollama come last.
    """
    found: dict[Path, ExternalModel] = {}
    for each in (*_in_lm_studio(), *_in_ollama(), *_in_hub_cache()):
        with suppress(ModelError, OSError):
            real = each.path.resolve()
            if real not in found and (checked := _checked(each)):
                found[real] = replace(checked, bytes=total_bytes(each.path))
    return sorted(found.values(), key=lambda model: model.needs_ollama)


def _checked(model: ExternalModel) -> ExternalModel | None:
    """Reads a model's header, and returns None if there is no way to chat with it."""
    try:
        return model if read_header(model.path).can_chat else None
    except OllamaOnlyError:
        return replace(model, needs_ollama=True) if model.origin == _OLLAMA else None


def _home() -> Path:
    return Path.home()


def _in_lm_studio() -> Iterator[ExternalModel]:
    for base in (_home() / ".lmstudio", _home() / ".cache/lm-studio"):
        chosen = _json(base / "settings.json").get("downloadsFolder")
        for folder in (base / "models", *([Path(chosen)] if isinstance(chosen, str) else [])):
            # Its layout is publisher, repository, file, with a folder more for a split model.
            yield from _files(folder, ("*/*/*.gguf", "*/*/*/*.gguf"), "LM Studio")


def _in_ollama() -> Iterator[ExternalModel]:
    chosen = os.environ.get("OLLAMA_MODELS")
    for folder in [Path(chosen)] if chosen else [_home() / ".ollama/models", _OLLAMA_SERVICE]:
        for manifest in _glob(folder, "manifests/*/*/*/*"):
            layers = _json(manifest).get("layers")
            for layer in layers if isinstance(layers, list) else ():
                is_weights = isinstance(layer, dict) and layer.get("mediaType") == _OLLAMA_WEIGHTS
                digest = is_weights and re.fullmatch(
                    r"sha256:([0-9a-f]{64})", str(layer.get("digest"))
                )
                if digest:
                    name = f"{manifest.parent.name}:{manifest.name}".removesuffix(":latest")
                    path = folder / "blobs" / f"sha256-{digest[1]}"
                    yield ExternalModel(name, path, _OLLAMA, sha256=digest[1])


def _in_hub_cache() -> Iterator[ExternalModel]:
    variable = os.environ.get
    caches = Path(variable("XDG_CACHE_HOME") or _home() / ".cache")
    folder = variable("HF_HUB_CACHE") or Path(variable("HF_HOME") or caches / "huggingface", "hub")
    patterns = ("models--*/snapshots/*/*.gguf", "models--*/snapshots/*/*/*.gguf")
    yield from _files(Path(folder), patterns, "Hugging Face's cache")


def _files(folder: Path, patterns: tuple[str, ...], origin: str) -> Iterator[ExternalModel]:
    for pattern in patterns:
        for file in _glob(folder, pattern):
            if parts_of(file)[0] == file:
                yield ExternalModel(name_of(file), file, origin)


def _glob(folder: Path, pattern: str) -> list[Path]:
    try:
        return sorted(folder.glob(pattern))
    except (OSError, ValueError):
        return []


def _json(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            value = json.loads(file.read(_LARGEST_JSON))
    except (OSError, ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}
