"""Converts Markdown to the plain HTML that Word, Outlook and Qt's printer all understand."""

from html import escape

from hearthside.chat.markdown import (
    Code,
    MarkdownStream,
    Paragraph,
    Span,
    Spans,
    Table,
    is_right_to_left,
    plain_text,
)

_MONOSPACE = "font-family:Consolas,'Courier New',monospace"
_TAGS = {"bold": "b", "italic": "i", "struck": "s"}


def as_html(markdown: str) -> str:
    """Converts Markdown to a page of HTML that loads nothing and runs nothing.

    All text is escaped, and a link's address is shown as text.
    """
    pieces: list[str] = []
    lists: list[str] = []
    for block in MarkdownStream().parse(markdown):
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
            pieces.append(_table(block) if isinstance(block, Table) else "<hr>")
    pieces += [f"</li></{tag}>" for tag in reversed(lists)]
    return f'<html><head><meta charset="utf-8"></head><body>{"".join(pieces)}</body></html>'


def _paragraph(block: Paragraph) -> str:
    tag = f"h{block.heading}" if block.heading else "p"
    html = f"<{tag}{_direction(block.spans)}>{_inline(block.spans)}</{tag}>"
    return f"<blockquote>{html}</blockquote>" if block.quoted else html


def _table(table: Table) -> str:
    rows = (
        "".join(f"<{tag}>{_inline(cell)}</{tag}>" for cell in cells)
        for at, cells in enumerate(table.rows)
        for tag in ["td" if at else "th"]
    )
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    return f'<table border="1" cellspacing="0" cellpadding="5">{body}</table>'


def _direction(spans: Spans) -> str:
    return ' dir="rtl"' if is_right_to_left(plain_text(spans)) else ""


def _inline(spans: Spans) -> str:
    return "".join(map(_span, spans))


def _span(span: Span) -> str:
    html = escape(span.text_with_address).replace("\n", "<br>")
    for style, tag in _TAGS.items():
        if getattr(span, style):
            html = f"<{tag}>{html}</{tag}>"
    return f'<span style="{_MONOSPACE}">{html}</span>' if span.code else html
