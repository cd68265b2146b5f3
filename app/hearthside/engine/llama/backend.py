"""A GGUF model in memory: a thin wrapper over llama.cpp's C interface, with no policy."""

import ctypes
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import llama_cpp as llama

from hearthside.common.errors import CancelledError, ModelError
from hearthside.common.i18n import tr
from hearthside.engine.backend import MOST_LOGITS, Loading, Sampling, Shape, Snapshot, Span, Threads
from hearthside.engine.cancel import CancelFlag
from hearthside.engine.devices import Placement, usable_cores
from hearthside.engine.llama import runtime
from hearthside.engine.llama.context import BATCH_SIZE, ContextCreationError, LlamaContext
from hearthside.engine.llama.ggml import native_path
from hearthside.engine.llama.sampler import LlamaSampler
from hearthside.engine.llama.state import ParsedSnapshot, UnknownLayoutError
from hearthside.engine.llama.thread_pool import ThreadPools
from hearthside.engine.llama.vocabulary import LlamaVocabulary

# How many tokens a recurrent state can take back, for speculative decoding. Each costs a copy of
# the state: 50 MB for a 4B hybrid model.
ROLLBACK = 3


class LlamaBackend:
    """Implements `Backend` with llama.cpp."""

    batch_size = BATCH_SIZE

    def __init__(
        self,
        path: Path,
        shape: Shape,
        placement: Placement,
        on_progress: Callable[[float], bool] = lambda fraction: True,
        loading: Loading = "mapped",
    ) -> None:
        """Load the model and make its context. `on_progress` returns False to cancel the load."""
        runtime.start()
        runtime.take_error()
        # Only the CPU backend looks at the abort callback.
        self.can_abort_batch = placement.gpu is None
        self._name = path.name
        self._threads = Threads(usable_cores())
        self._context: LlamaContext | None = None
        with ExitStack() as resources:
            self._model = model = load_model(path, placement, on_progress, loading)
            resources.callback(llama.llama_model_free, model)
            self._pools = resources.enter_context(closing(ThreadPools()))
            resources.callback(self._close_context)
            self.vocabulary = LlamaVocabulary(model)
            self._sliding_window = llama.llama_model_n_swa(model)
            self._has_attention = not llama.llama_model_is_recurrent(model)
            self._has_recurrent_state = (
                llama.llama_model_is_hybrid(model) or not self._has_attention
            )
            self.can_trim = not (self._sliding_window or self._has_recurrent_state)
            if not self._open(shape):
                raise self._cannot_start()
            if self._open_context.memory is None or llama.llama_model_has_encoder(model):
                raise ModelError(
                    tr("{name} is not a chat model.", name=path.name),
                    tr("Choose a model with “instruct” or “chat” in its name."),
                )
            # A GPU shows some faults only when it first computes; here the caller can fall back.
            self.decode([Span(0, 0, [0], logits=1)], None)
            self.can_convert_snapshots = self._layout_is_known()
            self.trim(0, 0)
            self._resources = resources.pop_all()

    @property
    def shape(self) -> Shape:
        return self._open_context.shape

    @property
    def longest_draft(self) -> int:
        return self._open_context.rollback if self._has_recurrent_state else MOST_LOGITS - 1

    def close(self) -> None:
        self._resources.close()

    def reshape(self, shape: Shape, meanwhile: Callable[[], None]) -> bool:
        before = self.shape
        # Close the old context first, so that two caches never need memory at once.
        self._close_context()
        meanwhile()
        if not (self._open(shape) or self._open(before)):
            raise self._cannot_start()
        return self.shape == shape

    def converted(self, snapshot: Snapshot, shape: Shape) -> Snapshot:
        if self.can_convert_snapshots:
            with suppress(UnknownLayoutError):
                return self._parse(snapshot, whole=True).rewritten(shape.slots, shape.flash)
        return snapshot

    def set_threads(self, threads: Threads) -> None:
        self._threads = threads

    def decode(self, spans: Sequence[Span], abort: CancelFlag | None) -> bool:
        context = self._open_context
        pool = self._pools.attach(context.handle, self._threads)
        completed = context.decode(spans, abort, pool)
        if not self.can_abort_batch:
            # A GPU returns before it has finished, and prefill chunks are sized by their time.
            llama.llama_synchronize(self._open_context.handle)
        return completed

    def sampler(self, sampling: Sampling) -> LlamaSampler:
        return LlamaSampler(lambda: self._open_context.handle, self.vocabulary, sampling)

    def logits(self, row: int) -> list[float]:
        found = llama.llama_get_logits_ith(self._open_context.handle, row)
        return list(found[: self.vocabulary.size])

    def length(self, slot: int) -> int:
        return int(llama.llama_memory_seq_pos_max(self._memory, slot)) + 1

    def trim(self, slot: int, length: int) -> bool:
        if length and self._sliding_window:
            # The next token looks back one window; those positions may have been overwritten.
            oldest = llama.llama_memory_seq_pos_min(self._memory, slot)
            if not 0 <= oldest <= max(0, length - self._sliding_window + 1):
                return False
        return bool(llama.llama_memory_seq_rm(self._memory, slot, length, -1))

    def snapshot(self, slot: int, *, whole: bool) -> Snapshot:
        return self._open_context.snapshot(slot, whole)

    def restore(self, slot: int, snapshot: Snapshot, length: int, *, whole: bool) -> bool:
        if self.can_convert_snapshots:
            try:
                snapshot = self._parse(snapshot, whole).rewritten(
                    self.shape.slots, self.shape.flash
                )
            except UnknownLayoutError:
                return False
        restored = self._open_context.restore(slot, snapshot, whole)
        # Layers that attend to everything are not in a partial snapshot, and are trimmed instead.
        return restored and bool(llama.llama_memory_seq_rm(self._memory, slot, length, -1))

    def repeat_cache(self, slot: int, copies: int) -> bool:
        if not self.can_convert_snapshots:
            return False
        state = self._parse(self.snapshot(slot, whole=True), whole=True)
        deeper = state.rewritten(self.shape.slots, self.shape.flash, copies)
        return self._open_context.restore(slot, deeper, whole=True)

    @property
    def _open_context(self) -> LlamaContext:
        assert self._context
        return self._context

    @property
    def _memory(self) -> llama.llama_memory_t:
        memory: llama.llama_memory_t | None = self._open_context.memory
        assert memory is not None
        return memory

    def _open(self, shape: Shape) -> bool:
        try:
            rollback = ROLLBACK if self._has_recurrent_state and shape.slots == 1 else 0
            self._context = LlamaContext(self._model, shape, rollback)
        except ContextCreationError:
            return False
        return True

    def _close_context(self) -> None:
        context = self._context
        self._context = None
        if context:
            context.close()

    def _cannot_start(self) -> ModelError:
        return ModelError(
            tr(
                "{name} could not be started ({reason}).",
                name=self._name,
                reason=runtime.take_error(),
            ),
            tr("Close other programs, or choose a smaller context or model."),
        )

    def _parse(self, snapshot: Snapshot, whole: bool) -> ParsedSnapshot:
        caches = bool(self._sliding_window) + (whole and self._has_attention)
        return ParsedSnapshot(snapshot, caches, self._has_recurrent_state)

    def _layout_is_known(self) -> bool:
        """Whether this model's snapshots can be parsed, which converting them requires."""
        try:
            state = self._parse(self.snapshot(0, whole=True), whole=True)
        except UnknownLayoutError:
            return False
        return state.is_laid_out_for(self.shape.slots, self.shape.flash)


def load_model(
    path: Path, placement: Placement, on_progress: Callable[[float], bool], loading: Loading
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
    if loading != "mapped":
        parameters.load_mode = llama.LLAMA_LOAD_MODE_NONE
    # Per-layer tables are read lazily where possible. A token needs only one row of such a table,
    # and the table is more than half of a small Gemma's file.
    is_lazy = loading != "copied"
    parameters.lazy_mode = llama.LLAMA_LAZY_MODE_ON if is_lazy else llama.LLAMA_LAZY_MODE_OFF
    model: llama.llama_model_p | None = llama.llama_model_load_from_file(
        native_path(path), parameters
    )
    if model is not None:
        return model
    if not wanted:
        raise CancelledError
    raise ModelError(
        tr(
            "{name} could not be loaded ({reason}).",
            name=path.name,
            reason=runtime.take_error(),
        ),
        tr("Get the file again, or choose another model."),
    )
