"""Fills in a row for one file after another. Only one file is in memory at a time."""

import re
from collections.abc import Generator, Sequence
from dataclasses import replace
from itertools import accumulate, takewhile

from hearthside.chat.answers.passages import best_runs
from hearthside.chat.tasks.plan import Answer, Plan, Steps, TaskInput, TaskModel, TaskPrompt
from hearthside.common.clock import Deadline, awake_time
from hearthside.documents.analysis.language import language_of
from hearthside.domain.documents import Attachment
from hearthside.features.extract.asking import (
    choices_for,
    entry_from,
    mentions,
    naming_sentences,
    prompt_for,
)
from hearthside.features.extract.fields import usual_field
from hearthside.features.extract.labels import labelled_entry
from hearthside.features.extract.paper import Paper
from hearthside.features.extract.task import Entry, Extraction, Field, Row

# A file up to this long is shown to the model whole, and of a longer one the nearest passages.
_WHOLE_CHARACTERS, _PASSAGE_CHARACTERS = 2400, 1000
_OPENING_CHARACTERS = 400
_INDEXING_S = 0.5
# For the forecast, until some files have been timed.
_FILE_S, _FIELD_TOKENS = 0.03, (35, 8)

_Finding = Generator[Sequence[TaskPrompt], Sequence[Answer], Entry]


class ExtractionPlan(Plan):
    def __init__(self, task: Extraction, given: TaskInput, model: TaskModel) -> None:
        self._given, self._model = given, model
        unread = tuple(gap for each in given.attachments for gap in each.unread)
        self._task = replace(task, file_count=len(given.attachments), unread=unread)
        # A resumed table keeps its rows, and with them the user's corrections.
        self._rows = list(task.rows)
        self._kept = {row.file: row.entries for row in task.kept}
        self._timed: list[float] = []

    def steps(self) -> Steps:
        fields = self._task.fields
        for attachment in self._given.attachments[len(self._rows) :]:
            started = awake_time()
            entries = list(self._kept.get(attachment.name, ()))
            if attachment.has_text:
                paper = Paper(attachment, self._given.documents.document(attachment.id))
                for field in fields[len(entries) :]:
                    entries.append(
                        labelled_entry(paper, field) or (yield from self._ask(paper, field))
                    )
            entries += [Entry()] * (len(fields) - len(entries))
            self._rows.append(Row(attachment.name, tuple(entries), not attachment.has_text))
            self._timed.append(awake_time() - started)
            yield []

    def result(self) -> Extraction:
        return replace(self._task, rows=tuple(self._rows), kept=self._task.kept[len(self._rows) :])

    def seconds_left(self) -> float:
        left = self._given.attachments[len(self._rows) :]
        if self._timed[2:]:
            return len(left) * sum(self._timed) / len(self._timed)
        return sum(map(self._forecast_s, left))

    def _forecast_s(self, attachment: Attachment) -> float:
        asked = sum(not (attachment.is_bill and usual_field(each)) for each in self._task.fields)
        is_whole = 4 * attachment.tokens <= _WHOLE_CHARACTERS
        read = (
            attachment.tokens * bool(asked)
            if is_whole
            else asked * (_PASSAGE_CHARACTERS + _OPENING_CHARACTERS) / 4
        )
        return _FILE_S + self._model.pace.seconds(
            read + asked * _FIELD_TOKENS[0], asked * _FIELD_TOKENS[1]
        )

    def _ask(self, paper: Paper, field: Field) -> _Finding:
        # About three characters to a token, and half of the context at most.
        room = min(self._model.context_size * 3 // 2, _WHOLE_CHARACTERS)
        if len(paper.text) > room:
            paper = yield from self._nearest_passages(
                paper, field, min(room // 2, _PASSAGE_CHARACTERS)
            )
        naming = paper.only(naming_sentences(paper, field))
        is_named = _could_answer(naming, field)
        paper = naming if is_named else paper
        # Asked for a reference that the file does not name, a model copies any other.
        is_a_reference = re.search(r"(?i)\b(?:number|no|ref\w*|code|id)\W*$", field.name)
        if not _could_answer(paper, field) or (is_a_reference and not mentions(paper, field)):
            return Entry()
        [answer] = yield [prompt_for(paper, field, may_be_absent=not is_named)]
        is_english = language_of(paper.text) in ("English", None)
        judge = self._given.indexer.encoders.entailment() if is_english else None
        return entry_from(answer.text or "", paper, field, judge)

    def _nearest_passages(
        self, paper: Paper, field: Field, characters: int
    ) -> Generator[Sequence[TaskPrompt], Sequence[Answer], Paper]:
        documents, indexer = self._given.documents.open([paper.attachment]), self._given.indexer
        # A slice at a time, since this is the worker's thread.
        while indexer.encoders.embedder() and not indexer.finished(documents[0]):
            slice_of_time = Deadline(_INDEXING_S)
            indexer.build(documents, lambda: slice_of_time.has_passed)  # noqa: B023
            yield []
        matches = indexer.finder(documents).find(f"What is the {field.name}?")
        text = documents[0].text
        # A document says what it is, and whose, at its start.
        ends = accumulate(len(each.text) for each in text.sentences)
        opening = range(
            len(list(takewhile(lambda end: end <= min(characters, _OPENING_CHARACTERS), ends)))
        )
        nearest = [at for _, run in best_runs(documents, matches, characters) for at in run]
        return paper.only(text.excerpts([*opening, *nearest]))


def _could_answer(paper: Paper, field: Field) -> bool:
    return bool(paper.lines if field.type == "text" else choices_for(paper, field))
