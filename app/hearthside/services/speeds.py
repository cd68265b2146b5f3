"""What a job will cost, from the speeds that earlier work has shown."""

from contextlib import suppress
from dataclasses import dataclass, replace

from hearthside.engine.devices import usable_cores
from hearthside.engine.generation import Generation
from hearthside.services.options import ModelChoice
from hearthside.storage.speeds import Speed, load_speeds, save_speed
from hearthside.storage.store import Store

# Fewer tokens than these are mostly fixed cost, and say little.
_TELLING_READ, _TELLING_WRITTEN = 48, 6
# With this many tokens, a measurement counts for as much as all those before it.
_FULL_READ, _FULL_WRITTEN = 1200, 150
# Deeper in a context every token is slower, and summaries work near its start.
_DEEPEST = 2048
# Bytes of model a second for each core, typical of a laptop's processor.
_GUESSED_READING, _GUESSED_WRITING = 20e9, 4e9


@dataclass(frozen=True)
class Pace:
    # Tokens a second.
    reading: float
    writing: float
    # False while it rests on the model's size alone.
    measured: bool

    def seconds(self, read: float, written: float = 0) -> float:
        return read / self.reading + written / self.writing


class Speeds:
    """Any thread may ask; only the worker's records."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._known = store.run(load_speeds).result()

    def of(self, model: ModelChoice) -> Pace:
        own = self._own(model)
        reading, writing = _GUESSED_READING * usable_cores(), _GUESSED_WRITING * usable_cores()
        for name, other in list(self._known.items()):
            # Time goes with a model's size, so another one on the same device is a fair guide.
            if name.endswith(f" {model.device}") and other.reading and other.writing:
                reading = other.reading * other.model_bytes
                writing = other.writing * other.model_bytes
        return Pace(
            own.reading or reading / own.model_bytes,
            own.writing or writing / own.model_bytes,
            bool(own.reading and own.writing),
        )

    def record(self, model: ModelChoice, generation: Generation) -> None:
        if generation.context_used > _DEEPEST or generation.shared_the_model:
            return
        speed = before = self._own(model)
        read, written = generation.read - generation.reused, len(generation.output)
        if read >= _TELLING_READ and generation.reading_s:
            rate = _blend(speed.reading, read / generation.reading_s, read / _FULL_READ)
            speed = replace(speed, reading=rate)
        if written >= _TELLING_WRITTEN and generation.mean_rate:
            rate = _blend(speed.writing, generation.mean_rate, written / _FULL_WRITTEN)
            speed = replace(speed, writing=rate)
        if speed != before:
            self._known[_key(model, speed.model_bytes)] = speed
            self._store.run(save_speed, _key(model, speed.model_bytes), speed)

    def _own(self, model: ModelChoice) -> Speed:
        size = model_bytes(model)
        return self._known.get(_key(model, size), Speed(size))


def model_bytes(model: ModelChoice) -> int:
    # A file that has gone is reported when it is loaded.
    with suppress(OSError):
        return max(1, model.path.stat().st_size)
    return 2**30


def _key(model: ModelChoice, size: int) -> str:
    return f"{model.name} {size} {model.device}"


def _blend(old: float, new: float, weight: float) -> float:
    """The mean of the times for a token, not of the rates."""
    return (1 + weight) / (1 / old + weight / new) if old else new
