"""Builds words from single characters, where PDFium's own words cannot be trusted.

It runs together what is raised or far apart, and shuffles text that is drawn twice.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from hearthside.documents.readers.layout.content import Word
from hearthside.documents.readers.layout.phrases import WIDEST_SPACE

# Older typesetters draw an accent as a character of its own, over its letter.
_ACCENTS = dict(
    zip(
        "`´ˆ˜¯˘˙¨˚˝ˇ¸˛",
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328",
        strict=True,
    )
)
# In heights of the text. Letters in a word are closer, and words in a line further apart.
_NARROWEST_SPACE = 0.13


class Character(NamedTuple):
    box: Word
    baseline: float


def split_apart(characters: Sequence[Character], space: float = WIDEST_SPACE) -> Iterator[Word]:
    """Splits characters at gaps, and marks raised digits: PDFium makes 5001 of 500¹."""
    boxes = [each.box for each in characters]
    height = max(box.bottom - box.top for box in boxes) or 1.0
    gaps = [max(b.left - a.right, a.left - b.right) / height for a, b in pairwise(boxes)]
    # A heading may have its letters spaced out evenly.
    is_spaced_out = len(gaps) > 1 and max(gaps) - min(gaps) < 0.2 and max(gaps) < 1
    text, start = boxes[0].text, 0
    for at, gap in enumerate(gaps, 1):
        letter = boxes[at].text
        rise = (characters[at - 1].baseline - characters[at].baseline) / height
        if (
            abs(rise) > 0.6
            or _is_initial(boxes[at - 1], boxes[at])
            or (gap > space and not is_spaced_out)
        ):
            yield _word(text, boxes[start:at])
            text, start = "", at
        elif text[-1].isdigit() and rise > 1 / 8 and (letter.isdigit() or letter in "-−–"):
            text += "^"
        elif text[-1].isdigit() and rise < -1 / 8 and letter.isdigit():
            text += " "
        text += letter
    yield _word(text, boxes[start:])


def unshuffled(characters: Sequence[Character]) -> list[Word] | None:
    """Reads a line from left to right, each character once. None if two texts overprint."""
    kept: list[Character] = []
    accents = [each.box for each in characters if each.box.text in _ACCENTS]
    for each in sorted(characters, key=lambda each: each.box.left):
        box, under = each.box, [e.box for e in kept[-3:] if _is_over(e.box, each.box)]
        if box.text in _ACCENTS and any(_is_over(box, e.box) for e in characters if e != each):
            continue
        if marks := [_ACCENTS[e.text] for e in accents if e != box and _is_over(e, box)]:
            letter = unicodedata.normalize("NFC", box.text.replace("ı", "i") + marks[0])
            each = each._replace(box=box._replace(text=letter))
        if any(other.text == each.box.text and other.order != box.order - 1 for other in under):
            continue
        # The letters of a ligature share its place.
        if any(abs(other.order - box.order) > 2 for other in under):
            return None
        kept.append(each)
    return list(split_apart(kept, _NARROWEST_SPACE)) if kept else None


def _is_initial(letter: Word, following: Word) -> bool:
    return letter.text.isupper() and letter.bottom - letter.top > 1.8 * (
        following.bottom - following.top
    )


def _is_over(one: Word, other: Word) -> bool:
    shared = min(one.right, other.right) - max(one.left, other.left)
    return shared > 0.6 * min(one.right - one.left, other.right - other.left)


def _word(text: str, boxes: Sequence[Word]) -> Word:
    # The middle one by height is neither raised nor a large initial.
    usual = sorted(boxes, key=lambda box: box.bottom - box.top)[len(boxes) // 2]
    left, right = min(box.left for box in boxes), max(box.right for box in boxes)
    return usual._replace(text=text, left=left, right=right, order=boxes[0].order)
