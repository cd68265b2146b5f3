"""Adds a model from a disk or a share: by copying it, converting it, or using it in place."""

import hashlib
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from hearthside.common.errors import CancelledError, ModelError, file_errors
from hearthside.common.i18n import tr
from hearthside.common.text import storable
from hearthside.model_library.catalog import Catalog, CatalogModel
from hearthside.model_library.gguf_header import read_header
from hearthside.model_library.hashing import chunks, listed_sha256, sha256_of_parts
from hearthside.model_library.install import Quantizer, prepare
from hearthside.model_library.model_store import InstalledModel, ModelStore
from hearthside.model_library.progress import ProgressTracker
from hearthside.model_library.shards import parts_of, place_of, total_bytes

# The lock and the staging folder of whatever is being added. No model's id has a space.
_ADDING = "being added"


def offline_model(catalog: Catalog, source: Path) -> CatalogModel | None:
    """Returns the catalog's model that an offline edition's file holds, going by its name."""
    listed = catalog.by_file_name(source.name)
    # A helper's file from another user's library would otherwise pass for a chat model.
    is_helper = listed and listed.role != "chat" and source.suffix == ".gguf"
    return listed if listed and (is_helper or source.name == listed.offline_file_name) else None


def add(
    model_store: ModelStore, source: Path, quantize: Quantizer, tracker: ProgressTracker
) -> InstalledModel:
    """Copies or converts a model into the store, so that it outlives the disk that it came on."""
    if source.suffix == ".safetensors" or source.name == "config.json":
        source = source.parent
    with (
        file_errors(tr("Could not copy {name}", name=source.name)),
        _staged(model_store, tracker) as staging,
    ):
        if not source.is_dir():
            return _copy(model_store, parts_of(source), staging, tracker)
        if any(source.glob("*.safetensors")):
            return _convert(model_store, source, staging, quantize, tracker)
        return _copy(model_store, parts_of(_only_model_in(source)), staging, tracker)


def use_in_place(
    model_store: ModelStore,
    source: Path,
    name: str,
    origin: str,
    sha256: str,
    tracker: ProgressTracker,
) -> InstalledModel:
    source = parts_of(source.absolute())[0]
    read_header(source)
    name = name or name_of(source)
    with file_errors(tr("Could not add {name}", name=name)), model_store.locked(_ADDING, tracker):
        if known := next((model for model in model_store.models() if model.path == source), None):
            return known
        size = total_bytes(source)
        with _new_id(model_store, name, tracker) as model_id:
            return model_store.refer_to(model_id, name, source, size, sha256, origin)


def name_of(path: Path) -> str:
    return storable(place_of(path.name)[0])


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


def _copy(
    model_store: ModelStore, parts: list[Path], staging: Path, tracker: ProgressTracker
) -> InstalledModel:
    copies, digests = [staging / f"copy {at}" for at in range(len(parts))], []
    with _unchanged(parts):
        read_header(parts[0])
        model_store.require_space(total_bytes(parts[0]))
        for part, copy in zip(parts, copies, strict=True):
            digest = hashlib.sha256()
            with copy.open("wb") as file:
                for chunk in chunks(part, tracker, "copying", among=parts):
                    digest.update(chunk)
                    file.write(chunk)
            digests.append(digest.hexdigest())
            # A share may go on giving the old size and date for a while.
            if copy.stat().st_size != part.stat().st_size:
                raise _changed(part)
    sha256 = " ".join(digests)
    listed = offline_model(model_store.catalog, parts[0])
    if not listed:
        return _place_once(model_store, name_of(parts[0]), copies, sha256, tracker)
    if (listed.gguf_sha256 or listed_sha256(parts[0])) not in ("", sha256):
        raise ModelError(
            tr("{name} is damaged.", name=parts[0].name), tr("Get another copy of it.")
        )
    with model_store.locked(listed.id, tracker):
        return model_store.place(listed.id, listed.name, copies, sha256)


def _convert(
    model_store: ModelStore,
    folder: Path,
    staging: Path,
    quantize: Quantizer,
    tracker: ProgressTracker,
) -> InstalledModel:
    folder = folder.absolute()
    # In the hub's cache a folder is named after its revision.
    is_cached = folder.parent.name == "snapshots"
    name = name_of(Path(folder.parent.parent.name.split("--")[-1]) if is_cached else folder)
    weights = list(folder.glob("*.safetensors"))
    # An unquantized copy, and the result.
    model_store.require_space(sum(file.stat().st_size for file in weights) * 4 // 3)
    with _unchanged([*weights, *folder.glob("*.json")]):
        result = prepare(folder, staging, name, {}, quantize, tracker)
    return _place_once(model_store, name, [result], sha256_of_parts([result], tracker), tracker)


def _place_once(
    model_store: ModelStore, name: str, files: list[Path], sha256: str, tracker: ProgressTracker
) -> InstalledModel:
    for known in model_store.models():
        if known.sha256 == sha256 and not known.in_place:
            # Added before: the fresh copy also mends a damaged one.
            with model_store.locked(known.id, tracker):
                return model_store.place(known.id, known.name, files, sha256, known.origin)
    with _new_id(model_store, name, tracker) as model_id:
        return model_store.place(model_id, name, files, sha256)


@contextmanager
def _new_id(model_store: ModelStore, name: str, tracker: ProgressTracker) -> Iterator[str]:
    """Locks an id that no model has."""
    while True:
        model_id = model_store.unused_id(name)
        with model_store.locked(model_id, tracker):
            if not model_store.find(model_id):  # A download may have taken it during the wait.
                yield model_id
                return


@contextmanager
def _staged(model_store: ModelStore, tracker: ProgressTracker) -> Iterator[Path]:
    """Gives an empty staging folder. Adds take turns in it, and so clear up after a killed one."""
    with model_store.locked(_ADDING, tracker):
        staging = model_store.emptied_staging(_ADDING)
        staging.mkdir()
        try:
            yield staging
        finally:
            shutil.rmtree(staging, ignore_errors=True)


@contextmanager
def _unchanged(files: Sequence[Path]) -> Iterator[None]:
    """Raises if one of the files changes meanwhile, in place of any error that this caused."""
    before = {file: _version(file) for file in files}

    def check() -> None:
        for file, version in before.items():
            if _version(file) != version:
                raise _changed(file)

    try:
        yield
    except CancelledError:
        raise
    except Exception:
        check()
        raise
    check()


def _version(file: Path) -> tuple[int, int] | None:
    try:
        found = file.stat()
    except OSError:
        return None
    return found.st_size, found.st_mtime_ns


def _changed(file: Path) -> ModelError:
    return ModelError(
        tr("{name} changed while it was being read, or went out of reach.", name=file.name),
        tr("Wait until it has been saved or downloaded in full, then add it again."),
    )
