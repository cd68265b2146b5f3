"""What a job will cost, from what tuning has measured and real work has corrected."""

from contextlib import suppress
from dataclasses import replace

from hearthside.engine.costs import Costs, Drift, Profile, guessed_profile
from hearthside.engine.devices import usable_cores
from hearthside.engine.interface import Engine
from hearthside.services.options import ModelChoice
from hearthside.storage.packing import pack, unpack
from hearthside.storage.speeds import Speed, load_speeds, save_speed
from hearthside.storage.store import Store

# A question about a page, and its answer: the job by which devices and models are compared.
_USUAL_READ, _USUAL_WRITTEN = 600, 200

_Key = tuple[str, int, str, str]


class Pace:
    def __init__(self, profile: Profile) -> None:
        self._costs = costs = Costs(profile)
        # False while it rests on the model's size alone.
        self.measured = costs.knows_reading and costs.knows_writing

    @property
    def usual_job_s(self) -> float:
        return self.seconds(_USUAL_READ, _USUAL_WRITTEN)

    def seconds(self, read: float, written: float = 0, together: int = 1) -> float:
        """For one prompt and its reply, as its share if several are written side by side."""
        costs, depth = self._costs, read + written / 2
        return min(
            costs.reading(flash, 0, read) + written * costs.step(flash, together, depth) / together
            for flash in costs.attentions
        )


class Speeds:
    """Any thread may ask; only the worker's records."""

    def __init__(self, store: Store) -> None:
        self._store = store
        # The most recently used comes last.
        self._known: dict[_Key, Profile] = {
            (each.model, each.model_bytes, each.device, each.setup): unpack(each.profile, Profile)
            for each in store.run(load_speeds).result()
        }

    def of(self, model: ModelChoice) -> Pace:
        """On the device where it last ran."""
        size = model_bytes(model)
        known = [
            (key[:2], profile)
            for key, profile in reversed(self._known.copy().items())
            if model.device in ("auto", key[2]) and Pace(profile).measured
        ]
        if own := next((profile for key, profile in known if key == (model.name, size)), None):
            return Pace(own)
        guess = guessed_profile(size, usable_cores(), on_gpu=False)
        if known:
            # Time goes with a model's size, so another one on this computer is a fair guide.
            (_, other_size), other = known[0]
            real, usual = Pace(other), Pace(guessed_profile(other_size, usable_cores(), False))
            reading = Drift(real.seconds(_USUAL_READ) / usual.seconds(_USUAL_READ))
            writing = Drift(real.seconds(0, _USUAL_WRITTEN) / usual.seconds(0, _USUAL_WRITTEN))
            guess = replace(guess, reading=reading, writing=writing)
        return Pace(guess)

    def profile(self, model: ModelChoice, device: str, setup: str) -> Profile | None:
        return self._known.get((model.name, model_bytes(model), device, setup))

    def record(self, model: ModelChoice, engine: Engine) -> None:
        info, profile = engine.info, engine.costs.profile
        key = (model.name, model_bytes(model), info.placement.device, info.setup)
        self._known.pop(key, None)
        self._known[key] = profile
        self._store.run(save_speed, Speed(*key, pack(profile) or ""))


def model_bytes(model: ModelChoice) -> int:
    # A file that has gone is reported when it is loaded.
    with suppress(OSError):
        return max(1, model.path.stat().st_size)
    return 2**30
