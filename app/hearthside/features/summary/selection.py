"""Decides how long a summary may be, and which of the notes go into it."""

from collections.abc import Sequence
from dataclasses import dataclass

from hearthside.common.cancellation import cancellable, check_cancelled
from hearthside.documents.analysis.facts import key_facts
from hearthside.documents.analysis.sections import even_shares
from hearthside.documents.analysis.text import Text
from hearthside.features.summary.notes import Note, NoteIndex, best_quotation, quotation
from hearthside.features.summary.task import Length

_WORDS_PER_POINT = 24
_FIFTHS = 5
# A text shorter than this is not divided into fifths: they would be too small to matter.
SPREAD_FROM_WORDS = 1000


@dataclass(frozen=True)
class _Scale:
    """The sizes that go with one length of summary."""

    # The summary's share of the text's words, and then its least and most words, with citations.
    share: float
    least: int
    most: float
    overview_sentences: int
    # The key facts' share of the summary's words, and the fewest facts to list if the text has that
    # many.
    fact_share: float
    fewest_facts: int


_SCALES: dict[Length, _Scale] = {
    "short": _Scale(0.04, 45, 220, 2, 0.25, 2),
    "medium": _Scale(0.08, 110, 600, 3, 0.35, 3),
    "long": _Scale(0.185, 190, float("inf"), 4, 0.45, 6),
}


@dataclass(frozen=True)
class WordBudget:
    """How much one file's summary may hold."""

    words: int
    overview_sentences: int
    fact_words: int
    fewest_facts: int


def word_budget(length: Length, words: int, all_words: int, files: int) -> WordBudget:
    """Works out the budget of a file of `words` words, among `files` files of `all_words`."""
    scale = _SCALES[length]
    total = max(scale.least, min(scale.most, all_words * scale.share))
    if files == 1:
        facts = round(total * scale.fact_share)
        return WordBudget(round(total), scale.overview_sentences, facts, scale.fewest_facts)
    # However many files there are, each gets some words.
    own = max(total * words / max(1, all_words), min(scale.least * 0.6, words))
    return WordBudget(round(own), 0, round(own * scale.fact_share), scale.fewest_facts // 2 + 1)


def choose_facts(text: Text, budget: WordBudget, most_weighed: int) -> list[Note]:
    """Quotes as many of the text's key facts as the budget allows, in the text's order."""
    # By their wording: two quotations repeat each other only if that is the same.
    facts: dict[str, Note] = {}
    room = budget.fact_words
    for at in cancellable(key_facts(text, most_weighed)):
        fact = quotation(text, at)
        if fact.size > room and len(facts) >= budget.fewest_facts:
            break
        if facts.setdefault(fact.wording.casefold(), fact) is fact:
            room -= fact.size
    return sorted(facts.values(), key=lambda note: note.position)


def segment_count(text: Text, words: int) -> int:
    """Returns how many segments of the text should each have a point.

    The segments are fifths of the text, or equal parts of fifths. A short text or summary has only
    one.
    """
    if text.total_words < SPREAD_FROM_WORDS or words < 2 * _WORDS_PER_POINT:
        return 1
    return _FIFTHS * max(1, words // _WORDS_PER_POINT // _FIFTHS)


def segments(text: Text, count: int) -> list[range]:
    """Divides the text's sentences into `count` ranges of about equal length."""
    return even_shares([len(sentence.text) + 1 for sentence in text.sentences], count)


def by_segment(notes: Sequence[Note], parts: Sequence[range]) -> list[list[Note]]:
    """Groups the notes by the segment that they are in, with the best first in each group."""
    grouped: list[list[Note]] = [[] for _ in parts]
    at = 0
    for note in sorted(notes, key=lambda note: note.position):
        while note.position >= parts[at].stop:
            at += 1
        grouped[at].append(note)
    return [sorted(group, key=lambda note: -note.score) for group in grouped]


def choose_points(
    text: Text, notes: Sequence[Note], parts: Sequence[range], words: int, above: Sequence[Note]
) -> list[Note]:
    """Chooses the best note of each segment, then the next best, until the words run out.

    `above` holds the overview and the key facts, which the points must not repeat.
    """
    groups = by_segment(notes, parts)
    chosen = _Chosen(above)
    for group in cancellable(groups):
        chosen.take_best(group)
    # Where the model had nothing to say, no fifth of the text may go uncited.
    for fifth in segments(text, min(_FIFTHS, len(parts))):
        inner = fifth[len(fifth) // 10 : len(fifth) - len(fifth) // 10]
        if not any(note.position in inner for note in chosen.notes):
            others = [note for note in notes if note.position in inner]
            if not chosen.take_best(others):
                chosen.take_quotation(text, inner)
    while chosen.size < words and any(groups):
        check_cancelled()
        for group in sorted(
            filter(None, groups), key=lambda group: -max(map(chosen.novelty_score, group))
        ):
            chosen.take_best(group, room=words - chosen.size)
    if not text.is_transcript:
        for part, own in zip(cancellable(parts), by_segment(chosen.notes, parts), strict=True):
            if not own:
                chosen.take_quotation(text, part, room=words - chosen.size)
    # However little a file says, it is not left out.
    points = chosen.notes if chosen.notes or above else [quotation(text, 0)]
    return sorted(points, key=lambda note: note.position)


class _Chosen:
    """Collects the chosen notes, and refuses repeats."""

    def __init__(self, above: Sequence[Note]) -> None:
        self.notes: list[Note] = []
        self.size = 0
        self._index = NoteIndex(above)

    def novelty_score(self, note: Note) -> float:
        """Returns the note's score, lowered for each term that the summary already has."""
        fresh = sum(1 / (1 + self._index.count_with(term)) for term in note.terms)
        return note.score * (0.2 + fresh / max(1, len(note.terms)))

    def take_best(self, group: list[Note], room: float = float("inf")) -> bool:
        """Takes the group's best note that fits and is no repeat, and says whether there was one.

        That note, and those that were passed over, are removed from the group.
        """
        group.sort(key=self.novelty_score, reverse=True)
        while group:
            note = group.pop(0)
            if note.size <= room and not self._index.covers(note):
                self.notes.append(note)
                self.size += note.size
                self._index.add(note)
                return True
        return False

    def take_quotation(self, text: Text, part: range, room: float = float("inf")) -> None:
        passed = NoteIndex()
        for _ in range(3):
            note = best_quotation(text, part, passed)
            if note is None or self.take_best([note], room):
                return
            passed.add(note)
