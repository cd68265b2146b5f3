"""Walks what a PDF page draws: its rules, its pictures, and the fonts of its text.

Boxes are in PDF's own space, as the lowest and then the highest x and y.
"""

import ctypes
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from hearthside.documents.document import Box
from hearthside.documents.readers.symbol_fonts import is_symbol_font

# A map has far more segments than any table, and each costs three calls.
_MOST_SEGMENTS = 40_000
# In points. A bar that is thinner is one rule, and not an area with four edges.
_THICKEST_RULE = 3.0
_UNMOVED = pdfium.PdfMatrix()

Colour = tuple[int, ...]
_Point = tuple[float, float]


@dataclass(frozen=True)
class Image:
    handle: object
    box: Box
    # How many pieces of text were drawn before it, and so may lie hidden under it.
    texts_before: int


class Shape(NamedTuple):
    box: Box
    # Red, green and blue, up to 255. It is empty for an outline, or a fill that does not show.
    fill: Colour
    is_rectangle: bool


@dataclass
class Drawings:
    rules: list[Box] = field(default_factory=list)
    # The bounds of each path with a curve in it.
    curves: list[Box] = field(default_factory=list)
    # All that is thicker than a rule, but for the outlines of rectangles.
    shapes: list[Shape] = field(default_factory=list)
    # The bounds of each filled triangle, which may be an arrow's head.
    triangles: list[Box] = field(default_factory=list)
    images: list[Image] = field(default_factory=list)
    texts: list[object] = field(default_factory=list)
    # By the address of each piece of text that is set in a symbol font: that font's name.
    symbol_fonts: dict[int, str] = field(default_factory=dict)
    path_count: int = 0


def drawings_of(page: pdfium.PdfPage) -> Drawings:
    walk, handle = _Walk(), page.raw
    for index in range(raw.FPDFPage_CountObjects(handle)):
        walk.visit(raw.FPDFPage_GetObject(handle, index), _UNMOVED)
    return walk.found


def sides_of(box: Box) -> tuple[float, float]:
    return box[2] - box[0], box[3] - box[1]


def are_touching(one: Box, other: Box, slack: float = 1) -> bool:
    return all(one[at] < other[at + 2] + slack and other[at] < one[at + 2] + slack for at in (0, 1))


def enclosing(boxes: Iterable[Box]) -> Box:
    lefts, lows, rights, highs = zip(*boxes, strict=True)
    return min(lefts), min(lows), max(rights), max(highs)


def address_of(handle: object) -> int:
    return int.from_bytes(bytes(handle), "little")  # type: ignore[call-overload]


def bounds_of(item: object) -> Box:
    raw.FPDFPageObj_GetBounds(item, *(edges := [ctypes.c_float() for _ in range(4)]))
    left, low, right, high = (edge.value for edge in edges)
    return left, low, right, high


def fill_of(item: object) -> Colour:
    """Gives the colour of a shape or a piece of text. It is empty if that is white or clear."""
    raw.FPDFPageObj_GetFillColor(item, *(channels := [ctypes.c_uint() for _ in range(4)]))
    *colour, opacity = (channel.value for channel in channels)
    return tuple(colour) if opacity and min(colour) <= 252 else ()


class _Walk:
    def __init__(self) -> None:
        self.found = Drawings()
        self._font_names: dict[int, str] = {}
        self._segments_left = _MOST_SEGMENTS
        self._last_shade: tuple[Colour, Box] | None = None

    def visit(self, item: object, matrix: pdfium.PdfMatrix) -> None:
        match raw.FPDFPageObj_GetType(item):
            case raw.FPDF_PAGEOBJ_TEXT:
                self._visit_text(item)
            case raw.FPDF_PAGEOBJ_PATH:
                self.found.path_count += 1
                self._visit_path(item, matrix)
            case raw.FPDF_PAGEOBJ_IMAGE:
                box = _matrix_of(item).multiply(matrix).on_rect(0, 0, 1, 1)
                self.found.images.append(Image(item, box, len(self.found.texts)))
            case raw.FPDF_PAGEOBJ_FORM:
                inner = _matrix_of(item).multiply(matrix)
                for index in range(raw.FPDFFormObj_CountObjects(item)):
                    self.visit(raw.FPDFFormObj_GetObject(item, index), inner)

    def _visit_text(self, item: object) -> None:
        self.found.texts.append(item)
        font = raw.FPDFTextObj_GetFont(item)
        if (key := address_of(font)) not in self._font_names:
            raw.FPDFFont_GetBaseFontName(font, buffer := ctypes.create_string_buffer(128), 128)
            name = buffer.value.decode("latin-1")
            self._font_names[key] = name if is_symbol_font(name) else ""
        if name := self._font_names[key]:
            self.found.symbol_fonts[address_of(item)] = name

    def _visit_path(self, item: object, matrix: pdfium.PdfMatrix) -> None:
        count = raw.FPDFPath_CountSegments(item)
        self._segments_left -= count
        if self._segments_left < 0:
            return
        raw.FPDFPath_GetDrawMode(item, is_filled := ctypes.c_int(), is_stroked := ctypes.c_int())
        for points, is_curved in _subpaths(item, count, _matrix_of(item).multiply(matrix)):
            xs, ys = zip(*(point for point in points if point), strict=True)
            box = left, low, right, high = min(xs), min(ys), max(xs), max(ys)
            if min(right - left, high - low) < _THICKEST_RULE:
                # A dot is too short to have a direction.
                self.found.rules += [box] * (max(right - left, high - low) > _THICKEST_RULE)
                continue
            fill = fill_of(item) if is_filled.value else ()
            self.found.triangles += [box] * (bool(fill) and len(set(points)) == 3)
            if is_stroked.value or (fill and self._has_edges(fill, box)):
                sides = list(_straight_sides(points))
                self.found.curves += [box] * is_curved
                self.found.rules += sides
                is_rectangle = not is_curved and len(sides) > 2
                if fill or not is_rectangle:
                    self.found.shapes.append(Shape(box, fill, is_rectangle))

    def _has_edges(self, colour: Colour, box: Box) -> bool:
        """Tells whether a filled area shows. Word shades each line of a shaded cell once more."""
        if self._last_shade and self._last_shade[0] == colour:
            under = self._last_shade[1]
            if all(under[at] - 1 < box[at] and box[at + 2] < under[at + 2] + 1 for at in (0, 1)):
                return False
        self._last_shade = colour, box
        return True


def _matrix_of(item: object) -> pdfium.PdfMatrix:
    raw.FPDFPageObj_GetMatrix(item, matrix := raw.FS_MATRIX())
    return pdfium.PdfMatrix.from_raw(matrix)


def _subpaths(
    path: object, count: int, matrix: pdfium.PdfMatrix
) -> Iterator[tuple[list[_Point | None], bool]]:
    """Yields each subpath's points, with None before each of a curve's, and whether it has any."""
    points: list[_Point | None] = []
    x, y = ctypes.c_float(), ctypes.c_float()
    for index in range(count):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        kind = raw.FPDFPathSegment_GetType(segment)
        if kind == raw.FPDF_SEGMENT_MOVETO and points:
            yield points, None in points
            points = []
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        points += [None] * (kind == raw.FPDF_SEGMENT_BEZIERTO)
        points.append(matrix.on_point(x.value, y.value))
    if points:
        yield points, None in points


def _straight_sides(points: list[_Point | None]) -> Iterator[Box]:
    for start, end in pairwise(points):
        if start and end:
            (left, right), (low, high) = sorted((start[0], end[0])), sorted((start[1], end[1]))
            if min(right - left, high - low) < 0.7 and max(right - left, high - low) > 2:
                yield left, low, right, high
