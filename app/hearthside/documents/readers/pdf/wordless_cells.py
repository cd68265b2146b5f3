"""Finds a table's cells that hold only a colour or a small picture, and gives each a word."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import inf

from hearthside.documents.readers.layout.content import Word
from hearthside.documents.readers.layout.geometry import usual_height
from hearthside.documents.readers.layout.wording import is_figure
from hearthside.documents.readers.pdf.drawings import Drawings
from hearthside.documents.readers.pdf.page_words import PageWords

PICTURE = "[picture]"
# In points.
_SMALLEST, _TALLEST, _WIDEST, _BESIDE = 5, 45, 150, 9
# A map has more, and no table.
_MOST_PICTURES = 500


def colour_cells(areas: Sequence[Word], words: PageWords) -> list[Word]:
    """Gives a word such as "[red]" for each cell. One area may cover several."""
    filled = {area: bool(words.inside(area)) for area in areas}
    # A colour that is behind text as well is banding, or shows where to write.
    behind_text = {area.text for area in areas if filled[area]}
    empty = [area._replace(text=f"[{area.text}]") for area in areas if area.text not in behind_text]
    return _in_cells(empty, words)


def picture_cells(drawings: Drawings, words: PageWords) -> list[Word]:
    boxes = [image.box for image in drawings.images]
    boxes += [shape.box for shape in drawings.shapes if not shape.is_rectangle]
    if len(boxes) > _MOST_PICTURES:
        return []
    pictures = []
    for each in (words.placed(box, PICTURE) for box in boxes):
        width, height = each.right - each.left, each.bottom - each.top
        # An icon beside words only repeats them.
        if (
            _SMALLEST < height < _TALLEST
            and _SMALLEST < width < _WIDEST
            and not words.within(
                each.left - _BESIDE, each.top - 2, each.right + _BESIDE, each.bottom + 2
            )
        ):
            pictures.append(each)
    return _in_cells(pictures, words)


def _in_cells(marks: Sequence[Word], words: PageWords) -> list[Word]:
    if not marks or not words.all:
        return []
    height = usual_height(words.all)
    found = {
        (round(cell.left), round(cell.top)): (cell, is_headed)
        for mark in marks
        for cell, is_headed in _crossings(mark, words, height)
    }
    # A lone mark needs a header over its row's label too. Several in a column show a table.
    in_column = Counter(left for left, _ in found)
    return [
        cell for (left, _), (cell, is_headed) in found.items() if is_headed or in_column[left] > 1
    ]


def _crossings(mark: Word, words: PageWords, height: float) -> Iterator[tuple[Word, bool]]:
    """Yields a word for each place in a mark that has a label on its left and a name above."""
    beside = words.within(-inf, mark.top, mark.left, mark.bottom)
    above = words.within(mark.left - height / 4, mark.top - 40 * height, mark.right, mark.top)
    if not above or all(is_figure(each.text) for each in beside):
        return
    first, lowest = min(e.left for e in beside), max(above, key=lambda each: each.bottom)
    header = words.within(-inf, lowest.top, inf, lowest.bottom)
    names = _apart([each for each in header if each in above], height / 2)
    if len(_apart(header, height)) < 2 or any(each.text.count(" ") > 3 for each in header):
        return
    is_headed = any(abs(each.left - first) < 2 * height for each in header)
    labels = [each for each in beside if each.left < first + height]
    for label in labels[:1] if mark.text == PICTURE else labels:
        for name in names:
            cell = Word(mark.text, name.left, label.top, name.right, label.bottom, label.order)
            yield cell, is_headed


def _apart(line: Sequence[Word], gap: float) -> list[Word]:
    """Keeps the first word of each cell on a line."""
    ordered = sorted(line, key=lambda each: each.left)
    return [e for at, e in enumerate(ordered) if not at or e.left - ordered[at - 1].right > gap]
