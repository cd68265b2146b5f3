"""A GGUF model in memory: a thin wrapper over llama.cpp's C interface, with no policy."""

import ctypes
import mmap
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path

import llama_cpp as llama

from hearthside.engine import runtime
from hearthside.engine.backend import Sampling, Snapshot, Span
from hearthside.engine.cancel import CancelFlag, native_flag_reader
from hearthside.engine.devices import Placement, usable_cores
from hearthside.engine.ggml import native_path
from hearthside.engine.llama_sampler import LlamaSampler
from hearthside.engine.llama_vocabulary import LlamaVocabulary
from hearthside.errors import CancelledError, ModelError

_BATCH_SIZE = 512
_ABORTED = 2
_WHOLE = 0
_PARTIAL = llama.LLAMA_STATE_SEQ_FLAGS_PARTIAL_ONLY
_NEVER = CancelFlag()


class LlamaBackend:
    def __init__(
        self,
        path: Path,
        context_size: int,
        slots: int,
        placement: Placement,
        on_progress: Callable[[float], bool] = lambda fraction: True,
        is_remote: bool = False,
    ) -> None:
        """`on_progress` returns False to give up the load."""
        runtime.start()
        runtime.take_error()
        self.context_size = context_size
        self.slots = slots
        self.batch_size = min(_BATCH_SIZE, context_size)
        # Only the CPU backend looks at the abort callback.
        self.stops_mid_batch = placement.gpu is None
        self._abort = _NEVER
        self._flag_reader = llama.ggml_abort_callback(native_flag_reader())
        with ExitStack() as held:
            model = _load_model(path, placement, on_progress, is_remote)
            held.callback(llama.llama_model_free, model)
            self._context = self._open_context(model, path)
            held.callback(llama.llama_free, self._context)
            self._batch = llama.llama_batch_init(self.batch_size, 0, 1)
            held.callback(llama.llama_batch_free, self._batch)
            self.vocabulary = LlamaVocabulary(model)
            self._window = llama.llama_model_n_swa(model)
            self.trims_freely = not (
                self._window
                or llama.llama_model_is_hybrid(model)
                or llama.llama_model_is_recurrent(model)
            )
            # A GPU shows some faults only when it first computes; here the caller can fall back.
            self.decode([Span(0, 0, [0], wants_logits=True)], None)
            self.trim(0, 0)
            self._held = held.pop_all()

    def close(self) -> None:
        self._held.close()

    def decode(self, spans: Sequence[Span], abort: CancelFlag | None) -> bool:
        batch, row = self._batch, 0
        if sum(len(span.tokens) for span in spans) > self.batch_size:
            raise ValueError("llama.cpp aborts the process on a batch this large")
        for span in spans:
            for position, token in enumerate(span.tokens, span.position):
                batch.token[row] = token
                batch.pos[row] = position
                batch.n_seq_id[row] = 1
                batch.seq_id[row][0] = span.slot
                batch.logits[row] = False
                row += 1
            batch.logits[row - 1] = span.wants_logits
        batch.n_tokens = row
        self._watch(abort or _NEVER)
        status = llama.llama_decode(self._context, batch)
        if status not in (0, _ABORTED):
            raise ModelError(
                f"The model stopped working ({runtime.take_error()}).",
                "Close other programs and try again, or choose a smaller model.",
            )
        if not self.stops_mid_batch:
            # A GPU returns before it has finished, and slices are sized by the time they took.
            llama.llama_synchronize(self._context)
        return bool(status != _ABORTED)

    def sampler(self, sampling: Sampling) -> LlamaSampler:
        return LlamaSampler(self._context, self.vocabulary, sampling)

    def logits(self, row: int) -> list[float]:
        return list(llama.llama_get_logits_ith(self._context, row)[: self.vocabulary.size])

    def length(self, slot: int) -> int:
        """How many tokens llama.cpp itself says that the slot holds."""
        return int(llama.llama_memory_seq_pos_max(self._memory, slot)) + 1

    def trim(self, slot: int, length: int) -> bool:
        if length and self._window:
            # The next token looks back one window; those positions may have been overwritten.
            oldest = llama.llama_memory_seq_pos_min(self._memory, slot)
            if not 0 <= oldest <= max(0, length - self._window + 1):
                return False
        return bool(llama.llama_memory_seq_rm(self._memory, slot, length, -1))

    def snapshot(self, slot: int, *, whole: bool) -> Snapshot:
        part = _WHOLE if whole else _PARTIAL
        size = llama.llama_state_seq_get_size_ext(self._context, slot, part)
        # A bytearray would be zeroed first, with the GIL held, and freeze the window.
        snapshot = mmap.mmap(-1, size)
        buffer = (ctypes.c_uint8 * size).from_buffer(snapshot)
        llama.llama_state_seq_get_data_ext(self._context, buffer, size, slot, part)
        return snapshot

    def restore(self, slot: int, snapshot: Snapshot, length: int, *, whole: bool) -> bool:
        buffer = (ctypes.c_uint8 * len(snapshot)).from_buffer(snapshot)
        read = llama.llama_state_seq_set_data_ext(
            self._context, buffer, len(snapshot), slot, _WHOLE if whole else _PARTIAL
        )
        # Layers that attend to everything are not in a partial snapshot, and are trimmed instead.
        return bool(read and llama.llama_memory_seq_rm(self._memory, slot, length, -1))

    def _open_context(self, model: llama.llama_model_p, path: Path) -> llama.llama_context_p:
        parameters = llama.llama_context_default_params()
        parameters.n_ctx = self.context_size
        parameters.n_batch = parameters.n_ubatch = self.batch_size
        parameters.n_seq_max = self.slots
        parameters.n_threads = parameters.n_threads_batch = usable_cores()
        # Otherwise each slot would get only its share of the context.
        parameters.kv_unified = True
        # Sliding-window layers keep their window, not the whole context.
        parameters.swa_full = False
        parameters.no_perf = True
        context: llama.llama_context_p | None = llama.llama_init_from_model(model, parameters)
        if context is None:
            raise ModelError(
                f"{path.name} could not be started ({runtime.take_error()}).",
                "Close other programs, or choose a smaller context or model.",
            )
        memory = llama.llama_get_memory(context)
        if memory is None or llama.llama_model_has_encoder(model):
            llama.llama_free(context)
            raise ModelError(
                f"{path.name} is not a chat model.",
                "Choose a model with “instruct” or “chat” in its name.",
            )
        self._memory = memory
        return context

    def _watch(self, flag: CancelFlag) -> None:
        if flag is not self._abort:
            address = ctypes.c_void_p(ctypes.addressof(flag.memory))
            llama.llama_set_abort_callback(self._context, self._flag_reader, address)
            # Also keeps the flag's memory alive while llama.cpp points at it.
            self._abort = flag


def _load_model(
    path: Path, placement: Placement, on_progress: Callable[[float], bool], is_remote: bool
) -> llama.llama_model_p:
    wanted = True

    def report(fraction: float, _data: object) -> bool:
        nonlocal wanted
        wanted = on_progress(fraction)
        return wanted

    devices = runtime.device_list(placement.gpu)
    callback = llama.llama_progress_callback(report)
    parameters = llama.llama_model_default_params()
    parameters.devices = ctypes.addressof(devices)
    parameters.n_gpu_layers = placement.gpu_layers
    parameters.progress_callback = callback
    if is_remote:
        # A mapped file that goes out of reach kills the process at the next page that it needs.
        parameters.load_mode = llama.LLAMA_LOAD_MODE_NONE
    model: llama.llama_model_p | None = llama.llama_model_load_from_file(
        native_path(path), parameters
    )
    if model is not None:
        return model
    if not wanted:
        raise CancelledError
    raise ModelError(
        f"{path.name} could not be loaded ({runtime.take_error()}).",
        "Get the file again, or choose another model.",
    )
