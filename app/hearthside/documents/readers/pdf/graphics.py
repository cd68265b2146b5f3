"""Puts what a PDF page's shapes and colours say into words, or gives a reason why it is unread."""

from collections.abc import Iterator, Sequence

from hearthside.common.i18n import tr
from hearthside.documents.document import Box
from hearthside.documents.readers.layout.content import Rule, Word
from hearthside.documents.readers.layout.geometry import is_side_of
from hearthside.documents.readers.pdf.colours import (
    coloured_areas,
    has_marked_figures,
    is_a_highlight,
    refers_to_a_colour,
)
from hearthside.documents.readers.pdf.drawings import Drawings
from hearthside.documents.readers.pdf.drawn_charts import has_arrows, has_chart
from hearthside.documents.readers.pdf.page_words import PageWords
from hearthside.documents.readers.pdf.wordless_cells import PICTURE, colour_cells, picture_cells
from hearthside.documents.readers.pdf.words import upright
from hearthside.domain.parts import Part


class Graphics:
    def __init__(
        self, drawings: Drawings, words: Sequence[Word], turns: int, marked: Sequence[Box]
    ) -> None:
        """`marked` is what the page's annotations highlight."""
        self._drawings, self._words = drawings, PageWords(words, turns)
        self._areas = coloured_areas(drawings, self._words)
        self.highlights = [
            *marked,
            *(
                shape.box
                for area, shape in self._areas
                if is_a_highlight(area, shape.fill, self._words)
            ),
        ]
        self._has_chart = has_chart(drawings.shapes, self._words)
        # The words that stand for cells with only a colour or a picture in them.
        self.cells: list[Word] = []
        # A chart's own bars and points would pass for cells.
        if not self._has_chart:
            self.cells += colour_cells([area for area, _ in self._areas], self._words)
            self.cells += picture_cells(drawings, self._words)
        bands = list(map(self._words.placed, self.highlights))
        self.rules = [
            rule
            for rule in map(Rule._make, upright(drawings.rules, turns).tolist())
            # The ends of a highlight divide no cells.
            if not any(is_side_of(band, rule) for band in bands if rule.left == rule.right)
        ]

    def reasons(self, part: Part) -> Iterator[str]:
        """Says what is missing from the part that was made of the page."""
        if self._has_chart:
            yield tr("The page has a chart. Only words were read, not shapes or colours.")
        elif has_arrows(self._drawings):
            yield tr("The page has a diagram. Its words were read, but not what its arrows join.")
        if any(cell.text == PICTURE for cell in self.cells):
            yield tr("Small pictures in a table were not read. They show as {mark}.", mark=PICTURE)
        if refers_to_a_colour(part.text, self._drawings) or (
            part.tables
            and not self._has_chart
            and has_marked_figures(self._drawings, self._areas, self._words)
        ):
            yield tr("Some words or figures stand out by their colour. Colours were not read.")
