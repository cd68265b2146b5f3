"""Reads text, Markdown and CSV."""

import csv
import io
import re
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from itertools import count, islice, pairwise

from hearthside.documents.document import MOST_BYTES
from hearthside.documents.outline import TableRow, by_numbers, by_rows, section_under
from hearthside.documents.source_file import SourceFile
from hearthside.domain.locations import Lines, Rows, Section
from hearthside.domain.parts import Part

# In order of trust, for a tie: where semicolons separate, commas are decimal points.
_SEPARATORS = "\t;|,"
# For a table of one column.
_NO_SEPARATOR = "\x1f"
_SAMPLE_ROWS, _SAMPLE_CHARACTERS = 200, 2**22
_AMOUNT = re.compile(r"[^\w,]*[\d. ]*\d,\d+[^\w,]*")
_EXCEL_HINT = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
# How exports stop Excel from dropping the zeros of 00123.
_KEPT_AS_TEXT = re.compile(r'^="([^"]*)"$')

csv.field_size_limit(MOST_BYTES)


def read_plain(file: SourceFile) -> Iterator[Part]:
    return read_text(file.text, markdown=False)


def read_markdown(file: SourceFile) -> Iterator[Part]:
    return read_text(file.text, markdown=True)


def read_table(file: SourceFile) -> Iterator[Part]:
    return read_csv(file.text)


def read_text(text: str, markdown: bool) -> Iterator[Part]:
    """Cuts a text into parts, and leaves it exactly as it was written."""
    lines = text.split("\n")
    starts = _heading_lines(text) if markdown else {}
    edges = [0, *starts, len(lines)]
    yield from by_numbers(Lines, enumerate(lines[: edges[1]], 1))
    for start, end in pairwise(edges[1:]):
        yield Part(starts[start], "\n".join(lines[start:end]))


def read_csv(text: str) -> Iterator[Part]:
    sample = text[:_SAMPLE_CHARACTERS]
    if hint := _EXCEL_HINT.match(text):
        separator, text = hint[1], text[hint.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda each: _agreement(sample, each))
        separator = separator if _agreement(sample, separator) else _NO_SEPARATOR
    try:
        # Only a check: to keep the rows would take several times the file's size in memory.
        deque(_split(text, separator, strict=True), maxlen=0)
    except csv.Error:
        # A stray quote would swallow the rows after it.
        yield from by_numbers(Rows, enumerate(text.split("\n"), 1))
        return
    rows = _split(text, separator)
    if '="' in text:
        rows = ([_KEPT_AS_TEXT.sub(r"\1", cell) for cell in row] for row in rows)
    yield from by_rows(map(TableRow, count(1), rows), _rows_of)


def _split(text: str, separator: str, strict: bool = False) -> Iterator[list[str]]:
    # After a comma and a space, a quote still opens a cell.
    return csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=separator != " ", strict=strict
    )


def _rows_of(rows: Sequence[TableRow]) -> Rows:
    return Rows(rows[0].number, rows[-1].number)


def _agreement(text: str, separator: str) -> int:
    """Scores how evenly a separator splits the rows. Zero means that it does not split them."""
    try:
        rows = list(islice(_split(text, separator), _SAMPLE_ROWS))
    except csv.Error:
        return 0
    widths = Counter(len(row) for row in rows if len(row) > 1)
    split = (separator.join(row) for row in rows if len(row) > 1)
    # One column of amounts such as 1,50 under a head of one word is not two columns.
    if rows and len(rows[0]) == 1 and all(map(_AMOUNT.fullmatch, split)):
        return 0
    # Commas are also part of text and of amounts, so any other that splits every row wins.
    if separator != "," and widths and sum(widths.values()) == sum(map(bool, rows)):
        return len(rows) + 3
    splits_head = bool(rows) and len(rows[0]) > 1
    return max(widths.values(), default=0) + 2 * splits_head


def _heading_lines(text: str) -> dict[int, Section]:
    from markdown_it import MarkdownIt

    tokens = MarkdownIt("commonmark").disable("inline").parse(text)
    return {
        opening.map[0]: section_under(title.content)
        for opening, title in pairwise(tokens)
        if opening.type == "heading_open" and opening.map and title.content.strip()
    }
