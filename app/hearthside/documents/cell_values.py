"""Defines the value of a table's cell, and how a spreadsheet's exact values are stored."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date, datetime, time, timedelta
from decimal import Decimal

# A duration is a `timedelta`, a percentage is its fraction, and an empty cell is None.
Value = Decimal | date | datetime | time | timedelta | bool | str | None

CELL_SEPARATOR = " | "

# Users' stores hold these letters. A cell with no letter is text, which its part holds.
_UNPACKERS: dict[str, Callable[[str], Value]] = {
    "n": Decimal,
    "b": lambda text: text == "1",
    "d": date.fromisoformat,
    "m": datetime.fromisoformat,
    "t": time.fromisoformat,
    "s": lambda text: timedelta(seconds=float(text)),
}


def pack_values(rows: Iterable[Sequence[Value]]) -> str:
    """Writes rows of values as `TableLines.values` holds them."""
    # Every row ends in a line break, so that rows of only text do not pack to nothing.
    return "".join("\t".join(map(_packed, row)).rstrip("\t") + "\n" for row in rows)


def unpack_values(packed: str) -> list[list[Value]]:
    """Reads what `pack_values` wrote. A cell of text is None, or missing at a row's end."""
    return [
        [_UNPACKERS[cell[0]](cell[1:]) if cell else None for cell in line.split("\t")]
        for line in packed.splitlines()
    ]


def _packed(value: Value) -> str:
    match value:
        case bool():
            return f"b{value:d}"
        case Decimal():
            return f"n{value}"
        case datetime():
            return f"m{value.isoformat()}"
        case date():
            return f"d{value.isoformat()}"
        case time():
            return f"t{value.isoformat()}"
        case timedelta():
            return f"s{value.total_seconds()}"
    return ""
