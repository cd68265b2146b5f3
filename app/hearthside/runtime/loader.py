"""Bringing a GGUF file to life on the best device that will take it."""

import logging
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache
from typing import Any, Protocol

from hearthside.common import formatting
from hearthside.common.errors import MemoryWarningError, ModelError
from hearthside.common.i18n import tr
from hearthside.engine.backend import Loading, Sampling, Shape
from hearthside.engine.costs import Costs, Profile, guessed_profile
from hearthside.engine.devices import Gpu, Placement, usable_cores
from hearthside.engine.interface import Engine, EngineInfo
from hearthside.engine.system_load import NoLoad, SystemLoad
from hearthside.model_library import memory_model
from hearthside.model_library.catalog import load_catalog
from hearthside.model_library.gguf_header import GgufHeader, read_header
from hearthside.model_library.hashing import fingerprint
from hearthside.runtime import office_server
from hearthside.runtime.crash_guard import guard
from hearthside.runtime.options import DEFAULT_CONTEXT, SMALLEST_CONTEXT, ModelChoice
from hearthside.runtime.speed_estimates import Pace, SpeedEstimates, model_bytes
from hearthside.runtime.tune_job import cpu_is_quicker
from hearthside.storage.crash_records import CrashRecords
from hearthside.storage.kv_snapshots import KvSnapshotStore

# The context is cut to this, but no further, if that puts every layer on the GPU.
_SMALLEST_FITTED_CONTEXT = 4096

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class EngineResources:
    """What outlives an engine."""

    speeds: SpeedEstimates
    snapshots: KvSnapshotStore
    crash_records: CrashRecords


class Loader(Protocol):
    def __call__(
        self, model: ModelChoice, on_progress: Callable[[float], bool], resources: EngineResources
    ) -> Engine:
        """`on_progress` takes the fraction loaded, and returns False to give up."""


def load_engine(
    model: ModelChoice,
    on_progress: Callable[[float], bool],
    resources: EngineResources | None = None,
) -> Engine:
    if model.server:
        return office_server.connect(model, resources.speeds if resources else None)
    header = read_header(model.path)

    # Native code is first imported here, on the worker thread, after the window is up.
    from hearthside.engine.llama import runtime
    from hearthside.engine.llama.backend import LlamaBackend
    from hearthside.engine.local.engine import LocalEngine
    from hearthside.engine.local.kv_offload import DiskCache
    from hearthside.engine.local.scheduler import Limits

    def setup(placement: Placement) -> str:
        build = runtime.version() + (" patched" if runtime.is_patched() else "")
        return _setup(f"{build}, {runtime.cpu_name()}", placement)

    def stored(placement: Placement) -> Profile | None:
        return (
            resources.speeds.profile(model, placement.device, setup(placement))
            if resources
            else None
        )

    gpus = [] if model.device == "cpu" else runtime.gpus()
    attempts, notes = _attempts(model, header, gpus, stored)
    if not model.ignore_memory:
        _check_memory(model, header, *attempts[0])
    kind = f"{runtime.version()} {fingerprint(model.path)}"
    for context, placement in attempts:
        profile = stored(placement) or guessed_profile(
            model_bytes(model), usable_cores(), placement.is_all_on_gpu
        )
        affords = _affording(header, context, placement)
        limits = Limits(
            context, affords, placement.gpu is None, memory_model.most_checkpoints(header)
        )
        shape = Shape(limits.cells_for(memory_model.SHORT_CHAT), flash=_writes_with_flash(profile))
        # It starts counting now, so that the very first batch knows of other programs.
        load = NoLoad() if placement.is_all_on_gpu else SystemLoad()
        try:
            with ExitStack() as watching:
                watch = resources and guard(
                    resources.crash_records, model, placement, kind, on_progress
                )
                if watch:
                    watching.callback(watch.close)
                loading = _loading(model, placement)
                backend = LlamaBackend(model.path, shape, placement, on_progress, loading)
                unwatch = watching.pop_all().close
            break
        except ModelError as error:
            if placement.gpu is None:
                raise
            _log.warning("%d layers on the GPU failed: %s", placement.gpu_layers, error.happened)
    if placement.gpu is None and len(attempts) > 1:
        notes.append(
            tr(
                "The GPU failed to run this model, so it runs on the processor. To try again,"
                " choose the GPU in the settings."
            )
        )
    elif not model.context and context < attempts[-1][0]:
        notes.append(
            tr(
                "The context is {context:,} tokens, so that the model fits on the GPU.",
                context=context,
            )
        )
    try:
        is_default_gpu = model.device == "auto" and placement.gpu is not None
        rivals = stored(placement), stored(attempts[-1][1])
        in_doubt = is_default_gpu and any(not each or each.needs_tuning(0.0) for each in rivals)
        info = EngineInfo(
            context,
            placement,
            makers_sampling(header),
            tuple(notes),
            setup(placement),
            in_doubt,
            makers_reasoning_sampling(header),
        )
        disk = DiskCache(resources.snapshots, kind) if resources else None
        engine = LocalEngine(backend, info, profile, limits, disk, unwatch, load)
    except BaseException:
        backend.close()
        unwatch()
        raise
    if watch:
        watch.loaded()
    return engine


def _attempts(
    model: ModelChoice,
    header: GgufHeader,
    gpus: Sequence[Gpu],
    stored: Callable[[Placement], Profile | None],
) -> tuple[list[tuple[int, Placement]], list[str]]:
    """Contexts and placements, in order: as many layers as fit, fewer, and the processor."""
    context, notes = _context_size(model, header)
    total = memory_model.layer_count(header)
    on_cpu = (context, Placement(total_layers=total))
    if not gpus:
        if model.device == "gpu":
            notes.append(tr("No usable GPU was found, so the model runs on the processor."))
        return [on_cpu], notes
    gpu, smaller = gpus[0], min(context, _SMALLEST_FITTED_CONTEXT)
    most = memory_model.layers_that_fit(header, context, 1, gpu.free_bytes)
    if not model.context and most < total == memory_model.layers_that_fit(
        header, smaller, 1, gpu.free_bytes
    ):
        context, most = smaller, total
    if not most:
        notes.append(
            tr("The GPU has too little free memory for this model, so it runs on the processor.")
        )
        return [on_cpu], notes
    cpu_profile, gpu_profile = stored(on_cpu[1]), stored(Placement(gpu, most, total))
    if model.device == "auto" and _are_tuned(cpu_profile, gpu_profile):
        assert cpu_profile and gpu_profile
        if cpu_is_quicker(Pace(cpu_profile), Pace(gpu_profile)):
            return [on_cpu], notes
    counts = sorted({most, most * 3 // 4, most // 2} - {0}, reverse=True)
    return [*((context, Placement(gpu, count, total)) for count in counts), on_cpu], notes


def _loading(model: ModelChoice, placement: Placement) -> Loading:
    if model.is_remote:
        # A mapped file that goes out of reach kills the process.
        return "copied"
    # Mapped, weights that are rearranged for the processor are in memory twice. But only a mapped
    # model can be larger than memory.
    return "mapped" if placement.gpu or model.ignore_memory else "copied but for tables"


def _are_tuned(*profiles: Profile | None) -> bool:
    return all(profile and profile.is_tuned for profile in profiles)


def _setup(computer: str, placement: Placement) -> str:
    computer = f"{computer}, {usable_cores()} cores"
    if placement.gpu is None:
        return computer
    # In quarters: the number of layers that fit varies with what else is open.
    share = 4 * placement.gpu_layers // placement.total_layers
    return f"{computer}, {share}/4 on {placement.gpu.description}"


def _writes_with_flash(profile: Profile) -> bool:
    costs = Costs(profile)
    return min(
        costs.attentions, key=lambda flash: costs.step(flash, 1, memory_model.SHORT_CHAT // 3)
    )


def _affording(
    header: GgufHeader, context: int, placement: Placement
) -> Callable[[Shape, bool], bool]:
    """Several slots may have one full context's peak, and what is spare beyond it."""
    import psutil

    spare = psutil.virtual_memory().available - memory_model.memory_needed(header, context, 1)
    if placement.gpu:
        spare = memory_model.spare_gpu_bytes(header, context, placement.gpu.free_bytes)

    @cache
    def affords(shape: Shape, is_background: bool) -> bool:
        needed = memory_model.lanes_peak_bytes(header, shape.cells, shape.slots)
        # One person's summary stays within the memory that they were told of.
        is_held = is_background and (not placement.gpu or placement.gpu.shares_memory)
        return needed <= memory_model.peak_bytes(header, context) + (
            0 if is_held else max(0, spare)
        )

    return affords


def makers_sampling(header: GgufHeader) -> Sampling:
    """The catalog's values for a family that it knows; else what the file itself recommends."""
    family = load_catalog().family_of(header.architecture)
    values: dict[str, Any] = dict(family.sampling) if family else {}
    for ours, theirs, kind, most in (
        ("temperature", "temp", float, 5),
        ("top_p", "top_p", float, 1),
        ("top_k", "top_k", int, 10_000),
    ):
        value = header.metadata.get(f"general.sampling.{theirs}")
        if isinstance(value, int | float) and 0 <= value <= most:
            values.setdefault(ours, kind(round(value, 4)))
    return Sampling(**values)


def makers_reasoning_sampling(header: GgufHeader) -> Sampling | None:
    family = load_catalog().family_of(header.architecture)
    values: dict[str, Any] = dict(family.reasoning_sampling or {}) if family else {}
    return Sampling(**values) if values else None


def _context_size(model: ModelChoice, header: GgufHeader) -> tuple[int, list[str]]:
    trained = max(SMALLEST_CONTEXT, header.number("context_length") or DEFAULT_CONTEXT)
    if model.context and model.context > trained:
        return trained, [
            tr(
                "{name} can hold {trained:,} tokens at most, so that is used.",
                name=model.name,
                trained=trained,
            )
        ]
    return min(model.context or DEFAULT_CONTEXT, trained), []


def _check_memory(
    model: ModelChoice, header: GgufHeader, context: int, placement: Placement
) -> None:
    import psutil

    has_own_memory = placement.gpu is not None and not placement.gpu.shares_memory
    elsewhere = placement.gpu_layers if has_own_memory else 0
    needed = memory_model.memory_needed(header, context, 1, elsewhere)
    if _loading(model, placement) == "copied":
        needed += memory_model.table_bytes(header)
    memory = psutil.virtual_memory()
    if needed > memory_model.most_memory(memory.available, memory.total):
        raise MemoryWarningError(
            tr(
                "{name} needs about {size} of memory, and {size_2} is free. It could make the whole"
                " computer slow.",
                name=model.name,
                size=formatting.size(needed),
                size_2=formatting.size(memory.available),
            ),
            tr("Close other programs, or choose a smaller model or context."),
        )
