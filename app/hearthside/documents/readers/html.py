"""Reads a web page as the text that a browser would show. Nothing is fetched."""

from collections.abc import Iterator
from html.parser import HTMLParser

from hearthside.documents.outline import Heading, by_headings, struck_out, table_row, text_of
from hearthside.documents.readers.numbering import list_marker
from hearthside.documents.source_file import SourceFile
from hearthside.domain.parts import Part

_NOT_SHOWN = {"script", "style", "template", "xml"}
_STRUCK = {"del", "s", "strike"}
_LIST_STYLES = {"a": "lower_alpha", "A": "upper_alpha", "i": "lower_roman", "I": "upper_roman"}
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS = _HEADINGS | {
    *("address", "article", "aside", "blockquote", "body", "br", "caption", "dd", "details", "div"),
    *("dt", "fieldset", "figcaption", "footer", "form", "header", "hr", "li", "main", "nav", "ol"),
    *("option", "p", "pre", "section", "summary", "title", "ul"),
}
# A longer cell is a page laid out with a table, as most email is, and not a value in a row.
_LONGEST_CELL = 300


def read_web_page(file: SourceFile) -> Iterator[Part]:
    return by_headings(html_blocks(file.text))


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
        # By column: for how many more rows a cell from above covers it.
        self._covered: dict[int, int] = {}
        self._struck_from = 0
        # Each open list's style and next number.
        self._lists: list[tuple[str, int]] = []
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
        given = dict(attrs)
        if tag in ("td", "th"):
            self._start_cell(min(_number(attrs, "colspan"), 50), _number(attrs, "rowspan"))
        elif tag in ("ol", "ul"):
            # A reversed list's numbers are not known until its end, so it gets dashes.
            counted = tag == "ol" and "reversed" not in given
            style = _LIST_STYLES.get(given.get("type") or "", "decimal") if counted else ""
            self._lists.append((style, _number(attrs, "start")))
        elif tag == "li" and self._lists:
            style, number = self._lists[-1]
            number = _number(attrs, "value") if "value" in given else number
            self._marker, self._lists[-1] = f"{list_marker(style, number)} ", (style, number + 1)
        elif tag == "input" and given.get("type") in ("checkbox", "radio"):
            self._text += " ☒ " if "checked" in given else " ☐ "
        elif tag == "input" and given.get("type") not in ("hidden", "password"):
            self._text += f" {given.get('value') or ''} "
        elif tag == "option" and "selected" in given:
            self._text += "☒ "
        elif tag in _STRUCK:
            self._struck_from = len(self._text)
        elif tag == "sup" and self._text[-1:].isdigit():
            self._text += "^"  # Or 10² would read as 102.

    def handle_endtag(self, tag: str) -> None:
        if self._hidden_by:
            self._hidden_by = "" if tag == self._hidden_by else self._hidden_by
            return
        if tag in _STRUCK:
            at = self._struck_from
            self._text = self._text[:at] + struck_out(self._text[at:])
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
        self._text, self._struck_from = "", 0
        if tag in ("table", "tr"):
            self._end_row()
        if tag == "table":
            self._covered = {}

    def _start_cell(self, columns: int, rows: int) -> None:
        self._cells += [[] for _ in range(self._span)]
        while self._covered.get(len(self._cells) - 1):
            self._cells.append([])
        first, self._span = len(self._cells) - 1, columns
        self._covered |= dict.fromkeys(range(first, first + columns), rows)

    def _end_row(self) -> None:
        cells, self._cells, self._span = self._cells, [], 1
        if cells:
            self._covered = {at: rows - 1 for at, rows in self._covered.items() if rows > 1}
        texts = [" ".join(map(text_of, cell)) for cell in cells]
        if len(cells) == 1 or any(len(text) > _LONGEST_CELL for text in texts):
            self.blocks += [block for cell in cells for block in cell]
        elif cells:
            self.blocks.append(table_row(texts))


def _number(attributes: list[tuple[str, str | None]], name: str) -> int:
    value = (dict(attributes).get(name) or "").strip()
    return max(1, int(value)) if value.isdecimal() and len(value) < 10 else 1
