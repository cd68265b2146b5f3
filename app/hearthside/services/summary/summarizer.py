"""The plan of a summary: which passages the model reads, and in what order."""

import math
import time
from collections.abc import Sequence
from dataclasses import replace

from hearthside.documents.analysis.grounding import Grounds
from hearthside.documents.analysis.text import Passage, Text
from hearthside.errors import UserError
from hearthside.services.papers import Paper
from hearthside.services.summary import selection
from hearthside.services.summary.editor import Editor
from hearthside.services.summary.notes import Note, best_quotation, checked_notes
from hearthside.services.summary.prompts import Ask, Prompts
from hearthside.services.summary.reading import Reading
from hearthside.services.summary.steps import Model, Steps
from hearthside.storage.records import Length, Point
from hearthside.words import tr

# Of the time allowed, the share that is planned for. The rest is for a slow moment.
PLANNED_SHARE = 0.9
_KEY_PASSAGES = 5
_SMALLEST_SAMPLE = 40


class Summarizer:
    def __init__(
        self, papers: Sequence[Paper], length: Length, context_size: int, model: Model
    ) -> None:
        self._length, self._model = length, model
        self._prompts = prompts = Prompts(context_size)
        all_words = sum(paper.text.total_words for paper in papers)
        self.readings = [
            Reading(
                paper,
                selection.allowance(length, paper.text.total_words, all_words, len(papers)),
                prompts.section_tokens,
                max(1, _KEY_PASSAGES // len(papers)),
            )
            for paper in papers
        ]
        self._editor = Editor(self.readings, prompts, model)
        self._overview: list[Point] = []
        self._asks = {
            (reading, section): prompts.section(reading.text, reading.text.wording(section))
            for reading in self.readings
            for section in reading.sections
        }

    def section_asks(self) -> list[Ask]:
        return list(self._asks.values())

    def group_of(self, ask: Ask) -> list[Ask]:
        """This prompt, and the coming sections' if it is quicker to answer them with it."""
        model, waiting = self._model, self._unasked()
        # The very first goes alone, so that a point appears soon.
        if ask not in waiting or len(waiting) == len(self._asks):
            return [ask]
        waiting.remove(ask)
        return [ask, *filter(model.fits, waiting[: self._group_size() - 1])]

    def points(self) -> tuple[Point, ...]:
        each_file = (point for reading in self.readings for point in reading.as_it_stands())
        return (*self._overview, *each_file)

    def seconds_left(self) -> float:
        editor = self._editor
        return sum(map(self._reading_s, self.readings)) + editor.merging_s() + editor.overview_s()

    def steps(self, deadline: float | None) -> Steps[None]:
        """`deadline` is on the clock of `time.perf_counter`."""
        if deadline is not None:
            now = time.perf_counter()
            self._editor.deadline = now + (deadline - now) * PLANNED_SHARE
        for (reading, section), ask in self._asks.items():
            if self._model.knows(ask):
                yield from self._read(reading, [section], section)
        for at, reading in enumerate(self.readings):
            while reading.to_read:
                yield from self._read(reading, *self._next_passage(self.readings[at:]))
            yield from self._editor.put_together(reading)
        self._overview = yield from self._editor.overview_of_files()

    def _next_passage(self, left: Sequence[Reading]) -> tuple[list[range], Passage]:
        """The next section; or, when time is short, a sample of the next several."""
        reading, model, editor = left[0], self._model, self._editor
        first = reading.to_read[0]
        if editor.deadline == math.inf:
            return [first], first
        seconds = editor.deadline - time.perf_counter()
        if editor.overview_s() < seconds / 4:
            seconds -= editor.overview_s()
        costs = list(map(self._reading_s, left))
        if sum(costs) <= max(0, seconds):
            return [first], first
        # A share too small for one prompt is rounded up, while there is any time at all.
        least = model.seconds(4 * _SMALLEST_SAMPLE, 2)
        seconds = min(seconds, max(least, seconds * costs[0] / sum(costs)))
        tokens = self._prompts.section_tokens
        calls = max(1, math.ceil(seconds / model.seconds(tokens, 3)))
        sections = reading.to_read[: math.ceil(len(reading.to_read) / calls)]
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
        is_hopeful = text.language == "English" and self._editor.deadline == math.inf
        return is_hopeful and not any(note.checked for note in notes)

    def _in_pieces(self, text: Text, wording: str) -> list[Ask]:
        ask = self._prompts.section(text, wording)
        if self._model.fits(ask):
            return [ask]
        if len(wording) < 8:
            raise UserError(
                tr("The model's context is too small for a summary."),
                tr("Choose a larger context."),
            )
        middle = len(wording) // 2
        gaps = (wording.find(gap, middle * 2 // 3, middle * 4 // 3) for gap in ("\n", ". ", " "))
        cut = next((at + 1 for at in gaps if at > 0), middle)
        halves = (wording[:cut].strip(), wording[cut:].strip())
        return [piece for half in halves for piece in self._in_pieces(text, half)]

    def _unasked(self) -> list[Ask]:
        asks = (self._asks[each, section] for each in self.readings for section in each.to_read)
        return [ask for ask in dict.fromkeys(asks) if not self._model.knows(ask)]

    def _group_size(self) -> int:
        tokens = self._prompts.section_tokens
        return self._model.group_size(tokens, self._prompts.points_for(tokens))

    def _reading_s(self, reading: Reading) -> float:
        asks = ((section, self._asks[reading, section]) for section in reading.to_read)
        together = min(self._group_size(), sum(len(each.to_read) for each in self.readings))
        return sum(
            self._model.seconds(reading.text.tokens_in(section), ask.sentences, together)
            for section, ask in asks
            if not self._model.knows(ask)
        )
