"""Parses Markdown into a flat list of blocks. No HTML is involved: tags and images stay text."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import TYPE_CHECKING

# Imported when first used, which on an empty chat is after the window is on screen.
if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_STYLES = {"strong": "bold", "em": "italic", "s": "struck"}
_LINE_BREAK_TAG = re.compile(r"<br\s*/?>", re.IGNORECASE)


@dataclass(frozen=True)
class Span:
    """A run of text in one style."""

    text: str
    bold: bool = False
    italic: bool = False
    struck: bool = False
    code: bool = False
    link: str = ""
    # The name of one of the theme's colours.
    color: str = ""

    @property
    def text_with_address(self) -> str:
        """Returns the text, followed by its link's address unless the text already shows it.

        This is for pages that leave Hearthside, where nothing asks before a link is opened.
        """
        is_shown = not self.link or self.link.endswith(self.text)
        return self.text if is_shown else f"{self.text} ({self.link})"


Spans = tuple[Span, ...]


@dataclass(frozen=True)
class Paragraph:
    """A paragraph, a heading or the text of a list item."""

    spans: Spans
    heading: int = 0
    # How many lists and quotations it is in.
    depth: int = 0
    quoted: int = 0
    # On a list item's first paragraph: its number, or -1 for a bullet.
    marker: int | None = None


@dataclass(frozen=True)
class Code:
    """A code block."""

    text: str
    language: str
    depth: int


@dataclass(frozen=True)
class Table:
    """A table, whose first row is its header."""

    rows: tuple[tuple[Spans, ...], ...]
    alignments: tuple[str, ...]


@dataclass(frozen=True)
class Rule:
    """A horizontal line."""


Block = Paragraph | Code | Table | Rule


@cache
def _parser(*disabled: str) -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # Link definitions are off because they vanish from the page, and a "[1]: …" may be a source.
    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": 100})
    return parser.enable(["table", "strikethrough"]).disable(["reference", *disabled])


class MarkdownStream:
    """Parses a growing text. What can no longer change is not parsed again."""

    def __init__(self) -> None:
        self._settled_text = ""
        self._settled: list[Block] = []

    def parse(self, text: str) -> list[Block]:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
        if not text.startswith(self._settled_text):
            self._settled_text = ""
            self._settled = []
        tail = text[len(self._settled_text) :]
        lines = tail.split("\n")
        tokens = _parser("inline").parse(tail)
        # Everything before the cut is settled. The cut is at a block after a blank line, or at a
        # list item. Either can still join what is above it until its first two lines are whole: a
        # row may become a table's header.
        cut = 0
        line = 0
        for at, token in enumerate(tokens):
            first = token.map[0] if token.map else 0
            is_item = token.level == 1 and token.type == "list_item_open"
            if 0 < first < len(lines) - 2 and (is_item or not (token.level or lines[first - 1])):
                cut = at
                line = first
        blocks = [*self._settled, *_blocks(tokens, lines)]
        self._settled += _blocks(tokens[:cut], lines)
        self._settled_text += "".join(f"{each}\n" for each in lines[:line])
        return blocks


def load_parser() -> None:
    """Imports and builds the parser ahead of its first use.

    Call it on a background thread, since the import would be a visible stall.
    """
    _parser()
    _parser("inline")


def plain_text(spans: Spans) -> str:
    return "".join(span.text for span in spans)


def is_right_to_left(text: str) -> bool:
    """Says whether a text runs right to left.

    As in Unicode's own rule, the first letter that has a direction decides.
    """
    directions = map(unicodedata.bidirectional, text)
    return next((each != "L" for each in directions if each in ("L", "R", "AL")), False)


def _blocks(tokens: Sequence["Token"], lines: Sequence[str]) -> Iterator[Block]:
    depth = 0
    quoted = 0
    heading = 0
    marker: int | None = None
    remaining = iter(tokens)
    for token in remaining:
        kind = token.type
        if marker is not None and kind not in ("paragraph_open", "heading_open", "inline"):
            # An item that is empty, or starts with something other than text.
            yield Paragraph((), 0, depth, quoted, marker)
            marker = None
        if token.tag in ("ul", "ol"):
            depth += token.nesting
        elif token.tag == "blockquote":
            quoted += token.nesting
        elif kind == "list_item_open":
            marker = int(token.info) if token.info else -1
        elif kind.startswith("heading"):
            heading = int(token.tag[1]) if token.nesting > 0 else 0
        elif kind == "inline":
            yield Paragraph(_spans(token.content), heading, depth, quoted, marker)
            marker = None
        elif kind in ("fence", "code_block"):
            yield Code(token.content.removesuffix("\n"), token.info.strip(), depth + quoted)
        elif kind == "hr":
            yield Rule()
        elif kind == "table_open":
            yield _table(remaining, lines)


def _table(tokens: Iterator["Token"], lines: Sequence[str]) -> Table:
    from markdown_it.rules_block.table import escapedSplit

    rows: list[list[str]] = []
    alignments = []
    source = ""
    for token in tokens:
        if token.type == "table_close":
            break
        if token.type == "tr_open":
            rows.append([])
            source = lines[token.map[0]] if token.map else ""
        elif token.type == "th_open":
            alignments.append(str(token.attrs.get("style", "")).removeprefix("text-align:"))
        elif token.type == "inline":
            rows[-1].append(token.content)
        elif token.type == "tr_close" and len(rows) > 1:
            # The standard drops the cells that the head has no column for. Keep them in the last.
            cells = escapedSplit(source.strip("> \t").removeprefix("|"))
            extra = filter(None, map(str.strip, cells[len(alignments) :]))
            rows[-1][-1] = " | ".join([rows[-1][-1], *extra])
    # <br> is the only way to break a line in a cell, and models use it.
    return Table(
        tuple(tuple(_spans(_LINE_BREAK_TAG.sub("\n", cell)) for cell in row) for row in rows),
        tuple(alignments),
    )


@lru_cache(maxsize=512)
def _spans(source: str) -> Spans:
    spans: list[Span] = []
    styles = [Span("")]
    for token in _parser().parseInline(source)[0].children or ():
        if token.nesting < 0:
            styles.pop()
        elif token.type == "link_open":
            styles.append(replace(styles[-1], link=str(token.attrs["href"])))
        elif token.nesting > 0:
            styles.append(replace(styles[-1], **{_STYLES[token.tag]: True}))  # type: ignore[arg-type]
        elif token.type == "image":
            spans.append(replace(styles[-1], text=f"![{token.content}]({token.attrs['src']})"))
        elif token.type in ("softbreak", "hardbreak"):
            # Models mean their line breaks, in an address or a poem.
            spans.append(Span("\n"))
        else:
            spans.append(replace(styles[-1], text=token.content, code=token.type == "code_inline"))
    return tuple(spans)
