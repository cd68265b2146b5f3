"""Loads a GGUF file on the best device that can run it."""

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
    """The speeds, KV snapshots and crash records that an engine uses, and that outlive it."""

    speeds: SpeedEstimates
    snapshots: KvSnapshotStore
    crash_records: CrashRecords


class Loader(Protocol):
    """A function that loads a model and returns its engine."""

    def __call__(
        self, model: ModelChoice, on_progress: Callable[[float], bool], resources: EngineResources
    ) -> Engine:
        """Loads the model. `on_progress` takes the fraction loaded, and returns False to cancel."""


def load_engine(
    model: ModelChoice,
    on_progress: Callable[[float], bool],
    resources: EngineResources | None = None,
) -> Engine:
    """Loads a model, or connects to an office server.

    If the GPU fails, it tries fewer layers there, and finally the processor.
    """
    if model.server:
        return office_server.connect(model, resources.speeds if resources else None, on_progress)
    header = read_header(model.path)

    # Native code is first imported here, on the worker thread, after the window is up.
    from hearthside.engine.llama import runtime
    from hearthside.engine.llama.backend import LlamaBackend
    from hearthside.engine.local.engine import LocalEngine
    from hearthside.engine.local.kv_offload import DiskCache
    from hearthside.engine.local.scheduler import Limits

    def setup(placement: Placement) -> str:
        build = runtime.version() + (" patched" if runtime.is_patched() else "")
        return _setup_key(f"{build}, {runtime.cpu_name()}", placement)

    def stored_profile(placement: Placement) -> Profile | None:
        return (
            resources.speeds.profile(model, placement.device, setup(placement))
            if resources
            else None
        )

    gpus = [] if model.device == "cpu" else runtime.gpus()
    attempts, notes = _load_attempts(model, header, gpus, stored_profile)
    if not model.ignore_memory:
        _check_memory(model, header, *attempts[0])
    kind = f"{runtime.version()} {fingerprint(model.path)}"
    for context, placement in attempts:
        profile = stored_profile(placement) or guessed_profile(
            model_bytes(model), usable_cores(), placement.is_all_on_gpu
        )
        affords = _memory_budget(header, context, placement)
        limits = Limits(
            context, affords, placement.gpu is None, memory_model.most_checkpoints(header)
        )
        shape = Shape(limits.cells_for(memory_model.SHORT_CHAT), flash=_decodes_with_flash(profile))
        # Measuring the system's load starts now, so that the very first batch allows for other
        # programs.
        load = NoLoad() if placement.is_all_on_gpu else SystemLoad()
        try:
            with ExitStack() as watching:
                watch = resources and guard(
                    resources.crash_records, model, placement, kind, on_progress
                )
                if watch:
                    watching.callback(watch.close)
                loading = _loading_mode(model, placement)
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
        gpu_and_cpu_profiles = stored_profile(placement), stored_profile(attempts[-1][1])
        in_doubt = is_default_gpu and any(
            not each or each.needs_tuning(0.0) for each in gpu_and_cpu_profiles
        )
        info = EngineInfo(
            context,
            placement,
            recommended_sampling(header),
            tuple(notes),
            setup(placement),
            in_doubt,
            recommended_reasoning_sampling(header),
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


def _load_attempts(
    model: ModelChoice,
    header: GgufHeader,
    gpus: Sequence[Gpu],
    stored_profile: Callable[[Placement], Profile | None],
) -> tuple[list[tuple[int, Placement]], list[str]]:
    """Lists the context sizes and placements to try, and any notes for the user.

    The order is: as many layers on the GPU as fit, then fewer, then the processor alone.
    """
    context, notes = _context_size(model, header)
    total = memory_model.layer_count(header)
    on_cpu = (context, Placement(total_layers=total))
    if not gpus:
        if model.device == "gpu":
            notes.append(tr("No usable GPU was found, so the model runs on the processor."))
        return [on_cpu], notes
    gpu = gpus[0]
    smaller = min(context, _SMALLEST_FITTED_CONTEXT)
    most = memory_model.layers_that_fit(header, context, 1, gpu.free_bytes)
    if not model.context and most < total == memory_model.layers_that_fit(
        header, smaller, 1, gpu.free_bytes
    ):
        context = smaller
        most = total
    if not most:
        notes.append(
            tr("The GPU has too little free memory for this model, so it runs on the processor.")
        )
        return [on_cpu], notes
    cpu_profile = stored_profile(on_cpu[1])
    gpu_profile = stored_profile(Placement(gpu, most, total))
    if model.device == "auto" and _are_tuned(cpu_profile, gpu_profile):
        assert cpu_profile and gpu_profile
        if cpu_is_quicker(Pace(cpu_profile), Pace(gpu_profile)):
            return [on_cpu], notes
    counts = sorted({most, most * 3 // 4, most // 2} - {0}, reverse=True)
    return [*((context, Placement(gpu, count, total)) for count in counts), on_cpu], notes


def _loading_mode(model: ModelChoice, placement: Placement) -> Loading:
    """Chooses whether the model's file is memory-mapped or copied into memory."""
    if model.is_on_network_share:
        # A memory-mapped file that becomes unreachable kills the process.
        return "copied"
    # When the file is mapped, weights that are repacked for the processor are in memory twice. But
    # only a mapped model can be larger than memory.
    return "mapped" if placement.gpu or model.ignore_memory else "copied but for tables"


def _are_tuned(*profiles: Profile | None) -> bool:
    return all(profile and profile.is_tuned for profile in profiles)


def _setup_key(computer: str, placement: Placement) -> str:
    """Describes the hardware and placement, as the key under which speeds are stored."""
    computer = f"{computer}, {usable_cores()} cores"
    if placement.gpu is None:
        return computer
    # The GPU's share is rounded to quarters, because the number of layers that fit varies with what
    # else is open.
    share = 4 * placement.gpu_layers // placement.total_layers
    return f"{computer}, {share}/4 on {placement.gpu.description}"


def _decodes_with_flash(profile: Profile) -> bool:
    """Says whether flash attention is the quicker way to decode in a short chat."""
    costs = Costs(profile)
    return min(
        costs.attentions, key=lambda flash: costs.step(flash, 1, memory_model.SHORT_CHAT // 3)
    )


def _memory_budget(
    header: GgufHeader, context: int, placement: Placement
) -> Callable[[Shape, bool], bool]:
    """Returns a function that says whether a shape of KV cache fits in memory.

    Several slots may together use one full context's peak memory, and whatever is spare beyond
    that.
    """
    import psutil

    spare = psutil.virtual_memory().available - memory_model.memory_needed(header, context, 1)
    if placement.gpu:
        spare = memory_model.spare_gpu_bytes(header, context, placement.gpu.free_bytes)

    @cache
    def affords(shape: Shape, is_background: bool) -> bool:
        needed = memory_model.lanes_peak_bytes(header, shape.cells, shape.slots)
        # Background work, such as one person's summary, stays within the memory that the user was
        # told the model needs.
        is_capped = is_background and (not placement.gpu or placement.gpu.shares_memory)
        return needed <= memory_model.peak_bytes(header, context) + (
            0 if is_capped else max(0, spare)
        )

    return affords


def recommended_sampling(header: GgufHeader) -> Sampling:
    """Returns the sampling that the model's maker recommends.

    The catalog's values for a known family come first, and then those in the file itself.
    """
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


def recommended_reasoning_sampling(header: GgufHeader) -> Sampling | None:
    """Returns the maker's sampling for reasoning, if the catalog has one."""
    family = load_catalog().family_of(header.architecture)
    values: dict[str, Any] = dict(family.reasoning_sampling or {}) if family else {}
    return Sampling(**values) if values else None


def _context_size(model: ModelChoice, header: GgufHeader) -> tuple[int, list[str]]:
    """Returns the context size to use, with a note if the model cannot hold what was asked."""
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
    """Raises `MemoryWarningError` if the model is unlikely to fit in memory."""
    import psutil

    has_own_memory = placement.gpu is not None and not placement.gpu.shares_memory
    layers_in_gpu_memory = placement.gpu_layers if has_own_memory else 0
    needed = memory_model.memory_needed(header, context, 1, layers_in_gpu_memory)
    if _loading_mode(model, placement) == "copied":
        needed += memory_model.table_bytes(header)
    memory = psutil.virtual_memory()
    if needed > memory_model.most_memory(memory.available, memory.total):
        raise MemoryWarningError(
            tr(
                "{name} needs about {needed} of memory, and {free} is free. It could make the whole"
                " computer slow.",
                name=model.name,
                needed=formatting.size(needed),
                free=formatting.size(memory.available),
            ),
            tr("Close other programs, or choose a smaller model or context."),
        )
