"""Writes out the colours and emphasis that say something, as in "[red: £400]".

Most of them are decoration. One counts if the text speaks of it, or if it is used as a signal.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from hearthside.documents.cell_values import is_amount
from hearthside.documents.readers.colours import COLOUR_WORDS, TRAFFIC_LIGHTS
from hearthside.documents.readers.office.content import (
    HIGHLIGHTED,
    NOT_FILLED_IN,
    Content,
    Fill,
    Item,
    Paragraph,
    Table,
    data_tables,
    leaves,
    plain_text,
)

# People name a shade loosely.
_ALSO_CALLED = {"red": "|pink", "orange": "|amber|yellow", "grey": "|shaded"}
_MENTIONS = {
    # Not "Red Cross" or "Green Lane".
    **{
        name: rf"\b(?i:{words}{_ALSO_CALLED.get(name, '')})\b(?! [A-Z][a-z])"
        for name, words in COLOUR_WORDS.items()
    },
    # Contracts say that words in bold are defined, which changes nothing about them.
    **{
        name: rf"(?i)(?<!words )(?<!terms )(?<!headings )\b(in {word}|{word} (=|figures|items))"
        for name, word in (("bold", "bold"), ("italic", "italics?"))
    },
}
_DOTS = re.compile("[■-◿⚫⬤⬛]+")
# What covers more of the text than this sets nothing apart.
_MOST_SHARE = 0.9


def mark_emphasis(content: Content) -> None:
    items = [each for story in content.stories for each in story]
    paragraphs = [each for each in leaves(items) if isinstance(each, Paragraph)]
    tables = list(data_tables(items))
    said = "\n".join([*(p.text for p in paragraphs), *content.notes])
    said += plain_text(each for margin in content.margins for each in margin)
    body = [each for each in paragraphs if each.outline_level is None]
    lengths = Counter[str]()
    for text, marks in (span for each in body for span in each.spans):
        lengths.update(dict.fromkeys(marks, len(text.strip())))
    fills = {fill.colour for table in tables for row in _fills(table) for fill, _ in row}
    mentioned = {
        name
        for name, pattern in _MENTIONS.items()
        if (lengths[name] or name in fills) and re.search(pattern, said)
    }
    wanted = mentioned | {each for each in lengths if HIGHLIGHTED in each}
    wanted.update(colour for table in tables for colour in _signal_inks(table))
    if lengths["red"] and lengths["green"]:
        wanted |= TRAFFIC_LIGHTS
    most = _MOST_SHARE * sum(len(each.text) for each in paragraphs)
    wanted = {each for each in wanted if lengths[each] <= most} | {NOT_FILLED_IN}
    # Whatever shade it is, the text's own word for it lets a key be matched to its cells.
    names = {"orange": "amber", "yellow": "amber"} if re.search(r"(?i)\bamber\b", said) else {}
    for paragraph in body:
        _mark(paragraph, wanted, names)
    signals = [_signal_fills(table) for table in tables]
    # A key is often a table of its own.
    everywhere = mentioned | (TRAFFIC_LIGHTS & set().union(*signals))
    for table, own in zip(tables, signals, strict=True):
        for row in _fills(table):
            for fill, _ in row:
                if fill.colour in everywhere or (fill.colour in own and not _is_band(row)):
                    fill.mark = f"[shaded {names.get(fill.colour, fill.colour)}]"


def _mark(paragraph: Paragraph, wanted: set[str], names: dict[str, str]) -> None:
    if not any(wanted.intersection(marks) for _, marks in paragraph.spans):
        return
    pieces = []
    for marks, spans in groupby(paragraph.spans, lambda span: [m for m in span[1] if m in wanted]):
        text = "".join(text for text, _ in spans)
        if marks and (core := text.strip()):
            text = text.replace(core, f"[{', '.join(names.get(m, m) for m in marks)}: {core}]")
        pieces.append(text)
    paragraph.marked = "".join(pieces).strip()


def _signal_inks(table: Table) -> Iterator[str]:
    """Yields the colours of status dots, and red if it alone makes a figure negative."""
    for each in leaves([table]):
        if isinstance(each, Paragraph):
            marks = {mark for _, marks in each.spans for mark in marks}
            if _DOTS.fullmatch(each.text):
                yield from marks & COLOUR_WORDS.keys()
            elif "red" in marks and is_amount(each.text):
                yield from [] if re.match(r"\D*[-−–(]", each.text) else ["red"]


def _fills(table: Table) -> list[list[tuple[Fill, list[Item]]]]:
    """Returns each row's fills, with their cells."""
    return [[(e, cell) for cell in row for e in cell if isinstance(e, Fill)] for row in table.rows]


def _is_band(row: Sequence[tuple[Fill, list[Item]]]) -> bool:
    return all(fill.colour and fill.colour == row[0][0].colour for fill, _ in row)


def _signal_fills(table: Table) -> set[str]:
    """Finds the colours of traffic lights, and of empty cells that stand out, as on a planner."""
    columns: dict[int, list[tuple[str, bool]]] = {}
    for row in _fills(table)[1:]:
        for at, (fill, cell) in enumerate([] if _is_band(row) else row):
            columns.setdefault(at, []).append((fill.colour, not plain_text(cell)))
    found = set()
    for column in columns.values():
        colours = {colour for colour, _ in column}
        if len(lights := colours & TRAFFIC_LIGHTS) > 1:
            found |= lights
        # A column that is all one colour may only be where a form is to be filled in.
        candidates = colours if len(colours) > 1 else colours & {"red", "green"}
        found |= candidates - {colour for colour, is_empty in column if not is_empty}
    return found - {""}
