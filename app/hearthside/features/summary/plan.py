"""A summary's plan: it runs the summarizer under the task driver, within any time limit."""

import math
from dataclasses import replace

from hearthside.attachments.document_cache import AnalyzedDocument
from hearthside.chat.source_warnings import hearing_caution, hearing_warning, picture_warning
from hearthside.chat.tasks.plan import Plan, Steps, TaskInput, TaskModel
from hearthside.common.clock import awake_time
from hearthside.common.i18n import tr
from hearthside.documents.analysis.genres.genre import genre_of
from hearthside.features.summary.costs import SummaryCosts
from hearthside.features.summary.profile import Profile, profile_of
from hearthside.features.summary.summarizer import PLANNED_SHARE, Summarizer
from hearthside.features.summary.task import Summary

# Kept back from a time limit, for putting the summary together.
_LAST_MOMENT_S = 0.3

_MAY_BE_INCOMPLETE = tr("Decisions and actions are found by their wording, so some may be missing.")


class SummaryPlan(Plan):
    """Yields a summary's prompts in batches, and reports its result so far and the time left."""

    def __init__(self, summary: Summary, given: TaskInput, model: TaskModel) -> None:
        self._model = model
        self._indexer = given.indexer
        self._documents = given.documents.open(given.attachments)
        profiles = [(each, _profile(each, summary)) for each in self._documents]
        self._profiles = [profile for _, profile in profiles if profile]
        self._to_read = [each for each, profile in profiles if not profile]
        self._summary = replace(
            summary,
            files=tuple(document.name for document in self._documents),
            words=sum(document.text.total_words for document in self._documents),
            unread=tuple(gap for attachment in given.attachments for gap in attachment.unread),
            table_words=sum(each.text.total_words for each, profile in profiles if profile),
            questions=() if self._to_read or not profiles else self._profiles[0].questions,
        )
        # With a time limit, each section is chosen only when the one before it is done.
        self._costs = SummaryCosts(model, may_batch=not summary.within)
        self._is_finished = False
        if self._to_read:
            self._divide()

    def steps(self) -> Steps:
        model = self._model
        if not self._to_read:
            return
        if model.context_size != self._divided_for:
            self._divide()
        sections = self._summarizer.section_prompts()
        self._costs.calibrate(sections)
        if within := self._summary.within:
            # The wait so far comes off the time, though never so much as to leave none.
            waited_s = min(self._summary.waited_s + model.load_s, within / 2)
            self.deadline = model.started_at + within - waited_s - _LAST_MOMENT_S
        unanswered = next((each for each in sections if not model.is_cached(each)), None)
        if unanswered and not model.pace.measured:
            yield [replace(unanswered, is_timing_probe=True)]
        elapsed_s = awake_time() - model.started_at
        self._summary = replace(self._summary, forecast_s=elapsed_s + self.seconds_left())
        yield from self._in_batches()
        self._is_finished = True

    def result(self) -> Summary:
        profiled = tuple(point for each in self._profiles for point in each.points)
        if not self._to_read:
            return replace(
                self._summary,
                points=profiled,
                words_read=self._summary.words,
                summarized_as="table",
            )
        words_read = self._summarizer.words_read + self._summary.table_words
        # A resumed summary keeps its saved result until this run has caught up with it.
        if words_read < self._summary.words_read and not self._is_finished:
            return self._summary
        points = (*self._summarizer.points(), *profiled)
        summary = replace(self._summary, points=points, words_read=words_read)
        cited = [source for point in summary.points for source in point.sources], self._documents
        warnings: tuple[str, ...] = (
            picture_warning(*cited),
            hearing_warning(*cited) or hearing_caution(*cited),
        )
        if any(each.text.is_recording for each in self._documents):
            warnings += (_MAY_BE_INCOMPLETE,)
        return replace(summary, warning=" ".join(filter(None, warnings)))

    def seconds_left(self) -> float:
        if not self._to_read:
            return 0.0
        allowed_s = self._summary.within or math.inf
        if self.deadline < math.inf:
            allowed_s = max(0.0, self.deadline - awake_time())
        return min(self._summarizer.seconds_left(), allowed_s * PLANNED_SHARE)

    def _divide(self) -> None:
        """Divides the documents into sections that suit the context."""
        self._divided_for = self._model.context_size
        self._summarizer = Summarizer(
            self._to_read, self._summary, self._model, self._costs, self._indexer
        )
        self._summary = replace(
            self._summary, summarized_as=self._summarizer.files[0].outline.genre
        )
        self._model.look_up(self._summarizer.section_prompts())

    def _in_batches(self) -> Steps:
        """Yields each of the summarizer's prompts, in a batch with those of later sections.

        The later sections' answers are only cached, and cost nothing when the summarizer gets to
        them.
        """
        steps = self._summarizer.steps(self.deadline)
        prompt = next(steps, None)
        while prompt:
            is_cached = self._model.is_cached(prompt)
            batch = [prompt] if is_cached else self._summarizer.batch_for(prompt)
            answers = yield batch
            self._costs.learn(batch, answers)
            try:
                prompt = steps.send(answers[0].text)
            except StopIteration:
                prompt = None


def _profile(document: AnalyzedDocument, wanted: Summary) -> Profile | None:
    is_a_table = (wanted.genre or genre_of(document.text)) == "table"
    return profile_of(document) if is_a_table else None
