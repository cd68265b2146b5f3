"""Shows a cell's value in its style, and names cells."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from xlrd import error_text_from_code
from xlrd.formatting import std_format_strings

from hearthside.documents.cell_values import Value
from hearthside.documents.outline import struck_out
from hearthside.documents.readers.number_formats.codes import formatter, shown_text, stored_number
from hearthside.documents.readers.sheets.colours import Look
from hearthside.documents.readers.symbol_fonts import is_symbol_font, to_unicode

# What a cell shows, and its exact value unless it is text.
Cell = tuple[str, Value]

LAST_ROW, LAST_COLUMN = 2**20, 2**14
# Files do not spell out these formats. The ones added here are East Asian and Thai.
_BUILT_IN: dict[int, str] = {
    **dict.fromkeys([*range(27, 37), *range(50, 59), 71, 72, 73, 74, 81], "y-m-d"),
    32: "h:mm",
    33: "h:mm:ss",
    67: "0%",
    68: "0.00%",
    75: "h:mm",
    76: "h:mm:ss",
    **std_format_strings,
}


class Font(NamedTuple):
    """Holds what a font does to the meaning of text."""

    is_struck: bool = False
    is_raised: bool = False
    # Its name, if it draws other signs than its letters: "ü" in Wingdings is a tick.
    symbols: str = ""

    @classmethod
    def named(cls, name: str, is_struck: bool, is_raised: bool) -> "Font":
        return cls(is_struck, is_raised, name if is_symbol_font(name) else "")

    def marked(self, text: str) -> str:
        if self.symbols:
            text = to_unicode(self.symbols, text)
        if self.is_raised and re.match(r"[-−+]?\d", text):
            text = "^" + text
        return struck_out(text) if self.is_struck else text


PLAIN = Font()
# Stretches of text. One with no font of its own has its cell's.
Runs = Iterable[tuple[str, Font | None]]


class Style:
    """Shows values in one number format and font."""

    def __init__(
        self, code: str = "", is_1904: bool = False, font: Font = PLAIN, look: Look | None = None
    ) -> None:
        self.look = look
        self._code, self._font = code, font._replace(is_raised=False)
        self._show = formatter(code, is_1904)
        self._leaves_text = self._font == PLAIN and "@" not in code
        # Dates and prices recur down a column.
        self.number = lru_cache(maxsize=4096)(self._number)

    def _number(self, stored: str | float) -> Cell:
        cell = self._show(stored_number(stored))
        return cell if self._font == PLAIN else (self._font.marked(cell[0]), cell[1])

    def text(self, text: str | Runs) -> Cell:
        if self._leaves_text and isinstance(text, str):
            return text, None
        return shown_text(joined(text, self._font), self._code), None


def format_code(number: int, declared: Mapping[int, str]) -> str:
    return declared.get(number) or _BUILT_IN.get(number, "")


def joined(runs: str | Runs, cell_font: Font = PLAIN) -> str:
    if isinstance(runs, str):
        return cell_font.marked(runs)
    stretches: list[tuple[Font, list[str]]] = []
    for text, own_font in runs:
        font = own_font or cell_font
        if not stretches or stretches[-1][0] != font:
            stretches.append((font, []))
        stretches[-1][1].append(text)
    return "".join(font.marked("".join(texts)) for font, texts in stretches)


def cut_into_runs(text: str, starts: Iterable[tuple[int, Font]]) -> Runs:
    """Cuts text where its fonts start, which the binary formats count in UTF-16."""
    units = text.encode("utf-16-le", "replace")
    edges: list[tuple[int, Font | None]] = [(0, None), *starts, (len(units), None)]
    return [
        (units[2 * start : 2 * end].decode("utf-16-le", "replace"), font)
        for (start, font), (end, _) in pairwise(edges)
    ]


def truth(value: bool) -> Cell:
    return str(value).upper(), value


def error(code: int) -> Cell:
    return error_text_from_code.get(code, "#ERROR!"), None


def column_letters(number: int) -> str:
    before, last = divmod(number - 1, 26)
    return (column_letters(before) if before else "") + chr(ord("A") + last)


@lru_cache(maxsize=LAST_COLUMN)
def column_number(letters: str) -> int:
    if not re.fullmatch("[A-Za-z]{1,3}", letters):
        raise ValueError("no such column")
    return sum((ord(each) - 64) * 26**at for at, each in enumerate(letters.upper()[::-1]))


def address(row: int, column: int) -> str:
    return f"{column_letters(column)}{row}"


def position(address: str) -> tuple[int, int]:
    """Returns the row and column of a cell such as B3, or of the first in a range."""
    first = address.partition(":")[0].replace("$", "")
    letters = first.rstrip("0123456789")
    return int(first[len(letters) :]), column_number(letters)
