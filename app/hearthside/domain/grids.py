"""Defines a table that Hearthside has made, to be shown, saved or asked about."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Cell:
    """A cell as it is shown. With neither a number nor a date, it is text and stays so."""

    text: str = ""
    # In decimal digits. A percentage is as it is shown, so 4.5 for 4.5%.
    number: str = ""
    # In the ISO form.
    date: str = ""
    currency: str = ""


@dataclass(frozen=True)
class Grid:
    header: tuple[str, ...] = ()
    rows: tuple[tuple[Cell, ...], ...] = ()
    # Totals, which stand under the rows and are not among them.
    footer: tuple[tuple[Cell, ...], ...] = ()
    # What is to be checked in each row, if anything is in any.
    notes: tuple[str, ...] = ()
