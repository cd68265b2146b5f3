"""Estimates how long a summary's prompts take, and learns from the answers as they come."""

from collections.abc import Sequence

from hearthside.chat.tasks.plan import Answer, TaskModel
from hearthside.documents.analysis.text import estimate_tokens
from hearthside.features.summary.prompts import SummaryPrompt

# The request's own tokens, and those of a typical sentence in reply.
_PROMPT_OVERHEAD, _SENTENCE_TOKENS = 55, 25
# The typical sentence counts for this many real ones.
_PRIOR_SENTENCES = 6
_SAMPLED_PROMPTS = 8


class SummaryCosts:
    def __init__(self, model: TaskModel, may_batch: bool) -> None:
        self._model = model
        self._may_batch = may_batch
        # The model's own tokens for each estimated one.
        self._token_ratio = 1.0
        self._written_tokens = _SENTENCE_TOKENS * _PRIOR_SENTENCES
        self._written_sentences = _PRIOR_SENTENCES

    def calibrate(self, prompts: Sequence[SummaryPrompt]) -> None:
        """Compares estimated tokens with the loaded model's own, on a sample of the prompts."""
        sample = "\n".join(each.text for each in prompts[:: len(prompts) // _SAMPLED_PROMPTS + 1])
        self._token_ratio = self._model.count(sample) / estimate_tokens(sample)

    def learn(self, prompts: Sequence[SummaryPrompt], answers: Sequence[Answer]) -> None:
        for prompt, answer in zip(prompts, answers, strict=True):
            if answer.new_tokens:
                self._written_tokens += answer.new_tokens
                self._written_sentences += prompt.sentences

    def seconds(self, text_tokens: float, sentences: int, batch_size: int = 1) -> float:
        """Estimates one prompt's share of a batch's time, for a text of that estimated size."""
        return self._model.pace.seconds(*self._tokens(text_tokens, sentences), batch_size)

    def batch_size(self, text_tokens: float, sentences: int) -> int:
        if not self._may_batch:
            return 1
        return self._model.batch_size(*self._tokens(text_tokens, sentences))

    def _tokens(self, text_tokens: float, sentences: int) -> tuple[float, float]:
        """Estimates the tokens that are read, and those that are written."""
        return (
            text_tokens * self._token_ratio + _PROMPT_OVERHEAD,
            sentences * self._written_tokens / self._written_sentences,
        )
