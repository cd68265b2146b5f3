"""Turns new wording into edits that leave a text's bold words, links and fields in place."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rapidfuzz import fuzz

from hearthside.documents.analysis.word_diff import readable_differences
from hearthside.documents.document import UNSPACED
from hearthside.documents.editable import Edit, Mark
from hearthside.features.rewrite.changes import STRAIGHTENED

_WORD = re.compile(rf"[{UNSPACED}]|[^\W{UNSPACED}]+(?:(?:['’-]|(?<=\d)[.,:/](?=\d))\w+)*")
_TOKEN = re.compile(rf"{_WORD.pattern}|\S")
_LEAST_LIKENESS = 70


class Span(NamedTuple):
    start: int
    end: int


class LostMarkError(Exception):
    """The new wording has no place for a field, or has dropped a link's words."""


def word_edits(before: str, after: str, offset: int = 0) -> list[Edit]:
    """Lists the words that differ. The spaces and quotation marks between them are kept."""
    old, new = list(_TOKEN.finditer(before)), list(_TOKEN.finditer(after))
    keys = ([each[0].translate(STRAIGHTENED) for each in tokens] for tokens in (old, new))
    edits = []
    for hunk in readable_differences(*keys):
        start, end = _with_spaces(old, hunk.old_start, hunk.old_end, len(before))
        first, last = _with_spaces(new, hunk.new_start, hunk.new_end, len(after))
        edits.append(_trimmed(before, Span(start, end), after[first:last], offset))
    if not edits and before != after and before.split() != after.split():
        # Only a space is missing or stray, or the quotation marks are of another kind.
        is_respaced = (
            before.translate(STRAIGHTENED).split() != after.translate(STRAIGHTENED).split()
        )
        return [Edit(offset, offset + len(before), after)] * is_respaced
    return edits


def _with_spaces(tokens: Sequence[re.Match[str]], first: int, end: int, size: int) -> Span:
    return Span(
        tokens[first - 1].end() if first else 0, tokens[end].start() if tokens[end:] else size
    )


def _trimmed(before: str, old: Span, new: str, offset: int = 0) -> Edit:
    """Makes an edit without the space that both texts begin or end with."""
    start, end = old
    if start < end and before[start].isspace() and new[:1].isspace():
        start, new = start + 1, new[1:]
    if start < end and before[end - 1].isspace() and new[-1:].isspace():
        end, new = end - 1, new[:-1]
    return Edit(offset + start, offset + end, new)


@dataclass
class Alignment:
    """Finds each mark's words in the new text, and edits only what lies between the marks."""

    before: str
    after: str
    # A translation shares too few words with its original to be compared word by word.
    is_translation: bool
    # The model's translations of the marks' own words.
    glosses: Mapping[Mark, str] = field(default_factory=dict)
    # Whether some mark's words were not found, and were chosen by their place in the sentence.
    is_guessed: bool = False

    def edits(self, marks: Sequence[Mark]) -> list[Edit]:
        return self._between(Span(0, len(self.before)), Span(0, len(self.after)), marks)

    def _between(self, old: Span, new: Span, marks: Sequence[Mark]) -> list[Edit]:
        pinned = self._surest(old, new, marks)
        if pinned is None:
            return self._replaced(old, new)
        mark, found = pinned
        at = marks.index(mark)
        head = Span(old.start, mark.start), Span(new.start, found.start)
        tail = Span(mark.end, old.end), Span(found.end, new.end)
        if mark.kind == "locked" and any(
            a.start == a.end and b.start < b.end for a, b in (head, tail)
        ):
            # Words beside a field need a run of ordinary text to go into.
            raise LostMarkError
        own = [] if mark.kind == "locked" else self._replaced(Span(mark.start, mark.end), found)
        return [*self._between(*head, marks[:at]), *own, *self._between(*tail, marks[at + 1 :])]

    def _replaced(self, old: Span, new: Span) -> list[Edit]:
        before, after = self.before[slice(*old)], self.after[slice(*new)]
        if before == after:
            return []
        if self.is_translation or not (before.strip() and after.strip()):
            return [_trimmed(self.before, old, after)]
        # The spaces at both ends count, since they part these words from a mark's.
        edges = (before[0].isspace(), before[-1].isspace())
        if edges != (after[0].isspace(), after[-1].isspace()) and not word_edits(before, after):
            return [Edit(*old, after)]
        return word_edits(before, after, old.start)

    def _surest(self, old: Span, new: Span, marks: Sequence[Mark]) -> tuple[Mark, Span] | None:
        """Chooses the mark to place first, which then bounds the places of the others."""
        for mark in sorted(marks, key=lambda each: each.kind != "locked"):
            if found := self._same_words(mark, old, new):
                return mark, found
            if mark.kind == "locked" or (mark.kind == "link" and not self.is_translation):
                raise LostMarkError
        if not (self.is_translation and marks):
            return None
        for mark in marks:
            if found := self._glossed(mark, new):
                return mark, found
        mark = next((each for each in marks if each.kind != "anchor"), marks[0])
        return mark, self._by_position(mark, old, new)

    def _same_words(self, mark: Mark, old: Span, new: Span) -> Span | None:
        words = self.before[mark.start : mark.end].split()
        if not words:
            return None
        pattern = r"\s+".join(re.escape(each.translate(STRAIGHTENED)) for each in words)
        # Not inside a longer word, unless it was so before, as the 2 of a square metre is.
        edge = rf"[^\W{UNSPACED}]"
        if not self.before[mark.start - 1 : mark.start].isalnum():
            pattern = f"(?<!{edge}){pattern}"
        if not self.before[mark.end : mark.end + 1].isalnum():
            pattern = f"{pattern}(?!{edge})"
        found = re.compile(pattern).finditer(self.after.translate(STRAIGHTENED), *new)
        expected = _scaled(mark.start, old, new)
        nearest = min(found, key=lambda each: abs(each.start() - expected), default=None)
        return Span(*nearest.span()) if nearest else None

    def _glossed(self, mark: Mark, new: Span) -> Span | None:
        """Finds the run of words that is most like the mark's translation, or its own words."""
        words = list(_WORD.finditer(self.after, *new))
        best, best_likeness = None, _LEAST_LIKENESS - 1.0
        for wanted in (self.glosses.get(mark, ""), self.before[mark.start : mark.end]):
            most = len(_WORD.findall(wanted)) + 2
            for at, first in enumerate(words):
                for last in words[at : at + most]:
                    here = self.after[first.start() : last.end()]
                    likeness = fuzz.ratio(here.lower(), wanted.lower().strip(".: "))
                    if likeness > best_likeness:
                        best, best_likeness = Span(first.start(), last.end()), likeness
        return best

    def _by_position(self, mark: Mark, old: Span, new: Span) -> Span:
        words = list(_WORD.finditer(self.after, *new))
        if not words:
            if mark.kind == "link":
                raise LostMarkError
            return Span(new.start, new.start)
        start, end = (_scaled(at, old, new) for at in (mark.start, mark.end))
        ends = [each.end() for each in _TOKEN.finditer(self.after, *new)]
        if mark.kind == "anchor":
            at = min([new.start, *ends], key=lambda each: abs(each - end))
            return Span(at, at)
        is_first = not _WORD.search(self.before, old.start, mark.start)
        is_last = not _WORD.search(self.before, mark.end, old.end)
        colon = self.after.find(":", *new)
        if is_first and colon >= 0 and ":" in self.before[mark.end - 1 : mark.end + 1]:
            return Span(words[0].start(), colon + (self.before[mark.end - 1] == ":"))
        self.is_guessed |= not (is_first and is_last)
        first = words[0] if is_first else min(words, key=lambda each: abs(each.start() - start))
        later = [each for each in words if each.start() >= first.start()]
        last = words[-1] if is_last else min(later, key=lambda each: abs(each.end() - end))
        return Span(first.start(), last.end())


def _scaled(at: int, old: Span, new: Span) -> float:
    return new.start + (at - old.start) * (new.end - new.start) / max(1, old.end - old.start)
