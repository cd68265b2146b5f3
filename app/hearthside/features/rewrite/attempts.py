"""Rewrites one piece: first whole, then a sentence at a time, or else keeps it as it was."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace

from hearthside.common.i18n import tr
from hearthside.documents.document import count_words
from hearthside.documents.editable import Edit, applied
from hearthside.features.rewrite.alignment import Alignment, LostMarkError
from hearthside.features.rewrite.changes import changes_between
from hearthside.features.rewrite.checks import CUT_SHORT, fault_in
from hearthside.features.rewrite.names import has_words, is_capitalized, is_name_or_address
from hearthside.features.rewrite.pieces import between_fields, sentences_of
from hearthside.features.rewrite.prompts import cleaned
from hearthside.features.rewrite.proofreading.corrections import corrected, unknown_words
from hearthside.features.rewrite.proofreading.english import English
from hearthside.features.rewrite.task import Piece, Rewrite

# The fewest words that are worth rewording. A heading, a greeting or a name has nothing to reword,
# and a model would write an essay on it.
_FEWEST_WORDS = {"shorten": 8, "formal": 5, "plain": 5}
_LOST_MARK = tr("a link or a cross-reference came back changed")


@dataclass(frozen=True)
class Attempt:
    """A text to send to the model."""

    text: str
    # Counts from 0. A second attempt at the same text is sampled, or it would repeat the first.
    number: int = 0


# Yields attempts, and returns the finished piece. It is sent each reply, or None for one that the
# model did not finish.
Attempts = Generator[Attempt, str | None, Piece]


@dataclass(frozen=True)
class Rewriter:
    rewrite: Rewrite
    # For proofreading an English text.
    english: English | None = None

    def needs_the_model(self, piece: Piece) -> bool:
        """Says whether a piece has enough words to be worth sending to the model."""
        operation = self.rewrite.operation
        locked = [Edit(each.start, each.end, " ") for each in piece.marks if each.kind == "locked"]
        text = applied(piece.before, locked)
        if operation in _FEWEST_WORDS and is_capitalized(text):
            return False
        return (
            has_words(text)
            and count_words(text) >= _FEWEST_WORDS.get(operation, 1)
            and (operation == "own" or not is_name_or_address(text))
        )

    def attempts(self, piece: Piece) -> Attempts:
        """Yields the attempts at one piece, and returns the piece with its result."""
        done = yield from self._reworded(piece)
        if self.rewrite.operation == "proofread":
            done = self._proofread(done)
        elif self.rewrite.file_id and done.after != done.before:
            done = yield from self._fitted(done)
        return replace(done, marks=())

    def _reworded(self, piece: Piece) -> Attempts:
        if not self.needs_the_model(piece):
            return replace(piece, after=piece.before)
        done = self._with_answer(piece, (yield Attempt(piece.before)))
        if not done.fault:
            return done
        sentences = sentences_of(piece.before)
        if len(sentences) == 1 or self.rewrite.operation == "own":
            return self._with_answer(piece, (yield Attempt(piece.before, number=1)))
        parts = []
        for sentence in sentences:
            parts.append((yield from self._reworded(sentence)))
        return _joined(piece, parts)

    def _with_answer(self, piece: Piece, answer: str | None) -> Piece:
        """Returns the piece with the model's answer, or unchanged with a fault if that is bad."""
        before = piece.before
        after = cleaned(answer or "", before, self.rewrite)
        fault = CUT_SHORT if answer is None else fault_in(after, before, self.rewrite)
        if self.rewrite.operation == "proofread":
            after = corrected(before, before if fault else after, self.english)
        elif fault:
            after = before
        return replace(piece, after=after, fault=fault)

    def _proofread(self, piece: Piece) -> Piece:
        """Undoes any correction to a field, and lists the words that are still in doubt."""
        locked = [each for each in piece.marks if each.kind == "locked"]
        if locked:
            changes = changes_between(piece.before, piece.after)
            free = [c for c in changes if all(m.end <= c.start or c.end <= m.start for m in locked)]
            piece = replace(piece, after=applied(piece.before, free))
        unknown = unknown_words(piece.after, self.english) if self.english else ()
        return replace(piece, unknown_words=tuple(unknown))

    def _fitted(self, piece: Piece) -> Attempts:
        """Works out the edits that put a piece's new wording into its file."""
        is_translation = self.rewrite.operation == "translate"
        glosses = {}
        for mark in piece.marks if is_translation else ():
            words = piece.before[mark.start : mark.end]
            if mark.kind != "locked" and has_words(words) and words not in piece.after:
                glosses[mark] = cleaned((yield Attempt(words)) or "", words, self.rewrite)
        alignment = Alignment(piece.before, piece.after, is_translation, glosses)
        try:
            edits = tuple(alignment.edits(piece.marks))
        except LostMarkError:
            if not (is_translation and any(each.kind == "locked" for each in piece.marks)):
                return replace(piece, after=piece.before, fault=_LOST_MARK)
            parts = []
            for part in between_fields(piece):
                parts.append((yield from self.attempts(part)))
            return _joined(piece, parts)
        after = applied(piece.before, edits)
        return replace(piece, after=after, edits=edits, is_guessed=alignment.is_guessed)


def _joined(whole: Piece, parts: Sequence[Piece]) -> Piece:
    edits, offset = [], 0
    for part in parts:
        offset += len(part.lead)
        edits += [each.shifted(offset) for each in part.edits]
        offset += len(part.before)
    return replace(
        whole,
        after="".join(part.lead + part.after for part in parts),
        fault=next((part.fault for part in parts if part.fault), ""),
        edits=tuple(edits),
        is_guessed=any(part.is_guessed for part in parts),
    )
