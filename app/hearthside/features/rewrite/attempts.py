"""One piece's way: whole, then a sentence at a time, and failing that kept as it was."""

import re
from collections.abc import Generator
from dataclasses import dataclass, replace

from hearthside.documents.document import count_words
from hearthside.features.rewrite.changes import corrected
from hearthside.features.rewrite.checks import CUT_SHORT, fault_in
from hearthside.features.rewrite.pieces import sentences_of
from hearthside.features.rewrite.prompts import cleaned
from hearthside.features.rewrite.task import Piece, Rewrite

# A heading, a greeting or a name has nothing to reword, and a model would write an essay on it.
_FEWEST_WORDS = {"shorten": 8, "formal": 5, "plain": 5}
_ADDRESS = re.compile(r"\S*(?:://|@)\S*")


@dataclass(frozen=True)
class Attempt:
    text: str
    # From 0. A second attempt at the same text is sampled, or it would repeat the first.
    number: int = 0


# It is sent each reply, or None for one that the model did not finish.
Attempts = Generator[Attempt, str | None, Piece]


def needs_the_model(piece: Piece, wanted: Rewrite) -> bool:
    has_words = re.search(r"[^\W\d_]{2}", _ADDRESS.sub("", piece.before))
    return bool(has_words) and count_words(piece.before) >= _FEWEST_WORDS.get(wanted.operation, 1)


def attempts(piece: Piece, wanted: Rewrite) -> Attempts:
    if not needs_the_model(piece, wanted):
        return replace(piece, after=piece.before)
    done = _judged(piece, (yield Attempt(piece.before)), wanted)
    if not done.fault:
        return done
    sentences = sentences_of(piece.before)
    if len(sentences) == 1 or wanted.operation == "own":
        return _judged(piece, (yield Attempt(piece.before, number=1)), wanted)
    parts = []
    for sentence in sentences:
        parts.append((yield from attempts(sentence, wanted)))
    after = "".join(part.lead + part.after for part in parts)
    return replace(piece, after=after, fault=next((p.fault for p in parts if p.fault), ""))


def _judged(piece: Piece, answer: str | None, wanted: Rewrite) -> Piece:
    before = piece.before
    after = cleaned(answer or "", before, wanted)
    fault = CUT_SHORT if answer is None else fault_in(after, before, wanted)
    if fault:
        return replace(piece, after=before, fault=fault)
    return replace(
        piece, after=corrected(before, after) if wanted.operation == "proofread" else after
    )
