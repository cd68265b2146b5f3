"""The plan of a summary: which passages the model reads, and in what order."""

import math
import time
from collections.abc import Sequence
from dataclasses import replace

from hearthside.attachments.document_cache import AnalyzedDocument
from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.documents.analysis.grounding import Grounds
from hearthside.documents.analysis.text import Passage, Text
from hearthside.domain.messages import Length, Point
from hearthside.features.summary import selection
from hearthside.features.summary.editor import Editor
from hearthside.features.summary.file_summary import FileSummary
from hearthside.features.summary.notes import Note, best_quotation, checked_notes
from hearthside.features.summary.prompts import Ask, Prompts
from hearthside.features.summary.steps import Model, Steps

# Of the time allowed, the share that is planned for. The rest is for a slow moment.
PLANNED_SHARE = 0.9
_KEY_PASSAGES = 5
_SMALLEST_SAMPLE = 40


class Summarizer:
    def __init__(
        self, documents: Sequence[AnalyzedDocument], length: Length, context_size: int, model: Model
    ) -> None:
        self._length, self._model = length, model
        self._prompts = prompts = Prompts(context_size)
        all_words = sum(document.text.total_words for document in documents)
        self.files = [
            FileSummary(
                document,
                selection.allowance(length, document.text.total_words, all_words, len(documents)),
                prompts.section_tokens,
                max(1, _KEY_PASSAGES // len(documents)),
            )
            for document in documents
        ]
        self._editor = Editor(self.files, prompts, model)
        self._overview: list[Point] = []
        self._asks = {
            (file, section): prompts.section(file.text, file.text.wording(section))
            for file in self.files
            for section in file.sections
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
        each_file = (point for file in self.files for point in file.as_it_stands())
        return (*self._overview, *each_file)

    def seconds_left(self) -> float:
        editor = self._editor
        return sum(map(self._reading_s, self.files)) + editor.merging_s() + editor.overview_s()

    def steps(self, deadline: float | None) -> Steps[None]:
        """`deadline` is on the clock of `time.perf_counter`."""
        if deadline is not None:
            now = time.perf_counter()
            self._editor.deadline = now + (deadline - now) * PLANNED_SHARE
        for (file, section), ask in self._asks.items():
            if self._model.knows(ask):
                yield from self._read(file, [section], section)
        for at, file in enumerate(self.files):
            while file.to_read:
                yield from self._read(file, *self._next_passage(self.files[at:]))
            yield from self._editor.put_together(file)
        self._overview = yield from self._editor.overview_of_files()

    def _next_passage(self, left: Sequence[FileSummary]) -> tuple[list[range], Passage]:
        """The next section; or, when time is short, a sample of the next several."""
        file, model, editor = left[0], self._model, self._editor
        first = file.to_read[0]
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
        sections = file.to_read[: math.ceil(len(file.to_read) / calls)]
        while tokens >= _SMALLEST_SAMPLE and (
            model.seconds(tokens, self._prompts.points_for(tokens)) > seconds / calls
        ):
            tokens = tokens * 9 // 10
        return sections, file.sample(sections, tokens) if tokens >= _SMALLEST_SAMPLE else []

    def _read(self, file: FileSummary, sections: Sequence[range], passage: Passage) -> Steps[None]:
        text, notes = file.text, list[Note]()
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
            file.to_read.remove(section)
        if was_read:
            if not notes and (own := best_quotation(text, passage, file.facts)):
                notes.append(own)
            file.add(passage, notes, shows_all=self._length == "long")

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
        asks = (self._asks[each, section] for each in self.files for section in each.to_read)
        return [ask for ask in dict.fromkeys(asks) if not self._model.knows(ask)]

    def _group_size(self) -> int:
        tokens = self._prompts.section_tokens
        return self._model.group_size(tokens, self._prompts.points_for(tokens))

    def _reading_s(self, file: FileSummary) -> float:
        asks = ((section, self._asks[file, section]) for section in file.to_read)
        together = min(self._group_size(), sum(len(each.to_read) for each in self.files))
        return sum(
            self._model.seconds(file.text.tokens_in(section), ask.sentences, together)
            for section, ask in asks
            if not self._model.knows(ask)
        )
