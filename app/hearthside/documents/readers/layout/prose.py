"""Tells a column of running text from a column of cells."""

from itertools import pairwise

from hearthside.documents.readers.layout.geometry import (
    Column,
    Phrase,
)
from hearthside.documents.readers.layout.wording import (
    is_figure,
    length_in_words,
    runs_on,
)


def is_prose(column: Column) -> bool:
    """Tells whether a column is running text: lines that are full, and go on in the next."""
    if len(column) < 3:
        return False
    wrapped = [pair for pair in pairwise(column.phrases) if _is_wrapped(*pair, column)]
    running = sum(runs_on(line.text, following.text) for line, following in wrapped)
    return len(wrapped) >= max(2, 0.4 * len(column)) and running >= 0.3 * len(wrapped)


def _is_wrapped(line: Phrase, following: Phrase, column: Column) -> bool:
    width = column.right - column.left
    return (
        0 < following.middle - line.middle < 2 * line.height
        and length_in_words(line.text) >= 3
        and line.right - line.left > min(0.6 * width, 10 * line.height)
        and not is_figure(line.text)
    )


def ignores_paragraphs(other: Column, prose: Column) -> bool:
    """Tells whether text runs on beside the middle of sentences, as no cell beside a cell does."""
    middles = [
        following
        for line, following in pairwise(prose.phrases)
        if _is_wrapped(line, following, prose) and runs_on(line.text, following.text)
    ]
    beside = [
        each
        for each in other.phrases
        if any(abs(each.middle - line.middle) < 0.7 * line.height for line in middles)
    ]
    if len(beside) == len(other) and len(middles) > 8 * len(other):
        return True  # A word or two in the margin, or in a picture.
    if other.has_figures:
        # A cell's figure may be at its middle or its foot, but not on each of its lines.
        return len(beside) >= 3 and any(
            b.top - a.bottom < a.height / 2 for a, b in pairwise(beside)
        )
    return len(beside) >= 2 and len(beside) > 0.25 * len(other)
