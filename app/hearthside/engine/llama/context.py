"""Wraps a llama.cpp context: the KV cache of a loaded model, in one shape."""

import ctypes
from collections.abc import Sequence

import llama_cpp as llama
import numpy as np

from hearthside.common.errors import ModelError
from hearthside.common.i18n import tr
from hearthside.engine.backend import MOST_LOGITS, Shape, Snapshot, Span
from hearthside.engine.cancel import CancelFlag, native_flag_reader
from hearthside.engine.llama import runtime
from hearthside.engine.llama.state import empty_snapshot
from hearthside.engine.llama.thread_pool import ThreadPool

BATCH_SIZE = 512
_ABORTED = 2
_WHOLE = 0
_PARTIAL = llama.LLAMA_STATE_SEQ_FLAGS_PARTIAL_ONLY
_NEVER_SET = CancelFlag()


class ContextCreationError(Exception):
    """The context could not be made, most likely for want of memory."""


class LlamaContext:
    """Owns one native context, and the batch that is passed to it."""

    def __init__(self, model: llama.llama_model_p, shape: Shape, rollback: int) -> None:
        """Make the context.

        `rollback` is how many tokens a recurrent state should be able to take back.
        """
        parameters = llama.llama_context_default_params()
        parameters.n_ctx = shape.cells * shape.slots
        parameters.n_batch = parameters.n_ubatch = BATCH_SIZE
        parameters.n_seq_max = shape.slots
        parameters.n_rs_seq = rollback
        parameters.n_outputs_max = MOST_LOGITS
        if not shape.flash:
            parameters.flash_attn_type = llama.LLAMA_FLASH_ATTN_TYPE_DISABLED
        # Give each sequence its own KV cache, so that none pays for attending to another's cells.
        parameters.kv_unified = False
        # Sliding-window layers keep their window, not the whole context.
        parameters.swa_full = False
        parameters.no_perf = True
        handle: llama.llama_context_p | None = llama.llama_init_from_model(model, parameters)
        if handle is None:
            raise ContextCreationError
        self.handle = handle
        self.shape = shape
        self.memory = llama.llama_get_memory(handle)
        self.rollback = int(llama.llama_n_rs_seq(handle))
        self._abort = _NEVER_SET
        self._flag_reader = llama.ggml_abort_callback(native_flag_reader())
        self._batch = batch = llama.llama_batch_init(BATCH_SIZE, 0, 1)
        self._tokens, self._positions, self._wants_logits, counts = (
            np.ctypeslib.as_array(field, (BATCH_SIZE,))
            for field in (batch.token, batch.pos, batch.logits, batch.n_seq_id)
        )
        counts[:] = 1
        self._slots = [batch.seq_id[row].contents for row in range(BATCH_SIZE)]

    def close(self) -> None:
        llama.llama_batch_free(self._batch)
        llama.llama_free(self.handle)

    def decode(self, spans: Sequence[Span], abort: CancelFlag | None, pool: ThreadPool) -> bool:
        row = 0
        if (
            sum(len(span.tokens) for span in spans) > BATCH_SIZE
            or sum(span.logits for span in spans) > MOST_LOGITS
        ):
            raise ValueError("llama.cpp aborts the process on a batch this large")
        for span in spans:
            end = row + len(span.tokens)
            self._tokens[row:end] = span.tokens
            self._positions[row:end] = range(span.position, span.position + end - row)
            self._wants_logits[row:end] = False
            self._wants_logits[end - span.logits : end] = True
            for slot in self._slots[row:end]:
                slot.value = span.slot
            row = end
        self._batch.n_tokens = row
        self._watch(abort or _NEVER_SET)
        status = pool.run(lambda: llama.llama_decode(self.handle, self._batch))
        if status not in (0, _ABORTED):
            raise ModelError(
                tr("The model stopped working ({reason}).", reason=runtime.take_error()),
                tr("Close other programs and try again, or choose a smaller model."),
            )
        return bool(status != _ABORTED)

    def snapshot(self, slot: int, whole: bool) -> Snapshot:
        part = _WHOLE if whole else _PARTIAL
        snapshot = empty_snapshot(llama.llama_state_seq_get_size_ext(self.handle, slot, part))
        buffer = (ctypes.c_uint8 * len(snapshot)).from_buffer(snapshot)
        llama.llama_state_seq_get_data_ext(self.handle, buffer, len(snapshot), slot, part)
        return snapshot

    def restore(self, slot: int, snapshot: Snapshot, whole: bool) -> bool:
        buffer = (ctypes.c_uint8 * len(snapshot)).from_buffer(snapshot)
        part = _WHOLE if whole else _PARTIAL
        return bool(
            llama.llama_state_seq_set_data_ext(self.handle, buffer, len(snapshot), slot, part)
        )

    def _watch(self, flag: CancelFlag) -> None:
        """Have llama.cpp abort its batch when this flag is set."""
        if flag is not self._abort:
            address = ctypes.c_void_p(ctypes.addressof(flag.memory))
            llama.llama_set_abort_callback(self.handle, self._flag_reader, address)
            # Also keeps the flag's memory alive while llama.cpp points at it.
            self._abort = flag
