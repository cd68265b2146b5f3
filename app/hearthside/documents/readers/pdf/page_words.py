"""Finds a page's words by where they stand, quickly enough to ask once for every shape."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from hearthside.documents.document import Box
from hearthside.documents.readers.layout.content import Word
from hearthside.documents.readers.pdf.words import Boxes, upright


class PageWords:
    def __init__(self, words: Sequence[Word], turns: int) -> None:
        self.all, self._turns = words, turns

    @cached_property
    def _boxes(self) -> Boxes:
        return np.array([word[1:5] for word in self.all], float).reshape(-1, 4).T

    def placed(self, box: Box, text: str = "") -> Word:
        """Gives a box of PDF's own space its place among the words."""
        return Word(text, *upright([box], self._turns)[0].tolist())

    def within(self, left: float, top: float, right: float, bottom: float) -> list[Word]:
        """Lists the words that reach into an area, and have their middle at its height."""
        lefts, tops, rights, bottoms = self._boxes
        middles = (tops + bottoms) / 2
        is_in = (lefts < right) & (rights > left) & (middles > top) & (middles < bottom)
        return [self.all[at] for at in np.flatnonzero(is_in).tolist()]

    def inside(self, box: Word) -> list[Word]:
        return self.within(box.left + 1, box.top, box.right - 1, box.bottom)
