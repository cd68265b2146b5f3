"""Reading a large file through SHA-256, with progress."""

import hashlib
from collections.abc import Iterator
from pathlib import Path

from hearthside.errors import file_errors
from hearthside.library.progress import Stage, Tracker

CHECKSUMS = "SHA256SUMS"
_CHUNK = 4 * 2**20
_SAMPLES, _SAMPLE = 64, 4096


def chunks(path: Path, tracker: Tracker, stage: Stage) -> Iterator[bytes]:
    done, total = 0, path.stat().st_size
    with path.open("rb") as file:
        while chunk := file.read(_CHUNK):
            done += len(chunk)
            tracker.update(stage, done, total)
            yield chunk


def sha256_of(path: Path, tracker: Tracker) -> "hashlib._Hash":
    digest = hashlib.sha256()
    for chunk in chunks(path, tracker, "checking"):
        digest.update(chunk)
    return digest


def fingerprint(path: Path) -> str:
    """Tells one model from another at once. Hashing all of it would take seconds at each start."""
    with file_errors(f"read {path.name}"), path.open("rb") as file:
        size = path.stat().st_size
        digest = hashlib.sha256(f"{size} {path.stat().st_mtime_ns}".encode())
        for at in range(_SAMPLES):
            file.seek(size * at // _SAMPLES)
            digest.update(file.read(_SAMPLE))
    return digest.hexdigest()


def listed_sha256(path: Path) -> str:
    """What a list of checksums beside the file says of it, if anything."""
    try:
        lines = path.with_name(CHECKSUMS).read_text("utf-8", "replace").splitlines()
    except OSError:
        return ""
    return next((line[:64] for line in lines if line[66:] == path.name), "")
