"""Predicts how long a batch takes on this computer.

The figures are measured by tuning, and corrected by real work. "Reading" is prefill, "writing" is
decode, and "depth" is the number of tokens already in the KV cache.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from hearthside.engine.system_load import NOTICEABLE_LOAD

# llama.cpp's flash attention on a CPU works in tiles of this many tokens. A smaller batch takes
# another path, which is less than half as fast 3,000 tokens deep.
TILE = 64
# The batch sizes that are measured. The last one is used for prefill.
SIZES = (1, 2, 4, 8, 16, TILE)

# The drift is a moving average, in which all earlier work weighs at most this many seconds.
_MEMORY_S = 20.0
# The slowdown from other programs has a shorter memory, since they come and go.
_SLOWDOWN_MEMORY_S = 3.0
_NOTICEABLE_SLOWDOWN = 1.15
# Other programs work in bursts, so a slowdown is still reported for this long after each.
_SLOWED_NOTICE_S = 1.0
# Other programs are noticed at most this long after they start.
_NOTICED_AFTER_S = 0.5
# The batches needed to know the speed of prefill (True) and decode (False). Fewer than this are
# mostly fixed cost, and say little.
_ENOUGH_BATCHES = {True: 1, False: 6}
# A batch with a draft is compared with a single token from at most this many batches ago, since
# the computer's own speed changes from second to second.
_RECENT_BATCHES = 4
# The weight of one such comparison in the cost of that batch size.
_CORRECTION_WEIGHT = 0.1
# One measurement counts as at most this many times slower, or faster, than expected.
_LARGEST_ERROR_RATIO = 3.0
# Bytes of model that each core gets through in a second, typical of a laptop's processor.
_GUESSED_READING = 20e9
_GUESSED_WRITING = 4e9


@dataclass(frozen=True)
class Line:
    """A time in seconds that grows linearly with depth, as each token attends to all before it."""

    base: float
    slope: float

    def at(self, depth: float) -> float:
        return self.base + self.slope * depth

    def corrected(self, depth: float, factor: float) -> "Line":
        """Correct the line after work at this depth took `factor` times as long as expected.

        The base and the slope are each corrected in proportion to their share of the time.
        """
        share = self.base / self.at(depth)
        return Line(self.base * factor**share, self.slope * factor ** (1 - share))


@dataclass(frozen=True)
class SpeedCorrection:
    """A moving average of real time over expected time, with the amount of work behind it."""

    factor: float = 1.0
    seconds: float = 0.0
    batches: int = 0

    def after(
        self, expected_s: float, real_s: float, memory_s: float = _MEMORY_S
    ) -> "SpeedCorrection":
        """Return the average with one more batch in it."""
        earlier_s = min(self.seconds, memory_s)
        factor = (earlier_s + real_s) / (earlier_s / self.factor + expected_s)
        return SpeedCorrection(factor, earlier_s + real_s, self.batches + 1)


@dataclass(frozen=True)
class Profile:
    """The measured speed of one model on one device. It is stored between runs."""

    # A line for each of SIZES; `plain` is empty where flash attention is the only choice.
    flash: tuple[Line, ...]
    plain: tuple[Line, ...]
    # The time to make a context of another shape, and to move the KV cache into it.
    reshaping: Line
    writing_threads: int
    reading_threads: int
    # The smallest prefill chunk that runs at full speed.
    slice_size: int = TILE
    is_tuned: bool = False
    reading: SpeedCorrection = SpeedCorrection()
    writing: SpeedCorrection = SpeedCorrection()
    # The cores that other programs were using, during tuning and during the work behind the drifts.
    tuning_load: float = 0.0
    load: float = 0.0

    @property
    def is_provisional(self) -> bool:
        """Whether it was tuned beside busy programs, and will be again when they are quieter."""
        return self.tuning_load >= NOTICEABLE_LOAD

    def threads_for(self, rows: int) -> int:
        return self.writing_threads if rows == 1 else self.reading_threads

    def needs_tuning(self, load: float) -> bool:
        return not self.is_tuned or load <= self.tuning_load - NOTICEABLE_LOAD


def guessed_profile(model_bytes: int, cores: int, on_gpu: bool) -> Profile:
    """Estimate a profile from typical proportions, for use until the model has been tuned."""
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
    """Predicts the seconds that batches take, and learns from the ones that are run.

    `profile` describes the quietest time so far. The slowdown in busier times is kept apart from
    it.
    """

    def __init__(self, profile: Profile) -> None:
        self._load = self._slowed_notice_s = 0.0
        self.adopt(profile)

    def adopt(self, profile: Profile) -> None:
        """Start afresh from this profile, dropping this run's corrections."""
        self.profile = self._trusted = self._recent = profile
        self._recent_s = 0.0
        self._slowdown = SpeedCorrection()
        self._reshaping = profile.reshaping
        # The latest batch of one token: its number, and its real time over its expected time.
        self._last_single_token: tuple[int, float] | None = None
        # Corrections to one batch size last for this run only. A size that is thought too slow is
        # never tried again, so a stored mistake would stay for good.
        self._lines: Mapping[bool, list[Line]] = {
            flash: list(lines)
            for flash, lines in ((True, profile.flash), (False, profile.plain))
            if lines
        }

    @property
    def current(self) -> Profile:
        """The profile as slowed by the programs that are running now, for forecasts."""
        profile = self.profile
        factor = self._slowdown.factor
        reading = replace(profile.reading, factor=profile.reading.factor * factor)
        writing = replace(profile.writing, factor=profile.writing.factor * factor)
        return replace(profile, reading=reading, writing=writing)

    @property
    def is_slowed(self) -> bool:
        """Whether other programs are slowing the model down."""
        return self._slowed_notice_s > 0

    @property
    def attentions(self) -> list[bool]:
        """The kinds of attention that have costs: True for flash, and False for plain."""
        return list(self._lines)

    @property
    def knows_prefill_speed(self) -> bool:
        return self.profile.is_tuned or self.profile.reading.batches >= _ENOUGH_BATCHES[True]

    @property
    def knows_decode_speed(self) -> bool:
        return self.profile.is_tuned or self.profile.writing.batches >= _ENOUGH_BATCHES[False]

    def step(self, flash: bool, rows: int, depth: float) -> float:
        """Predict the seconds for a decode batch, which must be smaller than a tile."""
        factor = self.profile.writing.factor * self._slowdown.factor
        return _step(self._lines[flash], rows, depth) * factor

    def repeatable_step(self, flash: bool, rows: int, depth: float) -> float:
        """Predict as `step` does, but without this run's corrections.

        It is for choices that must come out the same in the next run.
        """
        return _step(self.profile.flash if flash else self.profile.plain, rows, depth)

    def reading(self, flash: bool, start: float, count: float) -> float:
        """Predict the seconds to prefill `count` tokens, from position `start`."""
        tile_s = self._lines[flash][-1].at(start + count / 2) * self.profile.reading.factor
        return count * tile_s * self._slowdown.factor / TILE

    def baseline(self, flash: bool, rows: int, depth: int, is_reading: bool) -> float:
        """Predict a batch's seconds without drift or slowdown.

        This gives a yardstick that does not move with the computer's speed.
        """
        lines = self._lines[flash]
        if is_reading:
            return lines[-1].at(depth + rows / 2) * rows / TILE
        return _step(lines, rows, depth)

    def reshaping(self, tokens: int) -> float:
        """Predict the seconds to move this many tokens into a context of another shape."""
        return self._reshaping.at(tokens)

    def observe_load(self, load: float) -> None:
        """Note how many cores other programs used during a batch. Call it before `record`."""
        was_busier = self._is_busier
        self._load = load
        profile = self.profile
        if not (self.knows_prefill_speed or self.knows_decode_speed):
            self.profile = self._trusted = self._recent = replace(profile, load=load)
        elif load <= profile.load - NOTICEABLE_LOAD or load < NOTICEABLE_LOAD / 2 < profile.load:
            # This is a quieter time, so its work outweighs all before it.
            reading, writing = (replace(d, seconds=0.0) for d in (profile.reading, profile.writing))
            profile = replace(profile, reading=reading, writing=writing, load=load)
            self.profile = self._trusted = self._recent = profile
        elif self._is_busier and not was_busier:
            self._take_back_recent_work()
        if not self._is_busier:
            self._slowdown = SpeedCorrection()

    def record(self, flash: bool, rows: int, depth: int, seconds: float, is_reading: bool) -> None:
        """Correct the predictions with the time that a batch really took."""
        self._slowed_notice_s = (
            _SLOWED_NOTICE_S if self._is_slowed_now else self._slowed_notice_s - seconds
        )
        if is_reading and rows < TILE // 2:
            return
        profile = self.profile
        lines = self._lines[flash]
        drift = profile.reading if is_reading else profile.writing
        expected_s = self.baseline(flash, rows, depth, is_reading)
        if self._is_busier and (
            self.knows_prefill_speed if is_reading else self.knows_decode_speed
        ):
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
            self._last_single_token = (number, seconds / expected_s)
        elif (
            rows in SIZES[:-1]
            and self._last_single_token
            and number - self._last_single_token[0] <= _RECENT_BATCHES
        ):
            error_ratio = _bounded(seconds / expected_s / self._last_single_token[1])
            at = SIZES.index(rows)
            lines[at] = lines[at].corrected(depth, error_ratio**_CORRECTION_WEIGHT)

    def record_reply(self, together: int, depth: int, tokens: int, seconds: float) -> None:
        """Correct the decode speed from a whole reply of a server, whose batches cannot be seen."""
        expected_s = tokens * _step(self._lines[True], together, depth)
        writing = self.profile.writing.after(expected_s, seconds)
        writing = replace(writing, batches=writing.batches + tokens - 1)
        self.profile = replace(self.profile, writing=writing)

    def record_reshaping(self, tokens: int, seconds: float) -> None:
        error_ratio = _bounded(seconds / self.reshaping(tokens))
        self._reshaping = self._reshaping.corrected(tokens, error_ratio**0.5)

    @property
    def _is_busier(self) -> bool:
        """Whether other programs are noticeably busier than when the profile was measured."""
        return self._load >= self.profile.load + NOTICEABLE_LOAD

    @property
    def _is_slowed_now(self) -> bool:
        if self.profile.load >= NOTICEABLE_LOAD:
            # There is no quiet time to compare with.
            return self._load >= max(NOTICEABLE_LOAD, self.profile.reading_threads / 4)
        # The threshold is lower once a slowdown is reported, or the notice would flicker.
        return self._slowdown.factor > (1.0 if self.is_slowed else _NOTICEABLE_SLOWDOWN)

    def _keep(self, profile: Profile, seconds: float) -> None:
        """Take the new profile, and hold an older one that `_take_back_recent_work` can restore."""
        self.profile = profile
        self._recent_s = self._recent_s + seconds
        if self._recent_s >= _NOTICED_AFTER_S:
            self._trusted = self._recent
            self._recent = profile
            self._recent_s = 0.0

    def _take_back_recent_work(self) -> None:
        """Undo the latest corrections, since the other programs may have begun during that work."""
        self.profile = self._recent = self._trusted
        self._recent_s = 0.0


def _step(lines: Sequence[Line], rows: int, depth: float) -> float:
    """Give the seconds for a decode batch of any size, from the sizes that were measured."""
    if rows not in SIZES:
        # Weights are multiplied by four rows at a time, and a remainder costs as much as four.
        rows += -rows % 4
    if rows in SIZES[:-1]:
        return lines[SIZES.index(rows)].at(depth)
    eight, sixteen = (lines[SIZES.index(size)].at(depth) for size in (8, 16))
    return eight + max(sixteen - eight, eight / 10) * (rows - 8) / 8


def _bounded(error_ratio: float) -> float:
    return min(max(error_ratio, 1 / _LARGEST_ERROR_RATIO), _LARGEST_ERROR_RATIO)
