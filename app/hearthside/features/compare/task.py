"""A comparison's value: the changes from one version to the other, and how they are shown."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePath
from typing import Literal

from hearthside.attachments.document_cache import DocumentCache
from hearthside.chat.page_builder import Page
from hearthside.chat.tasks.task import Suggestion, Task
from hearthside.common.i18n import tr
from hearthside.domain.documents import Gap, Source
from hearthside.domain.grids import Cell, Grid

Kind = Literal["added", "removed", "changed", "moved"]
Topic = Literal["amount", "date", "name", "negation", "duty", ""]

_KINDS: dict[Kind, str] = {
    "changed": tr("Changed"),
    "added": tr("Added"),
    "removed": tr("Removed"),
    "moved": tr("Moved"),
}
_COUNTED: dict[Kind, Callable[[int], str]] = {
    "changed": lambda n: tr("{n:,} changed", "passages", n),
    "added": lambda n: tr("{n:,} added", "passages", n),
    "removed": lambda n: tr("{n:,} removed", "passages", n),
    "moved": lambda n: tr("{n:,} moved", "passages", n),
}
_TOPICS: dict[Topic, str] = {
    "amount": tr("figure"),
    "date": tr("date"),
    "name": tr("name"),
    "negation": tr("“not”"),
    "duty": tr("must or may"),
}
_OPPOSITES: dict[Kind, Kind] = {"added": "removed", "removed": "added"}
# The window shows this many changes, and this much of each. A copy or a saved file has them all.
_MOST_SHOWN, _MOST_SHOWN_CHARACTERS = 300, 600
# A table is drawn in one go, so a long list is several.
_ROWS_IN_A_TABLE = 25


@dataclass(frozen=True)
class Side:
    """One version's part in a change: its words, if it has any, amid the rest of their sentence."""

    before: str
    words: str
    after: str
    # Where the words start, or would have stood.
    place: str
    part: int
    start: int
    # The start of the words as the document has them, with its own line breaks.
    quote: str

    @property
    def text(self) -> str:
        return f"{self.before}{self.words}{self.after}"

    @property
    def on_one_line(self) -> str:
        return self.words.replace("\n", " ¶ ")


@dataclass(frozen=True)
class Change:
    kind: Kind
    topic: Topic
    old: Side
    new: Side

    @property
    def label(self) -> str:
        # A whole new clause is about more than the figure that it has.
        is_precise = self.topic and self.old.text and self.new.text
        return _KINDS[self.kind] + (f": {_TOPICS[self.topic]}" if is_precise else "")


@dataclass(frozen=True)
class File:
    id: str = ""
    name: str = ""

    def source(self, side: Side) -> Source:
        return Source(self.name, side.place, side.quote, self.id, side.part, side.start)


@dataclass(frozen=True)
class Comparison(Task):
    """Is made whole, with no plan: see `TaskKind.answer`."""

    kind = "comparison"

    old: File = field(default_factory=File)
    new: File = field(default_factory=File)
    # Why the old one was taken for that. Empty if the user said so.
    order_reason: str = ""
    # The important ones first.
    changes: tuple[Change, ...] = ()
    doubts: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()
    unread: tuple[Gap, ...] = ()
    # In place of all that, if the chat has more than two files: the pairs that might be meant.
    choices: tuple[Suggestion, ...] = ()

    def swapped(self) -> "Comparison":
        changes = tuple(
            Change(_OPPOSITES.get(each.kind, each.kind), each.topic, each.new, each.old)
            for each in self.changes
        )
        return replace(self, old=self.new, new=self.old, order_reason="", changes=changes)

    def request_text(self, file_count: int) -> str:
        return "What changed?"

    @property
    def headline(self) -> str:
        if self.choices:
            return tr("Two files can be compared at a time. Which two?")
        if not self.changes:
            return tr("No change was found in the wording.")
        counts = Counter(each.kind for each in self.changes)
        listed = ", ".join(say(counts[kind]) for kind, say in _COUNTED.items() if counts[kind])
        return tr("{n:,} change(s): {listed}.", "", len(self.changes), listed=listed)

    def render(self, page: Page, is_finished: bool) -> None:
        for doubt in self.doubts:
            page.warn(doubt)
        words = page.words(self.headline)
        page.blocks.append(f"**{words}**" if page.markdown else words)
        if self.choices:
            return
        page.blocks.append(page.words(self._order_text()))
        shown = self.changes[:_MOST_SHOWN] if page.linked else self.changes
        if page.markdown:
            for at in range(0, len(shown), _ROWS_IN_A_TABLE):
                self._add_table(page, shown[at : at + _ROWS_IN_A_TABLE])
        else:
            page.blocks += (self._in_words(page, *each) for each in enumerate(shown, 1))
        if more := len(self.changes) - len(shown):
            page.warn(
                tr("{n:,} more change(s) are not shown here. Save or copy them all.", "", more)
            )
        page.blocks.append(page.aside(" ".join(self.remarks)))
        page.list_unread(self.unread)

    def _order_text(self) -> str:
        names = {"old": self.old.name, "new": self.new.name}
        if self.order_reason:
            return tr("Older: {old}, {reason}. Newer: {new}.", reason=self.order_reason, **names)
        return tr("Older: {old}. Newer: {new}.", **names)

    def _add_table(self, page: Page, changes: Sequence[Change]) -> None:
        def written(y: int, x: int) -> str:
            change = changes[y]
            return self._side(page, change, is_old=x == 1) if x else page.words(change.label)

        blank = (Cell(),) * 3
        page.table(Grid((tr("What"), tr("Older"), tr("Newer")), (blank,) * len(changes)), written)

    def _side(self, page: Page, change: Change, is_old: bool) -> str:
        side, file = (change.old, self.old) if is_old else (change.new, self.new)
        if not side.text:
            return "–"
        words = side.on_one_line
        if page.linked and len(words) > _MOST_SHOWN_CHARACTERS:
            kept = (
                words[:_MOST_SHOWN_CHARACTERS].rpartition(" ")[0] or words[:_MOST_SHOWN_CHARACTERS]
            )
            rest = len(words[len(kept) :].split())
            words = tr("{kept} … and {n:,} more word(s)", "", rest, kept=kept)
        source = file.source(side)
        marked = page.words(words)
        if change.kind != "moved":
            marked = page.changed_words(words, source, is_removed=is_old)
        place = page.cite([source], False) if page.linked else page.words(f"[{side.place}]")
        return f"{page.spaced(side.before)}{marked}{page.spaced(side.after)} {place}"

    def _in_words(self, page: Page, number: int, change: Change) -> str:
        lines = [f"{number}. {change.label}"]
        for name, side in ((tr("Older"), change.old), (tr("Newer"), change.new)):
            words = side.on_one_line
            words = f"«{words}»" if words and (side.before or side.after) else words
            if text := page.words(f"{side.before}{words}{side.after}"):
                lines.append(f"   {name} [{side.place}]: {text}")
        return "\n".join(lines)

    def sources(self) -> tuple[Source, ...]:
        return tuple(
            file.source(side)
            for change in self.changes
            for file, side in ((self.old, change.old), (self.new, change.new))
            if side.words
        )

    def suggestions(self) -> tuple[Suggestion, ...]:
        return self.choices

    @property
    def warnings(self) -> tuple[str, ...]:
        return self.doubts

    @property
    def found(self) -> bool:
        return not self.choices

    @property
    def fraction_done(self) -> float:
        return 1.0

    def ready_text(self) -> str:
        return " ".join((*self.doubts, self.headline))

    def export_title(self, chat_title: str) -> str:
        old, new = (PurePath(each.name).stem for each in (self.old, self.new))
        return tr("Changes from {old} to {new}", old=old, new=new)

    @property
    def own_suffix(self) -> str:
        return "" if self.choices else ".docx"

    @property
    def has_clean_form(self) -> bool:
        return False

    def as_own_file(self, documents: DocumentCache, is_tracked: bool) -> bytes:
        # Imported late: compiling its patterns would delay the window's start.
        from hearthside.features.compare.redline import redline

        old, new = (documents.document(each.id) for each in (self.old, self.new))
        return redline(self.export_title(""), old, new)
