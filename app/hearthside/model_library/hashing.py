"""Hashes large files with SHA-256, reporting progress."""

import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from hearthside.common.errors import file_errors
from hearthside.common.i18n import tr
from hearthside.model_library.progress import ProgressTracker, Stage
from hearthside.model_library.shards import parts_of

CHECKSUMS = "SHA256SUMS"
_CHUNK = 4 * 2**20
_SAMPLES, _SAMPLE = 64, 4096


def chunks(
    path: Path, tracker: ProgressTracker, stage: Stage, among: Sequence[Path] = ()
) -> Iterator[bytes]:
    """Yields a file's bytes in chunks, reporting progress through all the files it is `among`."""
    files = list(among or [path])
    sizes = [file.stat().st_size for file in files]
    done = sum(sizes[: files.index(path)])
    with path.open("rb") as file:
        while chunk := file.read(_CHUNK):
            done += len(chunk)
            tracker.update(stage, done, sum(sizes))
            yield chunk


def sha256_of(path: Path, tracker: ProgressTracker, among: Sequence[Path] = ()) -> "hashlib._Hash":
    digest = hashlib.sha256()
    for chunk in chunks(path, tracker, "checking", among):
        digest.update(chunk)
    return digest


def sha256_of_parts(parts: Sequence[Path], tracker: ProgressTracker) -> str:
    return " ".join(sha256_of(part, tracker, parts).hexdigest() for part in parts)


def fingerprint(path: Path) -> str:
    """Identifies a model from samples of its file. Hashing all of it would take seconds."""
    digest = hashlib.sha256()
    for part in parts_of(path):
        with file_errors(tr("Could not read {name}", name=part.name)), part.open("rb") as file:
            size = part.stat().st_size
            digest.update(f"{size} {part.stat().st_mtime_ns}".encode())
            for at in range(_SAMPLES):
                file.seek(size * at // _SAMPLES)
                digest.update(file.read(_SAMPLE))
    return digest.hexdigest()


def listed_sha256(path: Path) -> str:
    """Returns the file's hash from a SHA256SUMS beside it, or an empty string."""
    try:
        lines = path.with_name(CHECKSUMS).read_text("utf-8", "replace").splitlines()
    except OSError:
        return ""
    return next((line[:64] for line in lines if line[66:] == path.name), "")
