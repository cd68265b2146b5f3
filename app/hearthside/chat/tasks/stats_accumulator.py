"""Adds up the measurements of a task that takes many prompts."""

from collections.abc import Sequence
from dataclasses import replace

from hearthside.domain.messages import Stats
from hearthside.engine.generation import Generation
from hearthside.engine.interface import EngineInfo


class StatsAccumulator:
    """Adds up the tokens and times of a task's generations, into one `Stats`."""

    def __init__(self, info: EngineInfo | None = None) -> None:
        self._totals = Stats()
        if info:
            self._totals = Stats(context_size=info.context_size, device=info.placement.device)
        self._first_token_at: float | None = None
        self._timed_tokens = 0

    def add(self, batch: Sequence[Generation]) -> None:
        """Adds the generations of one batch, which were decoded together."""
        totals = self._totals
        starts = [each.first_token_at for each in batch if each.first_token_at]
        ends = [each.first_token_at + each.writing_s for each in batch if each.first_token_at]
        self._first_token_at = self._first_token_at or min(starts, default=None)
        self._timed_tokens += sum(max(0, len(each.output) - 1) for each in batch)
        self._totals = replace(
            totals,
            prompt_tokens=totals.prompt_tokens + sum(each.read for each in batch),
            reused_tokens=totals.reused_tokens + sum(each.reused for each in batch),
            output_tokens=totals.output_tokens + sum(len(each.output) for each in batch),
            reading_s=totals.reading_s + sum(each.reading_s for each in batch),
            # A batch decodes together once its last prompt has been prefilled.
            decode_s=totals.decode_s + max(ends, default=0) - max(starts, default=0),
            context_used=max(totals.context_used, *(each.context_used for each in batch)),
        )

    def stats(self, load_s: float, asked_at: float, now: float) -> Stats:
        totals = self._totals
        first = self._first_token_at
        prefilled = totals.prompt_tokens - totals.reused_tokens
        return replace(
            totals,
            load_s=load_s,
            first_token_s=first - asked_at if first else 0.0,
            total_s=now - asked_at,
            prefill_tok_s=prefilled / totals.reading_s if totals.reading_s else 0.0,
            decode_tok_s=self._timed_tokens / totals.decode_s if totals.decode_s else 0.0,
        )
