"""Judges what stands on the two sides of a gutter: rows to read across, or things apart."""

import re
from bisect import bisect
from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise
from statistics import fmean

from hearthside.documents.readers.layout.geometry import (
    Column,
    Phrase,
    Rules,
    are_aligned,
    are_level,
    usual_height,
)
from hearthside.documents.readers.layout.prose import ignores_paragraphs, is_prose
from hearthside.documents.readers.layout.wording import (
    are_field_names,
    has_digits,
    is_label,
    length_in_words,
)

_POSTCODE = re.compile(
    r"\b([A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}|[A-Z]\d[A-Z] ?\d[A-Z]\d|\d{4} ?[A-Z]{2})\b"
    r"|(?:^|, |- )([A-Z]{1,2}[- ])?(\d{4,6}|\d\d-\d{3}|\d{3} \d\d|\d{4}-\d{3}),? [^\W\d_a-z]"
    r"|[^\W\d_][.,]? (- )?(?!20[0-3]\d\b)\d{4,6}(-\d{4})?(,|$)"
)
_LABELLED = re.compile(r"[^:]{2,35}[^\d:]: ?\S")
# The words that open an address or a signature.
_PARTY = re.compile(
    r"(signed|for (the|and on)|on behalf|yours|accepted|agreed|approved|witness|vendor|landlord"
    r"|(bill|ship|deliver|invoice|sold|remit)\w* (to|from|address))\b|(to|from|for|by) ?:"
    r"|.{0,25}\b(signature|unterschrift)",
    re.IGNORECASE,
)
LONGEST_BLOCK = 12


class Verdict(Enum):
    ACROSS = auto()
    # Running text, which goes on through the strips below.
    COLUMNS = auto()
    BLOCKS = auto()


def judge(left: Sequence[Column], right: Sequence[Column], rules: Rules) -> Verdict:
    """Decides how to read two sides. Each is given as its columns, from the gutter outwards."""
    are_prose = is_prose(left[0]), is_prose(right[0])
    # The last column may be too short to judge, but the sentence before it goes on there.
    ending, opening = left[0].phrases[-1], right[0].phrases[0]
    goes_on = opening.text[0].islower() and ending.text[-1].isalpha() and len(right) == 1
    if are_prose[0] and (are_prose[1] or (goes_on and are_level(opening, left[0].phrases[0]))):
        return Verdict.COLUMNS
    if any(are_prose):
        prose, other = (left[0], right[0]) if are_prose[0] else (right[0], left[0])
        if ignores_paragraphs(other, prose):
            return Verdict.COLUMNS
    if _are_in_two_boxes(left[0], right[0], rules):
        return Verdict.BLOCKS
    # Two columns of figures, such as money in and money out, may never share a line.
    if left[0].has_figures and right[0].has_figures and _have_one_size(left[0], right[0]):
        return Verdict.ACROSS
    y = left[0].phrases[0].middle
    if len(rules.upright(left[-1].right - 1, right[-1].left + 1, y)) > 3:
        return Verdict.ACROSS
    is_apart = (
        _are_out_of_step(left, right)
        or _are_blocks(left, right)
        or _are_drawn_apart(left, right)
        or _is_a_note_beside_totals(left, right)
        or _is_text_beside_fields(left, right)
    )
    return Verdict.BLOCKS if is_apart else Verdict.ACROSS


def open_two_parties(left: Phrase, right: Phrase) -> bool:
    """Tells whether two level phrases each open an address or a signature."""
    if is_label(left.text) != is_label(right.text) or left.text[0].islower():
        return False
    label, colon, _ = left.text.partition(": ")
    are_twins = bool(colon) and right.text.startswith(label + colon)
    return are_twins or bool(_PARTY.match(left.text) and _PARTY.match(right.text))


def are_two_grids(left: Sequence[Column], right: Sequence[Column], rules: Rules) -> bool:
    """Tells whether each side is a framed table with figures, as a bill's taxes and totals are."""
    if min(len(left), len(right)) < 2 or right[0].has_figures:
        return False
    has_figures = left[0].has_figures and right[-1].has_figures
    return has_figures and _are_in_two_boxes(left[0], right[0], rules, least=1)


def _have_one_size(left: Column, right: Column) -> bool:
    return 0.9 < usual_height(left.phrases) / usual_height(right.phrases) < 1.1


def _are_drawn_apart(left: Sequence[Column], right: Sequence[Column]) -> bool:
    """Tells whether a PDF draws all of one side before the other, and they look like no table.

    The order alone says too little: some programs draw a table by columns, or all labels first.
    """
    near = left[0].phrases, right[0].phrases
    first, second = sorted(
        sorted(each.words[0].order for column in side for each in column.phrases)
        for side in (left, right)
    )
    if min(map(len, near)) < 2 or max(map(len, near)) < 3 or first[-1] >= second[0]:
        return False
    if _share_in_step(left, right) < 0.7:
        return True
    if len(left) > 1 and not right[0].has_figures and _is_drawn_by_rows(left):
        return True
    if right[0].has_figures or (left[0].has_figures and not _are_labels(left[-1])):
        return False
    # A table's cells of several lines are drawn in this way too, beside the row's one figure.
    if any(column.has_figures and len(column) == 1 for column in (*left, *right)):
        return False
    has_figures = [any(has_digits(each.text) for each in side) for side in near]
    # Two of a kind, such as "For the Owner" and "For the Hirer".
    are_twins = not set(near[0][0].text.split()).isdisjoint(near[1][0].text.split())
    is_a_party = near[0][0].text.lower() in ("from", "to") or bool(_PARTY.match(near[0][0].text))
    is_whole = has_figures[0] or are_twins or is_a_party
    return is_whole and not _are_labels(left[0]) and not right[-1].has_figures


def _is_drawn_by_rows(side: Sequence[Column]) -> bool:
    inner, outer = ([each.words[0].order for each in side[at].phrases] for at in (0, -1))
    return min(inner) < max(outer) and min(outer) < max(inner)


def _are_in_two_boxes(left: Column, right: Column, rules: Rules, least: int = 2) -> bool:
    """Tells whether each side has a border of its own along the gutter, several lines tall."""
    few = min(left.phrases, right.phrases, key=len)
    boxed = [
        (each, xs)
        for each, below in pairwise(few)
        if (xs := rules.upright(left.right - 1, right.left + 1, (each.middle + below.middle) / 2))
        and xs[-1] - xs[0] > each.height / 2
    ]
    if len(boxed) < max(least, len(few) / 2):
        return False
    # Where a rule joins the borders, what lies between them is a table's empty column.
    first, xs = boxed[0]
    heights = [first.top - step * first.height / 2 for step in range(1, 7)]
    top = next((y for y in heights if not rules.upright(xs[0] - 1, xs[0] + 1, y)), heights[-1])
    return not all(
        rules.crosses((a + b) / 2, top, first.top) or b - a < first.height / 2
        for a, b in pairwise(xs)
    )


def _is_a_note_beside_totals(left: Sequence[Column], right: Sequence[Column]) -> bool:
    """Tells whether one sentence runs on beside several labelled figures."""
    if len(left) > 1 or len(right) < 2 or right[0].has_figures or not right[-1].has_figures:
        return False
    return len(right) < 4 and any(
        length_in_words(line.text) >= 5
        and following.text[0].islower()
        and all(any(are_level(e, f) for f in right[-1].phrases) for e in (line, following))
        for line, following in pairwise(left[0].phrases)
    )


def _is_text_beside_fields(left: Sequence[Column], right: Sequence[Column]) -> bool:
    """Tells whether an address or a note stands beside labels such as "Date" and their values."""
    if len(left) > 1 or len(left[0]) < 2 or left[0].has_figures or _are_labels(left[0]):
        return False
    # With only words at the top, the three are a table under its header.
    if not any(has_digits(column.phrases[0].text) for column in right[1:]):
        return False
    is_aligned = all(are_aligned(*pair) for pair in pairwise(left[0].phrases))
    return is_aligned and 1 < len(right) < 4 and are_field_names([e.text for e in right[0].phrases])


def _are_out_of_step(left: Sequence[Column], right: Sequence[Column]) -> bool:
    """Tells whether the two sides' lines have nothing to do with each other's heights."""
    few, many = sorted((len(left[0]), len(right[0])))
    if few < 2 or many < 3:
        return False
    in_step = _share_in_step(left, right)
    if right[0].has_figures or _are_labels(left[0]):
        # Values may be printed a little off their labels, but have no labels among them.
        has_words = 2 * sum(not has_digits(e.text) for e in right[0].phrases) >= len(right[0])
        return in_step < 0.25 and (len(right) > 1 or (has_words and not _are_labels(left[0])))
    return in_step <= 0.5 and not (left[0].has_figures and len(left) == 1)


def _share_in_step(left: Sequence[Column], right: Sequence[Column]) -> float:
    """Returns the share of the shorter column's lines that stand as a table's cells would."""
    shorter, longer = sorted((left, right), key=lambda side: len(side[0]))
    few, many = shorter[0].phrases, [each for column in longer for each in column.phrases]
    middles = [each.middle for each in many]
    # A cell of one line may be centred beside a cell of two, but then takes the room of two.
    closest = min(b.middle - a.middle for a, b in pairwise(few))
    pairs = pairwise(each.middle for each in longer[0].phrases)
    middles = sorted(middles + [(a + b) / 2 for a, b in pairs if closest > 1.1 * (b - a)])
    bottoms = sorted(each.bottom for each in many)

    def has(heights: list[float], height: float, slack: float) -> bool:
        return bisect(heights, height - slack) < bisect(heights, height + slack)

    return fmean(
        has(middles, each.middle, 0.12 * each.height)
        or has(bottoms, each.bottom, 0.12 * each.height)
        for each in few
    )


def _are_blocks(left: Sequence[Column], right: Sequence[Column]) -> bool:
    """Tells whether the sides are addresses or lists of labelled values, each whole in itself."""
    if max(len(left[0]), len(right[0])) > LONGEST_BLOCK or right[0].has_figures:
        return False
    # Figures next to an address make it a table's column of descriptions.
    is_address = [
        _is_address(side[0]) and not (len(side) > 1 and side[1].has_figures)
        for side in (left, right)
    ]
    has_values = _has_own_labels(left[0]) or (len(left) > 1 and _are_labels(left[1]))
    if is_address[1] and len(left) == 2 and not any(has_digits(e.text) for e in left[1].phrases):
        has_values |= has_digits(left[0].phrases[0].text)
    # A column whose lines label themselves has no need of the one beside it.
    are_two_lists = len(left) == len(right) == 1 and min(len(left[0]), len(right[0])) > 2
    if are_two_lists and not left[0].has_figures and (has_values or _has_own_labels(right[0])):
        return not _are_labels(left[0])
    if len(left) == 1 and len(left[0]) > 2 and _are_labels(right[0]) and len(right) == 2:
        return not (left[0].has_figures or _are_labels(left[0]))
    opens_anew = is_address[1] or _has_own_labels(right[0]) or _are_labels(right[0])
    return is_address[0] or (has_values and opens_anew and len(left[0]) > 1)


def _is_address(column: Column) -> bool:
    postcodes = sum(bool(_POSTCODE.search(each.text)) for each in column.phrases[1:])
    return len(column) >= 3 and 0 < postcodes <= max(2, len(column) / 2) and not column.has_figures


def _are_labels(column: Column) -> bool:
    return 2 * sum(is_label(each.text) for each in column.phrases) > len(column)


def _has_own_labels(column: Column) -> bool:
    return 2 * sum(bool(_LABELLED.match(each.text)) for each in column.phrases) >= len(column)
