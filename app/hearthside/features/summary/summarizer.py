"""Decides which passages the model reads for a summary, and in what order."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from hearthside.attachments.document_cache import AnalyzedDocument
from hearthside.attachments.indexer import Indexer
from hearthside.chat.tasks.plan import TaskModel
from hearthside.common.cancellation import cancellable
from hearthside.common.clock import awake_time
from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.documents.analysis.facts import MOST_WEIGHED
from hearthside.documents.analysis.grounding import Grounds
from hearthside.documents.analysis.text import Passage, Text
from hearthside.features.summary import selection
from hearthside.features.summary.assembler import Assembler
from hearthside.features.summary.costs import SummaryCosts
from hearthside.features.summary.file_summary import FileSummary
from hearthside.features.summary.notes import Note, best_quotation, checked_notes
from hearthside.features.summary.outlines.outline import Outline
from hearthside.features.summary.prompts import PromptWriter, SummaryPrompt
from hearthside.features.summary.steps import SummarySteps
from hearthside.features.summary.task import Point, Summary

# The share of a time limit that is planned for. The rest is a margin for a slow moment.
PLANNED_SHARE = 0.9
_KEY_PASSAGES = 5
_SMALLEST_SAMPLE = 40
# The sentences that are weighed as key facts for each second of a time limit, which takes about an
# eighth of it, and the fewest for any file.
_WEIGHED_A_SECOND, _LEAST_WEIGHED = 500, 200
# The forecast is made again after every batch, so it rests on a sample of the sections.
_SAMPLED_SECTIONS = 32


class Summarizer:
    """Has the model take notes on each section, and then has the `Assembler` assemble them."""

    def __init__(
        self,
        documents: Sequence[AnalyzedDocument],
        wanted: Summary,
        model: TaskModel,
        costs: SummaryCosts,
        indexer: Indexer,
    ) -> None:
        length, within_s = wanted.length, wanted.within
        self._length = length
        self._judge = indexer.encoders.entailment
        self._model = model
        self._costs = costs
        self._writer = writer = PromptWriter(model.context_size)
        all_words = sum(document.text.total_words for document in documents)
        most_weighed = min(MOST_WEIGHED, (within_s or math.inf) * _WEIGHED_A_SECOND)
        weighed_a_word = most_weighed / max(1, all_words)
        self.files = [
            FileSummary(
                document,
                selection.word_budget(length, document.text.total_words, all_words, len(documents)),
                writer.section_tokens,
                max(1, _KEY_PASSAGES // len(documents)),
                max(_LEAST_WEIGHED, round(weighed_a_word * document.text.total_words)),
                Outline(document, wanted, indexer, is_one_of_many=len(documents) > 1),
            )
            for document in documents
        ]
        self._assembler = Assembler(self.files, writer, model, costs, self._judge)
        self._overview: list[Point] = []
        self._sections = {
            (file, section): writer.section(file.text, file.text.wording(section))
            for file in self.files
            for section in cancellable(file.sections)
        }

    @property
    def words_read(self) -> int:
        return sum(file.words_read for file in self.files)

    def section_prompts(self) -> list[SummaryPrompt]:
        return list(self._sections.values())

    def batch_for(self, prompt: SummaryPrompt) -> list[SummaryPrompt]:
        """Returns this prompt, with those of later sections if a batch is quicker."""
        model = self._model
        # The very first prompt goes alone, so that a point appears soon.
        if all(len(file.to_read) == len(file.sections) for file in self.files):
            return [prompt]
        waiting = list(dict.fromkeys(islice(self._unanswered(), self._batch_size())))
        if prompt not in waiting:
            return [prompt]
        waiting.remove(prompt)
        return [prompt, *filter(model.fits, waiting)]

    def points(self) -> tuple[Point, ...]:
        each_file = (point for file in self.files for point in file.current_points())
        return (*self._overview, *each_file)

    def seconds_left(self) -> float:
        assembler = self._assembler
        return (
            sum(map(self._sections_s, self.files)) + assembler.merging_s() + assembler.overview_s()
        )

    def steps(self, deadline: float) -> SummarySteps[None]:
        """Yields the summary's prompts one by one. `deadline` is on `awake_time`'s clock."""
        if deadline < math.inf:
            now = awake_time()
            self._assembler.deadline = now + (deadline - now) * PLANNED_SHARE
        for (file, section), prompt in self._sections.items():
            if self._model.is_cached(prompt):
                yield from self._read(file, [section], section)
        for at, file in enumerate(self.files):
            while file.to_read:
                yield from self._read(file, *self._next_passage(self.files[at:]))
            yield from self._assembler.assemble(file)
        self._overview = yield from self._assembler.overview_of_files()

    def _next_passage(self, left: Sequence[FileSummary]) -> tuple[list[range], Passage]:
        """Returns the sections to cover next, and the passage that the model reads for them.

        That is the whole of the next section or, when time is short, a sample of the next several.
        """
        file = left[0]
        costs = self._costs
        assembler = self._assembler
        first = file.to_read[0]
        if assembler.deadline == math.inf:
            return [first], first
        seconds = assembler.deadline - awake_time()
        if assembler.overview_s() < seconds / 4:
            seconds -= assembler.overview_s()
        sections_s = list(map(self._sections_s, left))
        if sum(sections_s) <= max(0, seconds):
            return [first], first
        # A share too small for one prompt is rounded up, while there is any time at all.
        least = costs.seconds(4 * _SMALLEST_SAMPLE, 2)
        seconds = min(seconds, max(least, seconds * sections_s[0] / sum(sections_s)))
        tokens = self._writer.section_tokens
        calls = max(1, math.ceil(seconds / costs.seconds(tokens, 3)))
        sections = file.to_read[: math.ceil(len(file.to_read) / calls)]
        while tokens >= _SMALLEST_SAMPLE and (
            costs.seconds(tokens, self._writer.points_for(tokens)) > seconds / calls
        ):
            tokens = tokens * 9 // 10
        return sections, file.sample(sections, tokens) if tokens >= _SMALLEST_SAMPLE else []

    def _read(
        self, file: FileSummary, sections: Sequence[range], passage: Passage
    ) -> SummarySteps[None]:
        """Has the model take notes on a passage, and marks the sections as done."""
        text = file.text
        notes = list[Note]()
        grounds = Grounds(text, passage)
        was_read = bool(passage)
        for prompt in self._in_pieces(text, text.wording(passage)) if passage else []:
            reply = yield prompt
            found = checked_notes(text, reply or "", grounds, self._judge())
            if reply and self._deserves_another_try(text, found):
                again = yield replace(prompt, attempt=1)
                found = checked_notes(text, again or "", grounds, self._judge()) or found
            # Of a chart's labels alone, a model makes up a trend.
            found = [] if file.is_a_drawing else found
            notes += [note for note in found if not note.repeats(notes)]
            was_read &= reply is not None
        for section in sections:
            file.to_read.remove(section)
        if was_read:
            if not notes and (own := best_quotation(text, passage, file.fact_index)):
                notes.append(own)
            file.add(passage, notes, shows_all=self._length == "long")

    def _deserves_another_try(self, text: Text, notes: Sequence[Note]) -> bool:
        # A model that cannot write the document's language will do no better the second time.
        is_hopeful = text.language == "English" and self._assembler.deadline == math.inf
        return is_hopeful and not any(note.checked for note in notes)

    def _in_pieces(self, text: Text, wording: str) -> list[SummaryPrompt]:
        """Returns a passage's prompt, or several if it must be split to fit the context."""
        prompt = self._writer.section(text, wording)
        if self._model.fits(prompt):
            return [prompt]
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

    def _unanswered(self) -> Iterator[SummaryPrompt]:
        prompts = (self._sections[each, section] for each in self.files for section in each.to_read)
        return (prompt for prompt in prompts if not self._model.is_cached(prompt))

    def _batch_size(self) -> int:
        tokens = self._writer.section_tokens
        return self._costs.batch_size(tokens, self._writer.points_for(tokens))

    def _sections_s(self, file: FileSummary) -> float:
        """Estimates the seconds that a file's remaining sections will take."""
        sample = file.to_read[:: len(file.to_read) // _SAMPLED_SECTIONS + 1]
        prompts = ((section, self._sections[file, section]) for section in sample)
        batch_size = min(self._batch_size(), sum(len(each.to_read) for each in self.files))
        sample_s = sum(
            self._costs.seconds(file.text.tokens_in(section), prompt.sentences, batch_size)
            for section, prompt in prompts
            if not self._model.is_cached(prompt)
        )
        return sample_s * len(file.to_read) / max(1, len(sample))
