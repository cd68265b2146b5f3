"""Bringing a GGUF file to life on the best device that will take it."""

import logging
from collections.abc import Callable, Sequence
from typing import Any

from hearthside import phrases
from hearthside.engine.backend import Sampling
from hearthside.engine.devices import Gpu, Placement
from hearthside.engine.interface import Engine, EngineInfo
from hearthside.errors import MemoryWarningError, ModelError
from hearthside.library import fit
from hearthside.library.catalog import load_catalog
from hearthside.library.gguf_header import GgufHeader, read_header
from hearthside.services.options import DEFAULT_CONTEXT, SMALLEST_CONTEXT, ModelChoice

# Replies that can be written at once.
_SLOTS = 2
# What the system and other programs can be squeezed into.
_SYSTEM_MEMORY = 3 * 2**30

_log = logging.getLogger(__name__)


def load_engine(model: ModelChoice, on_progress: Callable[[float], bool]) -> Engine:
    header = read_header(model.path)

    # Native code is first imported here, on the worker thread, after the window is up.
    from hearthside.engine import runtime
    from hearthside.engine.llama_backend import LlamaBackend
    from hearthside.engine.local import LocalEngine

    context, notes = _context_size(model, header)
    gpus = [] if model.device == "cpu" else runtime.gpus()
    attempts = placements(header, context, gpus)
    if not model.ignore_memory:
        _check_memory(model, header, context, attempts[0])
    for placement in attempts:
        try:
            backend = LlamaBackend(
                model.path, context, _SLOTS, placement, on_progress, model.is_remote
            )
            break
        except ModelError as error:
            if placement.gpu is None:
                raise
            _log.warning("%d layers on the GPU failed: %s", placement.gpu_layers, error.happened)
    if placement.gpu is None and gpus:
        fault = "failed to run" if len(attempts) > 1 else "has too little free memory for"
        notes.append(f"The GPU {fault} this model, so it runs on the processor.")
    elif model.device == "gpu" and not gpus:
        notes.append("No usable GPU was found, so the model runs on the processor.")
    try:
        return LocalEngine(
            backend, EngineInfo(context, placement, makers_sampling(header), tuple(notes))
        )
    except BaseException:
        backend.close()
        raise


def placements(header: GgufHeader, context: int, gpus: Sequence[Gpu]) -> list[Placement]:
    """What to try, in order: as many layers as fit, then fewer, and the processor last."""
    total = fit.layer_count(header)
    on_gpu = []
    if gpus:
        most = fit.layers_that_fit(header, context, _SLOTS, gpus[0].free_bytes)
        counts = sorted({most, most * 3 // 4, most // 2} - {0}, reverse=True)
        on_gpu = [Placement(gpus[0], count, total) for count in counts]
    return [*on_gpu, Placement(total_layers=total)]


def makers_sampling(header: GgufHeader) -> Sampling:
    """The catalog's values for a family that it knows; else what the file itself recommends."""
    values: dict[str, Any] = dict(load_catalog().sampling_for(header.architecture))
    for ours, theirs, kind, most in (
        ("temperature", "temp", float, 5),
        ("top_p", "top_p", float, 1),
        ("top_k", "top_k", int, 10_000),
    ):
        value = header.metadata.get(f"general.sampling.{theirs}")
        if isinstance(value, int | float) and 0 <= value <= most:
            values.setdefault(ours, kind(round(value, 4)))
    return Sampling(**values)


def _context_size(model: ModelChoice, header: GgufHeader) -> tuple[int, list[str]]:
    trained = max(SMALLEST_CONTEXT, header.number("context_length") or DEFAULT_CONTEXT)
    if model.context and model.context > trained:
        return trained, [f"{model.name} can hold {trained:,} tokens at most, so that is used."]
    return min(model.context or DEFAULT_CONTEXT, trained), []


def _check_memory(
    model: ModelChoice, header: GgufHeader, context: int, placement: Placement
) -> None:
    import psutil

    has_own_memory = placement.gpu is not None and not placement.gpu.integrated
    elsewhere = placement.gpu_layers if has_own_memory else 0
    needed = fit.memory_needed(header, context, _SLOTS, elsewhere)
    memory = psutil.virtual_memory()
    if needed > max(memory.available, memory.total - _SYSTEM_MEMORY):
        raise MemoryWarningError(
            f"{model.name} needs about {phrases.size(needed)} of memory, and"
            f" {phrases.size(memory.available)} is free. It could make the whole computer slow.",
            "Close other programs, or choose a smaller model or context.",
        )
