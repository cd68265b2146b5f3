"""Reading a large file through SHA-256, with progress."""

import hashlib
from collections.abc import Iterator
from pathlib import Path

from hearthside.library.progress import Stage, Tracker

CHECKSUMS = "SHA256SUMS"
_CHUNK = 4 * 2**20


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


def listed_sha256(path: Path) -> str:
    """What a list of checksums beside the file says of it, if anything."""
    try:
        lines = path.with_name(CHECKSUMS).read_text("utf-8", "replace").splitlines()
    except OSError:
        return ""
    return next((line[:64] for line in lines if line[66:] == path.name), "")
