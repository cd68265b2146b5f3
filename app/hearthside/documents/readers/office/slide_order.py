"""Orders a slide's shapes by where they stand. The file has them from back to front."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from hearthside.documents.readers.office.content import Item, plain_text

# The search costs the cube of their number, and more than this are a map or a drawing.
_MOST_SHAPES = 60
# Boxes often overlap a little, where their words do not.
_MARGIN = 0.15


class Shape(NamedTuple):
    items: Sequence[Item]
    # Its left and top, and its width and height, in any unit. They are 0 if they are not known.
    corner: Sequence[float]
    size: Sequence[float]

    def extent(self, axis: int) -> tuple[float, float]:
        start, length = self.corner[axis], self.size[axis]
        return start + length * _MARGIN, start + length * (1 - _MARGIN)


def in_reading_order(shapes: Iterable[Shape]) -> Iterator[Item]:
    """Yields the shapes that have words in order, and then the others."""
    worded, others = list[Shape](), list[Shape]()
    for shape in shapes:
        (worded if any(shape.size) and plain_text(shape.items) else others).append(shape)
    for shape in (*(_ordered(worded) if len(worded) <= _MOST_SHAPES else worded), *others):
        yield from shape.items


def _ordered(shapes: list[Shape]) -> list[Shape]:
    """Cuts across or down, wherever that least often parts a shape from the next in the file.

    Position cannot tell rows from columns, but a label is usually made along with its figure.
    """
    if not (cuts := [*_cuts(shapes, axis=1), *_cuts(shapes, axis=0)]):
        return shapes
    _, best = min(cuts, key=lambda cut: _doubt(*cut))
    before = [shape for shape, is_before in zip(shapes, best, strict=True) if is_before]
    after = [shape for shape, is_before in zip(shapes, best, strict=True) if not is_before]
    return _ordered(before) + _ordered(after)


def _cuts(shapes: Sequence[Shape], axis: int) -> Iterator[tuple[float, list[bool]]]:
    """Yields the width of each gap between the shapes, and which of them come before it."""
    extents = [shape.extent(axis) for shape in shapes]
    for edge in sorted({start for start, _ in extents})[1:]:
        if (gap := edge - max(end for start, end in extents if start < edge)) >= 0:
            yield gap, [start < edge for start, _ in extents]


def _doubt(gap: float, sides: Sequence[bool]) -> tuple[int, float]:
    partings = sum(one != other for one, other in pairwise(sides))
    # One box that was added later makes two or three, so between those the wider gap decides.
    return (1, 0) if partings == 1 else (max(partings, 3), -gap)
