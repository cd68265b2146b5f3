"""Parses Markdown into a flat list of blocks. No HTML is involved: tags and images stay text."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

from hearthside.chat.literal_text import keep_literal_text
from hearthside.common.text import without_overrides

# Imported when first used, which on an empty chat is after the window is on screen.
if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.token import Token

# Word's own limit. A wider table stays text.
MOST_COLUMNS = 63
# Deeper lists and quotations stay text. A list counts twice.
_DEEPEST = 24

_INLINE_MARKUP = re.compile(r"[\n\\`*_~\[<&]")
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

    # The parser drops the blocks that are nested past its limit, so `_too_deep` comes first.
    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": _DEEPEST + 4})
    parser.block.ruler.before("table", "too_deep", _too_deep)
    parser.block.ruler.at("table", _table_that_fits, {"alt": ["paragraph", "reference"]})
    keep_literal_text(parser)
    # Link definitions are off because they vanish from the page, and a "[1]: …" may be a source.
    return parser.enable(["table", "strikethrough"]).disable(["reference", *disabled])


def _too_deep(state: "StateBlock", line: int, end: int, silent: bool) -> bool:
    from markdown_it.rules_block import paragraph

    return state.level >= _DEEPEST and paragraph(state, line, end, silent)


def _table_that_fits(state: "StateBlock", line: int, end: int, silent: bool) -> bool:
    from markdown_it.rules_block import table

    rule = state.src[state.bMarks[line + 1] : state.eMarks[line + 1]]
    return rule.strip("| \t").count("|") < MOST_COLUMNS and table(state, line, end, silent)


def parse(text: str, read_inline: Callable[[str], Spans] | None = None) -> list[Block]:
    """Parses a whole text. `read_inline` turns a paragraph's or a cell's source into spans."""
    text = with_plain_line_ends(text)
    return list(_blocks(_parser("inline").parse(text), text.split("\n"), read_inline or _spans))


class MarkdownStream:
    """Parses a growing text. What can no longer change is not parsed again."""

    def __init__(self) -> None:
        self._settled_text = ""
        self._settled: list[Block] = []

    def parse(self, text: str) -> list[Block]:
        text = with_plain_line_ends(text)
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
        blocks = [*self._settled, *_blocks(tokens, lines, _spans)]
        self._settled += _blocks(tokens[:cut], lines, _spans)
        self._settled_text += "".join(f"{each}\n" for each in lines[:line])
        return blocks


def load_parser() -> None:
    """Imports and builds the parser ahead of its first use.

    Call it on a background thread, since the import would be a visible stall.
    """
    _parser()
    _parser("inline")


def inline_tokens(source: str) -> Sequence["Token"]:
    return _parser().parseInline(source)[0].children or ()


def image_as_text(image: "Token") -> str:
    return f"![{image.content}]({image.attrs['src']})"


def with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def without_overrides_across(texts: Sequence[str]) -> Sequence[str]:
    """Applies `without_overrides` to pieces of text that are drawn as one."""
    whole = "".join(texts)
    # The parser leaves no NUL in a text, so one can hold a removed character's place.
    safe = without_overrides(whole, filler="\0")
    if safe == whole:
        return texts
    ends = pairwise(accumulate(map(len, texts), initial=0))
    return [safe[start:end].replace("\0", "") for start, end in ends]


def plain_text(spans: Spans) -> str:
    return "".join(span.text for span in spans)


def is_right_to_left(text: str) -> bool:
    """Says whether a text runs right to left.

    As in Unicode's own rule, the first letter that has a direction decides.
    """
    directions = map(unicodedata.bidirectional, text)
    return next((each != "L" for each in directions if each in ("L", "R", "AL")), False)


def _blocks(
    tokens: Sequence["Token"], lines: Sequence[str], read_inline: Callable[[str], Spans]
) -> Iterator[Block]:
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
            yield Paragraph(read_inline(token.content), heading, depth, quoted, marker)
            marker = None
        elif kind in ("fence", "code_block"):
            code = without_overrides(token.content.removesuffix("\n"))
            yield Code(code, without_overrides(token.info.strip()), depth + quoted)
        elif kind == "hr":
            yield Rule()
        elif kind == "table_open":
            yield _table(remaining, lines, read_inline)


def _table(
    tokens: Iterator["Token"], lines: Sequence[str], read_inline: Callable[[str], Spans]
) -> Table:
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
        tuple(tuple(read_inline(_LINE_BREAK_TAG.sub("\n", cell)) for cell in row) for row in rows),
        tuple(alignments),
    )


# Enough for the cells of a table that is streaming in.
@lru_cache(maxsize=1024)
def _spans(source: str) -> Spans:
    if not _INLINE_MARKUP.search(source):
        return (Span(without_overrides(source)),) if source else ()
    spans: list[Span] = []
    styles = [Span("")]
    for token in inline_tokens(source):
        if token.nesting < 0:
            styles.pop()
        elif token.type == "link_open":
            styles.append(replace(styles[-1], link=str(token.attrs["href"])))
        elif token.nesting > 0:
            styles.append(replace(styles[-1], **{_STYLES[token.tag]: True}))  # type: ignore[arg-type]
        elif token.type == "image":
            spans.append(replace(styles[-1], text=image_as_text(token)))
        elif token.type in ("softbreak", "hardbreak"):
            # Models mean their line breaks, in an address or a poem.
            spans.append(Span("\n"))
        else:
            spans.append(replace(styles[-1], text=token.content, code=token.type == "code_inline"))
    texts = without_overrides_across([span.text for span in spans])
    pairs = zip(spans, texts, strict=True)
    return tuple(span if text == span.text else replace(span, text=text) for span, text in pairs)
