"""Finds tick boxes and round buttons on a flat page, and whether each is marked."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import cv2
import numpy as np

from hearthside.documents.readers.scans.ink import block, blots
from hearthside.documents.readers.scans.lines import Line
from hearthside.documents.readers.scans.models import Pixels, characters
from hearthside.documents.readers.scans.words import Reading

# A box's side, and the most that a pen's mark may make of it, in heights of a line.
_SMALLEST, _LARGEST, _LARGEST_MARKED = 0.42, 2.2, 3.5
# Shares of the middle of a box that are dark.
_MARKED, _SOLID = 0.05, 0.95
# What the recognizer makes of a box or a button, marked or not.
_GUESSES = "XxOo0口区回囗凶"
# A centre and a side.
_Shape = tuple[float, float, float]


class TickBox(NamedTuple):
    x: float
    y: float
    side: float
    darkness: float
    # Which blot of ink it is, with any mark that runs over its edge.
    label: int

    @property
    def is_ticked(self) -> bool:
        return self.darkness > _MARKED

    def is_peer_of(self, other: "TickBox") -> bool:
        """Tells whether another box is as large, and in the same row or column."""
        is_in_line = min(abs(self.x - other.x), abs(self.y - other.y)) < self.side / 3
        return self != other and is_in_line and abs(self.side - other.side) < 0.15 * self.side


def find_tick_boxes(
    page: Pixels, ink: Pixels, words: list[Reading], height: float
) -> tuple[list[TickBox], Pixels]:
    """Finds the boxes, and marks their ink. A table's cells are one large blot, so are none."""
    labels, stats = blots(ink)
    paper, shapes = np.percentile(page[::16, ::16], 75), {}
    for label, (left, top, width, tall, _) in enumerate(stats[1:].tolist(), 1):
        narrow, wide = sorted((width, tall))
        if narrow >= max(10, _SMALLEST * height) and wide < _LARGEST_MARKED * height:
            shapes[label] = labels[top : top + tall, left : left + width] == label

    def found_by(test: Callable[[Pixels], Iterator[_Shape]]) -> Iterator[TickBox]:
        for label, shape in shapes.items():
            for x, y, side in test(shape):
                x, y = float(x + stats[label, 0]), float(y + stats[label, 1])
                around = cv2.getRectSubPix(page, (round(3 * side),) * 2, (x, y))
                # On a dark banner, the gaps between white letters pass for ink.
                if side < _LARGEST * height and np.median(around) > 0.6 * paper:
                    yield TickBox(x, y, side, _darkness(page, x, y, side), label)

    frames = list(found_by(_square))
    for box in frames:
        del shapes[box.label]
    combs = [box for box in frames if _is_in_comb(box, frames, height)]
    squares = [box for box in frames if not (box in combs or _is_letter(box, words))]
    # A pen's mark spoils a circle's outline, so the empty ones serve as patterns.
    sides = {box.side for box in found_by(_ring) if not (box.is_ticked or _is_letter(box, words))}
    circles = {box.label: box for side in sides for box in found_by(partial(_ring, side=side))}
    rings = [box for box in circles.values() if not _is_letter(box, words)]
    rings = [box for box in rings if _stands_apart(box, labels)]
    boxes = [box for box in squares if _is_box(box, squares, height)]
    boxes = [box for box in boxes if not (box.is_ticked and _holds_character(box, page, labels))]
    boxes += [box for box in rings if _is_button(box, rings, height)]
    # A comb's frames go too, so that its digits can be read.
    combs = [box for box in combs if _is_frame_only(box, labels)]
    marked = np.isin(labels, [box.label for box in boxes + combs]).view(np.uint8)
    for x, y, side, *_ in boxes:
        cv2.circle(marked, (round(x), round(y)), round(0.6 * side), 1, cv2.FILLED)
    return boxes, marked


def _square(shape: Pixels) -> Iterator[_Shape]:
    """Finds the centre and side of a square in a blot. A tick may stick out of it."""
    thick = cv2.dilate(shape.view(np.uint8), block(3, 3))
    edges = []
    for lines in (thick, thick.T):
        longest = np.array([np.diff(np.flatnonzero(np.r_[1, 1 - each, 1])).max() for each in lines])
        long = np.flatnonzero(longest >= 0.8 * longest.max())
        # Less the thickening, where the blot's own edge has not cut it off.
        edges.append(slice(long[0] + (long[0] > 0), long[-1] + (long[-1] == len(lines) - 1)))
    frame = shape[edges[0], edges[1]]
    if min(frame.shape) < max(9, 0.85 * max(frame.shape)):
        return
    rim = max(2, round(0.1 * len(frame)))
    rims = (frame[:rim], frame[-rim:], frame.T[:rim], frame.T[-rim:])
    # Its corners may be a little rounded, but no side has a gap.
    if all(each.any(0).mean() > 0.88 and each[:, rim:-rim].any(0).all() for each in rims):
        y, x = ((each.start + each.stop) / 2 for each in edges)
        yield x, y, sum(frame.shape) / 2


def _ring(shape: Pixels, side: float = 0) -> Iterator[_Shape]:
    """Finds a circle of this size in a blot or, with no size, one that is the whole blot."""
    if not side and min(shape.shape) < 0.94 * max(shape.shape):
        return
    size = round(side or min(shape.shape))
    distance = np.hypot(*(np.indices((size, size)) - (size - 1) / 2))
    circle = (abs(distance - (size / 2 - 1.2)) < 0.6).astype(np.float32)
    thick = cv2.dilate(np.pad(shape, 1).view(np.uint8), block(3, 3)).astype(np.float32)
    if min(thick.shape) >= size:
        fit = cv2.matchTemplate(thick, circle, cv2.TM_CCORR) / circle.sum()
        top, left = np.argwhere(fit >= fit.max() - 0.01).mean(axis=0) - 1
        rows, columns = np.nonzero(shape)
        x, y = left + size / 2, top + size / 2
        outside = np.hypot(columns + 0.5 - x, rows + 0.5 - y) > size / 2 + 1.5
        if fit.max() > 0.98 and outside.mean() < (0.5 if side else 0.02):
            yield x, y, size


def _darkness(page: Pixels, x: float, y: float, side: float) -> float:
    """Measures how much of a box's middle is darker than the paper. A pencil is faint."""
    around, middle = (
        cv2.getRectSubPix(page, (round(size),) * 2, (x - 0.5, y - 0.5)).min(axis=2)
        for size in (2 * side, min(0.55 * side, side - 7))
    )
    return float((middle < np.percentile(around, 75) - 45).mean())


def _is_in_comb(box: TickBox, frames: list[TickBox], height: float) -> bool:
    """Tells whether it is one of a row of boxes for a number's digits."""
    steps = (abs(box.x - other.x) / box.side for other in frames if box.is_peer_of(other))
    return box.side > 0.8 * height and any(1 < step < 1.4 for step in steps)


def _is_box(box: TickBox, squares: list[TickBox], height: float) -> bool:
    if box.darkness > _SOLID:
        # Without an empty one to match, it is a bullet or the key of a chart.
        return any(box.is_peer_of(other) and not other.is_ticked for other in squares)
    # A small one with none like it is more likely a blurred letter.
    return box.side > max(14, 0.5 * height) or any(map(box.is_peer_of, squares))


def _is_letter(box: TickBox, words: list[Reading]) -> bool:
    """Tells whether it is part of a word, or was read as a character that is no guess at a box."""
    under = (each for each in words if each.word.left < box.x < each.word.right)
    if not (reading := next((r for r in under if r.word.top < box.y < r.word.bottom), None)):
        return False
    word = reading.word
    distances = abs(np.subtract(reading.places, box.x))
    at = int(distances.argmin()) if distances.min(initial=np.inf) < 0.7 * box.side else None
    if at is None:
        # The letters of another alphabet are left out.
        return min(box.x - word.left, word.right - box.x) > box.side
    own, beside = word.text[at], word.text[max(0, at - 1) : at] + word.text[at + 1 : at + 2]
    if not (own.isalnum() or own in "©®@&"):
        return False
    is_han = own > "\u3000"
    # 口 is a letter only among Chinese ones.
    if any((each > "\u3000") == is_han for each in beside):
        return True
    return own not in _GUESSES and (bool(beside) if is_han else box.side < word.bottom - word.top)


def _holds_character(box: TickBox, page: Pixels, labels: Pixels) -> bool:
    x, y, half = box.x, box.y, 0.4 * box.side
    found = characters(Line.level(x - half, y - half, x + half, y + half).strip(page))
    is_written = any(re.match("[0-9A-UWZ]", each.text) and each.score > 0.9 for each in found)
    # A tick that touches the frame is cut short here, and may look like a 1 or an L.
    return is_written and _is_frame_only(box, labels)


def _is_frame_only(box: TickBox, labels: Pixels) -> bool:
    """Tells whether whatever is inside a box is clear of its frame."""
    return box.label not in _around(box, labels, 0.25, 0.25)


def _stands_apart(box: TickBox, labels: Pixels) -> bool:
    own = _around(box, labels, 0.45, 0.45)
    return set(_around(box, labels, 0.72, 0.3).flat) <= {0, box.label, *own.flat}


def _around(box: TickBox, labels: Pixels, across: float, down: float) -> Pixels:
    """Cuts out what is within these many sides of a box's centre."""
    x, y = across * box.side, down * box.side
    rows = slice(max(0, round(box.y - y)), round(box.y + y))
    return labels[rows, max(0, round(box.x - x)) : round(box.x + x)]


def _is_button(ring: TickBox, rings: list[TickBox], height: float) -> bool:
    """Tells a button from an O or a bullet: it has peers, and is large or they differ."""
    group = [ring, *(other for other in rings if ring.is_peer_of(other))]
    if len(group) < 2 or all(each.is_ticked for each in group):
        return False
    return any(each.is_ticked for each in group) or ring.side > 0.65 * height
