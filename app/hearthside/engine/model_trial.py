"""Tries a model in a child process, where native code can abort without harm."""

import logging
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Literal

from hearthside.engine.devices import Placement
from hearthside.engine.gpu_trial import DETACHED, crash_quietly
from hearthside.errors import CancelledError, ModelError

# "refused" is an orderly error, which the real load will meet and explain.
Outcome = Literal["passed", "refused", "nonsense", "crashed"]
# Not 0 or 1, which a library that gives up might exit with.
_STATUSES: dict[int, Outcome] = {40: "passed", 41: "refused", 42: "nonsense"}
# A large model on a slow share takes minutes, and the user can give up sooner.
_TIME_LIMIT_S = 900
_TEXT = "The quarterly report is due on Friday, and the meeting has been moved to"
_MOST_TOKENS = 16
# A GPU rounds otherwise, which leaves the correlation above 0.99. Gibberish is near 0.
_LEAST_CORRELATION = 0.95

_log = logging.getLogger(__name__)


def try_model(path: Path, placement: Placement, is_wanted: Callable[[], bool]) -> Outcome:
    gpu = [placement.gpu.name, str(placement.gpu_layers)] if placement.gpu else []
    give_up = time.monotonic() + _TIME_LIMIT_S
    try:
        child = subprocess.Popen([sys.executable, "-P", "-m", __name__, path, *gpu], **DETACHED)
    except OSError as error:
        _log.warning("The model could not be tried first: %s", error.strerror)
        return "refused"
    try:
        while child.poll() is None and time.monotonic() < give_up:
            if not is_wanted():
                raise CancelledError
            with suppress(subprocess.TimeoutExpired):
                child.wait(0.02)
    finally:
        child.kill()
        status = child.wait()
    outcome = _STATUSES.get(status, "crashed")
    if outcome != "passed":
        _log.warning("The model's trial on the %s: %s (%d)", placement.device, outcome, status)
    return outcome


def _try(path: Path, gpu_name: str = "", gpu_layers: str = "0") -> Outcome:
    import numpy as np

    from hearthside.engine import runtime

    gpus = [gpu for gpu in runtime.gpus() if gpu.name == gpu_name] if gpu_name else []
    if gpu_name and not gpus:
        return "refused"
    placements = [*(Placement(gpu, int(gpu_layers)) for gpu in gpus), Placement()]
    try:
        logits = np.array([_logits(path, placement) for placement in placements])
    except ModelError:
        return "refused"
    # Some models rule tokens out with minus infinity.
    logits = logits[:, ~np.isneginf(logits[-1])]
    with np.errstate(all="ignore"):
        agreement = np.corrcoef(logits[0], logits[-1])[0, 1]
    return "passed" if agreement > _LEAST_CORRELATION else "nonsense"


def _logits(path: Path, placement: Placement) -> list[float]:
    """After a batch and after a single token, which take different code."""
    from hearthside.engine.backend import Shape, Span
    from hearthside.engine.llama_backend import LlamaBackend

    with closing(LlamaBackend(path, Shape(256), placement)) as backend:
        *batch, last = backend.vocabulary.tokenize(_TEXT, markers=False)[:_MOST_TOKENS]
        backend.decode([Span(0, 0, batch, logits=1)], None)
        first = backend.logits(len(batch) - 1)
        backend.decode([Span(0, len(batch), [last], logits=1)], None)
        return first + backend.logits(0)


if __name__ == "__main__":
    crash_quietly()
    result = _try(Path(sys.argv[1]), *sys.argv[2:])
    sys.exit(next(status for status, outcome in _STATUSES.items() if outcome == result))
