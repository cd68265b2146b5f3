"""The measurements of a job that takes many prompts."""

from collections.abc import Sequence
from dataclasses import replace

from hearthside.domain.messages import Stats
from hearthside.engine.generation import Generation
from hearthside.engine.interface import EngineInfo


class StatsAccumulator:
    def __init__(self, info: EngineInfo | None = None) -> None:
        self._sums = Stats()
        if info:
            self._sums = Stats(context_size=info.context_size, device=info.placement.device)
        self._first_token_at: float | None = None
        self._timed_tokens = 0

    def add(self, group: Sequence[Generation]) -> None:
        """Replies that were written side by side."""
        sums = self._sums
        starts = [each.first_token_at for each in group if each.first_token_at]
        ends = [each.first_token_at + each.writing_s for each in group if each.first_token_at]
        self._first_token_at = self._first_token_at or min(starts, default=None)
        self._timed_tokens += sum(max(0, len(each.output) - 1) for each in group)
        self._sums = replace(
            sums,
            prompt_tokens=sums.prompt_tokens + sum(each.read for each in group),
            reused_tokens=sums.reused_tokens + sum(each.reused for each in group),
            output_tokens=sums.output_tokens + sum(len(each.output) for each in group),
            reading_s=sums.reading_s + sum(each.reading_s for each in group),
            # They go on together once the last has been read.
            decode_s=sums.decode_s + max(ends, default=0) - max(starts, default=0),
            context_used=max(sums.context_used, *(each.context_used for each in group)),
        )

    def stats(self, load_s: float, asked_at: float, now: float) -> Stats:
        sums, first = self._sums, self._first_token_at
        read = sums.prompt_tokens - sums.reused_tokens
        return replace(
            sums,
            load_s=load_s,
            first_token_s=first - asked_at if first else 0.0,
            total_s=now - asked_at,
            prefill_tok_s=read / sums.reading_s if sums.reading_s else 0.0,
            decode_tok_s=self._timed_tokens / sums.decode_s if sums.decode_s else 0.0,
        )
