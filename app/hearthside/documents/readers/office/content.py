"""Defines what a document holds, whatever its format: paragraphs, tables and pictures."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from itertools import chain

from hearthside.documents.outline import Block, Grid, text_of

# Word's own limit is 63. A file may claim a cell that spans millions.
MOST_COLUMNS = 256
HIGHLIGHTED, NOT_FILLED_IN = "highlighted", "not filled in"
# Rows that are shorter than this on average are those of a numbered list of things.
_CLAUSE_CHARACTERS = 40
_CLAUSE_NUMBER = re.compile(r"\d{1,2}(\.\d{1,2})*\.?|\(?[a-z]{1,4}\)|")
# A file's name or address, or what Office guessed that a picture shows.
_NO_DESCRIPTION = re.compile(
    r"(?i)\.(png|jpe?g|gif|bmp|[ew]mf|svg|tiff?)\b|^\w+:(//|\\)"
    r"|automatically generated|AI-generated"
)

# A stretch of text, and whatever sets it apart, such as "red" or "bold".
Span = tuple[str, tuple[str, ...]]


@dataclass
class Paragraph:
    text: str
    # Its automatic number or bullet, and how deep in its list it stands.
    label: str = ""
    depth: int = 0
    # From 0, if its style makes it a heading.
    outline_level: int | None = None
    # As much of its start as is bold or underlined.
    lead: str = ""
    # A table of contents or a text box, whose lines look like headings but have nothing under them.
    is_aside: bool = False
    spans: Sequence[Span] = ()
    # Its text with colours and emphasis written out, if any of them say something.
    marked: str = ""

    @property
    def line(self) -> str:
        text = self.marked or self.text
        if not self.label:
            return text
        if self.label == "-" and not text:
            return ""
        return f"{'  ' * self.depth}{self.label} {text}".rstrip()


@dataclass
class Table:
    """Holds rows of cells. A merged cell is in its first column, and empty ones follow it."""

    rows: list[list[list["Item"]]] = field(default_factory=list)


@dataclass
class Fill:
    """Holds a cell's own colour, if it has one. It is the cell's last item."""

    colour: str
    # What stands for it in the text, if it says something.
    mark: str = ""


@dataclass(eq=False)
class Picture:
    """Holds a picture, or else a coloured shape with no words, which has no data."""

    data: bytes
    # In centimetres, as it is shown.
    width: float
    height: float
    # Its alternative text.
    description: str = ""
    # The shares that are cut off its left, top, right and bottom.
    crop: tuple[float, ...] = (0, 0, 0, 0)
    # What stands for it after its paragraph, unless that has it within a line.
    mark: str = ""
    is_in_line: bool = False
    follows_words: bool = False

    @property
    def is_large(self) -> bool:
        """Tells it from a logo, a signature or an icon."""
        return self.width * self.height >= 25

    @property
    def is_icon(self) -> bool:
        return not self.is_spacer and max(self.width, self.height) <= 1.5

    @property
    def is_spacer(self) -> bool:
        return min(self.width, self.height) < 0.2

    @property
    def is_described(self) -> bool:
        return bool(self.description.strip()) and not _NO_DESCRIPTION.search(self.description)

    def label(self, number: int | None = None) -> str:
        said = f": {' '.join(self.description.split())}" if self.is_described else ""
        return f"[picture{f' {number}' if number else ''}{said}]"


Item = Paragraph | Table | Fill | Picture | Block


def coloured_shape(colour: str, width: float, height: float) -> list[Picture]:
    """Returns a shape with no words, if it could be a status light."""
    shape = Picture(b"", width, height, f"{colour} shape")
    return [shape] if colour and shape.is_icon else []


class Missed(Enum):
    """Lists what may be left unread, each with its place. `missed.py` has the reasons."""

    OBJECT = "embedded files"
    EQUATION = "equations"
    CHART = "charts"
    HIDDEN = "hidden text"
    SYMBOL = "symbols"
    NUMBER = "automatic numbers"
    ICON = "small pictures"
    ARROW = "arrows"
    CONTROL = "form controls"


@dataclass
class Content:
    body: list[Item] = field(default_factory=list)
    # Or else, for each slide, what is on it and its notes.
    slides: list[tuple[list[Item], list[Item]]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # Page headers and footers.
    margins: list[list[Item]] = field(default_factory=list)
    # A line for each link whose words do not show its address.
    links: list[str] = field(default_factory=list)
    missed: Counter[Missed] = field(default_factory=Counter)
    has_tracked_changes: bool = False
    # The fonts that the file itself says are of symbols.
    symbol_fonts: set[str] = field(default_factory=set)
    _note_counts: Counter[str] = field(default_factory=Counter)

    @property
    def stories(self) -> list[list[Item]]:
        """Returns what is on each slide, or else the body."""
        return [shown for shown, _ in self.slides] or [self.body]

    def add_note(self, kind: str, items: Iterable[Item]) -> str:
        """Keeps a "note" or an "endnote", and returns the mark that refers to it."""
        self._note_counts[kind] += 1
        mark = f"[{kind} {self._note_counts[kind]}]"
        self.notes.append(f"{mark} {plain_text(items).strip()}")
        return f" {mark}"

    def miss_object(self, program: str) -> None:
        is_equation = program.lower().startswith(("equation", "mathtype"))
        self.missed[Missed.EQUATION if is_equation else Missed.OBJECT] += 1


def comment(author: str, items: Iterable[Item], words: str = "") -> str:
    """Writes a comment. `words` are those that it stands at, without which it may mean nothing."""
    by, at = f" by {author}" if author else "", f" at “{words}”" if words else ""
    return f"[comment{by}{at}] {plain_text(items).strip()}"


def link_lines(words: str, address: str) -> list[str]:
    """Writes where a link leads, unless its words say so."""
    words = " ".join(words.split())
    bare = re.sub(r"(?i)^(https?://(www\.)?|mailto:|tel:)|/$", "", address)
    return [f"{words}: {address}"] if words and bare.lower() not in words.lower() else []


def aside(items: Iterable[Item]) -> Iterator[Item]:
    """Marks paragraphs as standing outside the run of the text."""
    for item in items:
        if isinstance(item, Paragraph):
            item.is_aside = True
        yield item


def leaves(items: Iterable[Item]) -> Iterator[Item]:
    """Yields everything but tables, and whatever is in them."""
    for item in items:
        yield from leaves(_in_cells(item)) if isinstance(item, Table) else [item]


def data_tables(items: Iterable[Item]) -> Iterator[Table]:
    """Finds the tables that do more than frame things, also within others."""
    for item in items:
        if isinstance(item, Table):
            yield from [] if _is_layout(item) else [item]
            yield from data_tables(_in_cells(item))


def _in_cells(table: Table) -> Iterator[Item]:
    return (each for row in table.rows for cell in row for each in cell)


def flattened(items: Iterable[Item]) -> Iterator[Paragraph | Block]:
    """Turns tables into grids, and pictures and fills into marks. Layout tables are taken apart."""
    for item in items:
        if isinstance(item, Picture | Fill):
            yield item.mark
        elif not isinstance(item, Table):
            yield item
        elif _is_clauses(item):
            yield from flattened(each for row in item.rows for each in _as_clause(row))
        elif _is_layout(item):
            yield from flattened(_in_cells(item))
        else:
            yield Grid([list(map(plain_text, row)) for row in item.rows])


def blocks_of(items: Iterable[Item]) -> Iterator[Block]:
    return (each.line if isinstance(each, Paragraph) else each for each in flattened(items))


def plain_text(items: Iterable[Item]) -> str:
    return "\n".join(filter(str.strip, map(text_of, blocks_of(items))))


def _is_clauses(table: Table) -> bool:
    """Tells whether a table sets a contract's numbers or numbered headings beside its text."""
    if not all(0 < len(row) < 3 for row in table.rows):
        return False
    openings = [_opening(row[0]) for row in table.rows]
    if all(each.label and each.outline_level is not None for each in openings):
        return True
    pairs = [row for row in table.rows if len(row) == 2]
    numbers = [_opening(first).line.strip() for first, _ in pairs]
    return (
        all(map(_CLAUSE_NUMBER.fullmatch, numbers))
        and any(re.match(r"\d+\.1\b", each) for each in numbers)
        and sum(len(_opening(text).text) for _, text in pairs) > _CLAUSE_CHARACTERS * len(pairs)
    )


def _as_clause(row: list[list[Item]]) -> Iterator[Item]:
    number, text = _opening(row[0]).line.strip(), _opening(row[-1])
    if len(row) == 2 and _CLAUSE_NUMBER.fullmatch(number) and text.text:
        label = f"{number} {text.label}".strip()
        yield from row[0][1:]
        yield from (replace(text, label=label) if each is text else each for each in row[1])
    else:
        yield from chain(*row)


def _opening(cell: list[Item]) -> Paragraph:
    return cell[0] if cell and isinstance(cell[0], Paragraph) else Paragraph("")


def _is_layout(table: Table) -> bool:
    """Tells whether a table only frames things: it has one column, or sets pages side by side."""
    if all(len(row) < 2 for row in table.rows):
        return True
    return len(table.rows) == 1 and any(
        isinstance(each, Table) or (isinstance(each, Paragraph) and each.outline_level is not None)
        for cell in table.rows[0]
        if len(cell) > 3
        for each in cell
    )
