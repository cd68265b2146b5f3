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
from hearthside.documents.readers.layout.table_header import (
    has_figures,
    is_header,
    names_the_figures,
)
from hearthside.documents.readers.layout.wording import is_figure, length_in_words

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
    seeds = [at for at, line in enumerate(lines) if len(line.phrases) > 1]
    steady = in_line_with_others(phrases_of(lines[at] for at in seeds))
    starts = [0, *_header_starts(lines, seeds, rules)]

    def fullness(at: int) -> tuple[int, int, int]:
        # A header is a poor start, since one name may stand over several columns.
        phrases = lines[at].phrases
        return (
            len(steady.intersection(phrases)) - is_header(lines[at]),
            has_figures(lines[at]),
            len(phrases),
        )

    found: list[range] = []
    for seed in sorted(seeds, key=fullness, reverse=True):
        if not any(seed in table for table in found):
            # A table begins at a header, and stops short of the next header or table.
            first = max(at for at in (*starts, *(table.stop for table in found)) if at <= seed)
            end = min(at for at in (*starts, *(t.start for t in found), len(lines)) if at > seed)
            table = _Growth(lines, seed, rules)
            last = table.grow(range(seed + 1, end))
            found.append(range(table.grow(range(seed - 1, first - 1, -1)), last + 1))
    return sorted(found, key=lambda table: table.start)


def _header_starts(lines: Sequence[Line], seeds: Sequence[int], rules: Rules) -> list[int]:
    """Lists the first line of each header that has figures under it, or opens a new grid."""
    starts = []
    for at in seeds:
        line = lines[at]
        if at and is_header(line) and _is_in_another_grid(line, lines[at - 1], rules):
            starts.append(at)
        if not (is_header(line) and names_the_figures([line], lines[at + 1 :], is_strict=True)):
            continue
        # A row's second line may have words under each of the row's figures, such as units.
        if at and has_figures(lines[at - 1]) and line.space_to(lines[at - 1]) < 0.3:
            continue
        while at and not has_figures(above := lines[at - 1]):
            is_a_group = above.phrases[0].left > line.phrases[0].right
            is_inside = len(above.phrases) > 1 or is_a_group
            is_close = above.space_to(lines[at]) < (1 if is_a_group else _CLOSE) or _is_framed(
                above, lines[at], line, rules
            )
            if not (is_inside and is_close) or any(": " in each.text for each in above.phrases):
                break
            at -= 1
        starts.append(at)
    return starts


class _Growth:
    """Follows a table up or down from one of its lines, and learns its columns on the way."""

    def __init__(self, lines: Sequence[Line], seed: int, rules: Rules) -> None:
        self._lines, self._seed, self._rules = lines, seed, rules
        # Each column's first cell and latest two, and how far they reach.
        self._columns = [[phrase] for phrase in lines[seed].phrases]
        self._extents = list(map(_extent, self._columns))
        self._has_figures = has_figures(lines[seed])

    def grow(self, onwards: range) -> int:
        """Takes lines on for as long as they belong, and returns the last that did."""
        last = self._seed
        for at in onwards:
            line, before = self._lines[at], self._lines[at - onwards.step]
            fit, space = self._fit(line, before), line.space_to(before)
            is_framed = _is_framed(line, before, self._lines[self._seed], self._rules)
            is_adjacent = at - onwards.step == last
            if space > _FAR and not is_framed:
                break
            if fit is _Fit.TEXT:
                if not is_framed and (length_in_words(line.phrases[0].text) > 8 or not is_adjacent):
                    break
                is_group_name = onwards.step < 0 and is_adjacent and is_header(before)
                if is_group_name and self._is_inside(line) and (is_framed or space < _CLOSE):
                    last = at
            elif fit is _Fit.CELL:
                if is_adjacent and (is_framed or self._is_wrapped_cell(line, before, space)):
                    last = at
            elif (
                fit is _Fit.ROW or is_framed or self._is_header_or_total(line, before, is_adjacent)
            ):
                last = at
                self._take(line)
            else:
                break
        return last

    def _is_header_or_total(self, line: Line, before: Line, is_adjacent: bool) -> bool:
        if line.space_to(before) > _NEAR:
            return False
        if line.middle < before.middle:
            return is_header(line)
        ending = line.phrases[-1]
        is_total = is_figure(ending.text) and self._is_in_line(ending)
        return is_adjacent and (is_total or not self._has_figures)

    def _is_wrapped_cell(self, line: Line, before: Line, space: float) -> bool:
        """Tells whether a lone phrase at the table's top or foot is a line of one of its cells."""
        phrase = line.phrases[0]
        is_in_line = any(are_aligned(phrase, each) for each in before.phrases)
        is_ruled_off = self._rules.crosses(phrase.centre, *sorted((line.middle, before.middle)))
        is_running = phrase.text.lstrip("(")[:1].islower() and line.middle > before.middle
        is_close = space < _CLOSE and not is_ruled_off
        return space < 0 or (is_close and (is_running or (is_in_line and self._is_inside(line))))

    def _is_inside(self, line: Line) -> bool:
        """Tells whether a line begins right of the first column, as no title or note does."""
        return line.phrases[0].left > min(self._extents)[1]

    def _fit(self, line: Line, before: Line) -> _Fit:
        hits = [self._under(phrase) for phrase in line.phrases]
        if len(hits) == 1:
            return _Fit.CELL if len(hits[0]) <= 1 else _Fit.TEXT
        taken = [at for columns in hits for at in columns]
        clashes = sum(len(columns) > 1 for columns in hits) + len(taken) - len(set(taken))
        in_line = sum(map(self._is_in_line, line.phrases))
        is_row = in_line > 2 * clashes and (2 * in_line > len(hits) or len(taken) >= len(hits))
        # A cell may be the first of its column, beside one that is in line.
        is_row |= in_line == len(taken) > 0 and not clashes and line.space_to(before) < _CLOSE
        return _Fit.ROW if is_row or (not clashes and len(taken) > 2) else _Fit.SPANS

    def _under(self, phrase: Phrase) -> list[int]:
        left, right = phrase.left, phrase.right
        return [at for at, (a, b) in enumerate(self._extents) if a < right and left < b]

    def _is_in_line(self, phrase: Phrase) -> bool:
        return any(are_aligned(phrase, e) for at in self._under(phrase) for e in self._columns[at])

    def _take(self, line: Line) -> None:
        self._has_figures |= has_figures(line)
        taken = None
        for phrase, under in [(each, self._under(each)) for each in line.phrases]:
            if under == taken:
                # What looked like one column is two.
                del self._columns[under[0]][:-1]
            if not under or under == taken:
                self._columns.append([phrase])
            elif len(under) == 1:
                cells = self._columns[under[0]]
                cells[1:] = [*cells[1:][-1:], phrase]
                taken = under
        self._extents = list(map(_extent, self._columns))


def _extent(cells: Sequence[Phrase]) -> tuple[float, float]:
    return min([cell.left for cell in cells]), max([cell.right for cell in cells])


def _is_framed(line: Line, other: Line, row: Line, rules: Rules) -> bool:
    """Tells whether an upright rule between the cells of `row` runs through two lines."""
    left, right = row.phrases[0].centre, row.phrases[-1].centre
    heights = (line.middle, other.middle, (line.middle + other.middle) / 2)
    first, *others = (rules.upright(left, right, y) for y in heights)
    return any(all(any(abs(x - e) < 1 for e in each) for each in others) for x in first)


def _is_in_another_grid(line: Line, above: Line, rules: Rules) -> bool:
    """Tells whether the upright rules of either line end in the blank space between them."""

    def uprights(y: float) -> list[float]:
        return rules.upright(line.phrases[0].centre, line.phrases[-1].centre, y)

    if line.space_to(above) < 1 or not (uprights(above.middle) or uprights(line.middle)):
        return False
    return not uprights((above.bottom + line.top) / 2)
