"""Cuts a text into pieces that a small model can get through, and that rejoin exactly."""

import re
from collections.abc import Iterator
from itertools import pairwise

from hearthside.common.cancellation import cancellable
from hearthside.documents.analysis.sentences import LIST_MARKER, split_text
from hearthside.features.rewrite.task import Piece

_CELL = re.compile(r"[^|\s](?:[^|]*[^|\s])?")
_FENCED = re.compile(r"^```.*?^```", re.M | re.S)


def cut(text: str, most_characters: int) -> list[Piece]:
    """Cuts a text into pieces of at most `most_characters`.

    Every character is in some piece's `lead` or `before`. Code blocks and bare list markers are
    only ever in a `lead`.
    """
    pieces = []
    done = 0
    # Code blocks are blanked and not removed, so that every offset stays right.
    prose = _FENCED.sub(lambda code: "\n" * len(code[0]), text)
    for start, end in cancellable(_spans(prose, most_characters)):
        pieces.append(Piece(text[done:start], text[start:end]))
        done = end
    return [*pieces, Piece(text[done:], "")] if text[done:] else pieces


def sentences_of(text: str) -> list[Piece]:
    """Cuts a text into one piece for each sentence."""
    spans = [sentence.excerpts[0][1:] for sentence in split_text(text)]
    return [
        Piece(text[done:start], text[start:end])
        for (_, done), (start, end) in pairwise([(0, 0), *spans])
    ]


def _spans(text: str, most: int) -> Iterator[tuple[int, int]]:
    runs: list[tuple[int, int]] = []
    for sentence in split_text(text):
        _, start, end = sentence.excerpts[0]
        if sentence.opens_paragraph and (marker := LIST_MARKER.match(text, start, end)):
            start = marker.end()
        # A line that ends with its sentence may be a paragraph, however short the lines are.
        if runs and "\n" not in text[runs[-1][1] : start] and end - runs[-1][0] <= most:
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
