"""Finds the tick boxes and round buttons that a PDF page draws, and looks whether they are marked.

A mark may be lines, a character or a picture, so it is judged from the page as it is drawn.
"""

from collections.abc import Sequence
from contextlib import closing

import numpy as np
import pypdfium2 as pdfium
from numpy.typing import NDArray

from hearthside.documents.document import Box
from hearthside.documents.outline import TICKED, UNTICKED
from hearthside.documents.readers.layout.content import Rule, Word
from hearthside.documents.readers.layout.geometry import Rules
from hearthside.documents.readers.pdf.drawings import Drawings
from hearthside.documents.readers.pdf.words import upright

# In points.
_SMALLEST, _LARGEST = 5.5, 22.0
_SCALE, _LONGEST_SIDE = 3.0, 3600
_MARKS = frozenset("xX×✓✔✗✘✕✖√●•■◼★◆" + TICKED + UNTICKED)
# Of 255: the difference from the paper that counts as ink.
_INK = 40


def with_tick_boxes(
    page: pdfium.PdfPage, drawings: Drawings, fields: dict[Box, str], words: list[Word], turns: int
) -> list[Word]:
    """Adds a word for each box, and takes out any character that is a box's mark."""
    boxes = dict(fields)
    if shapes := _shapes(drawings, list(fields)):
        placed = (Word("", *box) for box in upright(shapes, turns).tolist())
        # A box with a letter or a digit in it is a field to write in.
        empty = [
            shape
            for shape, box in zip(shapes, placed, strict=True)
            if all(word.text in _MARKS for word in words if _is_in(word, box) or _is_in(box, word))
        ]
        boxes |= _judged(page, empty) if empty else {}
    if not boxes:
        return words
    ticks = [
        Word(mark, *box)
        for mark, box in zip(boxes.values(), upright(list(boxes), turns).tolist(), strict=True)
    ]
    kept = [w for w in words if len(w.text) > 1 or not any(_is_in(w, tick) for tick in ticks)]
    return kept + ticks


def _shapes(drawings: Drawings, taken: list[Box]) -> list[Box]:
    """Lists the squares, circles and square pictures of a tick box's size, outermost first."""
    squares = Rules((Rule(*box) for box in drawings.rules), slack=0.5).rectangles(_LARGEST)
    found = [*squares, *drawings.curves, *(image.box for image in drawings.images)]
    shapes: list[Box] = []
    for box in sorted(filter(_is_square, found), key=lambda box: box[0] - box[2])[:2000]:
        if not any(_is_in(Word("", *box), Word("", *other)) for other in (*taken, *shapes)):
            shapes.append(box)
    return shapes


def _is_square(box: Box) -> bool:
    short, long = sorted((box[2] - box[0], box[3] - box[1]))
    return short >= _SMALLEST and long <= min(_LARGEST, 1.3 * short)


def _is_in(word: Word, box: Word) -> bool:
    x, y = (word.left + word.right) / 2, (word.top + word.bottom) / 2
    return box.left < x < box.right and box.top < y < box.bottom


def _judged(page: pdfium.PdfPage, shapes: Sequence[Box]) -> dict[Box, str]:
    scale = min(_SCALE, _LONGEST_SIDE / max(page.get_size()))
    looks: dict[Box, str] = {}
    with closing(page.render(scale=scale, grayscale=True)) as bitmap:
        pixels = np.asarray(bitmap.to_pil(), np.int16)
        to_pixels = bitmap.get_posconv(page).to_bitmap
        for shape in shapes:
            xs, ys = zip(to_pixels(*shape[:2]), to_pixels(*shape[2:]), strict=True)
            margin = round(scale)
            top, left = min(ys) - margin, min(xs) - margin
            patch = pixels[top : max(ys) + margin + 1, left : max(xs) + margin + 1]
            if min(top, left) >= 0 and min(patch.shape) > 4 * margin and (look := _look(patch)):
                looks[shape] = look
    # A marked shape may as well be a bullet, an icon or a chart's key. Among boxes it is a box.
    empty_sizes = {round(box[2] - box[0]) for box, look in looks.items() if look == "empty"}
    squares = {box for box, look in looks.items() if look == "marked square"}
    return {
        box: UNTICKED if look == "empty" else TICKED
        for box, look in looks.items()
        if box in squares
        or not empty_sizes.isdisjoint(round(box[2] - box[0]) + d for d in (-1, 0, 1))
    }


def _look(patch: NDArray[np.int16]) -> str | None:
    """Says what a shape looks like, from its pixels and a margin. It is None if it is no box."""
    height, width = patch.shape
    paper = np.median(np.concatenate([patch[0], patch[-1], patch[:, 0], patch[:, -1]]))
    ink = np.abs(patch - paper) > _INK
    rim = min(height, width) // 4
    sides = (ink[:rim], ink[-rim:], ink[:, :rim].T, ink[:, -rim:].T)
    if not all(side[:, side.shape[1] // 2].any() for side in sides):
        return None
    edge = round(0.3 * min(height, width))
    inside = patch[edge:-edge, edge:-edge]
    if np.ptp(inside) <= _INK:
        return "empty" if inside.mean() > 170 else "filled"
    is_square = all(
        side.any(axis=0).mean() > 0.7 and side.mean(axis=1).max() > 0.65 for side in sides
    )
    return "marked square" if is_square and inside.max() > 200 and ink.mean() < 0.5 else "marked"
