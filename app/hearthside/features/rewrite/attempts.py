"""Rewrites one piece: first whole, then a sentence at a time, or else keeps it as it was."""

import re
from collections.abc import Generator
from dataclasses import dataclass, replace

from hearthside.documents.document import count_words
from hearthside.features.rewrite.changes import corrected
from hearthside.features.rewrite.checks import CUT_SHORT, fault_in
from hearthside.features.rewrite.pieces import sentences_of
from hearthside.features.rewrite.prompts import cleaned
from hearthside.features.rewrite.task import Piece, Rewrite

# The fewest words that are worth rewording. A heading, a greeting or a name has nothing to reword,
# and a model would write an essay on it.
_FEWEST_WORDS = {"shorten": 8, "formal": 5, "plain": 5}
_ADDRESS = re.compile(r"\S*(?:://|@)\S*")


@dataclass(frozen=True)
class Attempt:
    """A text to send to the model."""

    text: str
    # Counts from 0. A second attempt at the same text is sampled, or it would repeat the first.
    number: int = 0


# Yields attempts, and returns the finished piece. It is sent each reply, or None for one that the
# model did not finish.
Attempts = Generator[Attempt, str | None, Piece]


def needs_the_model(piece: Piece, rewrite: Rewrite) -> bool:
    """Says whether a piece has enough words to be worth sending to the model."""
    has_words = re.search(r"[^\W\d_]{2}", _ADDRESS.sub("", piece.before))
    return bool(has_words) and count_words(piece.before) >= _FEWEST_WORDS.get(rewrite.operation, 1)


def attempts(piece: Piece, rewrite: Rewrite) -> Attempts:
    """Yields the attempts at one piece, and returns the piece with its result."""
    if not needs_the_model(piece, rewrite):
        return replace(piece, after=piece.before)
    done = _with_answer(piece, (yield Attempt(piece.before)), rewrite)
    if not done.fault:
        return done
    sentences = sentences_of(piece.before)
    if len(sentences) == 1 or rewrite.operation == "own":
        return _with_answer(piece, (yield Attempt(piece.before, number=1)), rewrite)
    parts = []
    for sentence in sentences:
        parts.append((yield from attempts(sentence, rewrite)))
    after = "".join(part.lead + part.after for part in parts)
    return replace(piece, after=after, fault=next((p.fault for p in parts if p.fault), ""))


def _with_answer(piece: Piece, answer: str | None, rewrite: Rewrite) -> Piece:
    """Returns the piece with the model's answer, or unchanged and with a fault if that is bad."""
    before = piece.before
    after = cleaned(answer or "", before, rewrite)
    fault = CUT_SHORT if answer is None else fault_in(after, before, rewrite)
    if fault:
        return replace(piece, after=before, fault=fault)
    return replace(
        piece, after=corrected(before, after) if rewrite.operation == "proofread" else after
    )
