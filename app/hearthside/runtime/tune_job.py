"""The idle job that measures a model's speed, and compares the GPU with the processor."""

import logging
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import replace

from hearthside.common.errors import CancelledError, ModelError
from hearthside.engine.interface import Engine
from hearthside.model_library import memory_model
from hearthside.model_library.gguf_header import read_header
from hearthside.runtime.events import Failed, Listener, ignore
from hearthside.runtime.jobs import IdleJob, ModelJob
from hearthside.runtime.options import ModelChoice
from hearthside.runtime.speed_estimates import Pace, SpeedEstimates, model_bytes

# The GPU is kept unless the processor is this much quicker, since it leaves the processor free.
_CPU_MARGIN = 1.1
# A decode speed, in bytes of weights a second, that no laptop's processor reaches.
_BEYOND_ANY_CPU = 150e9
_COMPARISON_CONTEXT = 2048

_log = logging.getLogger(__name__)


def cpu_is_quicker(on_cpu: Pace, on_gpu: Pace) -> bool:
    return on_cpu.usual_job_s * _CPU_MARGIN < on_gpu.usual_job_s


def cpu_variant(model: ModelChoice) -> ModelChoice:
    """Returns the same model, set up to be timed on the processor."""
    return replace(model, device="cpu", context=_COMPARISON_CONTEXT)


class TuneJob(IdleJob):
    """Measures the loaded model's speed, and the processor's too if it might beat the GPU."""

    def __init__(
        self,
        model: ModelChoice,
        load: Callable[[ModelChoice, Callable[[float], bool]], Engine],
        speeds: SpeedEstimates,
        listener: Listener = ignore,
    ) -> None:
        super().__init__(model, listener)
        self._model = model
        self._load = load
        self._speeds = speeds
        # True once nothing is left to try, whether tuning worked or not.
        self.is_settled = False
        # True if other programs were busy meanwhile, so that tuning again later is worthwhile.
        self.is_provisional = False
        self.prefers_cpu = False
        # True if the processor should be timed too, but two copies of the model do not fit in
        # memory.
        self.needs_room = False

    def gives_way_to(self, job: ModelJob) -> bool:
        return job.loads_model or isinstance(job, IdleJob)

    def begin(self, engine: Engine, load_s: float) -> None:
        self._steps = self._run(engine)

    def advance(self, engine: Engine) -> bool:
        try:
            if not self.cancelled.is_set():
                next(self._steps)
                return True
        except StopIteration:
            self.is_settled = True
        except CancelledError:
            pass
        self._steps.close()
        return False

    def fail(self, error: Exception) -> None:
        self.is_settled = True
        self.emit(Failed(self.id, error))

    def _run(self, engine: Engine) -> Generator[None, None, None]:
        yield from self._tune(engine)
        if not self._is_worth_comparing(engine):
            self.is_provisional = engine.costs.profile.is_provisional
            return
        on_cpu = cpu_variant(self._model)
        if not _has_room_for(on_cpu):
            self.needs_room = True
            return
        try:
            with closing(self._load(on_cpu, lambda _: not self.cancelled.is_set())) as cpu_engine:
                yield from self._tune(cpu_engine)
                paces = (Pace(each.costs.profile) for each in (cpu_engine, engine))
                self.prefers_cpu = cpu_is_quicker(*paces)
        except ModelError as error:
            _log.warning("The processor could not be compared with the GPU: %s", error.happened)
        finally:
            if not self.prefers_cpu:
                self._speeds.record(self._model, engine)  # Forecasts follow the last one recorded.

    def _tune(self, engine: Engine) -> Generator[None, None, None]:
        if engine.costs.profile.needs_tuning(load=0.0):
            yield from engine.tune(self.cancelled)
            self._speeds.record(self._model, engine)

    def _is_worth_comparing(self, engine: Engine) -> bool:
        bytes_a_second = model_bytes(self._model) / Pace(engine.costs.profile).seconds(0, 1)
        return engine.info.device_is_in_doubt and bytes_a_second < _BEYOND_ANY_CPU


class TuneAloneJob(TuneJob):
    """Times the model on the processor after it has left the GPU.

    The next load takes the quicker of the two devices.
    """

    loads_model = True


def _has_room_for(model: ModelChoice) -> bool:
    import psutil

    needed = memory_model.memory_needed(read_header(model.path), _COMPARISON_CONTEXT, 1)
    return bool(psutil.virtual_memory().available > needed)
