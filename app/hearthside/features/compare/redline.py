"""Writes a comparison as a Word file: the whole text, with the differences as tracked changes.

Accepting them all gives the newer wording, and rejecting them the older, but for clauses' numbers.
It is made from the text, since the two files may be of any kinds, so it has their headings and
tables but not their layout.
"""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import count, groupby, takewhile
from typing import Literal
from xml.sax.saxutils import escape

from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from hearthside.chat.export.word import new_document
from hearthside.common.text import xml_safe
from hearthside.documents.cell_values import CELL_SEPARATOR
from hearthside.documents.document import Document
from hearthside.documents.editable import REVISION_AUTHOR
from hearthside.features.compare.alignment import Alignment
from hearthside.features.compare.lines import Line
from hearthside.features.compare.version import Version

# The name of the element that tracks it, or "" for text that both versions have.
Revision = Literal["", "ins", "del"]
_TEXT_WIDTH_TWIPS = 8640
_NEXT_EDGE = re.compile(r"[^|\n]*?( ?\| ?)")


@dataclass
class _Paragraph:
    runs: list[tuple[Revision, str]] = field(default_factory=list)
    # Of the mark that ends it, and the line that it ends.
    revision: Revision = ""
    line: Line | None = None


def redline(title: str, old: Document, new: Document) -> bytes:
    document, writer = new_document(title), _Writer()
    paragraphs = _paragraphs(Alignment(old, new))
    blocks = "".join(
        writer.table(list(group)) if is_row else "".join(map(writer.paragraph, group))
        for is_row, group in groupby(paragraphs, lambda each: bool(each.line and each.line.is_row))
    )
    document.element.body[:0] = list(parse_xml(f"<w:body {nsdecls('w')}>{blocks}<w:p/></w:body>"))
    document.save(buffer := io.BytesIO())
    return buffer.getvalue()


def _paragraphs(alignment: Alignment) -> Iterator[_Paragraph]:
    paragraph = _Paragraph()
    for revision, version, start, end in _stretches(alignment):
        while (stop := version.text.find("\n", start, end)) >= 0:
            paragraph.runs.append((revision, version.between(start, stop)))
            yield _Paragraph(
                paragraph.runs, revision, version.line_at(stop) if version.lines else None
            )
            paragraph, start = _Paragraph(), stop + 1
        paragraph.runs.append((revision, version.between(start, end)))


def _stretches(alignment: Alignment) -> Iterator[tuple[Revision, Version, int, int]]:
    old, new = alignment.old, alignment.new
    old_done = done = 0
    for each in alignment.edit_script:
        # Each side reaches to its neighbours, so that spaces, breaks and numbers are accounted for.
        a, a_end = _with_surroundings(old, each.old, old_done)
        b, b_end = _with_surroundings(new, each.new, done)
        # A clause's number that both have is no part of the change.
        size = _shared_start(
            old.text[a : old.starts[each.old[0]] if each.old else a_end],
            new.text[b : new.starts[each.new[0]] if each.new else b_end],
        )
        a, b = a + size, b + size
        size = _shared_start(
            old.text[old.ends[each.old[-1]] if each.old else a : a_end][::-1],
            new.text[new.ends[each.new[-1]] if each.new else b : b_end][::-1],
        )
        a_end, b_end = a_end - size, b_end - size
        while a < a_end and b < b_end and old.text[a] == new.text[b] and new.text[b] in " \n|":
            a, b = a + 1, b + 1
        while a < a_end and b < b_end and old.text[a_end - 1] == new.text[b_end - 1] in " \n|":
            a_end, b_end = a_end - 1, b_end - 1
        yield "", new, done, b
        yield from _cell_by_cell(old, a, a_end, new, b, b_end)
        old_done, done = a_end, b_end
    yield "", new, done, len(new.text)


def _shared_start(one: str, other: str) -> int:
    """Counts the characters of the whole words and spaces that two texts begin with."""
    pairs = zip(re.findall(r"\S+|\s", one), re.findall(r"\S+|\s", other), strict=False)
    return sum(len(a) for a, _ in takewhile(lambda pair: pair[0] == pair[1], pairs))


def _cell_by_cell(
    old: Version, a: int, a_end: int, new: Version, b: int, b_end: int
) -> Iterator[tuple[Revision, Version, int, int]]:
    """Yields a removal and an addition, with the edges of cells that both have left untracked."""
    while (x := _NEXT_EDGE.match(old.text, a, a_end)) and (
        y := _NEXT_EDGE.match(new.text, b, b_end)
    ):
        yield "del", old, a, x.start(1)
        yield "ins", new, b, y.start(1)
        yield "", new, *y.span(1)
        a, b = x.end(), y.end()
    is_across_cells = bool(_NEXT_EDGE.match(old.text, a, a_end))
    # The new words belong in the cell where the old ones begin, unless they end that cell's row.
    if is_across_cells and "\n" not in new.text[b:b_end]:
        yield from (("ins", new, b, b_end), ("del", old, a, a_end))
    else:
        yield from (("del", old, a, a_end), ("ins", new, b, b_end))


def _with_surroundings(version: Version, tokens: range, done: int) -> tuple[int, int]:
    start = version.ends[tokens.start - 1] if tokens.start else 0
    end = version.starts[tokens.stop] if tokens.stop < len(version.keys) else len(version.text)
    return max(start, done), max(end, done)


class _Writer:
    def __init__(self) -> None:
        self._ids = count(1)
        self._date = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")

    def paragraph(self, paragraph: _Paragraph) -> str:
        style = '<w:pStyle w:val="Heading2"/>' * bool(paragraph.line and paragraph.line.is_heading)
        mark = f"<w:rPr>{self._tracked(paragraph.revision, '')}</w:rPr>"
        runs = "".join(self._run(*run) for run in paragraph.runs if run[1])
        return f"<w:p><w:pPr>{style}{mark}</w:pPr>{runs}</w:p>"

    def table(self, rows: list[_Paragraph]) -> str:
        cells = list(map(_cells, rows))
        width = max(map(len, cells))
        grid = f'<w:gridCol w:w="{_TEXT_WIDTH_TWIPS // width}"/>' * width
        written = []
        for row, its_cells in zip(rows, cells, strict=True):
            # A row that is tracked as a whole takes all of its text with it.
            is_whole = all(revision == row.revision for revision, text in row.runs if text)
            filled = [*its_cells, *[_Paragraph()] * (width - len(its_cells))]
            written.append(
                f"<w:tr><w:trPr>{self._tracked(row.revision if is_whole else '', '')}</w:trPr>"
                + "".join(f"<w:tc>{self.paragraph(cell)}</w:tc>" for cell in filled)
                + "</w:tr>"
            )
        look = '<w:tblStyle w:val="TableGrid"/><w:tblW w:w="5000" w:type="pct"/>'
        head = f"<w:tblPr>{look}</w:tblPr><w:tblGrid>{grid}</w:tblGrid>"
        return f"<w:tbl>{head}{''.join(written)}</w:tbl>"

    def _run(self, revision: Revision, text: str) -> str:
        tag = "w:delText" if revision == "del" else "w:t"
        pieces = (
            f'<{tag} xml:space="preserve">{escape(each)}</{tag}>'
            for each in xml_safe(text).split("\t")
        )
        return self._tracked(revision, f"<w:r>{'<w:tab/>'.join(pieces)}</w:r>")

    def _tracked(self, revision: Revision, content: str) -> str:
        if not revision:
            return content
        who = f'w:id="{next(self._ids)}" w:author="{REVISION_AUTHOR}" w:date="{self._date}"'
        return f"<w:{revision} {who}>{content}</w:{revision}>"


def _cells(row: _Paragraph) -> list[_Paragraph]:
    cells = [_Paragraph()]
    for revision, text in row.runs:
        first, *rest = re.split(rf" ?{re.escape(CELL_SEPARATOR.strip())}(?: |$)", text)
        cells[-1].runs.append((revision, first))
        cells += (_Paragraph([(revision, each)]) for each in rest)
    return cells
