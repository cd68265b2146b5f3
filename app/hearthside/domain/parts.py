"""Defines a document's parts: its text, where that stands, and which of its lines are tables."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from typing import Any, Self

from hearthside.domain.locations import Location


@dataclass(frozen=True)
class TableLines:
    """Marks the lines of a part that are a table's rows. `documents/tables.py` reads them.

    Users' stores hold these fields in order, so add fields only at the end.
    """

    # Counted from 0.
    first: int
    count: int
    # If these rows go on from earlier ones, as over the end of a page: how many marks back those
    # are, among the parts with this kind of location. Otherwise 0.
    continues: int = 0
    # A spreadsheet's exact values: a line for each row, and a tab between cells. It is one
    # string, since a million objects would take ten times the memory and stall the window.
    values: str = ""
    # Whether a sheet has an empty row above these, after which another table may begin.
    follows_gap: bool = False


@dataclass(frozen=True)
class Part:
    """About a page of a document's text, with where a person would look for it."""

    location: Location
    text: str
    tables: tuple[TableLines, ...] = ()

    @property
    def place(self) -> str:
        return self.location.label

    def to_json(self) -> list[Any]:
        return [self.location.to_json(), self.text, *map(astuple, self.tables)]

    @classmethod
    def from_json(cls, data: Sequence[Any]) -> Self:
        location, text, *tables = data
        return cls(Location.from_json(location), text, tuple(TableLines(*t) for t in tables))
