"""Cuts a long text into segments of bounded size, each of which can be shown by itself.

Parsing and laying out cost time in proportion to a text, or worse. The window does both only for
the segments in sight. Finding the cuts takes a few patterns, and no parsing of the text.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile

from hearthside.chat.markdown import (
    MOST_COLUMNS,
    Block,
    MarkdownStream,
    Paragraph,
    Table,
    parse,
    with_plain_line_ends,
)

# A reply of the default length is one segment, unless it is mostly a table or very short lines.
MOST_CHARACTERS = 12_000
MOST_LINES = 300
MOST_CELLS = 400
_MOST_STYLE_MARKS = 1200
_LONGEST_OPENING = 4000
# Enough to see how the line after a cut begins.
_LOOKAHEAD = 100
# Invisible. It keeps the rest of a line that was cut from being read as a heading or a list.
WORD_JOINER = "\u2060"

_LIMITS = (
    re.compile(rf"(?:.*+\n){{{MOST_LINES}}}"),
    re.compile(rf"(?:[^*_`\[]*+.){{{_MOST_STYLE_MARKS}}}"),
)
_MARKER = r"(?:[-*+]|\d{1,9}[.)])[ \t]+"
_ITEM = re.compile(rf"[ \t]*(?:{_MARKER})+")
_INDENT = re.compile(r"\n*(?P<indent>[ \t]{0,99})")
_FENCE = re.compile(
    rf"^(?P<prefix>(?:[ \t>]|{_MARKER})*+)(?P<marks>`{{3,}}+(?!.*`)|~{{3,}}).*\n?", re.M
)
_TABLE = re.compile(
    r"^(?P<head>(?=.*\|).*+\n(?P<prefix>[ \t>]*+)(?=.*-)(?P<rule>[-:| \t]++)\n)"
    rf"(?P<rows>(?:(?![ \t>]*+(?:#+ |{_MARKER}|```|~~~|$)).++\n?)*+)",
    re.M,
)
# Where to cut, the best first: between top-level blocks, and inside a line.
_BETWEEN_BLOCKS = (
    re.compile(r".*\n[ \t]*+\n(?=\S)", re.S),
    re.compile(rf".*\n(?={_MARKER})", re.S),
)
_INSIDE_A_LINE = (re.compile(r".*[.!?。] ?(?<=[ 。])(?=\w)", re.S), re.compile(r".*\s", re.S))


@dataclass(frozen=True)
class Segment:
    """A stretch of a text. Joined together, the segments' `text` is exactly the whole."""

    text: str
    # Markdown that opens again the lists, table or code block that the segment begins inside.
    opening: str = ""
    # Whether its first block is the rest of a table or a code block.
    continues: bool = False

    def blocks(self, stream: MarkdownStream | None = None) -> list[Block]:
        """Parses it. Pass the same `stream` each time for a segment that grows."""
        blocks = (stream or MarkdownStream()).parse(self.opening + self.text)
        return blocks[_count_reopened_items(self.opening) :]


class Segmenter:
    """Cuts a growing text into segments. Cuts that can no longer move are not looked for again."""

    def __init__(self, is_markdown: bool) -> None:
        self._is_markdown = is_markdown
        self._text = ""
        self._segments: list[Segment] = []

    def split(self, text: str) -> Sequence[Segment]:
        """Returns at least one segment."""
        text = with_plain_line_ends(text)
        segments = list(self._segments) if text.startswith(self._text) else []
        start = len(self._text) if segments else 0
        resumed = Segment("")
        # A cut depends on the `MOST_CHARACTERS` that follow its segment's start.
        while segments and start - len(segments[-1].text) + MOST_CHARACTERS >= len(self._text):
            resumed = segments.pop()
            start -= len(resumed.text)
        while start < len(text) or not segments:
            source = resumed.opening + text[start : start + MOST_CHARACTERS + 1]
            find_cut = _markdown_cut if self._is_markdown else _plain_cut
            cut, following = find_cut(source, len(resumed.opening))
            own = source[len(resumed.opening) : cut]
            segments.append(Segment(own, resumed.opening, resumed.continues))
            start += len(own)
            resumed = following
        self._text = text
        self._segments = segments
        return segments


def whole_block(segments: Sequence[Segment], at: int, index: int) -> Block:
    """Returns a segment's block at `index`, with the parts of it that are in other segments."""
    end = at + 1
    while end < len(segments) and segments[end].continues:
        end += 1
    while index == 0 and segments[at].continues:
        at -= 1
        index = max(0, len(segments[at].blocks()) - 1)
    text = "".join(segment.text for segment in segments[at:end])
    return Segment(text, segments[at].opening).blocks()[index]


def closing_fence(text: str) -> str:
    """Returns what ends the code block that a text breaks off in, or "" if it does not."""
    unclosed = (fence for fence, end in _fences(with_plain_line_ends(text)) if end is None)
    fence = next(unclosed, None)
    line_end = "" if text.endswith("\n") else "\n"
    return f"{line_end}{_blanked(fence['prefix'])}{fence['marks']}" if fence else ""


def _plain_cut(source: str, start: int) -> tuple[int, Segment]:
    end = _limit(source, start)
    if end < len(source):
        end = source.rfind("\n", start, end) + 1 or _cut_inside_a_line(source, start, end)
    return end, Segment("")


def _markdown_cut(source: str, start: int) -> tuple[int, Segment]:
    """Finds where the segment that begins at `start` ends, and how the next one opens."""
    end = _limit(source, start)
    source = source[: end + _LOOKAHEAD]
    fences = [(fence, stop or len(source)) for fence, stop in _fences(source)]
    starts = [0, *(stop for _, stop in fences)]
    stops = [*(fence.start() for fence, _ in fences), len(source)]
    outside_code = list(zip(starts, stops, strict=True))
    stretches = outside_code if "|" in source else ()
    tables = [table for stretch in stretches for table in _TABLE.finditer(source, *stretch)]
    end = min(end, _limit_by_cells(tables) or end)
    if end >= len(source):
        return end, Segment("")
    for boundary in _BETWEEN_BLOCKS:
        for first, last in reversed(outside_code):
            # One character more, to see what follows the cut.
            if found := boundary.match(source, max(first - 1, start), min(last, end) + 1):
                return found.end(), Segment("")
    # Best before a line whose indentation is known.
    cut = source.rfind("\n", start, min(end, len(source.rstrip()))) + 1
    cut = cut or _cut_inside_a_line(source, start, end)
    following = _reopened(source, cut, fences, tables)
    return cut, following if len(following.opening) <= _LONGEST_OPENING else Segment("")


def _limit(source: str, start: int) -> int:
    ends = (found.end() for limit in _LIMITS if (found := limit.match(source, start)))
    return min(len(source), start + MOST_CHARACTERS, *ends)


def _limit_by_cells(tables: Sequence[re.Match[str]]) -> int | None:
    room = MOST_CELLS
    for table in tables:
        columns = table["rule"].strip("| \t").count("|") + 1
        if columns <= MOST_COLUMNS:
            fitting = max(1, room // columns - 1)
            rows = table["rows"].removesuffix("\n").split("\n", fitting)
            if len(rows) > fitting:
                return table.start("rows") + sum(len(row) + 1 for row in rows[:fitting])
            room -= (len(rows) + 1) * columns
            if room <= 0:
                return table.end()
    return None


def _cut_inside_a_line(source: str, start: int, end: int) -> int:
    middle = (start + end) // 2
    cuts = (found.end() for place in _INSIDE_A_LINE if (found := place.match(source, middle, end)))
    return next(cuts, end)


def _reopened(
    source: str,
    cut: int,
    fences: Sequence[tuple[re.Match[str], int]],
    tables: Sequence[re.Match[str]],
) -> Segment:
    """Returns an empty segment that goes on with whatever `cut` is inside."""
    is_inside_a_line = source[cut - 1] != "\n"
    for fence, stop in fences:
        if fence.end() <= cut < stop:
            opening = _open_items(source, fence.start()) + fence[0]
            return Segment("", opening + _blanked(fence["prefix"]) * is_inside_a_line, True)
    for table in tables:
        if table.start("rows") <= cut < table.end():
            opening = _open_items(source, table.start()) + table["head"]
            if _ends_in_a_table(opening):
                return Segment("", opening + f"{table['prefix']}|" * is_inside_a_line, True)
    return Segment("", WORD_JOINER if is_inside_a_line else _open_items(source, cut))


def _fences(source: str) -> Iterator[tuple[re.Match[str], int | None]]:
    """Yields each fenced code block's first line, and where the block ends if it does."""
    at = 0
    while fence := _FENCE.search(source, at):
        at = fence.end()
        prefix = fence["prefix"]
        is_in_item = bool(prefix and (_ITEM.match(prefix) or _open_items(source, fence.start())))
        if prefix.startswith(("    ", "\t")) and not is_in_item:
            continue  # It is indented code.
        end = _fence_ending(fence["marks"], prefix.count(">"), is_in_item).search(source, at)
        yield fence, end.end() if end else None
        at = end.end() if end else len(source)


@lru_cache(maxsize=16)
def _fence_ending(marks: str, quotes: int, is_in_item: bool) -> re.Pattern[str]:
    margin = r"[ \t]*" if quotes or is_in_item else " {0,3}"
    ending = rf"^(?:[ \t]*>){{{quotes}}}{margin}{marks}{marks[0]}*[ \t]*$\n?"
    # It also ends where its quotation or list item does.
    if quotes:
        ending += r"|^(?![ \t]*>|\Z)"
    elif is_in_item:
        ending += r"|^(?=\S)"
    return re.compile(ending, re.M)


def _open_items(source: str, line_start: int) -> str:
    """Returns Markdown for the list items that a line is inside, with none of their text."""
    earliest = max(0, line_start - _LONGEST_OPENING - MOST_CHARACTERS)
    line = _INDENT.match(source, line_start)
    items: list[str] = []
    while line and line["indent"]:
        less_indented = rf"(?s:.*)^(?P<indent>[ \t]{{0,{len(line['indent']) - 1}}})\S"
        line = re.compile(less_indented, re.M).match(source, earliest, line.start("indent"))
        if line and (item := _ITEM.match(source, line.start("indent"))):
            # An empty heading, since the next line would join a paragraph.
            items.insert(0, f"{item[0]}#\n")
    return "".join(items)


def _blanked(prefix: str) -> str:
    """Turns the start of a block's first line into that of its later lines."""
    return re.sub(r"[^>\t]", " ", prefix)


@lru_cache(maxsize=8)
def _ends_in_a_table(opening: str) -> bool:
    return any(isinstance(block, Table) for block in parse(opening)[-1:])


@lru_cache(maxsize=8)
def _count_reopened_items(opening: str) -> int:
    empty = takewhile(lambda each: isinstance(each, Paragraph) and not each.spans, parse(opening))
    return len(list(empty)) if opening else 0
