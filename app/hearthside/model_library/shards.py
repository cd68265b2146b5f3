"""Names the parts of a model that is split over several GGUF files, as llama.cpp expects them."""

import re
from pathlib import Path

_PART = re.compile(r"(.*)-(\d{5})-of-(\d{5})\.gguf", re.IGNORECASE | re.DOTALL)
_MOST_PARTS = 256


def parts_of(path: Path) -> list[Path]:
    """Lists the paths of all of a model's parts in order, whether or not they exist."""
    stem, _, count = place_of(path.name)
    return [path.with_name(name) for name in part_names(stem, count)] if count > 1 else [path]


def place_of(name: str) -> tuple[str, int, int]:
    """Splits a file's name into the model's name, this part's number and the number of parts."""
    found = _PART.fullmatch(name)
    if found and 1 <= int(found[2]) <= int(found[3]) <= _MOST_PARTS:
        return found[1], int(found[2]), int(found[3])
    return re.sub(r"(?i)\.gguf$", "", name), 1, 1


def part_names(stem: str, count: int) -> list[str]:
    if count == 1:
        return [f"{stem}.gguf"]
    return [f"{stem}-{number:05}-of-{count:05}.gguf" for number in range(1, count + 1)]


def total_bytes(path: Path) -> int:
    return sum(part.stat().st_size for part in parts_of(path))
