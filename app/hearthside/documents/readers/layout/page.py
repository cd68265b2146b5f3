"""Turns the words and rules of a page into text and tables, in the order that a person reads."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from hearthside.documents.outline import TICKED, UNTICKED, Block, Grid, table_row
from hearthside.documents.readers.layout.content import Rule, Word
from hearthside.documents.readers.layout.fields import fields_of, is_a_boxed_value
from hearthside.documents.readers.layout.geometry import (
    Column,
    Line,
    Phrase,
    Rules,
    is_side_of,
    lines_of,
    phrases_of,
    usual_height,
)
from hearthside.documents.readers.layout.phrases import phrases_from
from hearthside.documents.readers.layout.side_by_side import find_cuts
from hearthside.documents.readers.layout.table_columns import (
    find_columns,
    matching_columns,
    split_under_names,
)
from hearthside.documents.readers.layout.table_extent import find_tables
from hearthside.documents.readers.layout.table_header import header_lines
from hearthside.documents.readers.layout.table_rows import rows_of
from hearthside.documents.readers.layout.wording import (
    is_figure,
    is_label,
    is_marker,
    is_right_to_left,
    joined_lines,
)

# No page has columns within columns so deep, but the labels of a map can look that way.
_DEEPEST = 12
# Between two pages of a table there may be a few small ones, in a footer and a letterhead.
_REMEMBERED = 3


@dataclass
class _SeenTable:
    columns: Sequence[Column]
    # Its first row, if that is a header.
    header: Sequence[str]
    # How many tables have been read since.
    age: int = 0


class Layout:
    """Reads a document's pages in order. A table that goes on overleaf keeps its columns."""

    def __init__(self) -> None:
        self._seen: list[_SeenTable] = []
        self._rules = Rules((), slack=1)
        self._is_right_to_left = False

    def read(self, words: Sequence[Word], rules: Sequence[Rule] = ()) -> list[Block]:
        if not words:
            return []
        ticks = [word for word in words if word.text in (TICKED, UNTICKED)]
        self._rules = Rules(
            (rule for rule in rules if not any(is_side_of(tick, rule) for tick in ticks)),
            slack=max(usual_height(words), 1) / 8,
        )
        self._is_right_to_left = 2 * sum(is_right_to_left(w.text) for w in words) > len(words)
        blocks: list[Block] = []
        pieces = self._region(lines_of(phrases_from(words, self._rules)))
        for is_text, group in groupby(pieces, key=lambda each: isinstance(each, str)):
            run = list(group)
            blocks += [joined_lines(map(str, run), "\n")] if is_text else run
        return blocks

    def _region(self, lines: Sequence[Line], depth: int = 0) -> Iterator[str | Grid]:
        done = 0
        for start, end, x, _, inset in find_cuts(lines, self._rules) if depth < _DEEPEST else ():
            yield from self._across(lines[done:start])
            phrases = [each for each in phrases_of(lines[start:end]) if each not in inset]
            for is_right in (self._is_right_to_left, not self._is_right_to_left):
                side = (each for each in phrases if (each.left >= x) == is_right)
                yield from self._region(lines_of(side), depth + 1)
            yield from self._across(lines_of(inset))
            done = end
        yield from self._across(lines[done:])

    def _across(self, lines: Sequence[Line]) -> Iterator[str | Grid]:
        lines, done = [_with_marker_joined(line, self._rules) for line in lines], 0
        for table in find_tables(lines, self._rules):
            yield from (line.phrases[0].text for line in lines[done : table.start])
            inside = lines[table.start : table.stop]
            done = table.stop
            # With a form's other fields empty, their last value is alone on its line.
            has_lone_value = done < len(lines) and is_a_boxed_value(lines[done], self._rules)
            fields = fields_of([*inside, lines[done]], self._rules) if has_lone_value else []
            done += bool(fields)
            yield from fields or fields_of(inside, self._rules) or self._table(inside)
        yield from (line.phrases[0].text for line in lines[done:])

    def _table(self, lines: Sequence[Line]) -> Iterator[str | Grid]:
        header = header_lines(lines, self._rules)
        lines = split_under_names(lines, header)
        columns = find_columns(lines, header, self._rules)
        headed = [each for each in reversed(self._seen) if each.header]
        # With no header, a column that is empty on this page would go unseen.
        earlier = next(
            (e for e in headed if not header and matching_columns(columns, e.columns)), None
        )
        rows = rows_of(lines, header, earlier.columns if earlier else columns, self._rules)
        rows = [row[::-1] for row in rows] if self._is_right_to_left else rows
        if not earlier and (len(rows) == 1 or _are_labelled_values(rows)):
            yield from map(_as_a_line, rows)
            return
        earlier = earlier or next((e for e in headed if header and e.header == rows[0]), None)
        yield Grid(rows, continues=earlier.age + 1 if earlier else 0)
        for each in self._seen:
            each.age += 1
        if earlier:
            self._seen.remove(earlier)
        own = _SeenTable(columns, rows[0] if header and len(columns) > 2 else ())
        self._seen = [*self._seen[-_REMEMBERED:], replace(earlier, age=0) if earlier else own]


def _with_marker_joined(line: Line, rules: Rules) -> Line:
    """Joins a list's number to its item, which would otherwise look like a row of two cells."""
    *markers, item = line.phrases
    if (
        markers
        and len(markers) < 3
        and all(is_marker(each.text) for each in markers)
        and not is_figure(item.text)
        and not rules.upright(markers[0].right, item.left, line.middle)
        and all(b.left - a.right < 5 * a.height for a, b in pairwise(line.phrases))
    ):
        return Line([Phrase([word for phrase in line.phrases for word in phrase.words])])
    return line


def _are_labelled_values(rows: Sequence[Sequence[str]]) -> bool:
    return len(rows[0]) == 2 and 2 * sum(is_label(row[0]) for row in rows) > len(rows)


def _as_a_line(row: Sequence[str]) -> str:
    """Writes a row that is in no table, with each value straight after its label."""
    cells: list[str] = []
    for cell in filter(None, row):
        if cells and is_label(cells[-1]) and not is_label(cell):
            cells[-1] += f" {cell}"
        else:
            cells.append(cell)
    return table_row(cells)
