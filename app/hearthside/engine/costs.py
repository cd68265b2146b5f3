"""How long a batch takes on this computer: measured by tuning, and corrected by real work."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from hearthside.engine.system_load import NOTICEABLE_LOAD

# llama.cpp's flash attention on a CPU works in tiles of this many tokens. A smaller batch takes
# another path, which is less than half as fast 3,000 tokens deep.
TILE = 64
# The batch sizes that are measured. The last stands for reading.
SIZES = (1, 2, 4, 8, 16, TILE)

# Work of this many seconds outweighs all that went before it.
_MEMORY_S = 20.0
# What other programs cost is worked out from less, since they come and go.
_SLOWDOWN_MEMORY_S = 3.0
_NOTICEABLE_SLOWDOWN = 1.15
# Other programs work in bursts, so they keep the blame for this long after each.
_BLAME_S = 1.0
# They are noticed this long after they start, at the latest.
_NOTICED_AFTER_S = 0.5
# Less work than this has been mostly fixed cost, and says little.
_TELLING_BATCHES = {True: 1, False: 6}
# A draft's batch is judged against single tokens this recent, since the computer's own speed
# changes from second to second; and this much of the surprise is believed.
_RECENT_BATCHES, _BELIEVED = 4, 0.1
_WORST_SURPRISE = 3.0
# Bytes of model a second for each core, typical of a laptop's processor.
_GUESSED_READING, _GUESSED_WRITING = 20e9, 4e9


@dataclass(frozen=True)
class Line:
    """Seconds, growing with depth: each token attends to all before it."""

    base: float
    slope: float

    def at(self, depth: float) -> float:
        return self.base + self.slope * depth

    def corrected(self, depth: float, factor: float) -> "Line":
        """Each part takes the blame in proportion to its share of the time."""
        share = self.base / self.at(depth)
        return Line(self.base * factor**share, self.slope * factor ** (1 - share))


@dataclass(frozen=True)
class Drift:
    """Real time over expected time, and how much work that rests on."""

    factor: float = 1.0
    seconds: float = 0.0
    batches: int = 0

    def after(self, expected_s: float, real_s: float, memory_s: float = _MEMORY_S) -> "Drift":
        earlier_s = min(self.seconds, memory_s)
        factor = (earlier_s + real_s) / (earlier_s / self.factor + expected_s)
        return Drift(factor, earlier_s + real_s, self.batches + 1)


@dataclass(frozen=True)
class Profile:
    """One model on one device. It is stored."""

    # A line for each of SIZES; `plain` is empty where flash attention is the only choice.
    flash: tuple[Line, ...]
    plain: tuple[Line, ...]
    # Making a context of another shape, and moving the cache into it.
    reshaping: Line
    writing_threads: int
    reading_threads: int
    # The fewest tokens that are read at full speed.
    slice_size: int = TILE
    is_tuned: bool = False
    reading: Drift = Drift()
    writing: Drift = Drift()
    # The cores that other programs were using, during tuning and during the work behind the drifts.
    tuning_load: float = 0.0
    load: float = 0.0

    @property
    def is_provisional(self) -> bool:
        """It was tuned beside other programs, and will be again when they are quieter."""
        return self.tuning_load >= NOTICEABLE_LOAD

    def threads_for(self, rows: int) -> int:
        return self.writing_threads if rows == 1 else self.reading_threads

    def needs_tuning(self, load: float) -> bool:
        return not self.is_tuned or load <= self.tuning_load - NOTICEABLE_LOAD


def guessed_profile(model_bytes: int, cores: int, on_gpu: bool) -> Profile:
    """Typical proportions, for until the model has been tuned."""
    written, read = (model_bytes / cores / rate for rate in (_GUESSED_WRITING, _GUESSED_READING))

    def lines(row_share: float, doubling_depth: int, reading_depth: int) -> tuple[Line, ...]:
        steps = [written * (1 + row_share * (size - 1)) for size in SIZES[:-1]]
        reading = Line(TILE * read, TILE * read / reading_depth)
        return (*(Line(step, step / doubling_depth) for step in steps), reading)

    reshaping = Line(0.15, 1e-4)
    if on_gpu:
        return Profile(lines(0.06, 20_000, 20_000), (), reshaping, cores, cores)
    return Profile(lines(0.3, 1500, 2200), lines(0.3, 3000, 1700), reshaping, cores, cores)


class Costs:
    """`profile` is of the quietest time so far. What busier times cost is kept apart."""

    def __init__(self, profile: Profile) -> None:
        self._load = self._blame_s = 0.0
        self.adopt(profile)

    def adopt(self, profile: Profile) -> None:
        self.profile = self._trusted = self._recent = profile
        self._recent_s, self._slowdown = 0.0, Drift()
        self._reshaping = profile.reshaping
        # The latest single token: which batch it was, and its real time over its expected time.
        self._single: tuple[int, float] | None = None
        # Corrections to one size are not stored: a size thought too dear is never tried again.
        self._lines: Mapping[bool, list[Line]] = {
            flash: list(lines)
            for flash, lines in ((True, profile.flash), (False, profile.plain))
            if lines
        }

    @property
    def current(self) -> Profile:
        """For forecasts: with the other programs that are running now."""
        profile, factor = self.profile, self._slowdown.factor
        reading = replace(profile.reading, factor=profile.reading.factor * factor)
        writing = replace(profile.writing, factor=profile.writing.factor * factor)
        return replace(profile, reading=reading, writing=writing)

    @property
    def is_slowed(self) -> bool:
        """By other programs."""
        return self._blame_s > 0

    @property
    def attentions(self) -> list[bool]:
        return list(self._lines)

    @property
    def knows_reading(self) -> bool:
        return self.profile.is_tuned or self.profile.reading.batches >= _TELLING_BATCHES[True]

    @property
    def knows_writing(self) -> bool:
        return self.profile.is_tuned or self.profile.writing.batches >= _TELLING_BATCHES[False]

    def step(self, flash: bool, rows: int, depth: float) -> float:
        """A batch smaller than a tile."""
        factor = self.profile.writing.factor * self._slowdown.factor
        return _step(self._lines[flash], rows, depth) * factor

    def steady_step(self, flash: bool, rows: int, depth: float) -> float:
        """Without this run's corrections, for choices that must be the same in the next run."""
        return _step(self.profile.flash if flash else self.profile.plain, rows, depth)

    def reading(self, flash: bool, start: float, count: float) -> float:
        tile_s = self._lines[flash][-1].at(start + count / 2) * self.profile.reading.factor
        return count * tile_s * self._slowdown.factor / TILE

    def unadjusted(self, flash: bool, rows: int, depth: int, is_reading: bool) -> float:
        """A yardstick that does not move with the computer's speed."""
        lines = self._lines[flash]
        if is_reading:
            return lines[-1].at(depth + rows / 2) * rows / TILE
        return _step(lines, rows, depth)

    def reshaping(self, tokens: int) -> float:
        return self._reshaping.at(tokens)

    def follow_load(self, load: float) -> None:
        """Before `record`: the cores that other programs were using during that batch."""
        was_crowded, self._load, profile = self._is_crowded, load, self.profile
        if not (self.knows_reading or self.knows_writing):
            self.profile = self._trusted = self._recent = replace(profile, load=load)
        elif load <= profile.load - NOTICEABLE_LOAD or load < NOTICEABLE_LOAD / 2 < profile.load:
            # This is a quieter time, so its work outweighs all before it.
            reading, writing = (replace(d, seconds=0.0) for d in (profile.reading, profile.writing))
            profile = replace(profile, reading=reading, writing=writing, load=load)
            self.profile = self._trusted = self._recent = profile
        elif self._is_crowded and not was_crowded:
            self._take_back_recent_work()
        if not self._is_crowded:
            self._slowdown = Drift()

    def record(self, flash: bool, rows: int, depth: int, seconds: float, is_reading: bool) -> None:
        self._blame_s = _BLAME_S if self._is_slowed_now else self._blame_s - seconds
        if is_reading and rows < TILE // 2:
            return
        profile, lines = self.profile, self._lines[flash]
        drift = profile.reading if is_reading else profile.writing
        expected_s = self.unadjusted(flash, rows, depth, is_reading)
        if self._is_crowded and (self.knows_reading if is_reading else self.knows_writing):
            calm_s = expected_s * drift.factor
            self._slowdown = self._slowdown.after(calm_s, seconds, _SLOWDOWN_MEMORY_S)
            return
        drift = drift.after(expected_s, seconds / self._slowdown.factor)
        self._keep(
            replace(profile, reading=drift) if is_reading else replace(profile, writing=drift),
            seconds,
        )
        if is_reading:
            return
        number = profile.writing.batches
        if rows == 1:
            self._single = (number, seconds / expected_s)
        elif rows in SIZES[:-1] and self._single and number - self._single[0] <= _RECENT_BATCHES:
            surprise, at = _bounded(seconds / expected_s / self._single[1]), SIZES.index(rows)
            lines[at] = lines[at].corrected(depth, surprise**_BELIEVED)

    def record_reply(self, together: int, depth: int, tokens: int, seconds: float) -> None:
        """For a server, whose batches cannot be seen."""
        expected_s = tokens * _step(self._lines[True], together, depth)
        writing = self.profile.writing.after(expected_s, seconds)
        writing = replace(writing, batches=writing.batches + tokens - 1)
        self.profile = replace(self.profile, writing=writing)

    def record_reshaping(self, tokens: int, seconds: float) -> None:
        surprise = _bounded(seconds / self.reshaping(tokens))
        self._reshaping = self._reshaping.corrected(tokens, surprise**0.5)

    @property
    def _is_crowded(self) -> bool:
        return self._load >= self.profile.load + NOTICEABLE_LOAD

    @property
    def _is_slowed_now(self) -> bool:
        if self.profile.load >= NOTICEABLE_LOAD:
            # There is no quiet time to compare with.
            return self._load >= max(NOTICEABLE_LOAD, self.profile.reading_threads / 4)
        # It takes less to keep the blame than to get it, or the words would flicker.
        return self._slowdown.factor > (1.0 if self.is_slowed else _NOTICEABLE_SLOWDOWN)

    def _keep(self, profile: Profile, seconds: float) -> None:
        self.profile, self._recent_s = profile, self._recent_s + seconds
        if self._recent_s >= _NOTICED_AFTER_S:
            self._trusted, self._recent, self._recent_s = self._recent, profile, 0.0

    def _take_back_recent_work(self) -> None:
        """The other programs may have begun during it."""
        self.profile = self._recent = self._trusted
        self._recent_s = 0.0


def _step(lines: Sequence[Line], rows: int, depth: float) -> float:
    if rows not in SIZES:
        # Weights are multiplied by four rows at a time, and a remainder costs as much as four.
        rows += -rows % 4
    if rows in SIZES[:-1]:
        return lines[SIZES.index(rows)].at(depth)
    eight, sixteen = (lines[SIZES.index(size)].at(depth) for size in (8, 16))
    return eight + max(sixteen - eight, eight / 10) * (rows - 8) / 8


def _bounded(surprise: float) -> float:
    return min(max(surprise, 1 / _WORST_SURPRISE), _WORST_SURPRISE)
