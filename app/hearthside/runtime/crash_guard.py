"""Keeps a model that crashes from taking Hearthside down with it."""

from collections.abc import Callable

from hearthside.common.errors import ModelError
from hearthside.common.i18n import tr
from hearthside.engine.devices import Placement
from hearthside.runtime.options import ModelChoice
from hearthside.storage.crash_records import CrashRecords, Watch


def guard(
    crash_records: CrashRecords,
    model: ModelChoice,
    placement: Placement,
    kind: str,
    on_progress: Callable[[float], bool],
) -> Watch:
    """Checks that a model is safe to load, and starts watching it for a crash.

    Call it before each load. `kind` identifies the model's file and the llama.cpp version. The
    first load of a `kind` on each device is tried in a child process.
    """
    from hearthside.engine.llama import model_probe

    setup = f"{kind} {placement.gpu.description if placement.gpu else 'cpu'}"
    verdict = crash_records.verdict(setup)
    # An earlier failure refuses only a GPU that was picked automatically. The processor has nothing
    # to fall back on, and a GPU that the user chose may have a new driver.
    if verdict == "failed" and placement.gpu and model.device != "gpu":
        raise _failure(tr("{name} has failed on this GPU before.", name=model.name))
    if verdict != "passed":
        outcome = model_probe.try_model(model.path, placement, lambda: on_progress(0.0))
        if outcome != "refused":
            crash_records.record(setup, "passed" if outcome == "passed" else "failed")
        if outcome == "crashed":
            raise _failure(
                tr("{name} crashed when it was tried, so it was not loaded.", name=model.name)
            )
        if outcome == "nonsense":
            raise _failure(
                tr("{name} wrote nonsense when it was tried: it may be damaged.", name=model.name)
            )
        if outcome == "refused" and placement.gpu:
            raise _failure(tr("The GPU would not take {name}.", name=model.name))
    return crash_records.watch(model.path, setup, placement.gpu is not None)


def _failure(happened: str) -> ModelError:
    return ModelError(happened, tr("Get the file again, or choose another model."))
