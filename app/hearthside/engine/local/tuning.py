"""Measures a model's speed on this computer, a batch at a time, so that it can be interrupted."""

import statistics
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from hearthside.common.clock import awake_time, time_asleep
from hearthside.common.errors import CancelledError
from hearthside.engine.backend import Backend, Shape, Span, Threads
from hearthside.engine.cancel import CancelFlag
from hearthside.engine.costs import SIZES, TILE, Line, Profile, SpeedCorrection
from hearthside.engine.devices import performance_cores, usable_cores, usable_threads
from hearthside.engine.system_load import NOTICEABLE_LOAD, Load

# The deep measurements are made with this many tokens in the KV cache.
DEPTH = 1792
# Only this many of them are really prefilled. The rest are copies, which cost far less.
_SEED_TOKENS = 16
CELLS = DEPTH + 512
_LARGE_CHUNK = 256
# Plain attention goes through this many cells even when they are empty.
_PLAIN_PADDING = 256
# A choice other than the usual one must be this much faster.
_MARGIN = 1.07
# Everything is measured twice, since other programs get in the way, unless once took this long.
_LONG_ROUND_S = 8.0
# A round that other programs spoiled is repeated, up to this many rounds in all.
_MOST_ROUNDS = 3
# A batch that would take longer than this is not run, but worked out from a smaller one.
_SLOWEST_BATCH_S = 4.0


class Tuner:
    """Times batches of each size, attention and thread count, and fits a `Profile` to them.

    It keeps what it has measured, so a run that is interrupted is resumed by the next.
    """

    def __init__(self, backend: Backend, start: Profile, on_gpu: bool, load: Load) -> None:
        self._backend = backend
        self._on_gpu = on_gpu
        self._load = load
        self.profile = replace(start, is_tuned=False)
        self._times: defaultdict[object, list[float]] = defaultdict(list)
        # For each thing that is timed, the least that other programs were using meanwhile.
        self._least_loads: dict[object, float] = {}
        self._round = 0
        self._finished: set[tuple[bool, int]] = set()

    def run(self, reshape: Callable[[Shape], bool], cancel: CancelFlag) -> Iterator[None]:
        """Measure until the profile is tuned, yielding after each batch.

        It uses the first slot, which must be empty, and raises CancelledError once told to stop.
        """
        self._reshape = reshape
        self._cancel = cancel
        try:
            while not self.profile.is_tuned:
                yield from self._measure_threads()
                for flash in self._attentions():
                    yield from self._measure_attention(flash)
                self._round += 1
                if self._has_enough():
                    self.profile = self._fitted_profile()
        finally:
            self._backend.trim(0, 0)

    def _has_enough(self) -> bool:
        spent_s = sum(map(sum, self._times.values()))
        loads = self._least_loads.values()
        # If other programs were busy throughout, another round would be no better.
        was_disturbed = min(loads, default=0) < NOTICEABLE_LOAD <= max(loads, default=0)
        if was_disturbed:
            return self._round >= _MOST_ROUNDS
        return self._round > 1 or spent_s > _LONG_ROUND_S

    def _attentions(self) -> list[bool]:
        now = self._backend.shape.flash
        return [now, not now] if self._backend.can_convert_snapshots else [now]

    def _measure_threads(self) -> Iterator[None]:
        if self._on_gpu:
            return
        cores = usable_cores()
        fast = performance_cores()
        # Fewer threads may be faster: they can leave out slow cores, or be all that memory can
        # feed.
        fewer = sorted({cores - 1, fast, cores * 3 // 4, cores // 2} - {0}, reverse=True)
        chosen = []
        # Decode prefers the fast cores, since every thread waits for the slowest hundreds of times
        # a token.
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
            started = awake_time()
            if not self._reshape(Shape(max(CELLS, backend.shape.cells), 1, flash)):
                return
            self._times["reshaping"].append(awake_time() - started)
            yield
        sizes: list[int] = []
        for rows in (*SIZES, _LARGE_CHUNK):
            limit_s = _SLOWEST_BATCH_S if rows <= TILE else _SLOWEST_BATCH_S / 4
            if sizes and self._least((flash, sizes[-1], False)) * rows / sizes[-1] > limit_s:
                break
            sizes.append(rows)
            yield from self._time((flash, rows, False), rows, 0)
        if _SEED_TOKENS in sizes:
            self._decode(_SEED_TOKENS, 0, logits=0)
            yield
            started = awake_time()
            if backend.repeat_cache(0, DEPTH // _SEED_TOKENS):
                self._times["moving"].append(awake_time() - started)
                for rows in sizes[: len(SIZES)]:
                    yield from self._time((flash, rows, True), rows, _SEED_TOKENS)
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
                # The slot is not trimmed between tries, which some models cannot do. The few extra
                # tokens hardly count.
                position = backend.length(0)
            asleep_s = time_asleep()
            seconds = self._decode(rows, position, rows if rows < TILE else 0, threads)
            # A batch that was slept through is run again.
            if time_asleep() == asleep_s:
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
        span = Span(0, position, [_filler_token(at) for at in range(rows)], logits)
        started = awake_time()
        if self._cancel.is_set() or not self._backend.decode([span], self._cancel):
            raise CancelledError
        return awake_time() - started

    def _least(self, name: object) -> float:
        return min(self._times[name], default=0.0)

    def _best(self, seconds: dict[int, float]) -> int:
        """Return the first key, which is the usual choice, unless another is clearly faster."""
        usual = next(iter(seconds))
        fastest = min(seconds, key=seconds.__getitem__)
        return fastest if seconds[fastest] * _MARGIN < seconds[usual] else usual

    def _fitted_profile(self) -> Profile:
        profile = self.profile
        flash = self._lines(True, profile.flash) or profile.flash
        plain = self._lines(False, profile.plain or profile.flash)
        if plain and self._times[True, 1, False]:
            flash, plain = _equalized(flash, plain)
        chunks = {
            rows: min(seconds) / rows
            for rows in (TILE, _LARGE_CHUNK)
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
            slice_size=self._best(chunks) if chunks else TILE,
            is_tuned=True,
            reading=SpeedCorrection(seconds=1.0),
            writing=SpeedCorrection(seconds=1.0),
            tuning_load=load,
            load=load,
        )

    def _lines(self, flash: bool, guessed: Sequence[Line]) -> tuple[Line, ...]:
        """Fit a line to each batch size's shallow and deep times, estimating missing ones."""
        if not self._times[flash, 1, False]:
            return ()
        lines: list[Line] = []
        for at, (rows, guess) in enumerate(zip(SIZES, guessed, strict=True)):
            shallow, deep = (self._least((flash, rows, is_deep)) for is_deep in (False, True))
            shallow = shallow or lines[-1].base * rows / SIZES[at - 1]
            slope = max(0.0, deep - shallow) / DEPTH if deep else shallow * guess.slope / guess.base
            lines.append(Line(shallow, slope))
        return tuple(lines)


def _equalized(
    flash: tuple[Line, ...], plain: tuple[Line, ...]
) -> tuple[tuple[Line, ...], tuple[Line, ...]]:
    """Scale the costs of flash and plain attention so that they agree on an empty cache.

    With nothing to attend to they do the same work, so a gap there is only noise.
    """
    ratio = statistics.median(
        max(plain_line.at(-_PLAIN_PADDING), plain_line.base / 2) / flash_line.base
        for flash_line, plain_line in zip(flash, plain, strict=True)
    )

    def scaled(lines: tuple[Line, ...], factor: float) -> tuple[Line, ...]:
        return tuple(Line(line.base * factor, line.slope * factor) for line in lines)

    return scaled(flash, ratio**0.5), scaled(plain, ratio**-0.5)


def _filler_token(at: int) -> int:
    """Return a filler token for this position.

    They vary, so that a mixture of experts uses several experts, and even the smallest vocabulary
    has them.
    """
    return 10 + at * 37 % 200
