"""Finds where the words of a PDF page's text layer stand, with the page turned to suit its text."""

import ctypes
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise, repeat

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from numpy.typing import NDArray

from hearthside.documents.document import Box
from hearthside.documents.readers.layout.content import Word
from hearthside.documents.readers.layout.phrases import WIDEST_SPACE
from hearthside.documents.readers.layout.wording import is_right_to_left
from hearthside.documents.readers.pdf.characters import LINE_END_HYPHEN
from hearthside.documents.readers.pdf.irregular import Character, split_apart, unshuffled

Boxes = NDArray[np.float64]
Flags = NDArray[np.bool_]
Indexes = NDArray[np.intp]

# By the code of a character. The last entry stands for all higher codes.
_IS_INK = np.ones(0x3002, bool)
_IS_INK[[ord(each) for each in " \t\r\n\xa0\u2002\u2003\u2009\u202f\u3000"]] = False
_ASCENT_AND_DESCENT = np.array([-0.9, 0.25])
_SLANTED = -1
# So many words with plain spaces between them are a line of prose, which needs no more thought.
_PROSE_WORDS = 8
# With plain addresses for arguments, a call takes a third of the time.
_loose_box = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p)(
    ctypes.cast(raw.FPDFText_GetLooseCharBox, ctypes.c_void_p).value or 0
)


@dataclass(frozen=True)
class PlacedText:
    words: list[Word]
    # Text that runs another way, outside the rest: a stamp in the margin, or a watermark.
    asides: list[str]
    # The quarter turns that bring the page upright.
    turns: int


def upright(boxes: Sequence[Box] | Boxes, turns: int) -> Boxes:
    """Turns boxes from PDF's space into a `Word`'s left, top, right and bottom."""
    left, low, right, high = np.asarray(boxes, float).reshape(-1, 4).T
    for _ in range(turns):
        left, low, right, high = -high, left, -low, right
    return np.stack([left, -high, right, -low], axis=1)


def place_text(layer: pdfium.PdfTextPage, text: str, rules: Sequence[Box]) -> PlacedText:
    codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)
    is_ink = _IS_INK.take(codes, mode="clip")
    goes_on = is_ink[:-1] & is_ink[1:] & (codes[:-1] != ord(LINE_END_HYPHEN))
    firsts = np.flatnonzero(is_ink & ~np.append(False, goes_on)[: len(codes)])
    lasts = np.flatnonzero(is_ink & ~np.append(goes_on, False)[: len(codes)])
    if not len(firsts):
        return PlacedText([], [], 0)
    # Asking for every character's place would double a page's cost. The ends of each word, and
    # of each number inside one, show whether it needs a closer look.
    is_digit = (codes >= ord("0")) & (codes <= ord("9"))
    after, before = np.roll(is_digit, 1), np.roll(is_digit, -1)
    is_asked = is_digit & ~(after & before)
    is_asked |= ((codes == ord(".")) | (codes == ord(","))) & (after | before)
    is_asked[firsts] = is_asked[lasts] = True
    asked = np.flatnonzero(is_asked)
    found = _boxes_at(layer, asked)
    starts, ends = np.searchsorted(asked, firsts), np.searchsorted(asked, lasts)
    directions = _directions(layer, firsts, found[starts], found[ends])
    votes = np.bincount(directions[directions >= 0], (lasts - firsts + 1)[directions >= 0], 4)
    turns = int(votes.argmax())
    found = upright(found, turns)
    is_level = np.repeat(directions == turns, ends - starts + 1)
    found[is_level] = _sized_by_font(layer, asked[is_level], found[is_level], turns)
    lowest, highest = np.minimum.reduceat(found, starts), np.maximum.reduceat(found, starts)
    boxes = np.concatenate([lowest[:, :2], highest[:, 2:]], axis=1)
    heights = found[starts, 3] - found[starts, 1]
    is_along = directions == turns
    is_plain = (
        is_along
        & (highest[:, 3] - lowest[:, 3] < heights / 8)
        & (boxes[:, 2] - boxes[:, 0] < (lasts - firsts + 1.5) * 0.7 * heights)
    )
    # Right-to-left text goes back by nature.
    is_back = np.append(False, np.diff(found[:, 0]) < -0.1) & (codes[asked] < 0x590)
    is_back[starts] = False
    words: list[Word] = []
    is_done = ~is_along
    for line in _shuffled_lines(boxes, is_along, np.logical_or.reduceat(is_back, starts)):
        indexes = [index for at in line for index in range(firsts[at], lasts[at] + 1)]
        said = "".join(text[index] for index in indexes)
        if not is_right_to_left(said) and (
            again := unshuffled(_characters(layer, text, indexes, turns))
        ):
            words += map(_rewritten, again)
            is_done[line] = True
    is_plain &= ~is_done
    spaces = _widest_spaces(codes, is_digit, firsts, lasts)
    for first, last in _prose_lines(boxes, is_plain, spaces, upright(rules, turns)):
        span = range(firsts[first], lasts[last] + 1)
        if is_plain[first]:
            left, top, _, bottom = boxes[first].tolist()
            said = _written(text[span.start : span.stop])
            words.append(Word(said, left, top, float(boxes[last, 2]), bottom, span.start))
        elif not is_done[first]:
            words += map(_rewritten, split_apart(_characters(layer, text, span, turns)))
    asides = []
    for direction, group in groupby(np.flatnonzero(~is_along).tolist(), lambda at: directions[at]):
        for line in _turned_lines(list(group), boxes):
            said = _written(" ".join(text[firsts[at] : lasts[at] + 1] for at in line))
            word = _as_if_level(said, boxes[line])
            if direction % 2 != turns % 2 and direction != _SLANTED and _is_among(word, words):
                words.append(word)
            else:
                asides.append(said)
    return PlacedText(words, asides, turns)


def _boxes_at(layer: pdfium.PdfTextPage, indexes: Indexes) -> Boxes:
    found = np.zeros((len(indexes), 4), np.float32)
    places = range(found.ctypes.data, found.ctypes.data + found.nbytes, found.strides[0])
    handle = ctypes.cast(layer.raw, ctypes.c_void_p)
    sum(map(_loose_box, repeat(handle), indexes.tolist(), places))
    return np.where(np.isfinite(found), found, 0).astype(float)[:, [0, 3, 2, 1]]


def _sized_by_font(layer: pdfium.PdfTextPage, indexes: Indexes, boxes: Boxes, turns: int) -> Boxes:
    """Gives boxes the height of their font's size. Fonts declare from 0.7 to 3 times as much."""
    heights = (boxes[:, 3] - boxes[:, 1]).round(2)
    _, samples, kinds = np.unique(heights, return_index=True, return_inverse=True)
    shifts, matrix = np.zeros((len(samples), 4)), raw.FS_MATRIX()
    baselines = _baselines(layer, indexes[samples].tolist(), turns)
    for kind, (at, baseline) in enumerate(zip(samples, baselines, strict=True)):
        raw.FPDFText_GetMatrix(layer.raw, index := int(indexes[at]), matrix)
        size = abs(raw.FPDFText_GetFontSize(layer.raw, index)) * math.hypot(matrix.c, matrix.d)
        # A font of bitmaps has no size to go by.
        if size / 2 < heights[at] < 4 * size:
            shifts[kind, [1, 3]] = baseline + size * _ASCENT_AND_DESCENT - boxes[at, [1, 3]]
    return boxes + shifts[kinds]


def _baselines(layer: pdfium.PdfTextPage, indexes: Sequence[int], turns: int) -> list[float]:
    x, y = ctypes.c_double(), ctypes.c_double()
    origins = []
    for at in indexes:
        raw.FPDFText_GetCharOrigin(layer.raw, at, x, y)
        origins.append((x.value, y.value, x.value, y.value))
    return list(upright(origins, turns)[:, 1].tolist())


def _directions(layer: pdfium.PdfTextPage, firsts: Indexes, first: Boxes, last: Boxes) -> Indexes:
    """Gives the quarter turns that would bring each word upright."""
    directions = np.zeros(len(firsts), np.intp)
    runs_right = (last[:, 0] > first[:, 0]) & (np.abs(last[:, 1] - first[:, 1]) < 0.01)
    for at in np.flatnonzero(~runs_right).tolist():
        quarters = raw.FPDFText_GetCharAngle(layer.raw, int(firsts[at])) / (math.pi / 2)
        # Imitation italics lean by up to 20 degrees.
        directions[at] = round(quarters) % 4 if abs(quarters - round(quarters)) < 0.23 else _SLANTED
    return directions


def _widest_spaces(
    codes: NDArray[np.uint32], is_digit: Flags, firsts: Indexes, lasts: Indexes
) -> NDArray[np.float64]:
    """Gives, for each gap between two words, how wide it may be in a line of prose."""
    # Some typists leave two spaces after a sentence. Two numbers may be two cells.
    is_double = (codes[lasts[:-1]] == ord(".")) & (firsts[1:] - lasts[:-1] == 3)
    is_number = is_digit[firsts] & is_digit[lasts]
    return np.select([is_double, is_number[1:] & is_number[:-1]], [0.55, 0], WIDEST_SPACE)


def _prose_lines(
    boxes: Boxes, is_plain: Flags, spaces: NDArray[np.float64], rules: Boxes
) -> list[tuple[int, int]]:
    """Lists the first and last word of each line of prose, and every other word by itself."""
    left, top, right, bottom = boxes.T
    gaps, heights = left[1:] - right[:-1], (bottom - top)[1:]
    follows = (np.abs(bottom[1:] - bottom[:-1]) < heights / 8) & is_plain[1:] & is_plain[:-1]
    follows &= (gaps > 0) & (gaps < spaces * heights)
    spans = []
    for start, end in pairwise([0, *(np.flatnonzero(~follows) + 1).tolist(), len(boxes)]):
        is_prose = end - start >= _PROSE_WORDS
        if is_prose and len(rules):
            # A rule may divide it into cells, or strike some of it out.
            is_beside = (rules[:, 0] < right[end - 1]) & (rules[:, 2] > left[start])
            inset = (bottom[start] - top[start]) / 4
            is_level = (rules[:, 1] < bottom[start] - inset) & (rules[:, 3] > top[start] + inset)
            is_prose = not (is_beside & is_level).any()
        spans += [(start, end - 1)] if is_prose else [(at, at) for at in range(start, end)]
    return spans


def _shuffled_lines(boxes: Boxes, is_along: Flags, goes_back: Flags) -> list[list[int]]:
    """Lists the words of each line in which words overlap, or letters are out of order."""
    along = np.flatnonzero(is_along)
    left, top, right, bottom = boxes[along].T
    by_height = np.argsort(bottom)
    lines = np.empty(len(along), np.intp)
    is_lower = np.diff(bottom[by_height], prepend=0) > (bottom - top)[by_height] / 4
    lines[by_height] = np.cumsum(is_lower)
    order = np.lexsort((left, lines))
    one, following = order[:-1], order[1:]
    overlaps = right[one] - left[following] > (bottom - top)[one] / 5
    doubtful = {*lines[one[overlaps & (lines[one] == lines[following])]], *lines[goes_back[along]]}
    return [along[lines == line].tolist() for line in doubtful]


def _characters(
    layer: pdfium.PdfTextPage, text: str, indexes: Sequence[int], turns: int
) -> list[Character]:
    asked = np.array(indexes)
    boxes = _sized_by_font(layer, asked, upright(_boxes_at(layer, asked), turns), turns).tolist()
    baselines = _baselines(layer, indexes, turns)
    return [
        Character(Word._make((text[at], *box, at)), baseline)
        for at, box, baseline in zip(indexes, boxes, baselines, strict=True)
    ]


def _written(text: str) -> str:
    if not text.isascii():
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    elif text.isprintable() and "  " not in text:
        return text
    return " ".join(text.replace(LINE_END_HYPHEN, "-").split())


def _rewritten(word: Word) -> Word:
    return word._replace(text=_written(word.text))


def _turned_lines(indexes: list[int], boxes: Boxes) -> Iterator[list[int]]:
    line = indexes[:1]
    for last, at in pairwise(indexes):
        gap = max(*(boxes[at, :2] - boxes[last, 2:]), *(boxes[last, :2] - boxes[at, 2:]))
        thickness = min(boxes[at, 2:] - boxes[at, :2])
        if at != last + 1 or gap > thickness or (gap > 0 and _is_beside(boxes[last], boxes[at])):
            yield line
            line = []
        line.append(at)
    yield line


def _is_beside(one: Boxes, other: Boxes) -> bool:
    """Tells whether two upright words are in neighbouring columns."""
    is_upright = one[3] - one[1] > one[2] - one[0]
    return bool(is_upright and (other[0] >= one[2] or other[2] <= one[0]))


def _as_if_level(text: str, boxes: Boxes) -> Word:
    """Places upright text, such as a narrow column's name, as a square at its foot."""
    left, right, bottom = (
        float(boxes[:, 0].min()),
        float(boxes[:, 2].max()),
        float(boxes[:, 3].max()),
    )
    return Word(text, left, bottom - (right - left), right, bottom)


def _is_among(word: Word, words: Sequence[Word]) -> bool:
    return any(each.left < word.right and word.left < each.right for each in words)
