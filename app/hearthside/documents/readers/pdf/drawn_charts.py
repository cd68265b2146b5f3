"""Tells whether a PDF page has a chart or a diagram that is drawn as shapes."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from hearthside.documents.document import Box
from hearthside.documents.readers.layout.content import Word
from hearthside.documents.readers.layout.wording import is_figure
from hearthside.documents.readers.pdf.drawings import (
    Drawings,
    Shape,
    are_touching,
    enclosing,
    sides_of,
)
from hearthside.documents.readers.pdf.page_words import PageWords

# In points. A logo is smaller.
_SMALLEST_CHART = 90
_LARGEST_HEAD, _MOST_HEADS = 16, 100
_SCALE_MARK = re.compile(r"-?[$€£]?\d[\d.,]{0,20}[%kKmM]?")


def has_chart(shapes: Sequence[Shape], words: PageWords) -> bool:
    return _has_bars(shapes, words) or _has_pie(shapes) or _has_line_on_a_scale(shapes, words)


def has_arrows(drawings: Drawings) -> bool:
    """Looks for two small triangles that each touch a line. A bullet touches none."""
    heads = [box for box in drawings.triangles if max(sides_of(box)) < _LARGEST_HEAD]
    lines = [*drawings.rules, *(each.box for each in drawings.shapes if not each.fill)]

    def ends_a_line(head: Box) -> bool:
        return any(are_touching(head, e) and max(sides_of(e)) > _LARGEST_HEAD for e in lines)

    return sum(map(ends_a_line, heads[:_MOST_HEADS])) > 1


def _has_bars(shapes: Sequence[Shape], words: PageWords) -> bool:
    """Looks for rectangles of one thickness and several lengths, which start from one line."""
    sets: defaultdict[tuple[int, int, int], dict[int, Shape]] = defaultdict(dict)
    for shape in shapes:
        # Pale ones are fields to write in, and black ones hide words.
        if shape.is_rectangle and min(shape.fill) < 190 and max(shape.fill) > 60:
            box = shape.box
            sizes = [round(side) for side in sides_of(box)]
            for along in (0, 1):
                sets[along, round(box[along]), sizes[1 - along]][sizes[along]] = shape

    def is_a_bar(shape: Shape) -> bool:
        return all(is_figure(word.text) for word in words.inside(words.placed(shape.box)))

    return any(
        len(bars) > 2 and max(bars) > _SMALLEST_CHART / 2 and all(map(is_a_bar, bars.values()))
        for bars in sets.values()
    )


def _has_pie(shapes: Sequence[Shape]) -> bool:
    """Looks for slices of several colours, drawn in turn, that together are as wide as tall."""
    pies: list[list[Shape]] = []
    for shape in (each for each in shapes if each.fill and not each.is_rectangle):
        if pies and are_touching(shape.box, pies[-1][-1].box, slack=3):
            pies[-1].append(shape)
        else:
            pies.append([shape])
    for slices in pies:
        short, long = sorted(sides_of(enclosing(each.box for each in slices)))
        colours = {each.fill for each in slices}
        # An emblem has many shapes of each colour.
        is_sliced = len(colours) > max(1, len(slices) / 2)
        if is_sliced and short > _SMALLEST_CHART and long < 1.15 * short:
            return True
    return False


def _has_line_on_a_scale(shapes: Sequence[Shape], words: PageWords) -> bool:
    drawn = [shape.box for shape in shapes if not shape.is_rectangle]
    scales = list(_scales(words.all)) if drawn else []
    return any(
        shape.left > foot.right and head.top < shape.top and shape.bottom < foot.bottom
        for shape in map(words.placed, drawn if scales else ())
        for foot, head in scales
    )


def _scales(words: Sequence[Word]) -> Iterator[tuple[Word, Word]]:
    """Yields the foot and head of each column of four or more numbers that rise by equal steps."""
    columns: defaultdict[int, list[tuple[int, Word]]] = defaultdict(list)
    for word in sorted(words, key=lambda each: -each.top):
        if _SCALE_MARK.fullmatch(word.text):
            columns[round(word.right / 3)].append((int(re.sub(r"[^-\d]", "", word.text)), word))
    for marks in columns.values():
        for step, group in groupby(pairwise(marks), lambda pair: pair[1][0] - pair[0][0]):
            if step > 0 and len(pairs := list(group)) > 2:
                yield pairs[0][0][1], pairs[-1][1][1]
