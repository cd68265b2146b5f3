"""Gathers running text into parts, each with a location that a person can find."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from hearthside.documents.cell_values import CELL_SEPARATOR, Value, pack_values
from hearthside.domain.locations import Location, Paragraphs, Section, Span
from hearthside.domain.parts import Part, TableLines

# About a page: a place is of little use if it names much more.
PART_CHARACTERS = 3000
_LONGEST_PLACE = 80
TICKED, UNTICKED = "☒", "☐"
_LONE_BAR = re.compile(r"(?<!\S)\|(?!\S)")


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Grid:
    """Holds a table's cells as a reader found them. A merged cell is in its first column."""

    rows: Sequence[Sequence[str]]
    # See `TableLines`.
    continues: int = 0

    @property
    def text(self) -> str:
        return "\n".join(filter(None, map(table_row, self.rows)))


Block = str | Heading | Grid


class TableRow(NamedTuple):
    """Holds one row of a spreadsheet or CSV file."""

    number: int
    cells: Sequence[str]
    # A spreadsheet's own value for each cell, where `cells` has them as they are shown.
    values: Sequence[Value] = ()


def text_of(block: Block) -> str:
    return block if isinstance(block, str) else block.text


def table_row(cells: Iterable[str]) -> str:
    """Joins a row's cells into one line. Empty ones stay, so that each value keeps its column."""
    texts = [" ".join(_without_bars(cell).split()) for cell in cells]
    while texts and not texts[-1]:
        texts.pop()
    return CELL_SEPARATOR.join(texts)


def struck_out(text: str) -> str:
    """Marks struck-out text. Unmarked, 900 beside its correction would read as 900750."""
    return f"[struck out: {text}]" if text.strip() else text


def _without_bars(cell: str) -> str:
    """Rewrites a table inside a cell, which must not add columns to the one around it."""
    if "|" not in cell or not _LONE_BAR.search(cell):
        return cell
    return _LONE_BAR.sub("/", cell).replace("\n", "; ")


def part_of(location: Location, blocks: Iterable[Block]) -> Part:
    """Joins blocks into one part, each on new lines, and marks the lines that are tables."""
    texts, tables, line = [], [], 0
    for block in blocks:
        if not (text := text_of(block)).strip():
            continue
        count = text.count("\n") + 1
        if isinstance(block, Grid):
            tables.append(TableLines(line, count, block.continues))
        texts.append(text)
        line += count
    return Part(location, "\n".join(texts), tuple(tables))


def by_headings(blocks: Iterable[Block]) -> Iterator[Part]:
    """Makes a part for each heading. Text under no heading is located by counting paragraphs."""
    sections: list[tuple[str, list[Block]]] = [("", [])]
    for block in blocks:
        if isinstance(block, Heading):
            if title := " ".join(block.text.split()):
                sections.append((title, [title]))
        elif text_of(block).strip():
            sections[-1][1].append(block)
    opening = sections[0][1]
    for first, last, _ in runs(enumerate(map(text_of, opening), 1)):
        yield part_of(Paragraphs(first, last), opening[first - 1 : last])
    for title, under in sections[1:]:
        yield part_of(section_under(title), under)


def by_rows(
    rows: Iterable[TableRow], locate: Callable[[Sequence[TableRow]], Location]
) -> Iterator[Part]:
    """Cuts a long sheet into parts, without its empty rows. `locate` is given a part's rows."""
    waiting: deque[TableRow] = deque()

    def lines() -> Iterator[tuple[int, str]]:
        for row in rows:
            if text := table_row(row.cells):
                waiting.append(row)
                yield row.number, text

    last = 0
    for _, _, text in runs(lines()):
        taken = [waiting.popleft() for _ in range(text.count("\n") + 1)]
        marks = []
        for _, adjacent in groupby(enumerate(taken), lambda each: each[1].number - each[0]):
            at, block = zip(*adjacent, strict=True)
            values = pack_values(row.values for row in block) if block[0].values else ""
            follows_gap = 0 < last < block[0].number - 1
            marks.append(TableLines(at[0], len(block), min(last, 1), values, follows_gap))
            last = block[-1].number
        yield Part(locate(taken), text, tuple(marks))


def section_under(heading: str) -> Section:
    title = " ".join(heading.split())
    return Section(title if len(title) <= _LONGEST_PLACE else title[: _LONGEST_PLACE - 1] + "…")


def by_numbers(span: type[Span], lines: Iterable[tuple[int, str]]) -> Iterator[Part]:
    """Makes parts of numbered lines, rows or paragraphs."""
    for first, last, text in runs(lines):
        yield Part(span(first, last), text)


def runs(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, int, str]]:
    """Joins numbered lines into runs of about a page, cut at a blank line if one comes in time."""
    texts, size, first, last = list[str](), 0, 0, 0
    for number, text in lines:
        blank = not text.strip()
        if size >= (PART_CHARACTERS if blank else 2 * PART_CHARACTERS):
            yield first, last, "\n".join(texts)
            texts, size = [], 0
        if texts or not blank:
            first, last = first if texts else number, last if blank else number
            texts.append(text)
            size += len(text) + 1
    if texts:
        yield first, last, "\n".join(texts)
