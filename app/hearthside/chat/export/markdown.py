"""Writes Markdown that other programs show as Hearthside does: with no HTML, image or link."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Literal

from hearthside.chat.export.spans import with_address
from hearthside.chat.markdown import (
    Block,
    Code,
    Paragraph,
    Span,
    Spans,
    Table,
    image_as_text,
    inline_tokens,
    parse,
    plain_text,
    without_overrides_across,
)

_Kind = Literal["text", "code", "mark"]

_QUOTE = "> "
# Brackets are left alone where they cannot make a link, since citations are full of them.
_INLINE_MARKUP = re.compile(r"[\\`*~|]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|(?<=!)\[|\](?=[(:\[])")
_BLOCK_MARKUP = re.compile(r"^(\d*)((?<=\d)[.)]|(?<!\d)[>#+=:-]|^~(?=~~))")
# A line break where the line itself must go on: in a heading or a cell.
_LINE_FEED = "&#10;"
_RULES = {"left": ":--", "center": ":-:", "right": "--:"}


def as_markdown(source: str) -> str:
    """Parses Markdown as the window does, and writes it again with all of its text escaped.

    Escaping in place would leave it to each program's parser what is code and what is a tag. The
    result ends every block that it opens, so nothing that is put after it is swallowed.
    """
    lines: list[str] = []
    # What each open list item and quotation puts at the start of a line.
    margins: list[str] = []
    previous: Block | None = None
    for block in parse(source, _rewritten):
        margins = _margins_kept(margins, block)
        if previous and not _is_next_item(previous, block):
            lines.append("".join(margins).rstrip())
        if isinstance(block, Paragraph):
            margins += [_QUOTE] * (block.quoted - margins.count(_QUOTE))
        margin = "".join(margins)
        if isinstance(block, Paragraph) and block.marker is not None:
            marker = "- " if block.marker < 0 else f"{block.marker}. "
            margin += marker
            margins.append(" " * len(marker))
        for line in _lines(block):
            lines.append(margin + line if line else margin.rstrip())
            margin = "".join(margins)
        previous = block
    return "\n".join(lines)


def _margins_kept(margins: list[str], block: Block) -> list[str]:
    """Ends the list items and quotations that a block is not in."""
    if not isinstance(block, Paragraph):
        return margins[: block.depth] if isinstance(block, Code) else []
    items = block.depth - (block.marker is not None)
    kept = list(margins)
    while kept.count(_QUOTE) > block.quoted or len(kept) - kept.count(_QUOTE) > items:
        kept.pop()
    return kept


def _is_next_item(previous: Block, block: Block) -> bool:
    """Says whether a block can follow a list item with no blank line between them."""
    if not (isinstance(previous, Paragraph) and previous.marker is not None):
        return False
    if not plain_text(previous.spans):
        return True  # A blank line would end an empty item.
    if not (isinstance(block, Paragraph) and block.marker is not None):
        return False
    can_interrupt = block.marker in (-1, 1) and bool(plain_text(block.spans))
    return block.quoted == previous.quoted and (block.depth <= previous.depth or can_interrupt)


def _lines(block: Block) -> list[str]:
    if isinstance(block, Code):
        fence = _backticks_around(block.text, least=3)
        language = re.sub(r"[^\w+#. -]", "", block.language)
        return [fence + language, *block.text.split("\n"), fence]
    if isinstance(block, Table):
        head, *rows = (map(_cell, row) for row in block.rows)
        rules = (_RULES.get(alignment, "---") for alignment in block.alignments)
        return [f"| {' | '.join(cells)} |" for cells in (head, rules, *rows)]
    if not isinstance(block, Paragraph):
        return ["___"]
    text = plain_text(block.spans)
    if block.heading:
        text = re.sub(r"#$", r"\\#", text.strip().replace("\n", _LINE_FEED))
        return [f"{'#' * block.heading} {text}"]
    lines = filter(None, map(str.strip, text.split("\n")))
    # Two spaces keep a line break, which other programs would otherwise close up.
    return "  \n".join(_BLOCK_MARKUP.sub(r"\1\\\2", line) for line in lines).split("\n")


def _cell(spans: Spans) -> str:
    text = "".join(span.text.replace("|", "\\|") if span.code else span.text for span in spans)
    return text.replace("\n", _LINE_FEED)


def _rewritten(source: str) -> Spans:
    """Writes a paragraph's or a cell's Markdown again. The spans hold Markdown, not plain text."""
    runs = [
        (kind, "".join(text for _, text in run))
        for kind, run in groupby(_pieces(source), lambda piece: piece[0])
    ]
    texts = without_overrides_across([text for _, text in runs])
    spans = []
    for (kind, _), text in zip(runs, texts, strict=True):
        if kind == "code":
            fence = _backticks_around(text, least=1)
            padding = " " * bool(text.strip() and text != text.strip("` "))
            text = f"{fence}{padding}{text}{padding}{fence}" if text else ""
        elif kind == "text":
            # Not every parser takes a backslash before "<".
            text = _INLINE_MARKUP.sub(r"\\\g<0>", text).replace("<", "&lt;").replace("\r", "\n")
        spans.append(Span(text, code=kind == "code"))
    return tuple(spans)


def _pieces(source: str) -> Iterator[tuple[_Kind, str]]:
    link = label = ""
    for token in inline_tokens(source):
        if token.type == "link_open":
            link = str(token.attrs["href"])
            label = ""
        elif token.type == "link_close":
            yield "text", with_address(label, link).removeprefix(label)
        elif token.nesting:
            yield "mark", token.markup
        elif token.type == "image":
            yield "text", image_as_text(token)
        elif token.type in ("softbreak", "hardbreak"):
            yield "text", "\n"
        elif token.content:
            label += token.content
            yield "code" if token.type == "code_inline" else "text", token.content


def _backticks_around(code: str, least: int) -> str:
    longest = max(map(len, re.findall("`+", code)), default=0)
    return "`" * max(least, longest + 1)
