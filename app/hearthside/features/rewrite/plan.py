"""A rewrite's plan: it takes the text through the model piece by piece, several at a time."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace

from hearthside.chat.tasks.plan import Answer, Plan, Steps, TaskInput, TaskModel
from hearthside.common.cancellation import cancellable
from hearthside.common.clock import awake_time
from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.documents.analysis.language import language_of
from hearthside.documents.analysis.text import estimate_tokens
from hearthside.documents.editable import Mark
from hearthside.features.rewrite.attempts import Attempt, Attempts, Rewriter
from hearthside.features.rewrite.pieces import cut, cut_file
from hearthside.features.rewrite.prompts import RewritePrompt, turns_for
from hearthside.features.rewrite.proofreading.english import english
from hearthside.features.rewrite.source import source_for
from hearthside.features.rewrite.task import Piece, Rewrite

# A small model begins to skip sentences in a longer piece.
_PIECE_CHARACTERS = 900
# In a smaller context than this, the examples would leave too little room.
_ROOMY_CONTEXT = 1024
_BATCH_SIZE = 4
# For the first forecast: the output tokens for each input token.
_GROWTH = {"shorten": 0.7, "translate": 1.6}
# The tokens that one step of speculative decoding yields when the model is copying.
_COPIED_AT_ONCE = 2.5
_PROMPT_TOKENS = 35


@dataclass
class _OpenPiece:
    """A piece that has been begun, and is not yet part of the result."""

    attempts: Attempts
    # The next attempt or, once there are no more, the finished piece.
    state: Attempt | Piece


class RewritePlan(Plan):
    """Yields a rewrite's prompts in batches, and reports its result so far and the time left."""

    def __init__(self, rewrite: Rewrite, given: TaskInput, model: TaskModel) -> None:
        self._rewrite, text, self._file = source_for(rewrite, given)
        self._model = model
        self._rest = text[rewrite.characters_done :]
        self._done = list(rewrite.pieces)
        self._open: deque[_OpenPiece] = deque()
        # English examples would turn another language into English.
        self._with_examples = is_english = language_of(text[:5000]) in (None, "English")
        needs_english = is_english and rewrite.operation == "proofread"
        self._rewriter = Rewriter(self._rewrite, english() if needs_english else None)
        # The finished pieces by their text and marks, so that a repeated one is done once.
        self._known: dict[tuple[str, tuple[Mark, ...]], Piece] = {}
        # The time that was forecast for the pieces that this run has done.
        self._done_s = 0.0
        # When this run began, and when it last finished a piece.
        self._started_at = 0.0
        self._done_at = 0.0
        self._divide(_PIECE_CHARACTERS)

    def steps(self) -> Steps:
        self._with_examples &= self._model.context_size >= _ROOMY_CONTEXT
        self._divide(self._characters_that_fit())
        self._started_at = self._done_at = awake_time()
        while batch := self._next_batch():
            answers = yield [self._prompt(attempt) for _, attempt in batch]
            for (piece, _), answer in zip(batch, answers, strict=True):
                piece.state = _resumed(piece.attempts, answer.text)
            self._take_finished()
        self._take_finished()

    def on_stop(self, answers: Sequence[Answer]) -> None:
        for (piece, _), answer in zip(self._pending_attempts(), answers, strict=True):
            if answer.text is not None:
                piece.state = _resumed(piece.attempts, answer.text)
        self._take_finished()

    def result(self) -> Rewrite:
        return replace(self._rewrite, pieces=tuple(self._done))

    def seconds_left(self) -> float:
        left_s = self._expected_s - self._done_s
        if self._done_s:
            # The forecast gives way to this task's own pace as that becomes known.
            prior_s = self._expected_s / 10
            left_s *= (self._done_at - self._started_at + prior_s) / (self._done_s + prior_s)
        return left_s - (awake_time() - self._done_at if self._done_at else 0)

    def _characters_that_fit(self) -> int:
        model = self._model
        sample = self._rest[:20_000] or " "
        room = model.context_size - model.size_of(self._prompt(Attempt("")))
        # The reply may be twice as long as the piece.
        tokens = min(room // 3, model.max_tokens * 2 // 3)
        if tokens < 8:
            raise UserError(
                tr("The model has too little room for this job."),
                tr("Choose a larger context, or allow longer replies."),
            )
        characters = tokens * len(sample) // max(1, model.count(sample))
        return max(4, min(_PIECE_CHARACTERS, characters))

    def _divide(self, piece_characters: int) -> None:
        """Cuts the rest of the text into pieces, and forecasts their time."""
        if self._file:
            done, isolates = self._rewrite.characters_done, self._rewrite.operation != "proofread"
            self._waiting = deque(cut_file(self._file, done, piece_characters, isolates))
        else:
            self._waiting = deque(cut(self._rest, piece_characters))
        pace = self._pace = self._model.pace
        # Proofreading mostly copies, so speculative decoding wins, and that needs a batch of one.
        may_batch = self._rewrite.operation != "proofread"
        batching_pays = may_batch and pace.seconds(150, 150, _BATCH_SIZE) < pace.seconds(150, 150)
        self._batch_size = max(1, min(_BATCH_SIZE, len(self._waiting) - 1)) if batching_pays else 1
        distinct = {piece.before: piece for piece in self._waiting}
        self._costs_s = {text: self._seconds(each) for text, each in cancellable(distinct.items())}
        self._expected_s = sum(self._costs_s.values())

    def _seconds(self, piece: Piece) -> float:
        if not self._rewriter.needs_the_model(piece):
            return 0.0
        operation = self._rewrite.operation
        tokens = estimate_tokens(piece.before)
        growth = 1 / _COPIED_AT_ONCE if operation == "proofread" else _GROWTH.get(operation, 1)
        return self._pace.seconds(tokens + _PROMPT_TOKENS, tokens * growth, self._batch_size)

    def _next_batch(self) -> list[tuple[_OpenPiece, Attempt]]:
        """Opens pieces until the batch is full, and lists each one's next attempt."""
        # The first piece goes alone, so that it shows soon and the rest find its examples cached.
        size = self._batch_size if self._done_s else 1
        batch = self._pending_attempts()
        while self._waiting and len(batch) < size:
            steps = self._attempts(self._waiting.popleft())
            piece = _OpenPiece(steps, _resumed(steps, None))
            self._open.append(piece)
            if isinstance(piece.state, Attempt):
                batch.append((piece, piece.state))
        return batch

    def _attempts(self, piece: Piece) -> Attempts:
        key = piece.before, piece.marks
        if key not in self._known:
            done = yield from self._rewriter.attempts(piece)
            self._known.setdefault(key, done)
        return replace(self._known[key], lead=piece.lead)

    def _pending_attempts(self) -> list[tuple[_OpenPiece, Attempt]]:
        return [(each, each.state) for each in self._open if isinstance(each.state, Attempt)]

    def _prompt(self, attempt: Attempt) -> RewritePrompt:
        operation = self._rewrite.operation
        growth = 4 if operation in ("translate", "own") else 2
        return RewritePrompt(
            turns=turns_for(self._rewrite, attempt.text, self._with_examples),
            max_tokens=growth * self._model.count(attempt.text) + 24,
            attempt=attempt.number,
            operation=operation,
            text=attempt.text,
            english=self._rewriter.english,
        )

    def _take_finished(self) -> None:
        """Moves finished pieces into the result, in the text's order."""
        while self._open and isinstance(piece := self._open[0].state, Piece):
            self._open.popleft()
            self._done.append(piece)
            self._done_s += self._costs_s.pop(piece.before, 0.0)
            self._done_at = awake_time()


def _resumed(steps: Attempts, answer: str | None) -> Attempt | Piece:
    """Sends an answer to a piece's attempts, and returns the next attempt or the finished piece."""
    try:
        return steps.send(answer)
    except StopIteration as ending:
        piece: Piece = ending.value
        return piece
