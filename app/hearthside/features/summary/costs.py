"""Estimates how long a summary's prompts take, and learns from the answers as they come."""

from collections.abc import Sequence

from hearthside.chat.tasks.plan import Answer, TaskModel
from hearthside.documents.analysis.text import estimate_tokens
from hearthside.features.summary.prompts import SummaryPrompt

# The tokens of a prompt's instructions, and those of a typical sentence in its reply.
_PROMPT_OVERHEAD = 55
_SENTENCE_TOKENS = 25
# In the running average of a sentence's length, the typical one weighs as much as this many real
# ones.
_PRIOR_SENTENCES = 6
_SAMPLED_PROMPTS = 8


class SummaryCosts:
    """Estimates the time of a summary's prompts, and how many to put in a batch."""

    def __init__(self, model: TaskModel, may_batch: bool) -> None:
        self._model = model
        self._may_batch = may_batch
        # The model's real tokens for each estimated token.
        self._token_ratio = 1.0
        self._written_tokens = _SENTENCE_TOKENS * _PRIOR_SENTENCES
        self._written_sentences = _PRIOR_SENTENCES

    def calibrate(self, prompts: Sequence[SummaryPrompt]) -> None:
        """Compares estimated tokens with the loaded model's own, on a sample of the prompts."""
        sample = "\n".join(each.text for each in prompts[:: len(prompts) // _SAMPLED_PROMPTS + 1])
        self._token_ratio = self._model.count(sample) / estimate_tokens(sample)

    def learn(self, prompts: Sequence[SummaryPrompt], answers: Sequence[Answer]) -> None:
        """Updates the average length of a sentence from the model's answers."""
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
        """Estimates the tokens to prefill, and those to decode."""
        return (
            text_tokens * self._token_ratio + _PROMPT_OVERHEAD,
            sentences * self._written_tokens / self._written_sentences,
        )
