"""Tries a model in a child process, where native code can abort without harm."""

import logging
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from itertools import accumulate, chain, cycle, islice
from pathlib import Path
from typing import Literal

from hearthside.common.errors import ModelError
from hearthside.engine.devices import Placement
from hearthside.engine.llama.gpu_probe import crash_quietly, run_child

# "refused" is an orderly error, which the real load will meet and explain.
Outcome = Literal["passed", "refused", "nonsense", "crashed"]
# The child's exit statuses. They avoid 0 and 1, which a library that gives up might exit with.
_STATUSES: dict[int, Outcome] = {40: "passed", 41: "refused", 42: "nonsense"}
# A large model on a slow share takes minutes, and the user can give up sooner.
_TIME_LIMIT_S = 900
_ENCODER = "--encoder"
_TEXT = "The quarterly report is due on Friday, and the meeting has been moved to"
# Each batch size runs different kernels. A driver can be right on everything except large batches
# of an odd size.
_CPU_BATCHES = (15, 1)
_GPU_BATCHES = (71, 13, 3, 1)
# A GPU's logits must correlate this well with the CPU's. Its different rounding leaves the
# correlation above 0.99, and gibberish is near 0.
_LEAST_CORRELATION = 0.95

_log = logging.getLogger(__name__)


def try_model(path: Path, placement: Placement, is_wanted: Callable[[], bool]) -> Outcome:
    """Run a few batches of the model in a child process, and report how that went."""
    gpu = [placement.gpu.name, str(placement.gpu_layers)] if placement.gpu else []
    return _run_trial([str(path), *gpu], placement, is_wanted)


def try_encoder(path: Path, is_wanted: Callable[[], bool]) -> Outcome:
    """Run a helper model on a short text and a long one in a child process."""
    return _run_trial([_ENCODER, str(path)], Placement(), is_wanted)


def _run_trial(
    arguments: list[str], placement: Placement, is_wanted: Callable[[], bool]
) -> Outcome:
    command = [sys.executable, "-P", "-m", __name__, *arguments]
    try:
        status = run_child(command, _TIME_LIMIT_S, is_wanted)
    except OSError as error:
        _log.warning("The model could not be tried first: %s", error.strerror)
        return "refused"
    except subprocess.TimeoutExpired:
        _log.warning("The model's trial on the %s did not end", placement.device)
        return "crashed"
    outcome = _STATUSES.get(status, "crashed")
    if outcome != "passed":
        _log.warning("The model's trial on the %s: %s (%d)", placement.device, outcome, status)
    return outcome


def _try(path: Path, gpu_name: str = "", gpu_layers: str = "0") -> Outcome:
    import numpy as np

    from hearthside.engine.llama import runtime

    gpus = [gpu for gpu in runtime.gpus() if gpu.name == gpu_name] if gpu_name else []
    if gpu_name and not gpus:
        return "refused"
    placements = [*(Placement(gpu, int(gpu_layers)) for gpu in gpus), Placement()]
    sizes = _GPU_BATCHES if gpus else _CPU_BATCHES
    try:
        logits = np.array([_logits(path, placement, sizes) for placement in placements])
    except ModelError:
        return "refused"
    # Some models rule tokens out with minus infinity.
    logits = logits[:, :, ~np.isneginf(logits[-1]).any(axis=0)]
    with np.errstate(all="ignore"):
        agreements = [np.corrcoef(*pair)[0, 1] for pair in zip(logits[0], logits[-1], strict=True)]
    return "passed" if all(each > _LEAST_CORRELATION for each in agreements) else "nonsense"


def _try_encoder(path: Path) -> Outcome:
    from hearthside.engine.llama.encoder import Encoder

    try:
        encoder = Encoder(path)
    except ModelError:
        return "refused"
    with closing(encoder):
        try:
            short, long = encoder.encode([[_TEXT], [_TEXT * 50, _TEXT]], threads=1)
        except ModelError:
            return "nonsense"
    # Weights that have been wiped give the same for every text.
    return "passed" if (short != long).any() else "nonsense"


def _logits(path: Path, placement: Placement, sizes: Sequence[int]) -> list[list[float]]:
    """Run one batch of each size, and return the logits after each."""
    from hearthside.engine.backend import Shape, Span
    from hearthside.engine.llama.backend import LlamaBackend

    with closing(LlamaBackend(path, Shape(256), placement)) as backend:
        vocabulary = backend.vocabulary
        found = []
        # Without its BOS token Gemma is so unstable that two sound devices can disagree.
        lead = [vocabulary.bos] if vocabulary.needs_bos and vocabulary.bos is not None else []
        tokens = chain(lead, cycle(vocabulary.tokenize(_TEXT, markers=False)))
        for position, size in zip(accumulate(sizes, initial=0), sizes, strict=False):
            backend.decode([Span(0, position, list(islice(tokens, size)), logits=1)], None)
            found.append(backend.logits(size - 1))
        return found


if __name__ == "__main__":
    crash_quietly()
    first, *rest = sys.argv[1:]
    result = _try_encoder(Path(*rest)) if first == _ENCODER else _try(Path(first), *rest)
    sys.exit(next(status for status, outcome in _STATUSES.items() if outcome == result))
