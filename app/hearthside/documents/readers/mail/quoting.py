"""Splits an email's body into the messages that it quotes. What is unsure stays as it stands."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import pairwise

from hearthside.documents.outline import Block, Grid, text_of
from hearthside.documents.readers.html_colours import unmarked
from hearthside.documents.readers.html_tables import Line
from hearthside.documents.readers.mail.answers import answering, sort_out_answers
from hearthside.documents.readers.mail.introductions import (
    MOST_LINES,
    Introduction,
    attribution,
    header_block,
    is_sender_label,
)
from hearthside.documents.readers.mail.letters import Letter, Remark

# Windows puts marks of direction all through a date.
_UNSEEN = re.compile("[\u200b\u200e\u200f\u202a-\u202e\ufeff]")
# A quoted line that is this long may have been wrapped again, with no mark on the rest.
_WRAPPED_FROM = 65


def split(letter: Letter, body: Sequence[Line]) -> list[Letter]:
    """Fills `letter` with its own words, and returns it after those it quotes, oldest first."""
    letters = _Splitter(letter, list(_single_lines(body))).letters()
    sort_out_answers(letters)
    quoted = letters[:0:-1]
    # Each quotes an older one, unless the dates say otherwise by more than time zones could.
    days = [date.fromisoformat(each.sent[:10]) for each in quoted if each.sent]
    if len(days) == len(quoted) and any((a - b).days > 1 for a, b in pairwise(days)):
        quoted.sort(key=lambda each: each.sent)
    return [*quoted, letter]


def _single_lines(body: Sequence[Line]) -> Iterator[Line]:
    for depth, block in body:
        if not isinstance(block, Grid):
            yield from (Line(depth, line) for line in text_of(block).split("\n"))
        elif len(block.rows[0]) == 2 and header_block(rows := _as_fields(block)):
            yield from (Line(depth, row) for row in rows)  # As Thunderbird forwards.
        else:
            yield Line(depth, block)


def _as_fields(grid: Grid) -> list[str]:
    rows = [" ".join(unmarked(" ".join(row)).split()) for row in grid.rows[:MOST_LINES]]
    return rows if len(rows) == len(grid.rows) and any(map(is_sender_label, rows)) else [""]


class _Splitter:
    def __init__(self, letter: Letter, lines: list[Line]) -> None:
        self._lines = lines
        self._texts = [
            " ".join(_UNSEEN.sub("", unmarked(block)).split()) if isinstance(block, str) else "|"
            for _, block in lines
        ]
        self._letters = [letter]
        # Whose words the lines at each depth are.
        self._writers = {0: letter}
        # Each place where a writer goes on after a quotation: the writer, the quoted, and how many
        # blocks each had by then.
        self._answers: list[tuple[Letter, int, Letter, int]] = []

    def letters(self) -> list[Letter]:
        """Returns the messages in the order in which they begin."""
        at, last_depth, last_writer, last_text = 0, 0, self._letters[0], ""
        while at < len(self._lines):
            depth, block = self._lines[at]
            if self._texts[at] and (found := self._introduction(at, depth > last_depth)):
                introduction, last_depth = found
                last_writer, last_text = self._begin(at, introduction, last_depth), ""
                at += introduction.line_count
                continue
            if self._is_rest_of_quoted_line(at):
                depth = last_depth
            # What is quoted after "The lease says:" need not be from the earlier message.
            is_excerpt = depth > last_depth and self._announces_excerpt(last_writer, last_text)
            own_depth = max(n for n in self._writers if n <= (last_depth if is_excerpt else depth))
            writer = self._writers[own_depth]
            if self._texts[at] and not is_excerpt:
                if depth < last_depth and writer is not last_writer:
                    self._answers.append(
                        (writer, len(writer.body), last_writer, len(last_writer.body))
                    )
                last_depth, last_writer, last_text = depth, writer, self._texts[at]
            if self._texts[at] and depth > own_depth and isinstance(block, str):
                block = "> " * (depth - own_depth) + block
            writer.body.append(block)
            at += 1
        self._show_questions()
        return self._letters

    def _announces_excerpt(self, writer: Letter, text: str) -> bool:
        return text.endswith(":") and bool(self._answers) and self._answers[-1][0] is writer

    def _introduction(self, at: int, opens_quote: bool) -> tuple[Introduction, int] | None:
        """Returns the introduction that starts at a line, and the depth of its message."""
        depth, lines = self._lines[at].depth, self._from(at)
        if found := header_block(lines):
            # Some programs mark the body as quoted, and not its headers.
            after = self._next_text(at + found.line_count)
            if self._depth(after) == depth + 1:
                below = self._from(after)
                return found, depth + (not (attribution(below) or header_block(below)))
            return found, depth
        if not (found := attribution(lines)):
            return None
        after = self._next_text(at + found.line_count)
        if self._depth(after) > depth:
            # Apple Mail puts the line inside the quotation, so there it is for its own depth.
            inner = attribution(self._from(after)) if opens_quote else None
            if inner and self._depth(self._next_text(after + inner.line_count)) == depth + 1:
                return found, depth
            return found, self._depth(after) if not inner and opens_quote else depth + 1
        # A sentence that goes on after "wrote:" is the writer's own.
        is_certain = found.is_certain and (
            "@" in found.sender or not "".join(self._texts[after : after + 1])[:1].islower()
        )
        if self._depth(after) == depth and (opens_quote or is_certain):
            return found, depth
        return None

    def _begin(self, at: int, introduction: Introduction, depth: int) -> Letter:
        head = list(filter(None, self._texts[at : at + introduction.line_count]))
        if not any(map(is_sender_label, head)) and head[-1].endswith(":"):
            head = [" ".join(head)]
        letter = Letter(introduction.sender, introduction.sent, head)
        self._writers = {each: w for each, w in self._writers.items() if each < depth}
        self._writers[depth] = letter
        self._letters.append(letter)
        return letter

    def _from(self, at: int) -> list[str]:
        """Returns the next lines of one depth, as many as an introduction could take."""
        texts, depth = self._texts, self._lines[at].depth
        # Most lines are plainly none, and this keeps them cheap.
        if not any(mark in text for text in texts[at : at + 3] for mark in (":", "：", "@", "--")):
            return [""]
        last = min(at + MOST_LINES, len(texts))
        return texts[at : next((n for n in range(at, last) if self._depth(n) != depth), last)]

    def _next_text(self, at: int) -> int:
        return next((n for n in range(at, len(self._texts)) if self._texts[n]), len(self._texts))

    def _depth(self, at: int) -> int:
        return self._lines[at].depth if at < len(self._lines) else -1

    def _is_rest_of_quoted_line(self, at: int) -> bool:
        before, text = self._texts[at - 1] if at else "", self._texts[at]
        return (
            _WRAPPED_FROM <= len(before) <= 80
            and self._depth(at - 1) == self._depth(at + 1) > self._depth(at)
            and (before[-1].isalnum() or before[-1] == ",")
            and text[:1].islower()
            and len(text) < 20
        )

    def _show_questions(self) -> None:
        """Says what each answer between quoted lines is to, since "Yes" alone says nothing."""
        interrupted = {quoted for *_, quoted, end in self._answers if _has_text(quoted.body, end)}
        counts = Counter(writer for writer, *_ in self._answers)
        starts: dict[Letter, int] = {}
        remarks: dict[Letter, dict[int, Remark]] = {}
        for writer, at, quoted, end in self._answers:
            question = quoted.body[starts.get(quoted, 0) : end]
            starts[quoted] = end
            is_between = quoted in interrupted or counts[writer] > 1
            if is_between and text_of(writer.body[at]).strip() != "--":
                remarks.setdefault(writer, {})[at] = answering(quoted, question)
        for writer, found in remarks.items():
            writer.body = [
                each
                for at, block in enumerate(writer.body)
                for each in ((found[at], block) if at in found else (block,))
            ]


def _has_text(blocks: Sequence[Block], start: int) -> bool:
    return any(text_of(blocks[at]).strip() for at in range(start, len(blocks)))
