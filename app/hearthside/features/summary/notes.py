"""Makes notes from the model's statements, and checks each against the document.

A statement with a figure or name that the document lacks is replaced by a quotation, or marked as
unchecked.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

from hearthside.documents.analysis.checking import SURE, check
from hearthside.documents.analysis.facts import tells_of_a_decision
from hearthside.documents.analysis.genres.voices import guesses_the_speaker
from hearthside.documents.analysis.grounding import Grounds
from hearthside.documents.analysis.language import language_of
from hearthside.documents.analysis.salience import centrality, ranked, says_the_same
from hearthside.documents.analysis.sentences import LABEL
from hearthside.documents.analysis.text import Passage, Text
from hearthside.documents.document import count_words
from hearthside.domain.encoders import EntailmentModel
from hearthside.features.summary.prompts import RECORDING_IS_ABOUT
from hearthside.features.summary.statements import (
    decisions_as_proposals,
    starts_with_pronoun,
    statements,
    tidied,
)

# The length in words of a sentence that may replace a point. It must be about as short as one.
_STAND_IN_WORDS = range(6, 60)
# The share of a point's subjects that must come from the recording.
_KNOWN_SUBJECTS = 0.85
# The words that a point's bullet and citation add to its length.
_CITATION_WORDS = 3


@dataclass(frozen=True)
class Note:
    """A statement about a document, with the sentences that it rests on."""

    wording: str
    # Indexes of the document's sentences, the closest match first.
    sentences: tuple[int, ...]
    terms: tuple[str, ...]
    score: float
    checked: bool = True
    quoted: bool = False

    @property
    def position(self) -> int:
        return self.sentences[0]

    @property
    def size(self) -> int:
        return count_words(self.wording) + _CITATION_WORDS

    def repeats(self, others: Iterable["Note"]) -> bool:
        """Says whether any of the other notes already says the same."""
        return any(map(self._repeats, others))

    def _repeats(self, other: "Note") -> bool:
        if self.wording.casefold() == other.wording.casefold():
            return True
        if self.quoted and other.quoted:
            # Two clauses of a contract may differ in only one word, and that word may be what
            # matters.
            return False
        if other.quoted:
            is_its_rewording = self.sentences == other.sentences
        else:
            # The same sentence told at greater length, as happens under an overview.
            is_its_rewording = self.position == other.position and says_the_same(
                other.terms, self.terms
            )
        return is_its_rewording or bool(self.terms and says_the_same(self.terms, other.terms))


class NoteIndex:
    """Finds whether a note repeats any of many, since comparing every pair would take minutes."""

    def __init__(self, notes: Iterable[Note] = ()) -> None:
        self._with_term: dict[str, list[Note]] = {}
        self._at: dict[int, list[Note]] = {}
        for note in notes:
            self.add(note)

    def add(self, note: Note) -> None:
        self._at.setdefault(note.position, []).append(note)
        for term in note.terms:
            self._with_term.setdefault(term, []).append(note)

    def count_with(self, term: str) -> int:
        return len(self._with_term.get(term, ()))

    def covers(self, note: Note) -> bool:
        """Says whether one of the notes already says the same."""
        # Such a note has all of this one's figures, and lacks under a third of its terms. So it has
        # the rarest figure, and also one of the rarest third of the terms.
        holders = {term: self._with_term.get(term, []) for term in note.terms}
        choices = [[notes] for term, notes in holders.items() if term[0].isdigit()]
        choices.append(sorted(holders.values(), key=len)[: len(holders) // 3 + 1])
        rarest = min(choices, key=lambda lists: sum(map(len, lists)))
        return note.repeats(chain(self._at.get(note.position, []), *rarest))


def quotation(text: Text, at: int) -> Note:
    """Makes a note that quotes the document's sentence at index `at`."""
    is_spoken = text.is_transcript and text.language == "English"
    terms = text.terms[at]
    words = tidied(text.sentences[at].text, is_spoken)
    score = centrality(text, terms) * (0.3 if text.is_transcript else 0.6)
    return Note(words, (at,), terms, score, quoted=True)


def best_quotation(text: Text, passage: Passage, taken: NoteIndex) -> Note | None:
    """Quotes the passage's best sentence that repeats none of the notes in `taken`."""
    whole = (at for at in ranked(text, passage) if text.sentences[at].shape != "furniture")
    notes = (quotation(text, at) for at in whole if text.terms[at])
    return next((note for note in notes if not taken.covers(note)), None)


def checked_notes(
    text: Text,
    reply: str,
    grounds: Grounds,
    judge: EntailmentModel | None = None,
    may_replace: bool = True,
) -> list[Note]:
    """Turns the model's reply into notes, dropping what is beside the point, wrong or repeated.

    A statement with an unsupported figure or name is replaced by a quotation, or else marked as
    unchecked. Without `may_replace`, it is dropped.
    """
    notes: list[Note] = []
    for statement in statements(reply):
        verdict = check(statement, grounds, None)
        if not verdict.is_on_subject or _is_unfit(text, statement):
            continue
        sentences = verdict.sentences
        said = (text.sentences[at].text for at in sentences)
        if text.is_transcript and not any(map(tells_of_a_decision, said)):
            # A small model reports every suggestion at a meeting as decided.
            statement = decisions_as_proposals(statement)
        # The judge takes a speaker's or a story's "I" for somebody other than a note names.
        is_judged = judge and verdict.holds and not (text.is_story or text.is_transcript)
        if is_judged and check(statement, grounds, judge).is_contradicted:
            continue
        terms = text.terms_of(statement)
        score = centrality(text, terms) * (0.6 if starts_with_pronoun(statement) else 1)
        note = Note(statement, sentences, terms, score)
        if text.is_recording and not _is_what_was_said(text, statement, grounds, judge):
            note = quotation(text, note.position)
            notes += [note] * (may_replace and not note.repeats(notes))
            continue
        if not (verdict.holds or may_replace):
            continue
        if not verdict.holds and _can_stand_in(text, note.position):
            note = quotation(text, note.position)
        elif not verdict.holds:
            note = Note(statement, sentences, terms, score * 0.1, checked=False)
        if not note.repeats(notes):
            notes.append(note)
    return notes


def _is_what_was_said(
    text: Text, statement: str, grounds: Grounds, judge: EntailmentModel | None
) -> bool:
    """Talk is full of ideas that are dropped and words that are misheard, so a note needs proof."""
    if statement.startswith(RECORDING_IS_ABOUT):
        # A list of subjects is no claim for the judge. It is enough that they came up.
        subjects = text.terms_of(statement.removeprefix(RECORDING_IS_ABOUT))
        known = sum(term in text.counts for term in subjects)
        return check(statement, grounds, None).holds and known >= len(subjects) * _KNOWN_SUBJECTS
    verdict = check(statement, grounds, judge)
    is_proven = verdict.entailment is None or verdict.entailment >= SURE
    return is_proven and not guesses_the_speaker(text, statement, verdict.sentences)


def _is_unfit(text: Text, statement: str) -> bool:
    """Says whether a statement continues a transcript's dialogue, or is in the wrong language."""
    if text.is_transcript and LABEL.match(statement):
        return True
    return text.language not in (None, "English") and language_of(statement) == "English"


def _can_stand_in(text: Text, at: int) -> bool:
    """Says whether a sentence of the document can be quoted in place of a point."""
    sentence = text.sentences[at]
    is_whole = sentence.shape == "sentence" or " | " in sentence.text
    return is_whole and text.words[at] in _STAND_IN_WORDS and not starts_with_pronoun(sentence.text)
