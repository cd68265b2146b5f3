"""The value of an answer from a table: its figure, how that was computed, and from which rows."""

import base64
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field

from hearthside.chat.page_builder import Page
from hearthside.chat.tasks.task import Suggestion, Task
from hearthside.common.i18n import tr
from hearthside.domain.documents import Source
from hearthside.domain.grids import Grid

# More rows than this are left to the dialog that shows them, and to the saved file.
MOST_SHOWN = 25


@dataclass(frozen=True)
class TableAnswer(Task):
    """Is made whole, with no plan: see `TaskKind.answer`."""

    kind = "table_answer"

    # The question and its follow-ups, which the next follow-up refines.
    asked: tuple[str, ...] = ()
    # The id of the file, or of the reply, that has the table, and which of its tables it is.
    owner: str = ""
    table: int = 0
    # The figure, or why there is none.
    headline: str = ""
    method: str = ""
    grid: Grid = field(default_factory=Grid)
    is_charted: bool = False
    # The rows that it was computed from: see `pack_rows`.
    rows: str = ""
    row_count: int = 0
    quotes: tuple[Source, ...] = ()
    names_file: bool = False
    doubts: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()
    choices: tuple[Suggestion, ...] = ()
    is_computed: bool = True

    def request_text(self, file_count: int) -> str:
        return self.asked[-1]

    def render(self, page: Page, is_finished: bool) -> None:
        for doubt in self.doubts:
            page.warn(doubt)
        if self.headline:
            words = page.words(self.headline)
            page.blocks.append(f"**{words}**" if page.markdown and self.is_computed else words)
        if self.method:
            page.blocks.append(
                f"{page.words(self.method)} {page.cite(self.quotes, self.names_file)}".strip()
            )
        if self.grid.rows:
            page.table(Grid(self.grid.header, self.grid.rows[:MOST_SHOWN], self.grid.footer))
        remarks = list(self.remarks)
        if more := len(self.grid.rows[MOST_SHOWN:]):
            remarks.insert(0, tr("{n:,} more row(s) are in the saved table.", "", more))
        if remarks:
            page.blocks.append(page.aside(" ".join(remarks)))

    def sources(self) -> tuple[Source, ...]:
        return self.quotes

    def grids(self) -> tuple[Grid, ...]:
        return (self.grid,) if self.grid.rows else ()

    def suggestions(self) -> tuple[Suggestion, ...]:
        return self.choices

    @property
    def warnings(self) -> tuple[str, ...]:
        return self.doubts

    @property
    def found(self) -> bool:
        return self.is_computed

    @property
    def fraction_done(self) -> float:
        return 1.0

    def ready_text(self) -> str:
        return " ".join(filter(None, (*self.doubts, self.headline, self.method)))

    def export_heading(self, title: str) -> str:
        return self.asked[0]


def pack_rows(rows: Sequence[int]) -> str:
    """Packs rows' numbers as a compressed bitmap: 100,000 of them take 17 kB at most."""
    bits = bytearray(max(rows, default=0) // 8 + 1)
    for row in rows:
        bits[row // 8] |= 1 << row % 8
    return base64.b64encode(zlib.compress(bits)).decode()


def unpack_rows(packed: str) -> list[int]:
    bits = zlib.decompress(base64.b64decode(packed))
    return [8 * at + bit for at, byte in enumerate(bits) for bit in range(8) if byte >> bit & 1]
