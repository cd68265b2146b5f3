"""Puts a scan's lines in order: down each column of prose, and across each row of a table."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import median

# A column of prose has lines at least this long, and this many of them. A table's has not.
_PROSE_CHARACTERS, _PROSE_LINES = 24, 3


@dataclass(frozen=True)
class Line:
    text: str
    score: float
    # Its centre, its size along and across its own direction, and that direction.
    x: float
    y: float
    width: float
    height: float
    angle: float = 0.0

    @property
    def is_tall(self) -> bool:
        return self.height > 1.5 * self.width

    @property
    def left(self) -> float:
        """Returns the left edge without the engine's padding, which could bridge a gutter."""
        return self.x - self.width / 2 + self.height / 4

    @property
    def right(self) -> float:
        return 2 * self.x - self.left


def in_reading_order(lines: Sequence[Line]) -> str:
    if not lines:
        return ""
    widest = max(line.width for line in lines)
    tilt = median(line.angle for line in lines if line.width >= widest / 3)
    cos, sin = math.cos(tilt), math.sin(tilt)
    level = [replace(e, x=e.x * cos + e.y * sin, y=e.y * cos - e.x * sin) for e in lines]
    return "\n".join(_read(level))


def _read(lines: Sequence[Line]) -> Iterator[str]:
    rows, at = _rows(lines), 0
    while at < len(rows):
        # Take rows for as long as a gap runs down through all of them.
        block, gutter, end = list(rows[at]), None, at + 1
        while end < len(rows) and (gap := _gutter(block + rows[end])) is not None:
            block, gutter, end = block + rows[end], gap, end + 1
        left = [line for line in block if gutter is not None and line.x < gutter]
        right = [line for line in block if line not in left]
        if _is_prose(left) and _is_prose(right):
            yield from _read(left)
            yield from _read(right)
            at = end
        else:
            yield " ".join(line.text for line in rows[at])
            at += 1


def _rows(lines: Sequence[Line]) -> list[list[Line]]:
    rows: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.y):
        row = rows[-1] if rows else []
        level = row and line.y - row[0].y < min(line.height, row[0].height) / 2
        if level and all(
            line.left > other.right - line.height or line.right < other.left + line.height
            for other in row
        ):
            row.append(line)
        else:
            rows.append([line])
    return [sorted(row, key=lambda line: line.x) for row in rows]


def _gutter(lines: Sequence[Line]) -> float | None:
    """Finds the middle of the widest strip that no line crosses."""
    ordered = sorted(lines, key=lambda line: line.left)
    reach, widest, middle = ordered[0].right, 0.0, None
    for line in ordered[1:]:
        if line.left - reach > widest:
            widest, middle = line.left - reach, (line.left + reach) / 2
        reach = max(reach, line.right)
    return middle


def _is_prose(lines: Sequence[Line]) -> bool:
    lengths = [len(line.text.encode()) for line in lines]
    return len(lines) >= _PROSE_LINES and median(lengths) >= _PROSE_CHARACTERS
