"""Converts Markdown to the plain HTML that Word, Outlook and Qt's printer all understand."""

from collections.abc import Iterable
from html import escape

from hearthside.chat.export.spans import without_links
from hearthside.chat.markdown import (
    Block,
    Code,
    Paragraph,
    Span,
    Spans,
    Table,
    is_right_to_left,
    parse,
    plain_text,
)
from hearthside.common.formulas import TEXT_MARK, looks_like_a_formula

_MONOSPACE = "font-family:Consolas,'Courier New',monospace"
_TAGS = {"bold": "b", "italic": "i", "struck": "s"}
# Excel's and LibreOffice's ways to say that a cell is text. For other spreadsheets there is the
# mark, which is hidden so that it does not show in a letter.
_TEXT_CELL = """ style='mso-number-format:"\\@"' sdnum="1033;0;@\""""
_HIDDEN_TEXT_MARK = f'<span style="display:none">{TEXT_MARK}</span>'


def as_html(markdown: str) -> str:
    """Converts Markdown to a page of HTML that loads nothing and runs nothing.

    All text is escaped, and a link's address is shown as text.
    """
    return _page(parse(markdown), guards_cells=False)


def as_pasted_html(blocks: Iterable[Block]) -> str:
    """Writes the same HTML for the clipboard, from where a table may go into a spreadsheet."""
    return _page(blocks, guards_cells=True)


def _page(blocks: Iterable[Block], guards_cells: bool) -> str:
    pieces: list[str] = []
    lists: list[str] = []
    for block in blocks:
        depth = block.depth if isinstance(block, Paragraph | Code) else 0
        marker = block.marker if isinstance(block, Paragraph) else None
        tag = "ul" if marker == -1 else "ol"
        while lists[depth:] or (marker is not None and lists[depth - 1 :] not in ([], [tag])):
            pieces.append(f"</li></{lists.pop()}>")
        if isinstance(block, Paragraph) and marker is not None:
            start = f' start="{marker}"' if marker >= 0 else ""
            pieces.append("</li>" if lists[depth - 1 :] else f"<{tag}{start}>")
            lists[depth - 1 :] = [tag]
            pieces.append(f"<li{_direction(block.spans)}>{_inline(block.spans)}")
        elif isinstance(block, Paragraph):
            pieces.append(_paragraph(block))
        elif isinstance(block, Code):
            pieces.append(
                f'<pre style="{_MONOSPACE};white-space:pre-wrap">{escape(block.text)}</pre>'
            )
        else:
            pieces.append(_table(block, guards_cells) if isinstance(block, Table) else "<hr>")
    pieces += [f"</li></{tag}>" for tag in reversed(lists)]
    return f'<html><head><meta charset="utf-8"></head><body>{"".join(pieces)}</body></html>'


def _paragraph(block: Paragraph) -> str:
    tag = f"h{block.heading}" if block.heading else "p"
    html = f"<{tag}{_direction(block.spans)}>{_inline(block.spans)}</{tag}>"
    return f"<blockquote>{html}</blockquote>" if block.quoted else html


def _table(table: Table, guards_cells: bool) -> str:
    rows = (
        "".join(_cell("td" if at else "th", cell, guards_cells) for cell in cells)
        for at, cells in enumerate(table.rows)
    )
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    return f'<table border="1" cellspacing="0" cellpadding="5">{body}</table>'


def _cell(tag: str, spans: Spans, is_guarded: bool) -> str:
    # A spreadsheet gives each line a cell of its own.
    lines = plain_text((*without_links(spans),)).split("\n")
    marks = [_HIDDEN_TEXT_MARK * (is_guarded and looks_like_a_formula(line)) for line in lines]
    html = "<br>".join(map("".join, zip(marks, _inline(spans).split("<br>"), strict=True)))
    return f"<{tag}{_TEXT_CELL * any(marks)}{_direction(spans)}>{html}</{tag}>"


def _direction(spans: Spans) -> str:
    return ' dir="rtl"' if is_right_to_left(plain_text(spans)) else ""


def _inline(spans: Spans) -> str:
    return "".join(map(_span, without_links(spans)))


def _span(span: Span) -> str:
    html = escape(span.text).replace("\n", "<br>")
    for style, tag in _TAGS.items():
        if getattr(span, style):
            html = f"<{tag}>{html}</{tag}>"
    return f'<span style="{_MONOSPACE}">{html}</span>' if span.code else html
