"""Writes Markdown blocks as the plain text that a reader sees in them."""

from collections.abc import Iterable

from hearthside.chat.export.spans import unstyled
from hearthside.chat.export.spreadsheet import as_cells
from hearthside.chat.markdown import Block, Code, Paragraph, Table


def as_plain(blocks: Iterable[Block]) -> str:
    """Drops the markup, but for list markers. A table becomes tab-separated cells."""
    pieces: list[str] = []
    was_item = False
    for block in blocks:
        is_item = isinstance(block, Paragraph) and block.marker is not None
        pieces += ["\n" if is_item and was_item else "\n\n", _block(block)]
        was_item = is_item
    return "".join(pieces[1:])


def _block(block: Block) -> str:
    if isinstance(block, Paragraph):
        if block.marker is None:
            return unstyled(block.spans)
        marker = "-" if block.marker < 0 else f"{block.marker}."
        return f"{'  ' * (block.depth - 1)}{marker} {unstyled(block.spans)}"
    if isinstance(block, Code):
        return block.text
    return as_cells(block) if isinstance(block, Table) else "---"
