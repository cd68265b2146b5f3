"""Puts one question to each section of some files, and keeps the passages that answer it."""

from collections import deque
from dataclasses import dataclass, replace

from hearthside.attachments.document_cache import AnalyzedDocument
from hearthside.chat.answers import wording
from hearthside.chat.answers.retrieval import (
    ANSWER_TOKENS,
    REQUEST_TOKENS,
    SECTION_TOKENS,
    SHORT_ANSWER,
    fenced,
)
from hearthside.chat.tasks.plan import Plan, Steps, TaskInput, TaskModel, TaskPrompt
from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.documents.analysis.checking import SURE, check
from hearthside.documents.analysis.grounding import Grounds
from hearthside.documents.analysis.sections import split_sections
from hearthside.domain.documents import Source
from hearthside.engine.turns import Turn
from hearthside.features.read_through.task import ReadThrough

_LONGEST_ANSWER = 48


@dataclass(frozen=True, kw_only=True)
class _SectionPrompt(TaskPrompt):
    def has_said_enough(self, text: str, token_count: int) -> bool:
        return wording.is_refusal(text) or bool(wording.statements_in(text)[1:])


class ReadThroughPlan(Plan):
    def __init__(self, task: ReadThrough, given: TaskInput, model: TaskModel) -> None:
        self._model, self._indexer, self._question = model, given.indexer, given.question.text
        self._documents = given.documents.open(given.attachments)
        self._task = replace(
            task,
            names_files=len(self._documents) > 1 or bool(task.files),
            words=sum(each.text.total_words for each in self._documents),
            unread=tuple(gap for each in given.attachments for gap in each.unread),
        )
        tokens = max(24, min(SECTION_TOKENS, model.context_size // 2))
        self._left = deque(
            (each, section)
            for each in self._documents
            for section in split_sections(each.text, tokens)
        )
        self._words_read = 0
        # Each with how close it is to the question.
        self._quotes: dict[Source, float] = {}

    def steps(self) -> Steps:
        while self._left:
            document, section = self._left[0]
            text = fenced(document.text.wording(section))
            turn = Turn("user", f"{text}\n{SHORT_ANSWER}{self._question}")
            prompt = _SectionPrompt(turns=(turn,), max_tokens=_LONGEST_ANSWER)
            if self._model.fits(prompt):
                [answer] = yield [prompt]
                self._take(document, section, answer.text or "")
                self._left.popleft()
            elif section[1:]:
                middle = len(section) // 2
                self._left[0] = (document, section[middle:])
                self._left.appendleft((document, section[:middle]))
            else:
                raise UserError(
                    tr("The model's context is too small to hold a passage."),
                    tr("Choose a larger context."),
                )

    def result(self) -> ReadThrough:
        # A resumed task keeps its saved result until this run has caught up with it.
        if self._left and self._words_read < self._task.words_read:
            return self._task
        quotes = tuple(sorted(self._quotes, key=lambda each: -self._quotes[each]))
        words_read = min(self._words_read, self._task.words) if self._left else self._task.words
        return replace(self._task, quotes=quotes, words_read=words_read)

    def seconds_left(self) -> float:
        each_s = self._model.pace.seconds(SECTION_TOKENS + REQUEST_TOKENS, ANSWER_TOKENS)
        return len(self._left) * each_s

    def _take(self, document: AnalyzedDocument, section: range, answer: str) -> None:
        """Keeps the sentence that an answer rests on. Most sections have none, and get a guess."""
        self._words_read += document.text.words_in(section)
        statements = wording.statements_in(wording.without_markers(answer, is_finished=True))
        if not statements or wording.is_refusal(statements[0]):
            return
        encoders = self._indexer.encoders
        grounds = Grounds(document.text, section, reads_spelt_numbers=True)
        verdict = check(statements[0], grounds, encoders.entailment())
        is_sure = verdict.entailment is None or verdict.entailment >= SURE
        if verdict.holds and is_sure and wording.answers_in_kind(self._question, statements[0]):
            quote, closeness = document.sources(verdict.sentences[:1])[0], 0.0
            if embedder := encoders.embedder():
                asked, said = embedder.embed([self._question, quote.quote])
                closeness = float(asked @ said)
            self._quotes[quote] = closeness
