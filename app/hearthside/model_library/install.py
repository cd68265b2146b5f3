"""Installs a model from the hub into the model store."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from hearthside.common.errors import file_errors
from hearthside.common.i18n import tr
from hearthside.common.keep_awake import keep_awake
from hearthside.model_library.catalog import CatalogModel
from hearthside.model_library.gguf_header import read_header
from hearthside.model_library.hashing import sha256_of_parts
from hearthside.model_library.model_store import InstalledModel, ModelStore
from hearthside.model_library.progress import ProgressTracker
from hearthside.storage.serialization import pack, unpack

Quantizer = Callable[[Path, Path], None]
_WANTED = "wanted"


def downloaded_bytes(model_store: ModelStore, model: CatalogModel) -> int:
    """Counts the bytes of an unfinished download that are already here."""
    total = 0
    for file in model.files:
        for name in (file.local_name, file.partial_name):
            with suppress(OSError):
                total += (model_store.staging(model.id) / name).stat().st_size
    return total


def install(
    model_store: ModelStore,
    model: CatalogModel,
    quantize: Quantizer,
    tracker: ProgressTracker,
    mirror: str | None = None,
) -> InstalledModel:
    """Downloads, checks and if need be converts a model. It can be stopped and called again."""
    # Imported here, like the converter, to keep them out of the window's start.
    from hearthside.model_library.download import download

    before = model_store.find(model.id)
    with (
        file_errors(tr("Could not save {name}", name=model.name)),
        model_store.locked(model.id, tracker),
        keep_awake(),
    ):
        if (installed := model_store.find(model.id)) and installed != before:
            return installed  # Another process got it while this one waited.
        staging = model_store.staging(model.id)
        staging.mkdir(exist_ok=True)
        # Converting holds the original, a GGUF copy of it and the quantized result at once.
        extra = model.download_bytes + model.disk_bytes if model.needs_conversion else 0
        model_store.require_space(
            model.download_bytes - downloaded_bytes(model_store, model) + extra
        )
        origin = "" if model_store.catalog.find(model.id) else model.repository
        if origin:
            _note_what_is_wanted(model_store, model)
        download(model, staging, tracker, mirror)
        files = [staging / file.local_name for file in model.files]
        hashes = [file.sha256 for file in model.files]
        if model.needs_conversion and model.role != "chat":
            files = [_prepare_helper(staging, model, tracker)]
        elif model.needs_conversion:
            family = model_store.catalog.families.get(model.family)
            sampling = family.sampling if family else {}
            files = [prepare(staging, staging, model.name, sampling, quantize, tracker)]
        elif origin:
            read_header(files[0])
        is_known = all(hashes) and not model.needs_conversion
        sha256 = " ".join(hashes) if is_known else sha256_of_parts(files, tracker)
        return model_store.place(model.id, model.name, files, sha256, origin)


def unfinished(model_store: ModelStore) -> list[CatalogModel]:
    """Lists the unfinished downloads of models that are not in the catalog."""
    return list(filter(None, map(_wanted_in, sorted(model_store.folder.glob("incoming/*")))))


def prepare(
    folder: Path,
    staging: Path,
    name: str,
    sampling: Mapping[str, float],
    quantize: Quantizer,
    tracker: ProgressTracker,
) -> Path:
    """Converts a folder of safetensors to a quantized GGUF file in `staging`."""
    from hearthside.model_library.convert import convert

    unquantized, quantized = staging / "unquantized.gguf", staging / "quantized.gguf"
    try:
        convert(folder, unquantized, name, sampling, tracker)
        quantize(unquantized, quantized)
    finally:
        unquantized.unlink(missing_ok=True)
    return quantized


def _prepare_helper(staging: Path, model: CatalogModel, tracker: ProgressTracker) -> Path:
    converted = staging / "quantized.gguf"
    if model.role == "speech":
        from hearthside.model_library.convert_whisper import convert_whisper

        convert_whisper(staging, converted, model.name, tracker)
    else:
        from hearthside.model_library.convert_encoder import convert_encoder

        convert_encoder(staging, converted, model.name, tracker)
    return converted


def _note_what_is_wanted(model_store: ModelStore, model: CatalogModel) -> None:
    staging = model_store.staging(model.id)
    earlier = _wanted_in(staging)
    if earlier is None or earlier.files != model.files:
        # The repository has changed, and what has arrived is of another file.
        model_store.emptied_staging(model.id).mkdir()
        # Models from outside the catalog are all for chat, and earlier versions know no others.
        for_others = ("role", "speed_a_core")
        fields = {name: value for name, value in vars(model).items() if name not in for_others}
        (staging / _WANTED).write_text(pack(fields) or "", "utf-8")


def _wanted_in(staging: Path) -> CatalogModel | None:
    try:
        model: CatalogModel = unpack((staging / _WANTED).read_text("utf-8"), CatalogModel)
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None
    return model
