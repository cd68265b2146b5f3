"""Cuts a text into pieces that a small model can get through, and that rejoin exactly."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from hearthside.common.cancellation import cancellable
from hearthside.documents.analysis.sentences import LIST_MARKER, split_text
from hearthside.documents.editable import EditableText, Mark
from hearthside.features.rewrite.task import Piece

_CELL = re.compile(r"[^|\s](?:[^|]*[^|\s])?")
_FENCED = re.compile(r"^```.*?^```", re.M | re.S)
_WITHOUT_LEADING_MARKS = re.compile(r"\w(?:.*\S)?", re.S)

_MarkedSpan = tuple[int, int, tuple[Mark, ...]]


def cut(text: str, most_characters: int) -> list[Piece]:
    """Cuts a text into pieces of at most `most_characters`.

    Every character is in some piece's `lead` or `before`. Code blocks and bare list markers are
    only ever in a `lead`.
    """
    # Code blocks are blanked and not removed, so that every offset stays right.
    prose = _FENCED.sub(lambda code: "\n" * len(code[0]), text)
    return _pieces(text, ((*span, ()) for span in _spans(prose, most_characters)))


def cut_file(file: EditableText, done: int, most_characters: int, isolates: bool) -> list[Piece]:
    """Cuts a file's text, from character `done` on, into pieces that each lie in one segment.

    If it `isolates`, a sentence with marks is a piece of its own, so that they cannot stray far.
    """

    def spans() -> Iterator[_MarkedSpan]:
        offset = -done
        for segment in file.segments:
            offset += len(segment.lead)
            marks = segment.marks
            for start, end in _spans(segment.text, most_characters, marks if isolates else ()):
                start = max(start, -offset)
                if start < end:
                    yield offset + start, offset + end, _marks_within(marks, start, end)
            offset += len(segment.text)

    return _pieces(file.text[done:], spans())


def sentences_of(text: str) -> list[Piece]:
    """Cuts a text into one piece for each sentence."""
    spans = [sentence.excerpts[0][1:] for sentence in split_text(text)]
    return [
        Piece(text[done:start], text[start:end])
        for (_, done), (start, end) in pairwise([(0, 0), *spans])
    ]


def between_fields(piece: Piece) -> list[Piece]:
    """Cuts a piece at its locked marks, whose text then is only in a `lead`."""
    text = piece.before
    locked = [(each.start, each.end) for each in piece.marks if each.kind == "locked"]
    spans = []
    for (_, start), (end, _) in pairwise([(0, 0), *locked, (len(text), 0)]):
        if words := _WITHOUT_LEADING_MARKS.search(text, start, end):
            spans.append((*words.span(), _marks_within(piece.marks, *words.span())))
    return _pieces(text, spans)


def _pieces(text: str, spans: Iterable[_MarkedSpan]) -> list[Piece]:
    pieces = []
    done = 0
    for start, end, marks in cancellable(spans):
        pieces.append(Piece(text[done:start], text[start:end], marks=marks))
        done = end
    return [*pieces, Piece(text[done:], "")] if text[done:] else pieces


def _marks_within(marks: Sequence[Mark], start: int, end: int) -> tuple[Mark, ...]:
    """Moves marks into a piece. Those that any new wording of it would keep are left out."""
    return tuple(
        Mark(max(start, mark.start) - start, min(end, mark.end) - start, mark.kind)
        for mark in marks
        if start < mark.end
        and mark.start < end
        and (mark.kind == "locked" or start < mark.start or mark.end < end)
    )


def _spans(text: str, most: int, marks: Sequence[Mark] = ()) -> Iterator[tuple[int, int]]:
    runs: list[tuple[int, int]] = []
    for sentence in split_text(text):
        _, start, end = sentence.excerpts[0]
        if sentence.opens_paragraph and (marker := LIST_MARKER.match(text, start, end)):
            start = marker.end()
        # A line that ends with its sentence may be a paragraph, however short the lines are.
        may_join = runs and "\n" not in text[runs[-1][1] : start] and end - runs[-1][0] <= most
        if may_join and not _marks_within(marks, runs[-1][0], end):
            start = runs.pop()[0]
        runs.append((start, end))
    for start, end in runs:
        is_row = " | " in text[start:end]
        for first, last in (
            [c.span() for c in _CELL.finditer(text, start, end)] if is_row else [(start, end)]
        ):
            yield from _split_long_span(text, first, last, most)


def _split_long_span(text: str, start: int, end: int, most: int) -> Iterator[tuple[int, int]]:
    """Splits a span that is longer than `most`, at a comma or a space if there is one.

    Only in a very small context is a single sentence too long.
    """
    while end - start > most:
        gaps = (text.rfind(gap, start + most // 2, start + most) for gap in (", ", " "))
        stop = next((at + 1 for at in gaps if at > 0), start + most)
        yield start, start + len(text[start:stop].rstrip())
        start = end - len(text[stop:end].lstrip())
    yield start, end
