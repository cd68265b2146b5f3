"""Getting a catalog model onto the shelf."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from hearthside.errors import file_errors
from hearthside.library.catalog import CatalogModel
from hearthside.library.hashing import sha256_of
from hearthside.library.progress import Tracker
from hearthside.library.shelf import InstalledModel, Shelf

Quantizer = Callable[[Path, Path], None]


def downloaded_bytes(shelf: Shelf, model: CatalogModel) -> int:
    """How much of an unfinished download is already here."""
    total = 0
    for file in model.files:
        for name in (file.name, file.partial_name):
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
    with file_errors(f"save {model.name}"), _only_installer(staging, tracker):
        if (installed := shelf.find(model.id)) and installed != before:
            return installed  # Another process got it while this one waited.
        staging.mkdir(exist_ok=True)
        # Converting holds the original, a GGUF copy of it and the quantized result at once.
        extra = model.download_bytes + model.disk_bytes if model.needs_conversion else 0
        shelf.require_space(model.download_bytes - downloaded_bytes(shelf, model) + extra)
        _download(model, staging, tracker, mirror)
        if not model.needs_conversion:
            file = model.files[0]
            return shelf.place(model.id, model.name, staging / file.name, file.sha256)

        from hearthside.library.convert import convert

        unquantized, quantized = staging / "unquantized.gguf", staging / "quantized.gguf"
        try:
            sampling = shelf.catalog.families[model.family].sampling
            convert(staging, unquantized, model.name, sampling, tracker)
            quantize(unquantized, quantized)
        finally:
            unquantized.unlink(missing_ok=True)
        return shelf.place(
            model.id, model.name, quantized, sha256_of(quantized, tracker).hexdigest()
        )


def _download(model: CatalogModel, staging: Path, tracker: Tracker, mirror: str | None) -> None:
    # Imported here, like the converter, to keep them out of the window's start.
    from hearthside.library.download import address, fetch

    earlier = 0

    def on_bytes(received: int) -> None:
        tracker.update("downloading", earlier + received, model.download_bytes)

    for file in model.files:
        if not (staging / file.name).exists():
            fetch(address(model, file, mirror), file, staging / file.name, tracker, on_bytes)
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
