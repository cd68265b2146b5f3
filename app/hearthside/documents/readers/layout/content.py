"""Defines what stands on a page. The page is upright, y runs downwards, and any unit will do."""

from typing import NamedTuple


class Word(NamedTuple):
    """A word or a tick box. Its height is that of its font, from ascenders to descenders."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    # When a PDF draws it, among the page's words. A scan has no such order.
    order: int = 0


class Rule(NamedTuple):
    """A drawn line that is level or upright, or the edge of a shaded area."""

    left: float
    top: float
    right: float
    bottom: float
