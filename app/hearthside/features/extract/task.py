"""An extraction's value: its fields, a row for each file so far, and how those are shown."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from hearthside.attachments.document_cache import attachments_in
from hearthside.chat.page_builder import Page
from hearthside.chat.tasks.task import Suggestion, Task
from hearthside.common.i18n import tr
from hearthside.documents.money import EXACT, written
from hearthside.domain.documents import Attachment, Gap, Source
from hearthside.domain.grids import Cell, Grid
from hearthside.domain.messages import Message

FieldType = Literal["text", "date", "money", "number"]

_MARK = "⚠"
_FEWEST_TO_MATCH = 3
_MOST_NAMED = 5


@dataclass(frozen=True)
class Field:
    name: str
    type: FieldType = "text"


@dataclass(frozen=True)
class Entry:
    """Is one cell, with where it was copied from. It is empty if the file lacks it."""

    cell: Cell = field(default_factory=Cell)
    sources: tuple[Source, ...] = ()
    # Why it should be checked.
    doubt: str = ""
    # It could be read in two ways, and so has only its text.
    is_unsettled: bool = False
    is_corrected: bool = False


@dataclass(frozen=True)
class Row:
    file: str
    # One for each field.
    entries: tuple[Entry, ...]
    is_unread: bool = False


@dataclass(frozen=True)
class Extraction(Task):
    kind = "extraction"

    fields: tuple[Field, ...] = ()
    rows: tuple[Row, ...] = ()
    file_count: int = 0
    unread: tuple[Gap, ...] = ()
    # The rows of an earlier table that this one adds columns or files to, until it has caught up.
    kept: tuple[Row, ...] = ()

    def request_text(self, file_count: int) -> str:
        return f"Make a table of {', '.join(each.name for each in self.fields)}."

    def files_in(self, path: Sequence[Message]) -> tuple[Attachment, ...]:
        return attachments_in(path)

    @property
    def grid(self) -> Grid:
        header = (tr("File"), *(each.name[:1].upper() + each.name[1:] for each in self.fields))
        rows = ((Cell(row.file), *(each.cell for each in row.entries)) for row in self.rows)
        return Grid(header, tuple(rows), tuple(self._footer()))

    def totals(self, at: int) -> dict[str, Decimal]:
        """Adds up a column of money, for each currency apart. It is empty for any other column."""
        sums: dict[str, Decimal] = {}
        for cell in (row.entries[at].cell for row in self.rows):
            if cell.number and self.fields[at].type == "money":
                sums[cell.currency] = EXACT.add(sums.get(cell.currency, 0), Decimal(cell.number))
        return sums

    def render(self, page: Page, is_finished: bool) -> None:
        for warning in self.warnings:
            page.warn(warning)

        def cell(y: int, x: int) -> str:
            if not x:
                return page.words(self.rows[y].file)
            entry = self.rows[y].entries[x - 1]
            return page.cited_words(entry.cell.text, entry.sources) + f" {_MARK}" * bool(
                entry.doubt
            )

        if not self.rows:
            page.blocks.append(tr("No file has been read yet."))
            return
        page.table(self.grid, cell)
        if doubts := list(self._doubts()):
            page.heading(tr("To check"))
            page.bullets(map(page.words, doubts))
        page.list_unread(self.unread)
        entries = [each for row in self.rows for each in row.entries]
        remarks = []
        if any(not each.cell.text for each in entries):
            remarks.append(tr("An empty cell means that nothing was found for it in that file."))
        if count := sum(each.is_corrected for each in entries):
            remarks.append(tr("You corrected {n:,} cell(s).", "", count))
        if remarks:
            page.blocks.append(page.aside(" ".join(remarks)))

    def sources(self) -> tuple[Source, ...]:
        return tuple(source for row in self.rows for each in row.entries for source in each.sources)

    def grids(self) -> tuple[Grid, ...]:
        """A saved table also says what is in doubt, and what it lacks."""
        grid = self.grid
        notes = [
            tr("Not read")
            if row.is_unread
            else " ".join(each.doubt for each in row.entries if each.doubt)
            for row in self.rows
        ]
        footer = grid.footer
        if len(self.rows) < self.file_count:
            footer += ((Cell(self.unfinished_note()), *(Cell("") for _ in self.fields)),)
        return (Grid(grid.header, grid.rows, footer, tuple(notes) if any(notes) else ()),)

    def suggestions(self) -> tuple[Suggestion, ...]:
        return (
            (Suggestion(tr("Add a column…"), "Add a column for ", True),)
            if self.fraction_done == 1
            else ()
        )

    @property
    def warnings(self) -> tuple[str, ...]:
        found = []
        for at, column in enumerate(self.fields):
            lacking = [row.file for row in self.rows if not row.entries[at].cell.number]
            if lacking and self.totals(at):
                found.append(
                    tr(
                        "The sum of “{field}” lacks {n:,} file(s): {names}.",
                        "",
                        len(lacking),
                        field=column.name,
                        names=_listed(lacking),
                    )
                )
        alike: dict[tuple[Cell, ...], list[str]] = {}
        for row in self.rows:
            if sum(bool(each.cell.text) for each in row.entries) >= _FEWEST_TO_MATCH:
                alike.setdefault(tuple(each.cell for each in row.entries), []).append(row.file)
        if copies := [name for names in alike.values() if names[1:] for name in names]:
            found.append(
                tr(
                    "These have the same values, and may be counted twice: {names}.",
                    names=_listed(copies),
                )
            )
        return tuple(found)

    @property
    def fraction_done(self) -> float:
        return len(self.rows) / max(1, self.file_count)

    def activity(self) -> str:
        return tr("Reading")

    def progress_text(self, time_left: str) -> str:
        return tr(
            "{done:,} of {n:,} file(s), {time_left} left",
            "",
            self.file_count,
            done=len(self.rows),
            time_left=time_left,
        )

    def ready_text(self) -> str:
        return tr("The table is ready.")

    def recalled_result(self, plain_text: str) -> str:
        return super().recalled_result(plain_text.replace("\t", " | "))

    def export_title(self, chat_title: str) -> str:
        return tr("Table of {n:,} file(s)", "", self.file_count)

    def unfinished_note(self) -> str:
        return tr(
            "Unfinished: {done:,} of {n:,} file(s).", "", self.file_count, done=len(self.rows)
        )

    def _footer(self) -> Iterator[tuple[Cell, ...]]:
        sums = [self.totals(at) for at in range(len(self.fields))]
        currencies = list(dict.fromkeys(currency for each in sums for currency in each))
        for currency in currencies:
            name = tr("Total") if self.fraction_done == 1 else tr("Total so far")
            if currencies[1:]:
                name = f"{name}, {currency or tr('currency not stated')}"
            cells = (
                Cell(written(each[currency], 2, currency), f"{each[currency]:f}", currency=currency)
                if currency in each
                else Cell("")
                for each in sums
            )
            yield (Cell(name), *cells)

    def _doubts(self) -> Iterator[str]:
        files: dict[tuple[str, str], list[str]] = {}
        for row in self.rows:
            for column, entry in zip(self.fields, row.entries, strict=True):
                if entry.doubt:
                    files.setdefault((column.name, entry.doubt), []).append(row.file)
        for (name, doubt), names in files.items():
            yield tr(
                "{field}, in {files}: {doubt}",
                field=name[:1].upper() + name[1:],
                files=_listed(names),
                doubt=doubt,
            )


def _listed(names: Sequence[str]) -> str:
    listed = ", ".join(names[:_MOST_NAMED])
    more = len(names[_MOST_NAMED:])
    return tr("{names} and {n:,} more", "", more, names=listed) if more else listed
