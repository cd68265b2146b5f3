"""Finds what colour says on a PDF page: highlighted words, and figures that it sets apart."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import inf

from hearthside.documents.readers.colours import COLOUR_WORDS, TRAFFIC_LIGHTS, colour_name
from hearthside.documents.readers.layout.content import Word
from hearthside.documents.readers.layout.wording import is_figure
from hearthside.documents.readers.pdf.drawings import Colour, Drawings, Shape, bounds_of, fill_of
from hearthside.documents.readers.pdf.page_words import PageWords

# How far red, green and blue differ in a colour that shows, and in one too strong for banding.
_TINTED, _STRONG = 35, 110
_BRIGHT = 235
_KEY = re.compile(rf" in ({'|'.join(COLOUR_WORDS)})\b")
_SIGNED = re.compile(r"^\W?[-−–+(]|[-−]$|[CD]R$")
_TOTAL = re.compile(r"tota+l|summe|gesamt|balance|due|to pay|net\b", re.IGNORECASE)


def _name_of(colour: Colour) -> str:
    """Names a colour. Black, grey and the palest tints have no name."""
    return colour_name(bytes(colour).hex()) if _tint(colour) >= _TINTED else ""


def coloured_areas(drawings: Drawings, words: PageWords) -> list[tuple[Word, Shape]]:
    """Lists the coloured rectangles, each as a word that is its colour's name."""
    return [
        (words.placed(shape.box, name), shape)
        for shape in drawings.shapes
        if shape.is_rectangle and (name := _name_of(shape.fill))
    ]


def is_a_highlight(area: Word, colour: Colour, words: PageWords) -> bool:
    """Tells whether an area fits some words of one line exactly, as no cell or banner does."""
    if max(colour) < _BRIGHT or not (inside := words.inside(area)):
        return False
    height = inside[0].bottom - inside[0].top
    ends = min(e.left for e in inside) - area.left, area.right - max(e.right for e in inside)
    return area.bottom - area.top < 1.4 * height and min(ends) < 0.5 and max(ends) < height / 3


def refers_to_a_colour(text: str, drawings: Drawings) -> bool:
    """Tells whether a page speaks of what is "in red", and has something in that colour."""
    if not (named := set(_KEY.findall(text))):
        return False
    colours = {*map(fill_of, drawings.texts), *(shape.fill for shape in drawings.shapes)}
    return not named.isdisjoint(map(_name_of, colours))


def has_marked_figures(
    drawings: Drawings, areas: Sequence[tuple[Word, Shape]], words: PageWords
) -> bool:
    """Tells whether colour alone sets some figures apart from others in their column."""
    looks: defaultdict[Word, str] = defaultdict(str)
    for word, name in _signals(drawings, areas, words):
        looks[word] += name
    if not looks:
        return False
    columns: defaultdict[tuple[int, int], list[Word]] = defaultdict(list)
    for word in words.all:
        if is_figure(word.text):
            for edge, x in enumerate((word.left, word.right, (word.left + word.right) / 2)):
                columns[edge, round(x)].append(word)

    def is_unexplained(word: Word) -> bool:
        row = words.within(-inf, word.top, inf, word.bottom)
        # A row of nothing but coloured figures is a header, such as one of years.
        is_header = all(looks[e] == looks[word] for e in row) and word.text.isdecimal()
        return not (
            is_header or _SIGNED.search(word.text) or any(_TOTAL.search(e.text) for e in row)
        )

    for column in columns.values():
        usual, count = Counter(looks[word] for word in column).most_common(1)[0]
        if count > 1 and any(looks[e] not in ("", usual) and is_unexplained(e) for e in column):
            return True
    return False


def _signals(
    drawings: Drawings, areas: Sequence[tuple[Word, Shape]], words: PageWords
) -> Iterator[tuple[Word, str]]:
    """Yields the words that are in or on a colour which usually means something."""
    for text in drawings.texts:
        if (name := _name_of(fill_of(text))) in TRAFFIC_LIGHTS:
            yield from ((word, name) for word in words.inside(words.placed(bounds_of(text))))
    shaded = {
        word: (area.text, _tint(shape.fill) > _STRONG)
        for area, shape in areas
        if area.text in TRAFFIC_LIGHTS
        for word in words.inside(area)
    }
    for word, (name, is_strong) in shaded.items():
        # A pale colour along a whole row is banding.
        if is_strong or not all(
            e in shaded for e in words.within(-inf, word.top, inf, word.bottom)
        ):
            yield word, name


def _tint(colour: Colour) -> int:
    return max(colour) - min(colour) if colour else 0
