"""Reads a form whose labels stand over their values, which would otherwise look like a table."""

from collections.abc import Sequence
from itertools import pairwise
from math import inf

from hearthside.documents.readers.layout.geometry import Line, Rules, overlap, phrases_of
from hearthside.documents.readers.layout.wording import is_figure, is_label, is_price

_SMALLER = 0.93


def fields_of(lines: Sequence[Line], rules: Rules) -> list[str]:
    """Gives each label with its value. It is empty if the lines are no such form."""
    sizes = [max(each.height for each in line.phrases) for line in lines]
    tallest = max(sizes)
    starts = [at for at, size in enumerate(sizes) if size < _SMALLER * tallest]
    # One line of small print over several others is a table's header.
    if len(starts) < 2 or starts[0] or starts[-1] == len(lines) - 1:
        starts = list(range(0, len(lines), 2))
        if len(lines) % 2:
            return []
    bands = [lines[start:end] for start, end in pairwise([*starts, len(lines)])]
    is_one_item = len(lines) == 2 and sum(is_price(e.text) for e in lines[1].phrases) > 1
    # Boxes of the same widths all the way down are a table's.
    is_uneven = len({tuple(map(round, rules.upright(-inf, inf, e.middle))) for e in lines}) > 1
    if is_one_item or not all(_is_labelled(band, rules, is_uneven) for band in bands):
        return []
    return [
        " ".join([label.text, *(e.text for e in phrases_of(band[1:]) if overlap(e, label) > 0)])
        for band in bands
        for label in band[0].phrases
    ]


def is_a_boxed_value(line: Line, rules: Rules) -> bool:
    value, *others = line.phrases
    return not others and bool(rules.upright(value.left - value.height, value.left, line.middle))


def _is_labelled(band: Sequence[Line], rules: Rules, may_be_boxed: bool) -> bool:
    """Tells whether the first of some lines has a label for each phrase of the others."""
    labels, below = band[0].phrases, band[min(1, len(band) - 1)]
    if any(is_figure(each.text) for each in labels) or any(
        sum(overlap(value, label) > 0 for label in labels) != 1 for value in phrases_of(band[1:])
    ):
        return False
    first, last = labels[0], labels[-1]
    level = rules.level(band[0].middle, band[-1].middle)
    if any(left < first.centre and last.centre < right for left, right in level):
        return False
    return (
        all(is_label(each.text) for each in labels)
        or band[0].height < _SMALLER * below.height
        or (may_be_boxed and bool(rules.upright(first.right, last.left, below.middle)))
    )
