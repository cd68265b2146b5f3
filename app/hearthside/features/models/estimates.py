"""Estimates whether a model fits this computer, and how fast it would run."""

from dataclasses import dataclass
from typing import Literal

from hearthside.common import formatting
from hearthside.common.errors import ModelError
from hearthside.common.i18n import figure, tr
from hearthside.model_library import memory_model
from hearthside.model_library.catalog import CatalogModel
from hearthside.model_library.gguf_header import GgufHeader, read_header
from hearthside.model_library.model_store import InstalledModel
from hearthside.model_library.recommend import Computer
from hearthside.runtime.options import DEFAULT_CONTEXT, ModelChoice
from hearthside.runtime.speed_estimates import Pace, SpeedEstimates

Fit = Literal["fits", "tight", "too large"]

_WORDS_PER_TOKEN = 500 / formatting.TOKENS_PER_PAGE
# A question of a few lines, and its answer.
_QUESTION, _ANSWER = 150, 200
# A summary's prompt for one page, and the note on it. Ten pages take one more, for the overview.
_PAGE_PROMPT, _NOTE, _PROMPTS = formatting.TOKENS_PER_PAGE + 55, 75, 11
_FIT_WORDS: dict[Fit, str] = {
    "fits": tr("Fits this computer"),
    "tight": tr("Fits if you close other programs"),
    "too large": tr("Too large for this computer"),
}


@dataclass(frozen=True)
class ModelEstimate:
    # At the peak with a full context, and with a chat of a few pages.
    memory_bytes: int
    short_chat_memory_bytes: int
    fit: Fit
    tokens_per_second: float
    reading_tokens_per_second: float
    wait_s: float
    ten_pages_s: float
    is_measured: bool
    # The speeds come from a time when other programs were using the processor.
    was_busy: bool

    @property
    def source_in_words(self) -> str:
        if self.was_busy:
            return tr("Measured while busy") if self.is_measured else tr("Estimated while busy")
        return tr("Measured") if self.is_measured else tr("Estimated")

    @property
    def words_per_second(self) -> float:
        return self.tokens_per_second * _WORDS_PER_TOKEN

    @property
    def fit_in_words(self) -> str:
        return _FIT_WORDS[self.fit]

    @property
    def figures(self) -> list[tuple[str, str]]:
        """The figures to show, each with its caption."""
        words, about = self.words_per_second, "" if self.is_measured else "~"
        wait = (
            tr("{wait_s:.1f} s", wait_s=self.wait_s)
            if self.wait_s < 3
            else formatting.duration(self.wait_s)
        )
        return [
            (about + figure(words, ".1f" if words < 3 else ".0f"), tr("words a second")),
            (about + wait, tr("before it answers")),
            (about + formatting.duration(self.ten_pages_s), tr("for ten pages")),
            (formatting.size(self.memory_bytes), tr("of memory")),
        ]


class ModelEstimator:
    """Estimates a chat model's memory and speed. It reads files, so use a background thread."""

    def __init__(self, speeds: SpeedEstimates, computer: Computer, context: int | None) -> None:
        import psutil

        self._speeds, self._computer, self._context = speeds, computer, context or DEFAULT_CONTEXT
        memory = psutil.virtual_memory()
        # The model that is in memory now would make way.
        self._free = memory.available + max(
            0, psutil.Process().memory_info().rss - memory_model.WORKING_MEMORY
        )
        self._total = memory.total

    def of_installed(self, model: InstalledModel, choice: ModelChoice) -> ModelEstimate | None:
        """Estimates an installed model. Returns None for a server or a file that cannot be read."""
        if model.server:
            return None
        try:
            header = read_header(model.path)
        except ModelError:
            return None
        pace = self._speeds.of(choice)
        return self._estimate(model.bytes, header, pace if pace.measured else None)

    def of_listed(self, model: CatalogModel, header: GgufHeader | None = None) -> ModelEstimate:
        """Estimates a model that is not here yet. `header` may be another quantization's."""
        return self._estimate(model.disk_bytes, header, None, model)

    def _estimate(
        self,
        size: int,
        header: GgufHeader | None,
        pace: Pace | None,
        listed: CatalogModel | None = None,
    ) -> ModelEstimate:
        context = self._context
        if header:
            context = min(context, header.number("context_length") or context)
            busy_bytes = round(size * memory_model.busy_share(header))
            size -= round(
                size * memory_model.table_bytes(header) / max(1, sum(header.tensor_bytes.values()))
            )
            full = memory_model.cache_bytes(header, context, 1)
            peak, short = (
                memory_model.peak_bytes(header, context),
                memory_model.short_chat_bytes(header, context),
            )
        else:
            assert listed
            size, busy_bytes = listed.resident_bytes, listed.busy_bytes
            full = listed.token_cache_bytes * context
            peak, short = 2 * full, listed.token_cache_bytes * min(context, memory_model.SHORT_CHAT)
        pace = pace or self._speeds.estimate(busy_bytes, self._computer)
        most, gpu = memory_model.memory_for(size, full), self._computer.extra_memory_bytes
        fits: Fit = "fits" if most <= self._free + gpu else "tight"
        reading_s = pace.seconds(_PAGE_PROMPT)
        return ModelEstimate(
            memory_model.memory_for(size, peak),
            memory_model.memory_for(size, short),
            fits
            if most <= memory_model.most_memory(self._free, self._total) + gpu
            else "too large",
            _ANSWER / (pace.seconds(_QUESTION, _ANSWER) - pace.seconds(_QUESTION)),
            _PAGE_PROMPT / reading_s,
            pace.seconds(_QUESTION, 1),
            _PROMPTS * pace.seconds(_PAGE_PROMPT, _NOTE),
            pace.measured,
            pace.was_busy,
        )
