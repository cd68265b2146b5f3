"""Measuring a model on this computer, a batch at a time, in a way that can be broken off."""

import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from hearthside.common.errors import CancelledError
from hearthside.engine.backend import Backend, Shape, Span, Threads
from hearthside.engine.cancel import CancelFlag
from hearthside.engine.costs import SIZES, TILE, Drift, Line, Profile
from hearthside.engine.devices import performance_cores, usable_cores, usable_threads
from hearthside.engine.system_load import NOTICEABLE_LOAD, Load

# The deep measurements are this far in. Getting there costs a few tokens, which are repeated.
DEPTH, _SEED = 1792, 16
CELLS = DEPTH + 512
_LARGE_SLICE = 256
# Plain attention goes through this many cells even when they are empty.
_PLAIN_PADDING = 256
# A choice other than the usual one must be this much faster.
_MARGIN = 1.07
# Everything is measured twice, since other programs get in the way, unless once took this long.
_PATIENCE_S = 8.0
# A round that other programs spoiled is made up for, up to this many in all.
_MOST_ROUNDS = 3
# A batch that would take longer than this is not run, but worked out from a smaller one.
_SLOWEST_BATCH_S = 4.0


class Tuner:
    """Keeps what it has measured, so a run that is broken off is taken up by the next."""

    def __init__(self, backend: Backend, start: Profile, on_gpu: bool, load: Load) -> None:
        self._backend, self._on_gpu, self._load = backend, on_gpu, load
        self.profile = replace(start, is_tuned=False)
        self._times: defaultdict[object, list[float]] = defaultdict(list)
        # For each thing that is timed, the least that other programs were using meanwhile.
        self._least_loads: dict[object, float] = {}
        self._round = 0
        self._finished: set[tuple[bool, int]] = set()

    def run(self, reshape: Callable[[Shape], bool], cancel: CancelFlag) -> Iterator[None]:
        """Uses the first slot, which must be empty; raises CancelledError once told to stop."""
        self._reshape, self._cancel = reshape, cancel
        try:
            while not self.profile.is_tuned:
                yield from self._measure_threads()
                for flash in self._attentions():
                    yield from self._measure_attention(flash)
                self._round += 1
                if self._has_enough():
                    self.profile = self._conclusion()
        finally:
            self._backend.trim(0, 0)

    def _has_enough(self) -> bool:
        spent_s = sum(map(sum, self._times.values()))
        loads = self._least_loads.values()
        # Where they were busy throughout, another round would be no better.
        was_disturbed = min(loads, default=0) < NOTICEABLE_LOAD <= max(loads, default=0)
        if was_disturbed:
            return self._round >= _MOST_ROUNDS
        return self._round > 1 or spent_s > _PATIENCE_S

    def _attentions(self) -> list[bool]:
        now = self._backend.shape.flash
        return [now, not now] if self._backend.is_flexible else [now]

    def _measure_threads(self) -> Iterator[None]:
        if self._on_gpu:
            return
        cores, fast = usable_cores(), performance_cores()
        # Fewer may leave out slow cores, or be all that memory can feed.
        fewer = sorted({cores - 1, fast, cores * 3 // 4, cores // 2} - {0}, reverse=True)
        chosen = []
        # In writing, every thread waits for the slowest hundreds of times a token.
        for rows, counts in ((1, [fast, cores, *fewer]), (16, [cores, usable_threads(), *fewer])):
            names = {count: ("threads", rows, count) for count in counts}
            for count, name in names.items():
                yield from self._time(name, rows, 0, count)
            is_fair = all(self._least_loads[name] < NOTICEABLE_LOAD for name in names.values())
            seconds = {count: self._least(name) for count, name in names.items()}
            chosen.append(self._best(seconds) if is_fair else counts[0])
        self.profile = replace(self.profile, writing_threads=chosen[0], reading_threads=chosen[1])

    def _measure_attention(self, flash: bool) -> Iterator[None]:
        backend = self._backend
        if (flash, self._round) in self._finished:
            return
        if backend.shape.flash != flash or backend.shape.cells < CELLS:
            started = time.perf_counter()
            if not self._reshape(Shape(max(CELLS, backend.shape.cells), 1, flash)):
                return
            self._times["reshaping"].append(time.perf_counter() - started)
            yield
        sizes: list[int] = []
        for rows in (*SIZES, _LARGE_SLICE):
            limit_s = _SLOWEST_BATCH_S if rows <= TILE else _SLOWEST_BATCH_S / 4
            if sizes and self._least((flash, sizes[-1], False)) * rows / sizes[-1] > limit_s:
                break
            sizes.append(rows)
            yield from self._time((flash, rows, False), rows, 0)
        if _SEED in sizes:
            self._decode(_SEED, 0, logits=0)
            yield
            started = time.perf_counter()
            if backend.deepen(0, DEPTH // _SEED):
                self._times["moving"].append(time.perf_counter() - started)
                for rows in sizes[: len(SIZES)]:
                    yield from self._time((flash, rows, True), rows, _SEED)
            backend.trim(0, 0)
        self._finished.add((flash, self._round))

    def _time(
        self, name: tuple[object, ...], rows: int, position: int, threads: int = 0
    ) -> Iterator[None]:
        backend = self._backend
        # The first batch of a size also builds its graph, which later ones reuse.
        tries = 3 if rows == 1 else 1
        while len(self._times[name]) < tries * (self._round + 1):
            if position:
                # It is not trimmed, which some models cannot do; these few tokens hardly count.
                position = backend.length(0)
            seconds = self._decode(rows, position, rows if rows < TILE else 0, threads)
            self._times[name].append(seconds)
            load = self._load.after_work()
            self._least_loads[name] = min(load, self._least_loads.get(name, load))
            if not position:
                backend.trim(0, 0)
            yield

    def _decode(self, rows: int, position: int, logits: int, threads: int = 0) -> float:
        is_sharing = self._load.before_work() >= NOTICEABLE_LOAD
        count = threads or self.profile.threads_for(rows)
        self._backend.set_threads(Threads(count, is_sharing, is_low_priority=True))
        span = Span(0, position, [_any_token(at) for at in range(rows)], logits)
        started = time.perf_counter()
        if self._cancel.is_set() or not self._backend.decode([span], self._cancel):
            raise CancelledError
        return time.perf_counter() - started

    def _least(self, name: object) -> float:
        return min(self._times[name], default=0.0)

    def _best(self, seconds: dict[int, float]) -> int:
        """The first is the usual choice."""
        usual, fastest = next(iter(seconds)), min(seconds, key=seconds.__getitem__)
        return fastest if seconds[fastest] * _MARGIN < seconds[usual] else usual

    def _conclusion(self) -> Profile:
        profile = self.profile
        flash = self._lines(True, profile.flash) or profile.flash
        plain = self._lines(False, profile.plain or profile.flash)
        if plain and self._times[True, 1, False]:
            flash, plain = _at_one_pace(flash, plain)
        slices = {
            rows: min(seconds) / rows
            for rows in (TILE, _LARGE_SLICE)
            if (seconds := self._times[True, rows, False] + self._times[False, rows, False])
        }
        reshaping = profile.reshaping
        if self._least("reshaping") and self._least("moving"):
            reshaping = Line(self._least("reshaping"), self._least("moving") / DEPTH)
        load = max(self._least_loads.values(), default=0.0)
        load = load if load >= NOTICEABLE_LOAD else 0.0
        return replace(
            profile,
            flash=flash,
            plain=plain,
            reshaping=reshaping,
            slice_size=self._best(slices) if slices else TILE,
            is_tuned=True,
            reading=Drift(seconds=1.0),
            writing=Drift(seconds=1.0),
            tuning_load=load,
            load=load,
        )

    def _lines(self, flash: bool, guessed: Sequence[Line]) -> tuple[Line, ...]:
        if not self._times[flash, 1, False]:
            return ()
        lines: list[Line] = []
        for at, (rows, guess) in enumerate(zip(SIZES, guessed, strict=True)):
            shallow, deep = (self._least((flash, rows, is_deep)) for is_deep in (False, True))
            shallow = shallow or lines[-1].base * rows / SIZES[at - 1]
            slope = max(0.0, deep - shallow) / DEPTH if deep else shallow * guess.slope / guess.base
            lines.append(Line(shallow, slope))
        return tuple(lines)


def _at_one_pace(
    flash: tuple[Line, ...], plain: tuple[Line, ...]
) -> tuple[tuple[Line, ...], tuple[Line, ...]]:
    """With nothing to attend to they do the same work, so a gap there is only noise."""
    ratio = statistics.median(
        max(theirs.at(-_PLAIN_PADDING), theirs.base / 2) / ours.base
        for ours, theirs in zip(flash, plain, strict=True)
    )

    def scaled(lines: tuple[Line, ...], factor: float) -> tuple[Line, ...]:
        return tuple(Line(line.base * factor, line.slope * factor) for line in lines)

    return scaled(flash, ratio**0.5), scaled(plain, ratio**-0.5)


def _any_token(at: int) -> int:
    """Varied, so that a model with experts uses several; and in even the smallest vocabulary."""
    return 10 + at * 37 % 200
