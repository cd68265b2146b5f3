"""Estimates how long a job takes, from what tuning has measured and real work has corrected."""

import math
from contextlib import suppress
from dataclasses import replace

from hearthside.engine.costs import Costs, Line, Profile, SpeedCorrection, guessed_profile
from hearthside.engine.devices import usable_cores
from hearthside.engine.interface import Engine
from hearthside.engine.system_load import NOTICEABLE_LOAD
from hearthside.model_library.recommend import Computer
from hearthside.model_library.shards import total_bytes
from hearthside.runtime.options import ModelChoice
from hearthside.storage.serialization import pack, unpack
from hearthside.storage.speeds import Speed, load_speeds, save_speed
from hearthside.storage.store import Store

# The tokens of a question about a page, and of its answer. Devices and models are compared by their
# time for this job.
_USUAL_PROMPT_TOKENS = 600
_USUAL_OUTPUT_TOKENS = 200
_WIDTH_POWER = 0.5

_Key = tuple[str, int, str, str]


class Pace:
    """Estimates how long prompts take, for one model on one device."""

    def __init__(self, profile: Profile) -> None:
        self._costs = costs = Costs(profile)
        # False while the estimate rests on the model's size alone.
        self.measured = costs.knows_prefill_speed and costs.knows_decode_speed
        self.was_busy = profile.load >= NOTICEABLE_LOAD

    @property
    def usual_job_s(self) -> float:
        return self.seconds(_USUAL_PROMPT_TOKENS, _USUAL_OUTPUT_TOKENS)

    def seconds(self, prompt_tokens: float, output_tokens: float = 0, batch_size: int = 1) -> float:
        """Estimates the time to prefill one prompt and decode its reply.

        If several replies are decoded in one batch, it gives this one's share.
        """
        costs = self._costs
        depth = prompt_tokens + output_tokens / 2
        return min(
            costs.reading(flash, 0, prompt_tokens)
            + output_tokens * costs.step(flash, batch_size, depth) / batch_size
            for flash in costs.attentions
        )


class SpeedEstimates:
    """Keeps each model's measured speeds, and estimates those of other models.

    Any thread may read it. Only the worker's thread may call `record`.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        # The most recently used comes last.
        self._known: dict[_Key, Profile] = {
            (each.model, each.model_bytes, each.device, each.setup): unpack(each.profile, Profile)
            for each in store.run(load_speeds).result()
        }

    def of(self, model: ModelChoice) -> Pace:
        """Returns a model's pace on the device where it last ran, or else an estimate."""
        size = model_bytes(model)
        wanted = "server" if model.server else model.device
        for key, profile in self._measured():
            if key[:2] == (model.name, size) and wanted in ("auto", key[2]):
                return Pace(profile)
        return self.estimate(size)

    def estimate(self, size: int, computer: Computer | None = None) -> Pace:
        """Estimates the pace of a model that has not been timed on this computer.

        It scales the pace of the timed model that is nearest in size, if there is one.
        """
        guess = guessed_profile(size, usable_cores(), on_gpu=False)
        local = [(key[1], profile) for key, profile in self._measured() if key[2] != "server"]
        if local:
            other_size, other = min(local, key=lambda pair: abs(math.log(pair[0] / size)))
            return Pace(_scaled(other, size / other_size))
        if computer:
            decode_s = size / computer.weight_bytes_per_second
            guess = replace(guess, writing=SpeedCorrection(decode_s / Pace(guess).seconds(0, 1)))
        return Pace(guess)

    def _measured(self) -> list[tuple[_Key, Profile]]:
        """Lists the profiles that have been measured, the most recently used first."""
        known = reversed(self._known.copy().items())
        return [(key, profile) for key, profile in known if Pace(profile).measured]

    def profile(self, model: ModelChoice, device: str, setup: str) -> Profile | None:
        return self._known.get((model.name, model_bytes(model), device, setup))

    def record(self, model: ModelChoice, engine: Engine) -> None:
        info = engine.info
        profile = engine.costs.profile
        key = (model.name, model_bytes(model), info.placement.device, info.setup)
        self._known.pop(key, None)
        self._known[key] = profile
        self._store.run(save_speed, Speed(*key, pack(profile) or ""))


def _scaled(profile: Profile, ratio: float) -> Profile:
    """Scales a profile to a model that is `ratio` times the size.

    The time for the weights grows with a model's size. The time for attention grows only with its
    width.
    """

    def lines(measured: tuple[Line, ...]) -> tuple[Line, ...]:
        return tuple(Line(line.base * ratio, line.slope * ratio**_WIDTH_POWER) for line in measured)

    return replace(
        profile,
        flash=lines(profile.flash),
        plain=lines(profile.plain),
        is_tuned=False,
        reading=SpeedCorrection(profile.reading.factor),
        writing=SpeedCorrection(profile.writing.factor),
    )


def model_bytes(model: ModelChoice) -> int:
    if model.server:
        return 2**30
    if model.bytes:
        return model.bytes
    # A file that has gone is reported when it is loaded.
    with suppress(OSError):
        return max(1, total_bytes(model.path))
    return 2**30
