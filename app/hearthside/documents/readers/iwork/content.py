"""Turns iWork's text and the things placed on a page into blocks. All three programs share them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

from hearthside.common.i18n import tr
from hearthside.documents.document import Finding, Note, Unread
from hearthside.documents.outline import Block, Grid, Heading, part_of, struck_out, text_of
from hearthside.documents.readers.iwork import styles
from hearthside.documents.readers.iwork.cells import Table
from hearthside.documents.readers.iwork.objects import Message
from hearthside.documents.readers.iwork.styles import ListMarks, Runs
from hearthside.documents.readers.sheets.cells import address
from hearthside.domain.locations import MARGINS, Region

# Types of object.
_TEXT, _FOOTNOTE_MARK, _STICKY_NOTE, _IMAGE, _GROUP, _CHART = 2001, 2008, 2014, 3005, 3008, 5021
_TABLES = (6000, 6007)
_SHAPES_WITH_TEXT = (7, 12, 633, 2011, _STICKY_NOTE)
# Lines, plain shapes, a caption that was never typed, and a table of contents.
_NOTHING_TO_READ = (3004, 3009, 3097, 2240)
# How many messages deep each type keeps its position and comment, where that is not one.
_DEPTHS = {7: 3, 12: 3, 633: 3, _STICKY_NOTE: 3, 2240: 3, 2011: 2, 3009: 2, 6007: 2}
_BREAKS = "\n\x04\x05\x0c\u2029"
# The last two stand for an object and for a footnote.
_SPECIAL = re.compile(f"[{_BREAKS}\ufffc\x0e]")
_TWO_UNITS = re.compile("[\U00010000-\U0010ffff]")


def _why_unread(place: str, count: int) -> str:
    return {
        "pictures": tr("Any text inside pictures was not read ({count:,} in all).", count=count),
        "charts": tr("Charts were not read ({count:,} in all).", count=count),
        "objects": tr(
            "Recordings and other objects in it were not read ({count:,} in all).", count=count
        ),
        "custom formats": tr(
            "Cells may show more than was read, such as a unit ({count:,} in all).", count=count
        ),
        "groups": tr(
            "The totals of pivot tables and of categories were not read ({count:,} in all).",
            count=count,
        ),
    }[place]


class Content:
    """Reads one document's objects, each once, and gathers what goes at its end."""

    def __init__(self) -> None:
        self._seen: set[int] = set()
        self._notes: list[str] = []
        self._comments: list[str] = []
        self._unread: Counter[str] = Counter()
        self._has_list_numbers = self._has_hidden_cells = False

    def plain(self, storage: Message) -> str:
        return "\n".join(filter(str.strip, map(text_of, self.blocks(storage))))

    def blocks(self, storage: Message) -> Iterator[Block]:
        """Reads a text's paragraphs and the objects among them, with tracked changes accepted."""
        # Positions count UTF-16 units, so a NUL pads each character that takes two.
        text = _TWO_UNITS.sub("\\g<0>\0", storage.text(3)) + "\n"
        looks, deletions = Runs(storage.inner(8)), Runs(storage.inner(22))
        paragraph_styles, marks = Runs(storage.inner(5), skips_blanks=True), ListMarks(storage)
        objects = {e.number(1): e for field in (9, 16) for e in storage.inner(field).inners(1)}
        cuts = {at for found in _SPECIAL.finditer(text) for at in found.span()}
        cuts |= {0, *(at for at in looks.starts + deletions.starts if at < len(text))}
        words, placed, opening = "", list[Block](), 0
        for start, end in pairwise(sorted(cuts)):
            piece = text[start:end].replace("\0", "").replace("\u2028", "\n")
            if end < len(text) and deletions.at(start).has(2):
                opening = opening if words else end
            elif text[start] in _BREAKS:
                if words.strip():
                    line = marks.next(opening) + words.strip()
                    style = paragraph_styles.at(opening).target(2)
                    yield Heading(line) if styles.is_heading(style) else line
                yield from placed
                words, placed, opening = "", [], end
            elif _SPECIAL.match(piece):
                attached = objects[start].target(2) if start in objects else Message({})
                words += self._attachment(attached, placed)
            else:
                words += _marked(piece, looks.at(start).target(2))
        self._has_list_numbers |= marks.has_numbers
        for start, end, highlight in _highlights(storage, len(text)):
            quote = " ".join(_SPECIAL.sub(" ", text[start:end].replace("\0", "")).split())
            self._comment(highlight.target(1), f"“{quote[:80]}”" if quote else "")

    def drawn(self, objects: Iterable[Message]) -> Iterator[Block]:
        """Reads text boxes, tables and groups, and counts the objects that cannot be read."""
        for each in objects:
            if not each or id(each) in self._seen:
                continue
            if each.kind in _TABLES:
                name, table = self.table(each)
                yield name
                yield Grid(list(table.texts()))
                self.finish_table(table, name)
                continue
            self._seen.add(id(each))
            if each.kind == _TEXT:
                yield from map(_without_heading, self.blocks(each))
                continue
            if each.kind == _STICKY_NOTE:
                self._comment(each.target(2), "")
            elif each.kind in _SHAPES_WITH_TEXT:
                shape = each if each.kind == 2011 else each.inner(1)
                # Linked boxes share the text of their flow.
                yield from self.drawn(
                    [shape.target(3).target(1) or shape.target(4) or shape.target(2)]
                )
            elif each.kind == _GROUP:
                yield from self.drawn(in_reading_order(each.targets(2)))
            elif equation := _equation(each):
                yield equation
            elif each.kind not in _NOTHING_TO_READ:
                self._unread[{_IMAGE: "pictures", _CHART: "charts"}.get(each.kind, "objects")] += 1
            yield from self._captions(each)

    def table(self, drawable: Message) -> tuple[str, Table]:
        """Returns a table with the title and caption that it shows. See `finish_table`."""
        self._seen.add(id(drawable))
        info = _table_info(drawable)
        model = info.target(2)
        is_grouped = any(group.number(6) for group in model.target(86).targets(1))
        self._unread["groups"] += bool(info.number(16) or is_grouped)
        titles = [model.text(8) * model.number(22), *map(text_of, self._captions(drawable))]
        return "\n".join(filter(None, titles)), Table(model, self.plain)

    def finish_table(self, table: Table, name: str) -> None:
        """Takes over what a table gathered while its rows were read."""
        self._unread["custom formats"] += table.unformatted
        self._has_hidden_cells |= table.has_hidden
        for row, column, comment in table.comments:
            self._comment(comment, f"{name} {address(row, column)}".lstrip())

    def ending(self, headers: Iterable[Message]) -> Iterator[Finding]:
        """Yields the headers, footnotes and comments, and names what was not read."""
        lines = dict.fromkeys(map(text_of, self.drawn(headers)))
        yield part_of(MARGINS, lines)
        yield part_of(Region("notes"), self._notes)
        yield part_of(Region("comments"), dict.fromkeys(self._comments))
        for place, count in (+self._unread).items():
            yield Unread(Region(place), _why_unread(place, count))
        if self._has_hidden_cells:
            yield Note(tr("Some rows or columns are hidden or filtered out, and were read too."))
        if self._has_list_numbers:
            yield Note(
                tr("The numbers of its lists were counted again, and may differ from its own.")
            )

    def _attachment(self, attached: Message, placed: list[Block]) -> str:
        """Returns what stands in the line for an object, and adds its own blocks to `placed`."""
        if attached.kind == _FOOTNOTE_MARK:
            mark = f"[{attached.text(3) or len(self._notes) + 1}]"
            self._notes.append(f"{mark} {self.plain(attached.target(2))}")
            return mark
        # The others are page numbers and the like.
        if attached.kind == 2003:
            if equation := _equation(attached.target(1)):
                self._seen.add(id(attached.target(1)))
                return equation
            placed += self.drawn([attached.target(1)])
        return ""

    def _captions(self, drawable: Message) -> Iterator[Block]:
        base = _base(drawable)
        self._comment(base.target(6), "")
        # A title and a caption, each with a flag that hides it.
        return self.drawn(base.target(field) for field in (10, 11) if not base.number(field + 2))

    def _comment(self, comment: Message, subject: str) -> None:
        for each in (comment, *comment.targets(4)):
            if words := each.text(1).strip():
                author = each.target(3).text(1)
                opening = (
                    "Comment" + f" by {author}" * bool(author) + f" on {subject}" * bool(subject)
                )
                self._comments.append(f"{opening}: {words}")


def table_name(drawable: Message) -> str | None:
    """Returns a table's name, even if it is hidden, or None for any other object."""
    return _table_info(drawable).target(2).text(8) if drawable.kind in _TABLES else None


def in_reading_order(drawables: Iterable[Message]) -> list[Message]:
    """Sorts objects from the top, and from the left where their tops are about level."""

    def position(drawable: Message) -> tuple[float, float]:
        corner = _base(drawable).inner(1, 1)
        return corner.real(2) // 12, corner.real(1)

    return sorted(drawables, key=position)


def _base(drawable: Message) -> Message:
    return drawable.inner(*[1] * _DEPTHS.get(drawable.kind, 1))


def _table_info(drawable: Message) -> Message:
    return drawable if drawable.kind == _TABLES[0] else drawable.inner(1)


def _equation(drawable: Message) -> str:
    """Returns an equation as it was typed, in LaTeX or MathML."""
    return drawable.text(103) or drawable.text(100) if drawable.kind == _IMAGE else ""


def _without_heading(block: Block) -> Block:
    """Makes plain text of a heading in a box, which the text around the box is not under."""
    return block.text if isinstance(block, Heading) else block


def _marked(text: str, style: Message) -> str:
    if styles.is_raised(style) and re.match(r"[-−+]?\d", text):
        text = f"^{text}"
    return struck_out(text) if styles.is_struck_out(style) else text


def _highlights(storage: Message, length: int) -> Iterator[tuple[int, int, Message]]:
    """Yields the start and end of each stretch of text that may have a comment."""
    runs = Runs(storage.inner(23))
    for start, end in pairwise([*runs.starts, length]):
        yield start, end, runs.at(start).target(2)
    for entry in storage.inner(25).inners(1):
        start = entry.inner(1).number(1)
        yield start, start + entry.inner(1).number(2), entry.target(2)
