"""Converts Markdown to a Word document, in Word's own styles so that it can be restyled there."""

import io
from datetime import UTC, datetime

import docx
from docx.document import Document
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Cm, Pt
from docx.text.paragraph import Paragraph as WordParagraph

from hearthside.chat.export.spans import without_links
from hearthside.chat.markdown import (
    Code,
    Paragraph,
    Span,
    Spans,
    Table,
    is_right_to_left,
    parse,
    plain_text,
)
from hearthside.common.text import without_overrides, xml_safe

_INDENT_CM = 0.9


def new_document(title: str) -> Document:
    document = docx.Document()
    properties = document.core_properties
    properties.title = xml_safe(without_overrides(title), "")[:255]
    properties.author = ""
    properties.comments = ""
    properties.created = properties.modified = datetime.now(UTC)
    normal = document.styles["Normal"]
    normal.font.name = "Calibri"
    normal.paragraph_format.space_after = Pt(8)
    return document


def as_docx(title: str, markdown: str) -> bytes:
    document = new_document(title)
    for block in parse(markdown):
        if isinstance(block, Paragraph):
            _add_paragraph(document, block)
        elif isinstance(block, Code):
            _write(document.add_paragraph(), (Span(block.text, code=True),))
        elif isinstance(block, Table):
            _add_table(document, block)
        else:
            document.add_paragraph("* * *")
    document.save(buffer := io.BytesIO())
    return buffer.getvalue()


def _add_paragraph(document: Document, block: Paragraph) -> None:
    style = "Quote" if block.quoted else None
    spans = block.spans
    if block.heading:
        style = f"Heading {block.heading - 1}" if block.heading > 1 else "Title"
    elif block.marker == -1:
        style = "List Bullet" + (f" {min(block.depth, 3)}" if block.depth > 1 else "")
    paragraph = document.add_paragraph(style=style)
    if block.depth and block.marker != -1:
        paragraph.paragraph_format.left_indent = Cm(_INDENT_CM * block.depth)
    if block.marker is not None and block.marker >= 0:
        # The number is written as text. Word would go on counting from one list to the next, and
        # citations refer to these numbers.
        paragraph.paragraph_format.first_line_indent = Cm(-_INDENT_CM)
        spans = (Span(f"{block.marker}.\t"), *spans)
    _write(paragraph, spans)


def _add_table(document: Document, block: Table) -> None:
    table = document.add_table(len(block.rows), len(block.alignments), "Table Grid")
    for at, (row, cells) in enumerate(zip(table.rows, block.rows, strict=True)):
        for cell, spans in zip(row.cells, cells, strict=True):
            _write(cell.paragraphs[0], spans, bold=at == 0)
    document.add_paragraph()


def _write(paragraph: WordParagraph, spans: Spans, bold: bool = False) -> None:
    if is_right_to_left(plain_text(spans)):
        # python-docx has no name for a paragraph's direction.
        paragraph._p.get_or_add_pPr().insert_element_before(
            parse_xml(f"<w:bidi {nsdecls('w')}/>"), "w:spacing", "w:ind", "w:jc"
        )
    for span in without_links(spans):
        run = paragraph.add_run(xml_safe(span.text))
        run.bold = span.bold or bold or None
        run.italic = span.italic or None
        run.font.strike = span.struck or None
        if span.code:
            run.font.name = "Consolas"
