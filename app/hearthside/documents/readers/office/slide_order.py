"""Orders a slide's shapes by where they stand. The file has them from back to front."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from hearthside.documents.readers.office.content import Item, Table, plain_text

# The search costs the cube of their number, and more than this are a map or a drawing.
_MOST_SHAPES = 60
# Boxes often overlap a little, where their words do not.
_MARGIN = 0.15
_LONGEST_CELL = 120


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
    rows = _rows(_ordered(worded) if len(worded) <= _MOST_SHAPES else worded)
    start = 0
    for end in range(1, len(rows) + 1):
        if end < len(rows) and _are_rows_of_a_grid(rows[end - 1], rows[end]):
            continue
        if end - start > 1:
            yield Table([[list(shape.items) for shape in row] for row in rows[start:end]])
        else:
            yield from (item for shape in rows[start] for item in shape.items)
        start = end
    yield from (item for shape in others for item in shape.items)


def _rows(shapes: Sequence[Shape]) -> list[list[Shape]]:
    rows: list[list[Shape]] = []
    for shape in shapes:
        if rows and _are_in_line(rows[-1][-1], shape, axis=1):
            rows[-1].append(shape)
        else:
            rows.append([shape])
    return rows


def _are_rows_of_a_grid(upper: Sequence[Shape], lower: Sequence[Shape]) -> bool:
    """Tells whether boxes stand as cells. Read as lines, they would lose their columns."""
    return (
        len(upper) == len(lower) > 1
        and all(_are_in_line(a, b, axis=0) for a, b in zip(upper, lower, strict=True))
        and all(len(plain_text(each.items)) <= _LONGEST_CELL for each in (*upper, *lower))
    )


def _are_in_line(one: Shape, other: Shape, axis: int) -> bool:
    """Tells whether two shapes are in one column (on axis 0) or one row, and not on each other."""
    overlaps = [
        one.extent(at)[0] < other.extent(at)[1] and other.extent(at)[0] < one.extent(at)[1]
        for at in (axis, 1 - axis)
    ]
    return overlaps == [True, False]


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
