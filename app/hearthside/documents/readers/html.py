"""Web pages: the text that a browser would show. Nothing is fetched."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser

from hearthside.documents.document import Part
from hearthside.documents.outline import Heading, by_headings, table_row

_DECLARATION = re.compile(
    rb"""<(?:meta|\?xml)[^>]*(?:charset|encoding)\s*=\s*["']?([\w-]+)""", re.I
)
_NOT_SHOWN = {"script", "style", "template", "xml"}
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS = _HEADINGS | {
    *("address", "article", "aside", "blockquote", "body", "br", "caption", "dd", "details", "div"),
    *("dt", "fieldset", "figcaption", "footer", "form", "header", "hr", "li", "main", "nav", "ol"),
    *("option", "p", "pre", "section", "summary", "title", "ul"),
}
# A longer cell is a page laid out with a table, as most email is, and not a value in a row.
_LONGEST_CELL = 300


def declared_encoding(data: bytes) -> str | None:
    found = _DECLARATION.search(data[:4096])
    return found[1].decode() if found else None


def read_html(text: str) -> Iterator[Part]:
    return by_headings(html_blocks(text))


def html_blocks(text: str) -> list[str | Heading]:
    parser = _Parser()
    parser.feed(text)
    parser.close()
    return parser.blocks


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.blocks: list[str | Heading] = []
        self._text = ""
        self._hidden_by = ""
        self._in_heading = self._in_pre = False
        # The open row's cells, each as its own blocks.
        self._cells: list[list[str | Heading]] = []
        self._span = 1
        # The next number of each open list; None for one with bullets.
        self._lists: list[int | None] = []
        self._marker = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._hidden_by or tag in _NOT_SHOWN:
            self._hidden_by = self._hidden_by or tag
            return
        if tag == "br" and self._in_heading:
            self._text += " "
            return
        self._on_boundary(tag)
        self._in_heading |= tag in _HEADINGS
        self._in_pre |= tag == "pre"
        if tag in ("td", "th"):
            self._cells += [[] for _ in range(self._span)]
            self._span = min(_number(attrs, "colspan"), 50)
        elif tag in ("ol", "ul"):
            self._lists.append(_number(attrs, "start") if tag == "ol" else None)
        elif tag == "li":
            number = self._lists[-1] if self._lists else None
            self._marker = "- " if number is None else f"{number}. "
            if number is not None:
                self._lists[-1] = number + 1
        elif tag == "sup" and self._text[-1:].isdigit():
            self._text += "^"  # Or 10² would read as 102.

    def handle_endtag(self, tag: str) -> None:
        if self._hidden_by:
            self._hidden_by = "" if tag == self._hidden_by else self._hidden_by
            return
        self._on_boundary(tag)
        self._in_pre &= tag != "pre"
        if tag in ("ol", "ul") and self._lists:
            self._lists.pop()

    def handle_data(self, data: str) -> None:
        if not self._hidden_by:
            self._text += data

    def close(self) -> None:
        super().close()
        self._on_boundary("table")

    def _on_boundary(self, tag: str) -> None:
        if tag not in _BLOCKS and tag not in ("table", "tr", "td", "th"):
            return
        text = self._text.strip("\n") if self._in_pre else " ".join(self._text.split())
        if text.strip():
            block = Heading(text) if self._in_heading else self._marker + text
            (self._cells[-1] if self._cells else self.blocks).append(block)
            self._marker = ""
        self._in_heading &= not (text or tag in _HEADINGS)
        self._text = ""
        if tag in ("table", "tr"):
            self._end_row()

    def _end_row(self) -> None:
        cells, self._cells, self._span = self._cells, [], 1
        texts = [" ".join(b if isinstance(b, str) else b.text for b in cell) for cell in cells]
        if len(cells) == 1 or any(len(text) > _LONGEST_CELL for text in texts):
            self.blocks += [block for cell in cells for block in cell]
        elif cells:
            self.blocks.append(table_row(texts))


def _number(attributes: list[tuple[str, str | None]], name: str) -> int:
    value = (dict(attributes).get(name) or "").strip()
    return max(1, int(value)) if value.isdecimal() and len(value) < 10 else 1
