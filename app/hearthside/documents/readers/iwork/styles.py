"""Works out what the styles of iWork's text mean: headings, list marks and raised figures."""

from bisect import bisect_right
from typing import Any

from hearthside.documents.readers.iwork.objects import Message
from hearthside.documents.readers.numbering import list_marker
from hearthside.documents.readers.sheets.colours import Colour, Look, look_of

_DEEPEST_STYLE = 20
_NO_LEVEL = 2**32 - 1
_NO_MARK, _NUMBERED = 0, 3
# A list's type of number is three times its place here, plus its place in the punctuation.
_NUMERALS = ("decimal", "upper_roman", "lower_roman", "upper_alpha", "lower_alpha")
_PUNCTUATION = ("{}.", "({})", "{})")


class Runs:
    """Finds the entry of a text's table of attributes that holds at a position."""

    def __init__(self, table: Message, skips_blanks: bool = False) -> None:
        """With `skips_blanks`, an entry that has no value continues the one before it."""
        self._entries = [each for each in table.inners(1) if each.has(2) or not skips_blanks]
        self.starts = [entry.number(1) for entry in self._entries]

    def at(self, position: int) -> Message:
        found = bisect_right(self.starts, position)
        return self._entries[found - 1] if found else Message({})


class ListMarks:
    """Counts a text's list items, since the file keeps only their levels and styles."""

    def __init__(self, storage: Message) -> None:
        self._styles = Runs(storage.inner(7), skips_blanks=True)
        self._levels, self._restarts = Runs(storage.inner(6)), Runs(storage.inner(14))
        self._counts: dict[int, int] = {}
        self._numerals: dict[int, str] = {}
        self.has_numbers = False

    def next(self, position: int) -> str:
        """Returns the mark, with a space, of the paragraph that starts at a position."""
        style, level = self._styles.at(position).target(2), self._levels.at(position).number(2)

        def setting(field: int) -> int:
            return int(next(iter(inherited(style, field)[level:]), 0))

        if (kind := setting(11)) != _NUMBERED:
            return "" if kind == _NO_MARK else "- "
        self.has_numbers = True
        self._counts = {at: count for at, count in self._counts.items() if at <= level}
        restart = self._restarts.at(position)
        first = restart.number(2) if restart.number(1) == position else 0
        count = self._counts[level] = first or self._counts.get(level, 0) + 1
        numerals, punctuation = divmod(setting(15), 3)
        numeral = list_marker(_NUMERALS[numerals if numerals < 5 else 0], count).rstrip(".")
        self._numerals[level] = numeral
        is_tiered = level and setting(25)
        if is_tiered:
            numeral = ".".join(self._numerals[at] for at in sorted(self._counts))
        return _PUNCTUATION[punctuation].format(numeral) + " "


def inherited(style: Message, field: int, group: int | None = None) -> list[Any]:
    """Returns a style's values for a field, or those of the nearest style that it is based on."""
    for _ in range(_DEEPEST_STYLE):
        values = (style.inner(group) if group else style).all(field)
        if values or not style:
            return values
        style = style.inner(1).target(3)
    return []


def is_heading(style: Message) -> bool:
    level, identifier = inherited(style, 27, group=12), inherited(style, 2, group=1)
    return level not in ([], [_NO_LEVEL]) or b"".join(identifier).endswith(b"-Title")


def look(cell_style: Message, text_style: Message) -> Look | None:
    fill = Message({}, b"".join(inherited(cell_style, 1, group=11))).inner(1)
    ink = Message({}, b"".join(inherited(text_style, 7, group=11)))
    return look_of(_colour(fill), _colour(ink), any(inherited(text_style, 1, group=11)))


def _colour(colour: Message) -> Colour:
    return tuple(round(255 * colour.real(field)) for field in (3, 4, 5)) if colour.has(3) else ()


def is_raised(style: Message) -> bool:
    return inherited(style, 10, group=11) == [1]


def is_struck_out(style: Message) -> bool:
    return any(inherited(style, 12, group=11))
