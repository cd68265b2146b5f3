"""Turns the alignment of two files into the comparison that the user sees."""

from collections.abc import Iterator
from dataclasses import replace

from hearthside.common.cancellation import cancellable
from hearthside.common.i18n import tr
from hearthside.documents.document import SCANNED
from hearthside.domain.documents import Attachment
from hearthside.features.compare.alignment import Alignment, Difference
from hearthside.features.compare.furniture import wording_of
from hearthside.features.compare.importance import topic_of
from hearthside.features.compare.task import Change, Comparison, File, Kind, Side
from hearthside.features.compare.version import Version

# With less in common, two files are hardly versions of one document.
LEAST_SHARED = 0.35
_CONTEXT_TOKENS = 14
_LONGEST_QUOTE = 1200
_MOST_FURNITURE_CHARACTERS = 300


def compare(
    old: Attachment, new: Attachment, alignment: Alignment, order_reason: str = ""
) -> Comparison:
    found = [(each, False) for each in (*alignment.in_place, *alignment.within_moves)]
    found += [(each, True) for each in alignment.moves]
    found.sort(key=lambda each: (each[0].new.start, not each[1], each[0].old.start))
    changes = [_change(alignment, *each) for each in cancellable(found)]
    return Comparison(
        File(old.id, old.name),
        File(new.id, new.name),
        order_reason,
        tuple(sorted(changes, key=lambda each: not each.topic)),
        tuple(_doubts(old, new, alignment)),
        tuple(_remarks(old, new, alignment)),
        (*old.unread, *new.unread),
    )


def _change(alignment: Alignment, found: Difference, is_moved: bool) -> Change:
    old, new = _side(alignment.old, found.old), _side(alignment.new, found.new)
    if headings := alignment.shifts.get(found):
        old, new = (
            replace(side, after=side.after + tr(" (under “{heading}”)", heading=heading))
            for side, heading in zip((old, new), headings, strict=True)
        )
        return Change("moved", "amount" if any(map(str.isdigit, old.words)) else "", old, new)
    kind: Kind = "changed" if found.old and found.new else "added" if found.new else "removed"
    return Change("moved" if is_moved else kind, topic_of(old, new, is_moved), old, new)


def _side(version: Version, tokens: range) -> Side:
    first, last = tokens.start, tokens.stop
    while not version.starts_sentence(first) and tokens.start - first < _CONTEXT_TOKENS:
        first -= 1
    while not version.starts_sentence(last) and last - tokens.stop < _CONTEXT_TOKENS:
        last += 1
    if first == last:
        # Whole sentences were added or removed, and this version has nothing to show.
        line = version.line_at(version.starts[first - 1] if first else 0) if version.lines else None
        part = line.part if line else 0
        return Side("", "", "", version.document.parts[part].place, part, 0, "")
    start = version.starts[tokens.start] if tokens else version.ends[tokens.start - 1]
    end = version.ends[tokens[-1]] if tokens else start
    opening, close = min(start, version.starts[first]), max(end, version.ends[last - 1])
    before, after = version.between(opening, start), version.between(end, close)
    before = before if version.starts_sentence(first) else f"…{before}"
    after = after if version.starts_sentence(last) else f"{after}…"
    # With no words of its own, a side is shown by those around the gap.
    part, quote_start, quote = _quoted(version, *((start, end) if tokens else (opening, close)))
    place = version.document.parts[part].place
    return Side(before, version.between(start, end), after, place, part, quote_start, quote)


def _quoted(version: Version, start: int, end: int) -> tuple[int, int, str]:
    """Finds a stretch in the document's own parts. Only what is in the first part is quoted."""
    first, last = version.line_at(start), version.line_at(end - 1)
    text = version.document.parts[first.part].text
    begins = first.start + start - first.offset
    ends = last.start + end - last.offset if last.part == first.part else len(text)
    return first.part, begins, text[begins : min(ends, begins + _LONGEST_QUOTE)]


def _doubts(old: Attachment, new: Attachment, alignment: Alignment) -> Iterator[str]:
    if alignment.shared < LEAST_SHARED:
        yield tr("These files have little in common, and may not be versions of one document.")
    if alignment.is_mostly_reordered:
        yield tr(
            "Most of these are the same words in another order. Tables and text boxes can be read"
            " so from a PDF: compare two Word files if you have them."
        )
    for each in (old, new):
        if each.unread:
            yield tr("Parts of {name} were not read, so changes there are missed.", name=each.name)
        if SCANNED.text in each.notes:
            yield tr("{name} is a scan, so a misread word shows as a change.", name=each.name)


def _remarks(old: Attachment, new: Attachment, alignment: Alignment) -> Iterator[str]:
    yield tr("Formatting, pictures, clause numbers, headers and footers are not counted.")
    yield from (f"{e.name}: {note}" for e in (old, new) for note in e.notes if note != SCANNED.text)
    for file, version, other in zip(
        (old, new), (alignment.old, alignment.new), (alignment.new, alignment.old), strict=True
    ):
        # A footer can hold bank details, so a difference there is at least named.
        known = wording_of("\n".join(other.furniture)) + wording_of(other.text)
        own = {wording_of(line): " ".join(line.split()) for line in version.furniture}
        if lines := [line for words, line in own.items() if words.strip() and words not in known]:
            listed = "; ".join(lines)
            listed = listed[:_MOST_FURNITURE_CHARACTERS] + "…" * bool(
                listed[_MOST_FURNITURE_CHARACTERS:]
            )
            yield tr(
                "Only {name} has “{words}” in its header or footer.", name=file.name, words=listed
            )
