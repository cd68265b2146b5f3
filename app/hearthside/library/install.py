"""Getting a model from the hub onto the shelf."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from hearthside.errors import file_errors
from hearthside.library.catalog import CatalogModel
from hearthside.library.gguf_header import read_header
from hearthside.library.hashing import sha256_of_parts
from hearthside.library.progress import Tracker
from hearthside.library.shelf import InstalledModel, Shelf
from hearthside.storage.packing import pack, unpack
from hearthside.words import tr

Quantizer = Callable[[Path, Path], None]
_WANTED = "wanted"


def downloaded_bytes(shelf: Shelf, model: CatalogModel) -> int:
    """How much of an unfinished download is already here."""
    total = 0
    for file in model.files:
        for name in (file.local_name, file.partial_name):
            with suppress(OSError):
                total += (shelf.staging(model.id) / name).stat().st_size
    return total


def install(
    shelf: Shelf,
    model: CatalogModel,
    quantize: Quantizer,
    tracker: Tracker,
    mirror: str | None = None,
) -> InstalledModel:
    """Download, check and if need be convert. Safe to stop at any point, and to call again."""
    before, staging = shelf.find(model.id), shelf.staging(model.id)
    with file_errors(tr("save {name}", name=model.name)), _only_installer(staging, tracker):
        if (installed := shelf.find(model.id)) and installed != before:
            return installed  # Another process got it while this one waited.
        staging.mkdir(exist_ok=True)
        # Converting holds the original, a GGUF copy of it and the quantized result at once.
        extra = model.download_bytes + model.disk_bytes if model.needs_conversion else 0
        shelf.require_space(model.download_bytes - downloaded_bytes(shelf, model) + extra)
        origin = "" if shelf.catalog.find(model.id) else model.repository
        if origin:
            _note_what_is_wanted(shelf, model)
        _download(model, staging, tracker, mirror)
        files = [staging / file.local_name for file in model.files]
        hashes = [file.sha256 for file in model.files]
        if model.needs_conversion:
            family = shelf.catalog.families.get(model.family)
            sampling = family.sampling if family else {}
            files = [prepare(staging, staging, model.name, sampling, quantize, tracker)]
        elif origin:
            read_header(files[0])
        is_known = all(hashes) and not model.needs_conversion
        sha256 = " ".join(hashes) if is_known else sha256_of_parts(files, tracker)
        return shelf.place(model.id, model.name, files, sha256, origin)


def unfinished(shelf: Shelf) -> list[CatalogModel]:
    """Downloads that were begun, of models that the catalog does not have."""
    return list(filter(None, map(_wanted_in, sorted(shelf.folder.glob("incoming/*")))))


def prepare(
    folder: Path,
    staging: Path,
    name: str,
    sampling: Mapping[str, float],
    quantize: Quantizer,
    tracker: Tracker,
) -> Path:
    """A quantized GGUF file in `staging`, from a folder of safetensors."""
    from hearthside.library.convert import convert

    unquantized, quantized = staging / "unquantized.gguf", staging / "quantized.gguf"
    try:
        convert(folder, unquantized, name, sampling, tracker)
        quantize(unquantized, quantized)
    finally:
        unquantized.unlink(missing_ok=True)
    return quantized


def _note_what_is_wanted(shelf: Shelf, model: CatalogModel) -> None:
    staging = shelf.staging(model.id)
    earlier = _wanted_in(staging)
    if earlier is None or earlier.files != model.files:
        # The repository has changed, and what has arrived is of another file.
        shelf.emptied_staging(model.id).mkdir()
        (staging / _WANTED).write_text(pack(model) or "", "utf-8")


def _wanted_in(staging: Path) -> CatalogModel | None:
    try:
        model: CatalogModel = unpack((staging / _WANTED).read_text("utf-8"), CatalogModel)
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None
    return model


def _download(model: CatalogModel, staging: Path, tracker: Tracker, mirror: str | None) -> None:
    # Imported here, like the converter, to keep them out of the window's start.
    from hearthside.library.download import address, fetch

    earlier = 0

    def on_bytes(received: int) -> None:
        tracker.update("downloading", earlier + received, model.download_bytes)

    for file in model.files:
        if not (target := staging / file.local_name).exists():
            fetch(address(model, file, mirror), file, target, tracker, on_bytes)
        earlier += file.bytes


@contextmanager
def _only_installer(staging: Path, tracker: Tracker) -> Iterator[None]:
    """The window and a command may ask for one model at the same time."""
    from filelock import FileLock, Timeout

    staging.parent.mkdir(exist_ok=True)
    lock = FileLock(staging.with_name(f"{staging.name}.lock"))
    while True:
        tracker.check()
        with suppress(Timeout):
            lock.acquire(timeout=0.2)
            break
    try:
        yield
    finally:
        lock.release()
