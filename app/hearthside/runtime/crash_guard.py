"""Keeps a model that crashes from taking Hearthside down with it."""

from collections.abc import Callable

from hearthside.common.errors import ModelError, UserError
from hearthside.common.i18n import tr
from hearthside.domain.encoders import Entailment
from hearthside.engine.devices import Placement
from hearthside.model_library.gguf_header import read_header
from hearthside.model_library.hashing import fingerprint
from hearthside.model_library.model_store import InstalledModel
from hearthside.runtime.options import ModelChoice
from hearthside.storage.crash_records import CrashRecords, Watch

# By a helper's role: its pooling in llama.cpp, and the shape of its scores if it gives any.
_HELPER_OUTPUTS = {"meaning": (2, None), "checking": (4, (len(Entailment._fields),))}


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


def check_helper(
    crash_records: CrashRecords, model: InstalledModel, is_wanted: Callable[[], bool]
) -> None:
    """Checks that a helper model is safe to load. Each new file is tried in a child process."""
    from hearthside.engine.llama import model_probe, runtime

    try:
        setup = f"{runtime.version()} {fingerprint(model.path)} {model.role}"
    except UserError as error:
        raise _failure(error.happened) from error
    if crash_records.verdict(setup) == "passed":
        return
    header = read_header(model.path)
    output = (header.number("pooling_type"), header.tensor_shapes.get("cls.output.bias"))
    if header.architecture != "bert" or output != _HELPER_OUTPUTS[model.role]:
        raise _failure(tr("{name} is a model for another kind of work.", name=model.path.name))
    if model_probe.try_encoder(model.path, is_wanted) != "passed":
        raise _failure(tr("{name} failed when it was tried: it may be damaged.", name=model.name))
    crash_records.record(setup, "passed")


def _failure(happened: str) -> ModelError:
    return ModelError(happened, tr("Get the file again, or choose another model."))
