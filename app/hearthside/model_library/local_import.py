"""Adds a model from a disk or a share: by copying it, converting it, or using it in place."""

import hashlib
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hearthside.common.errors import ModelError, file_errors
from hearthside.common.i18n import tr
from hearthside.model_library.catalog import Catalog, CatalogModel
from hearthside.model_library.gguf_header import read_header
from hearthside.model_library.hashing import chunks, listed_sha256, sha256_of_parts
from hearthside.model_library.install import Quantizer, prepare
from hearthside.model_library.model_store import InstalledModel, ModelStore
from hearthside.model_library.progress import ProgressTracker
from hearthside.model_library.shards import parts_of, place_of, total_bytes


def offline_model(catalog: Catalog, source: Path) -> CatalogModel | None:
    """Returns the catalog's model that an offline edition's file holds, going by its name."""
    listed = catalog.by_file_name(source.name)
    return listed if listed and source.name == listed.offline_file_name else None


def add(
    model_store: ModelStore, source: Path, quantize: Quantizer, tracker: ProgressTracker
) -> InstalledModel:
    """Copies or converts a model into the store, so that it outlives the disk that it came on."""
    if source.suffix == ".safetensors" or source.name == "config.json":
        source = source.parent
    with file_errors(tr("Could not copy {name}", name=source.name)):
        if not source.is_dir():
            return _copy(model_store, parts_of(source), tracker)
        if any(source.glob("*.safetensors")):
            return _convert(model_store, source, quantize, tracker)
        return _copy(model_store, parts_of(_only_model_in(source)), tracker)


def use_in_place(
    model_store: ModelStore, source: Path, name: str = "", origin: str = "", sha256: str = ""
) -> InstalledModel:
    source = parts_of(source.absolute())[0]
    read_header(source)
    if known := next((model for model in model_store.models() if model.path == source), None):
        return known
    name = name or name_of(source)
    with file_errors(tr("Could not add {name}", name=name)):
        size = total_bytes(source)
        return model_store.refer_to(model_store.unused_id(name), name, source, size, sha256, origin)


def name_of(path: Path) -> str:
    return place_of(path.name)[0].encode(errors="replace").decode()


def _only_model_in(folder: Path) -> Path:
    models = sorted({parts_of(file)[0] for file in folder.glob("*.gguf")})
    if len(models) != 1:
        raise ModelError(
            tr("The folder {name} holds several models.", name=folder.name)
            if models
            else tr("The folder {name} holds no model.", name=folder.name),
            tr("Choose a .gguf file, or a folder with .safetensors files in it."),
        )
    return models[0]


def _copy(model_store: ModelStore, parts: list[Path], tracker: ProgressTracker) -> InstalledModel:
    read_header(parts[0])
    listed, name = offline_model(model_store.catalog, parts[0]), name_of(parts[0])
    model_id, name = (listed.id, listed.name) if listed else (model_store.unused_id(name), name)
    model_store.require_space(total_bytes(parts[0]))
    with _staged(model_store, model_id) as staging:
        copies, digests = [staging / f"copy {at}" for at in range(len(parts))], []
        for part, copy in zip(parts, copies, strict=True):
            digest = hashlib.sha256()
            with copy.open("wb") as file:
                for chunk in chunks(part, tracker, "copying", among=parts):
                    digest.update(chunk)
                    file.write(chunk)
            digests.append(digest.hexdigest())
        sha256 = " ".join(digests)
        if not listed:
            return _place_once(model_store, model_id, name, copies, sha256)
        if (listed.gguf_sha256 or listed_sha256(parts[0])) not in ("", sha256):
            raise ModelError(
                tr("{name} is damaged.", name=parts[0].name), tr("Get another copy of it.")
            )
        return model_store.place(model_id, name, copies, sha256)


def _convert(
    model_store: ModelStore, folder: Path, quantize: Quantizer, tracker: ProgressTracker
) -> InstalledModel:
    folder = folder.absolute()
    # In the hub's cache a folder is named after its revision.
    is_cached = folder.parent.name == "snapshots"
    name = name_of(Path(folder.parent.parent.name.split("--")[-1]) if is_cached else folder)
    model_id = model_store.unused_id(name)
    # An unquantized copy, and the result.
    model_store.require_space(
        sum(file.stat().st_size for file in folder.glob("*.safetensors")) * 4 // 3
    )
    with _staged(model_store, model_id) as staging:
        result = prepare(folder, staging, name, {}, quantize, tracker)
        return _place_once(
            model_store, model_id, name, [result], sha256_of_parts([result], tracker)
        )


def _place_once(
    model_store: ModelStore, model_id: str, name: str, files: list[Path], sha256: str
) -> InstalledModel:
    for known in model_store.models():
        if known.sha256 == sha256 and not known.in_place:
            # Added before: the fresh copy also mends a damaged one.
            return model_store.place(known.id, known.name, files, sha256, known.origin)
    return model_store.place(model_id, name, files, sha256)


@contextmanager
def _staged(model_store: ModelStore, model_id: str) -> Iterator[Path]:
    # Not the model's own staging folder, which may hold a paused download.
    staging = model_store.emptied_staging(f"{model_id} added")
    staging.mkdir(parents=True)
    try:
        yield staging
    finally:
        shutil.rmtree(staging, ignore_errors=True)
