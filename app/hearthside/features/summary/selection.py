"""How long a summary may be, and which of the notes go into it."""

from collections.abc import Sequence
from dataclasses import dataclass

from hearthside.documents.analysis.facts import key_facts
from hearthside.documents.analysis.sections import even_shares
from hearthside.documents.analysis.text import Text
from hearthside.features.summary.notes import Note, best_quotation, quotation
from hearthside.features.summary.task import Length

_WORDS_PER_POINT = 24
_FIFTHS = 5
# A text shorter than this has no fifths worth speaking of.
_SPREAD_FROM_WORDS = 1000


@dataclass(frozen=True)
class _Scale:
    # Of the text's words; then the least and the most words, citations included.
    share: float
    least: int
    most: float
    overview_sentences: int
    # Of the summary's words, and the fewest facts that are listed if there are as many.
    fact_share: float
    fewest_facts: int


_SCALES: dict[Length, _Scale] = {
    "short": _Scale(0.04, 45, 220, 2, 0.25, 2),
    "medium": _Scale(0.08, 110, 600, 3, 0.35, 3),
    "long": _Scale(0.185, 190, float("inf"), 4, 0.45, 6),
}


@dataclass(frozen=True)
class Allowance:
    """For one file."""

    words: int
    overview_sentences: int
    fact_words: int
    fewest_facts: int


def allowance(length: Length, words: int, all_words: int, files: int) -> Allowance:
    scale = _SCALES[length]
    total = max(scale.least, min(scale.most, all_words * scale.share))
    if files == 1:
        facts = round(total * scale.fact_share)
        return Allowance(round(total), scale.overview_sentences, facts, scale.fewest_facts)
    # However many there are, each file has its say.
    own = max(total * words / max(1, all_words), min(scale.least * 0.6, words))
    return Allowance(round(own), 0, round(own * scale.fact_share), scale.fewest_facts // 2 + 1)


def choose_facts(text: Text, allowed: Allowance) -> list[Note]:
    facts: list[Note] = []
    room = allowed.fact_words
    for at in key_facts(text):
        fact = quotation(text, at)
        if fact.size > room and len(facts) >= allowed.fewest_facts:
            break
        if not fact.repeats(facts):
            facts.append(fact)
            room -= fact.size
    return sorted(facts, key=lambda note: note.position)


def stretch_count(text: Text, words: int) -> int:
    """How many parts of the text are each to have a point: fifths, or equal parts of fifths."""
    if text.total_words < _SPREAD_FROM_WORDS or words < 2 * _WORDS_PER_POINT:
        return 1
    return _FIFTHS * max(1, words // _WORDS_PER_POINT // _FIFTHS)


def stretches(text: Text, count: int) -> list[range]:
    return even_shares([len(sentence.text) + 1 for sentence in text.sentences], count)


def by_stretch(notes: Sequence[Note], parts: Sequence[range]) -> list[list[Note]]:
    grouped: list[list[Note]] = [[] for _ in parts]
    at = 0
    for note in sorted(notes, key=lambda note: note.position):
        while note.position >= parts[at].stop:
            at += 1
        grouped[at].append(note)
    return [sorted(group, key=lambda note: -note.worth) for group in grouped]


def choose_points(
    text: Text, notes: Sequence[Note], parts: Sequence[range], words: int, above: Sequence[Note]
) -> list[Note]:
    """The best of each part, then the next best, for as long as the words last."""
    groups, chosen = by_stretch(notes, parts), _Chosen(above)
    for group in groups:
        chosen.take_best(group)
    # Where the model had nothing to say, no fifth of the text may go uncited.
    for fifth in stretches(text, min(_FIFTHS, len(parts))):
        inner = fifth[len(fifth) // 10 : len(fifth) - len(fifth) // 10]
        if not any(note.position in inner for note in chosen.notes):
            others = [note for note in notes if note.position in inner]
            if not chosen.take_best(others):
                chosen.take_quotation(text, inner)
    while chosen.size < words and any(groups):
        for group in sorted(
            filter(None, groups), key=lambda group: -max(map(chosen.news_in, group))
        ):
            chosen.take_best(group, room=words - chosen.size)
    if not text.is_transcript:
        for part in parts:
            if not any(note.position in part for note in chosen.notes):
                chosen.take_quotation(text, part, room=words - chosen.size)
    # However little a file says, it is not left out.
    points = chosen.notes if chosen.notes or above else [quotation(text, 0)]
    return sorted(points, key=lambda note: note.position)


class _Chosen:
    """Finds repeats through their terms: comparing every pair would take minutes for a book."""

    def __init__(self, above: Sequence[Note]) -> None:
        self.notes: list[Note] = []
        self.size = 0
        self._with_term: dict[str, list[Note]] = {}
        self._at: dict[int, list[Note]] = {}
        for note in above:
            self._index(note)

    def news_in(self, note: Note) -> float:
        """Its worth, less for each term that the summary already has."""
        fresh = sum(1 / (1 + len(self._with_term.get(term, ()))) for term in note.terms)
        return note.worth * (0.2 + fresh / max(1, len(note.terms)))

    def take_best(self, group: list[Note], room: float = float("inf")) -> bool:
        """Those that it passes over leave the group too."""
        group.sort(key=self.news_in, reverse=True)
        while group:
            note = group.pop(0)
            if note.size <= room and not note.repeats(self._like(note)):
                self.notes.append(note)
                self.size += note.size
                self._index(note)
                return True
        return False

    def take_quotation(self, text: Text, part: range, room: float = float("inf")) -> None:
        passed: list[Note] = []
        while len(passed) < 3 and (note := best_quotation(text, part, passed)):
            if self.take_best([note], room):
                return
            passed.append(note)

    def _like(self, note: Note) -> list[Note]:
        # A repeat shares most of its terms, so it has at least one of any half of them.
        holders = sorted((self._with_term.get(term, []) for term in note.terms), key=len)
        rare = [other for notes in holders[: len(holders) // 2 + 1] for other in notes]
        return rare + self._at.get(note.position, [])

    def _index(self, note: Note) -> None:
        self._at.setdefault(note.position, []).append(note)
        for term in note.terms:
            self._with_term.setdefault(term, []).append(note)
