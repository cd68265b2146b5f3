"""Runs a helper model on the processor: a text or a pair of texts in, one row of numbers out."""

import queue
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import llama_cpp as llama
import numpy as np
from numpy.typing import NDArray

from hearthside.common.errors import CancelledError, ModelError
from hearthside.common.i18n import tr
from hearthside.engine.devices import Placement, usable_cores
from hearthside.engine.llama import runtime
from hearthside.engine.llama.backend import load_model
from hearthside.engine.llama.vocabulary import LlamaVocabulary

_POSITIONS = 512
# More than enough to fill the positions, so that a huge text is not tokenized to no purpose.
_MOST_CHARACTERS = 16 * _POSITIONS
# Each thread's context takes memory.
_MOST_THREADS = 8


class Encoder:
    """Gives each thread a context of its own, which reads one text at a time.

    No thread then waits at a barrier for another, so a busy processor only slows the work in
    proportion, and a low-priority caller holds nobody up. A text's result never depends on the
    texts that came with it.
    """

    def __init__(self, path: Path) -> None:
        runtime.start()
        self._name = path.name
        with runtime.errors_kept_apart():
            # Copied, so that the file can be moved, be removed or go out of reach.
            self._model = model = load_model(path, Placement(), lambda fraction: True, "copied")
        self._idle: queue.SimpleQueue[llama.llama_context_p] = queue.SimpleQueue()
        self._vocabulary = LlamaVocabulary(model)
        self._positions = min(_POSITIONS, llama.llama_model_n_ctx_train(model))
        is_classifier = bool(llama.llama_model_cls_label(model, 0))
        count = llama.llama_model_n_cls_out if is_classifier else llama.llama_model_n_embd
        self._width = count(model)

    def close(self) -> None:
        """Frees the model. No call may be under way."""
        while not self._idle.empty():
            llama.llama_free(self._idle.get())
        llama.llama_model_free(self._model)

    def tokens(self, texts: Sequence[str]) -> list[int]:
        """Frames one text as `<s> A </s>`, or two as `<s> A </s></s> B </s>`.

        Where they do not fit, the last text is the one that keeps its tokens.
        """
        vocabulary = self._vocabulary
        start, end = vocabulary.bos or 0, vocabulary.eos or 0
        room = self._positions - 2 * len(texts)
        framed: list[int] = []
        for text in reversed(texts):
            kept = vocabulary.tokenize(text[:_MOST_CHARACTERS], markers=False)[:room]
            room -= len(kept)
            framed = [end, *kept, end, *framed]
        return [start, *framed[1:]]

    def encode(
        self,
        inputs: Sequence[Sequence[str]],
        threads: int | None = None,
        is_cancelled: Callable[[], bool] = lambda: False,
    ) -> NDArray[np.float32]:
        """Returns a row for each input: its embedding, or a classifier's logits."""
        rows = np.empty((len(inputs), self._width), np.float32)
        waiting: queue.SimpleQueue[int] = queue.SimpleQueue()
        for at in range(len(inputs)):
            waiting.put(at)

        def work() -> None:
            with runtime.errors_kept_apart(), suppress(queue.Empty):
                while not is_cancelled():
                    at = waiting.get_nowait()
                    self._encode_into(rows[at], self.tokens(inputs[at]))
                raise CancelledError

        count = min(threads or usable_cores(), len(inputs), _MOST_THREADS)
        with ThreadPoolExecutor(_MOST_THREADS, "encoder") as pool:
            others = [pool.submit(work) for _ in range(count - 1)]
            work()
        for other in others:
            other.result()
        if not np.isfinite(rows).all():
            raise self._failure(tr("its results are not numbers"))
        return rows

    def _encode_into(self, row: NDArray[np.float32], tokens: list[int]) -> None:
        context = self._take_context()
        try:
            array = (llama.llama_token * len(tokens))(*tokens)
            status = llama.llama_encode(context, llama.llama_batch_get_one(array, len(tokens)))
            result = None if status else llama.llama_get_embeddings_seq(context, 0)
            if not result:
                raise self._failure(runtime.take_error())
            row[:] = result[: self._width]
        finally:
            self._idle.put(context)

    def _take_context(self) -> llama.llama_context_p:
        with suppress(queue.Empty):
            return self._idle.get_nowait()
        parameters = llama.llama_context_default_params()
        parameters.n_ctx = parameters.n_batch = parameters.n_ubatch = self._positions
        parameters.n_threads = parameters.n_threads_batch = 1
        parameters.flash_attn_type = llama.LLAMA_FLASH_ATTN_TYPE_ENABLED
        parameters.embeddings = parameters.no_perf = True
        context: llama.llama_context_p | None = llama.llama_init_from_model(self._model, parameters)
        if context is None:
            raise self._failure(runtime.take_error())
        return context

    def _failure(self, reason: str) -> ModelError:
        return ModelError(
            tr("{name} stopped working ({reason}).", name=self._name, reason=reason),
            tr("Close other programs, or get the model again."),
        )
