"""Finds the lines of a document that only its pages put there: headers, footers, page numbers."""

import re
from collections import defaultdict
from collections.abc import Iterator

from hearthside.documents.document import Document
from hearthside.domain.locations import MARGINS, Page

# A part's index, and a line's index in that part.
LineId = tuple[int, int]

# How many lines at a page's top or bottom may be a running header or footer, or a letterhead.
_EDGE_LINES, _LETTERHEAD_LINES = 3, 8
_LEAST_SHARE_OF_PAGES = 0.4
_PAGE_NUMBER = re.compile(
    r"(?i)\W*(?:page|seite|página|pagina|p\.)?\s*(\d{1,4}|[ivx]{1,5})(?:\s*(?:of|von|sur|de|/)\s*\d+)?\W*"
)


def margin_text(document: Document) -> str:
    return "\n".join(part.text for part in document.parts if part.location == MARGINS)


def page_furniture(document: Document, other_margins: str) -> set[LineId]:
    """`other_margins` are the other version's headers, which a single page cannot show up."""
    pages = {
        index: (part.location.number, part.text.split("\n"))
        for index, part in enumerate(document.parts)
        if isinstance(part.location, Page) and not part.location.is_annotations
    }
    known = wording_of(other_margins)
    forms = (_without_digits(wording_of(line)) for line in other_margins.split("\n"))
    known_forms = {each for each in forms if re.search(r"[^\W\d]", each)}
    furniture: set[LineId] = set()
    repeats: defaultdict[tuple[object, ...], list[LineId]] = defaultdict(list)
    for index, (number, lines) in pages.items():
        for at, line in enumerate(lines):
            from_edge = min(at, len(lines) - 1 - at)
            if from_edge >= _LETTERHEAD_LINES:
                continue
            words, page_number = wording_of(line), _PAGE_NUMBER.fullmatch(line)
            is_own_number = (
                page_number and page_number[1] == str(number) and from_edge < _EDGE_LINES
            )
            # A reference or a date in a footer changes from one version to the next.
            is_revised = from_edge < _EDGE_LINES and _without_digits(words) in known_forms
            if is_own_number or is_revised or (words.strip() and words in known):
                furniture.add((index, at))
            if from_edge < _EDGE_LINES:
                for pattern in _patterns(line, number):
                    repeats[at < len(lines) / 2, pattern].append((index, at))
    for lines_alike in repeats.values():
        if len({index for index, _ in lines_alike}) >= max(2, _LEAST_SHARE_OF_PAGES * len(pages)):
            furniture.update(lines_alike)
    return furniture | set(_repeated_table_headers(document))


def wording_of(furniture: str) -> str:
    """Reduces furniture to its words, without the numbers of pages."""
    text = re.sub(r"(?i)\bpage\b(?: +\d+)?(?: +of\b(?: +\d+)?)?|\[picture[^\]]*\]", " ", furniture)
    text = re.sub(r"(?m)^\W*\d{1,4}\b(?=\s*(?:\||$))|(?<=[|\t])\s*\d{1,4}\W*$", " ", text)
    words = re.findall(r"[^\W_]+", text.casefold())
    return f" {' '.join(words)} "


def _without_digits(words: str) -> str:
    return re.sub(r"\d+", "0", words)


def _patterns(line: str, page: int) -> Iterator[tuple[object, ...]]:
    """Yields the line, and the line with each number as a count that keeps step with the pages."""
    line = " ".join(line.replace("|", " ").split())
    yield (line,)
    for number in re.finditer(r"(?<![\d.,£$€])\d{1,4}(?![.,]?\d)", line):
        yield line[: number.start()], int(number[0]) - page, line[number.end() :]


def _repeated_table_headers(document: Document) -> Iterator[LineId]:
    header = None
    for index, part in enumerate(document.parts):
        if isinstance(part.location, Page):
            lines = part.text.split("\n")
            for table in part.tables:
                if table.continues and lines[table.first] == header:
                    yield index, table.first
                elif not table.continues:
                    header = lines[table.first]
