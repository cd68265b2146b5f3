"""Finds which lines of a page make up a table, by growing it from its fullest line."""

from collections.abc import Sequence
from enum import Enum, auto

from hearthside.documents.readers.layout.geometry import (
    Line,
    Phrase,
    Rules,
    are_aligned,
    phrases_of,
)
from hearthside.documents.readers.layout.table_columns import in_line_with_others
from hearthside.documents.readers.layout.table_header import has_figures, is_header
from hearthside.documents.readers.layout.wording import (
    is_figure,
    length_in_words,
)

# Blank space between two lines, in heights of their text.
_CLOSE, _NEAR, _FAR = 0.7, 1.6, 3.5


class _Fit(Enum):
    # Several cells, in line with the table's.
    ROW = auto()
    # Several cells, of which some lie across columns, as in a header or a total.
    SPANS = auto()
    # One phrase, within a column: a cell's next line, or a heading inside the table.
    CELL = auto()
    # One phrase, across columns.
    TEXT = auto()


def find_tables(lines: Sequence[Line], rules: Rules) -> list[range]:
    """Lists the runs of lines that are tables, from top to bottom. A run may be of one line."""
    is_free = [True] * len(lines)
    found = []

    def fullness(at: int) -> tuple[int, int]:
        return len(steady.intersection(lines[at].phrases)), len(lines[at].phrases)

    seeds = [at for at, line in enumerate(lines) if len(line.phrases) > 1]
    steady = in_line_with_others(phrases_of(lines[at] for at in seeds))
    for seed in sorted(seeds, key=fullness, reverse=True):
        if is_free[seed]:
            table = _Growth(lines, is_free, seed, rules)
            end = table.grow(range(seed + 1, len(lines))) + 1
            start = table.grow(range(seed - 1, -1, -1))
            is_free[start:end] = [False] * (end - start)
            found.append(range(start, end))
    return sorted(found, key=lambda each: each.start)


def _extent(cells: Sequence[Phrase]) -> tuple[float, float]:
    return min([cell.left for cell in cells]), max([cell.right for cell in cells])


class _Growth:
    def __init__(
        self, lines: Sequence[Line], is_free: Sequence[bool], seed: int, rules: Rules
    ) -> None:
        self._lines, self._is_free, self._seed, self._rules = lines, is_free, seed, rules
        # Each column's latest few cells.
        self._columns = [[phrase] for phrase in lines[seed].phrases]
        self._extents = list(map(_extent, self._columns))
        self._has_figures = has_figures(lines[seed])

    def grow(self, onwards: range) -> int:
        """Takes lines on for as long as they belong, and returns the last that did."""
        lines, is_down = self._lines, onwards.step > 0
        last = self._seed
        # Upwards, nothing with figures lies beyond the header.
        is_past_header = not is_down and self._has_figures and is_header(lines[last])
        for at in onwards:
            line, before = lines[at], lines[at - onwards.step]
            fit, space = self._fit(line), line.space_to(before)
            is_framed = self._is_framed(line, before)
            is_adjacent = at - onwards.step == last
            if not self._is_free[at] or (space > _FAR and not is_framed):
                break
            if fit is _Fit.TEXT:
                if not is_framed and (length_in_words(line.phrases[0].text) > 8 or not is_adjacent):
                    break
            elif fit is _Fit.CELL:
                if is_past_header and not (is_framed or space < _CLOSE):
                    break
                if is_adjacent and self._is_wrapped_cell(line, before, space, is_framed):
                    last = at
            elif is_past_header:
                if has_figures(line) or not is_adjacent or not (is_framed or space < _CLOSE):
                    break
                last = at
            elif self._is_row(line, fit, space, is_down, is_adjacent, is_framed):
                last = at
                self._take(line)
                is_past_header = not is_down and self._names_over_figures(line) > 0
            else:
                break
        return last

    def _is_row(
        self, line: Line, fit: _Fit, space: float, is_down: bool, is_adjacent: bool, is_framed: bool
    ) -> bool:
        # Another table's header, unless it is only a row's second line.
        if is_down and self._names_over_figures(line) > 1 and (space > _CLOSE or not is_adjacent):
            return False
        if fit is _Fit.ROW or is_framed:
            return True
        if not is_down:
            return is_header(line) and space < _NEAR
        ending = line.phrases[-1]
        is_total = is_figure(ending.text) and self._is_in_line(ending)
        return space < _NEAR and is_adjacent and (is_total or not self._has_figures)

    def _is_wrapped_cell(self, line: Line, before: Line, space: float, is_framed: bool) -> bool:
        """Tells whether a lone phrase at the table's top or foot is a line of one of its cells."""
        phrase = line.phrases[0]
        if is_framed or space < 0:
            return True
        is_in_line = any(are_aligned(phrase, each) for each in before.phrases)
        is_inside = phrase.left > self._columns[0][0].right
        is_ruled_off = self._rules.crosses(phrase.centre, *sorted((line.middle, before.middle)))
        is_running = phrase.text[0].islower() and line.middle > before.middle
        return is_in_line and space < _CLOSE and (is_inside or is_running) and not is_ruled_off

    def _names_over_figures(self, line: Line) -> int:
        """Counts the phrases of a line without figures that stand in columns of figures."""
        if not is_header(line):
            return 0
        cells = (
            [e for column in self._under(phrase) for e in column] for phrase in line.phrases[1:]
        )
        return sum(map(has_figures, map(Line, filter(None, cells))))

    def _fit(self, line: Line) -> _Fit:
        hits = [self._under(phrase) for phrase in line.phrases]
        if len(hits) == 1:
            return _Fit.CELL if len(hits[0]) <= 1 else _Fit.TEXT
        taken = [id(column) for columns in hits for column in columns]
        clashes = sum(len(columns) > 1 for columns in hits) + len(taken) - len(set(taken))
        in_line = sum(map(self._is_in_line, line.phrases))
        is_row = in_line >= 2 * clashes + 1 and (2 * in_line > len(hits) or len(taken) >= len(hits))
        return _Fit.ROW if is_row or (not clashes and len(taken) > 2) else _Fit.SPANS

    def _under(self, phrase: Phrase) -> list[list[Phrase]]:
        left, right = phrase.left, phrase.right
        return [
            cells
            for cells, (first, last) in zip(self._columns, self._extents, strict=True)
            if first < right and left < last
        ]

    def _is_in_line(self, phrase: Phrase) -> bool:
        return any(are_aligned(phrase, cell) for cells in self._under(phrase) for cell in cells)

    def _take(self, line: Line) -> None:
        self._has_figures |= has_figures(line)
        for phrase, columns in [(each, self._under(each)) for each in line.phrases]:
            if not columns:
                self._columns.append([phrase])
            elif len(columns) == 1:
                columns[0][1:] = [*columns[0][1:][-1:], phrase]
        self._extents = list(map(_extent, self._columns))

    def _is_framed(self, line: Line, before: Line) -> bool:
        """Tells whether an upright rule inside the table runs from one line to the other."""
        seed = self._lines[self._seed].phrases
        heights = (line.middle, before.middle, (line.middle + before.middle) / 2)
        first, *others = (self._rules.upright(seed[0].centre, seed[-1].centre, y) for y in heights)
        return any(all(any(abs(x - e) < 1 for e in other) for other in others) for x in first)
