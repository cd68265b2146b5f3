"""The plan of a summary, as a generator: it yields what to ask, and is sent the model's reply."""

import math
import time
from collections.abc import Callable, Generator, Sequence
from dataclasses import replace
from typing import Protocol, TypeVar

from hearthside.documents.analysis.grounding import Grounds
from hearthside.documents.analysis.sections import even_shares
from hearthside.documents.analysis.text import Passage, Text, estimate_tokens
from hearthside.errors import UserError
from hearthside.services.papers import Paper
from hearthside.services.summary import selection
from hearthside.services.summary.notes import Note, best_quotation, checked_notes
from hearthside.services.summary.overall import across_files
from hearthside.services.summary.prompts import Ask, Prompts
from hearthside.services.summary.reading import Reading
from hearthside.storage.records import Length, Point

Result = TypeVar("Result")
# The reply is None if time ran out before the model had read the prompt.
Steps = Generator[Ask, str | None, Result]

_KEY_PASSAGES = 5
# Up to this many notes, the best one can speak for the rest; more are merged by the model.
_PICKED_FROM = 8
_OVERVIEW_NOTES = 20
_TOKENS_PER_NOTE = 26
# Of the time allowed, the share that is planned for. The rest is for a slow minute.
PLANNED_SHARE = 0.9
_SMALLEST_SAMPLE = 40


class Model(Protocol):
    def fits(self, ask: Ask) -> bool: ...

    def knows(self, ask: Ask) -> bool:
        """Whether it has been asked this before, and the reply is kept."""

    def seconds(self, text_tokens: float, sentences: int) -> float:
        """The time for one prompt with a text of that estimated size."""


class Summarizer:
    def __init__(self, papers: Sequence[Paper], length: Length, context_size: int) -> None:
        self._length = length
        self._prompts = Prompts(context_size)
        all_words = sum(paper.text.total_words for paper in papers)
        self.readings = [
            Reading(
                paper,
                selection.allowance(length, paper.text.total_words, all_words, len(papers)),
                self._prompts.section_tokens,
                max(1, _KEY_PASSAGES // len(papers)),
            )
            for paper in papers
        ]
        self._overview: list[Point] = []
        self._deadline = math.inf
        self._asks = {
            (id(reading), section.start): self._ask_about(reading.text, section)
            for reading in self.readings
            for section in reading.sections
        }
        self._merges_done = 0

    def section_asks(self) -> list[Ask]:
        return list(self._asks.values())

    def points(self) -> tuple[Point, ...]:
        each_file = (point for reading in self.readings for point in reading.as_it_stands())
        return (*self._overview, *each_file)

    def seconds_left(self, model: Model) -> float:
        reading_s = sum(self._reading_s(reading, model) for reading in self.readings)
        merges = max(0, sum(map(self._merges, self.readings)) - self._merges_done)
        size = min(self._prompts.section_tokens, _PICKED_FROM * 1.6 * _TOKENS_PER_NOTE)
        return reading_s + merges * model.seconds(size, 1) + self._overview_s(model)

    def steps(self, model: Model, deadline: float | None) -> Steps[None]:
        """`deadline` is on the clock of `time.perf_counter`."""
        self._model = model
        if deadline is not None:
            now = time.perf_counter()
            self._deadline = now + (deadline - now) * PLANNED_SHARE
        for reading in self.readings:
            for section in [each for each in reading.to_read if self._is_known(reading, each)]:
                yield from self._read(reading, [section], section)
        for at, reading in enumerate(self.readings):
            while reading.to_read:
                yield from self._read(reading, *self._next_passage(self.readings[at:]))
            yield from self._put_together(reading)
        if len(self.readings) > 1 and self._has_time_for(self._overview_s(model)):
            yield from self._write_overview_of_files()

    def _next_passage(self, left: Sequence[Reading]) -> tuple[list[range], Passage]:
        """The next section; or, when time is short, a sample of the next several."""
        reading, model = left[0], self._model
        first = reading.to_read[0]
        if self._deadline == math.inf:
            return [first], first
        seconds = self._deadline - time.perf_counter()
        if self._overview_s(model) < seconds / 4:
            seconds -= self._overview_s(model)
        costs = [self._reading_s(each, model) for each in left]
        if sum(costs) <= seconds:
            return [first], first
        # A share too small for one prompt is rounded up, while there is any time at all.
        least = model.seconds(4 * _SMALLEST_SAMPLE, 2)
        seconds = min(seconds, max(least, seconds * costs[0] / sum(costs)))
        calls = max(1, math.ceil(seconds / model.seconds(self._prompts.section_tokens, 3)))
        sections = reading.to_read[: math.ceil(len(reading.to_read) / calls)]
        tokens = self._prompts.section_tokens
        while tokens >= _SMALLEST_SAMPLE and (
            model.seconds(tokens, self._prompts.points_for(tokens)) > seconds / calls
        ):
            tokens = tokens * 9 // 10
        return sections, reading.sample(sections, tokens) if tokens >= _SMALLEST_SAMPLE else []

    def _read(self, reading: Reading, sections: Sequence[range], passage: Passage) -> Steps[None]:
        text, notes = reading.text, list[Note]()
        grounds, was_read = Grounds(text, passage), bool(passage)
        for ask in self._in_pieces(text, text.wording(passage)) if passage else []:
            reply = yield ask
            found = checked_notes(text, reply or "", grounds)
            if reply and self._deserves_another_try(text, found):
                again = yield replace(ask, attempt=1)
                found = checked_notes(text, again or "", grounds) or found
            notes += [note for note in found if not note.repeats(notes)]
            was_read &= reply is not None
        for section in sections:
            reading.to_read.remove(section)
        if was_read:
            if not notes and (own := best_quotation(text, passage, reading.facts)):
                notes.append(own)
            reading.add(passage, notes, shows_all=self._length == "long")

    def _deserves_another_try(self, text: Text, notes: Sequence[Note]) -> bool:
        # A model that cannot write the document's language will do no better the second time.
        is_hopeful = text.language == "English" and self._deadline == math.inf
        return is_hopeful and not any(note.checked for note in notes)

    def _in_pieces(self, text: Text, wording: str) -> list[Ask]:
        ask = self._prompts.section(text, wording)
        if self._model.fits(ask):
            return [ask]
        if len(wording) < 8:
            raise UserError(
                "The model's context is too small for a summary.", "Choose a larger context."
            )
        middle = len(wording) // 2
        gaps = (wording.find(gap, middle * 2 // 3, middle * 4 // 3) for gap in ("\n", ". ", " "))
        cut = next((at + 1 for at in gaps if at > 0), middle)
        halves = (wording[:cut].strip(), wording[cut:].strip())
        return [piece for half in halves for piece in self._in_pieces(text, half)]

    def _put_together(self, reading: Reading) -> Steps[None]:
        text, notes = reading.text, list(reading.notes)
        parts = selection.stretches(text, selection.stretch_count(text, reading.point_words))
        for part, group in zip(parts, selection.by_stretch(reading.notes, parts), strict=True):
            merged = (yield from self._merge(text, group)) if len(group) > _PICKED_FROM else None
            if merged and merged.position in part:
                notes.append(replace(merged, worth=group[0].worth + 1))
        overview: list[Note] = []
        if count := reading.allowed.overview_sentences:
            overview = yield from self._write_overview(reading, notes, count)
        spare = reading.allowed.words - sum(note.size for note in (*overview, *reading.facts))
        points = selection.choose_points(text, notes, parts, spare, [*overview, *reading.facts])
        reading.result = [
            *reading.points(overview, "overview"),
            *reading.points(reading.facts, "fact"),
            *reading.points(points, "point"),
        ]

    def _merge(self, text: Text, notes: Sequence[Note]) -> Steps[Note | None]:
        """One statement for them all, by way of one for each part if they are too many."""
        notes = sorted(notes, key=lambda note: note.position)
        ask = self._prompts.condensed(text.language, _listed(notes))
        size = estimate_tokens(ask.text)
        if len(notes) > 2 and (size > self._prompts.section_tokens or not self._model.fits(ask)):
            count = min(len(notes) // 2, _PICKED_FROM, size // self._prompts.section_tokens + 1)
            merged = []
            for share in even_shares([note.size for note in notes], max(2, count)):
                merged.append((yield from self._merge(text, notes[share.start : share.stop])))
            return (yield from self._merge(text, list(filter(None, merged))))
        best = max(notes, key=lambda note: note.worth, default=None)
        is_possible = len(notes) > 1 and self._model.fits(ask)
        if not is_possible or not (self._deadline == math.inf or self._model.knows(ask)):
            return best
        written = checked_notes(text, (yield ask) or "", _grounds(text, notes), may_replace=False)
        self._merges_done += 1
        return written[0] if written else best

    def _write_overview(self, reading: Reading, notes: list[Note], count: int) -> Steps[list[Note]]:
        text = reading.text
        own = [note for note in notes if note.checked and not note.repeats(reading.facts)]
        if len(reading.sections) == 1 or len(notes) < 3:
            return own[:1]
        chosen, ask = self._fitting(
            text,
            [note for note in notes if note.checked],
            lambda listed: self._prompts.overview(text, listed, count),
        )
        written: list[Note] = []
        if chosen and (self._has_time_for(self._overview_s(self._model)) or self._model.knows(ask)):
            reply = yield ask
            written = checked_notes(text, reply or "", _grounds(text, chosen), may_replace=False)
        written = [note for note in written if not note.repeats(reading.facts)][:count]
        own.sort(key=lambda note: -note.worth)
        written = written or own[:1]
        # An overview from notes leans on the first of them, and leaves out how it all ends.
        ending = len(text.sentences) * 2 // 3
        if not any(at >= ending for note in written for at in note.sentences):
            written += [n for n in own if n.position >= ending and not n.repeats(written)][:1]
        return written

    def _fitting(
        self, text: Text, notes: Sequence[Note], make: Callable[[str], Ask]
    ) -> tuple[list[Note], Ask]:
        """The best notes from all along the text, as many as one prompt should hold."""
        count = _OVERVIEW_NOTES
        while True:
            groups = selection.by_stretch(notes, even_shares(text.words, count))
            chosen = [group[0] for group in groups if group]
            if self._model.fits(ask := make(_listed(chosen))):
                return chosen, ask
            if count == 1:
                return [], ask
            count = count * 2 // 3

    def _write_overview_of_files(self) -> Steps[None]:
        firsts = [(each, each.result[-1]) for each in self.readings if each.result]
        language = self.readings[0].text.language
        count = _OVERVIEW_NOTES
        while count:
            shown = [firsts[share.start] for share in even_shares([1] * len(firsts), count)]
            listed = "\n".join(f"- {point.text}" for _, point in shown)
            if self._model.fits(ask := self._prompts.overview_of_files(language, listed)):
                self._overview = across_files((yield ask) or "", self.readings)
                return
            count = count * 2 // 3

    def _ask_about(self, text: Text, section: range) -> Ask:
        return self._prompts.section(text, text.wording(section))

    def _is_known(self, reading: Reading, section: range) -> bool:
        return self._model.knows(self._asks[id(reading), section.start])

    def _reading_s(self, reading: Reading, model: Model) -> float:
        asks = ((each, self._asks[id(reading), each.start]) for each in reading.to_read)
        return sum(
            model.seconds(reading.text.tokens_in(section), ask.sentences)
            for section, ask in asks
            if not model.knows(ask)
        )

    def _merges(self, reading: Reading) -> int:
        notes = 2.6 * len(reading.sections)
        parts = selection.stretch_count(reading.text, reading.point_words)
        if notes / parts <= _PICKED_FROM:
            return 0
        return max(parts, round(notes / _PICKED_FROM / 1.6))

    def _overview_s(self, model: Model) -> float:
        first = self.readings[0]
        if len(self.readings) > 1:
            return model.seconds(min(_OVERVIEW_NOTES, len(self.readings)) * _TOKENS_PER_NOTE, 2)
        if len(first.sections) == 1 or first.result is not None:
            return 0.0
        notes = min(_OVERVIEW_NOTES * 0.9, 2.2 * len(first.sections))
        return model.seconds(notes * _TOKENS_PER_NOTE, first.allowed.overview_sentences)

    def _has_time_for(self, seconds: float) -> bool:
        return time.perf_counter() + seconds <= self._deadline


def _listed(notes: Sequence[Note]) -> str:
    return "\n".join(f"- {note.words}" for note in notes)


def _grounds(text: Text, notes: Sequence[Note]) -> Grounds:
    sentences = (at for note in notes for at in note.sentences)
    return Grounds(text, sentences, (note.words for note in notes))
