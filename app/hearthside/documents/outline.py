"""Gathers running text into parts, each with a location that a person can find."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from hearthside.documents.document import Part
from hearthside.domain.locations import Paragraphs, Section, Span

# About a page: a place is of little use if it names much more.
PART_CHARACTERS = 3000
_LONGEST_PLACE = 80


@dataclass(frozen=True)
class Heading:
    text: str


def text_of(block: str | Heading) -> str:
    return block.text if isinstance(block, Heading) else block


def table_row(cells: Iterable[str]) -> str:
    """Joins a row's cells into one line. Empty ones stay, so that each value keeps its column."""
    # A table inside a cell must not add columns to the one around it.
    texts = [" ".join(_inner_table(cell).split()) for cell in cells]
    while texts and not texts[-1]:
        texts.pop()
    return " | ".join(texts)


def struck_out(text: str) -> str:
    """Marks struck-out text. Unmarked, 900 beside its correction would read as 900750."""
    return f"[struck out: {text}]" if text.strip() else text


def _inner_table(cell: str) -> str:
    return cell.replace("\n", "; ").replace(" | ", " / ") if " | " in cell else cell


def by_headings(blocks: Iterable[str | Heading]) -> Iterator[Part]:
    """Makes a part for each heading. Text under no heading is located by counting paragraphs."""
    sections: list[tuple[str, list[str]]] = [("", [])]
    for block in blocks:
        if isinstance(block, Heading):
            if title := " ".join(block.text.split()):
                sections.append((title, [title]))
        elif block.strip():
            sections[-1][1].append(block)
    yield from by_numbers(Paragraphs, enumerate(sections[0][1], 1))
    for title, texts in sections[1:]:
        yield Part(section_under(title), "\n".join(texts))


def section_under(heading: str) -> Section:
    title = " ".join(heading.split())
    return Section(title if len(title) <= _LONGEST_PLACE else title[: _LONGEST_PLACE - 1] + "…")


def by_numbers(span: type[Span], lines: Iterable[tuple[int, str]]) -> Iterator[Part]:
    """Makes parts of numbered lines, rows or paragraphs."""
    for first, last, text in runs(lines):
        yield Part(span(first, last), text)


def runs(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, int, str]]:
    """Joins numbered lines into runs of about a page, cut at a blank line if one comes in time."""
    texts, size, first, last = list[str](), 0, 0, 0
    for number, text in lines:
        blank = not text.strip()
        if size >= (PART_CHARACTERS if blank else 2 * PART_CHARACTERS):
            yield first, last, "\n".join(texts)
            texts, size = [], 0
        if texts or not blank:
            first, last = first if texts else number, last if blank else number
            texts.append(text)
            size += len(text) + 1
    if texts:
        yield first, last, "\n".join(texts)
