import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from hearthside.runtime.live_rate import LiveRate


def rates_during(steps):
    """Each step is its seconds and its tokens."""
    now, written = 0.0, 0
    rate = LiveRate(lambda: now)
    for seconds, tokens in steps:
        now, written = now + seconds, written + tokens
        rate.note(written)
        yield rate.tokens_per_second


def test_one_slow_step_that_accepts_a_long_draft_is_not_a_burst_of_speed():
    *_, last = rates_during([(0.1, 1), *[(2.0, 1)] * 3, (2.0, 15)])
    assert last == 4


@given(st.lists(st.tuples(st.floats(0.01, 5), st.integers(1, 32)), min_size=2, max_size=200))
def test_the_rate_is_that_of_the_latest_few_seconds(steps):
    *_, shown = rates_during(steps)
    seconds = tokens = 0
    for step_s, count in reversed(steps[1:]):
        if seconds < 3:
            seconds, tokens = seconds + step_s, tokens + count
    assume(seconds > 0.31 and abs(seconds - 3) > 1e-6)
    assert shown == pytest.approx(tokens / seconds, rel=0.1)


def test_a_pause_for_reading_brings_it_to_zero_and_is_then_forgotten():
    rates = list(rates_during([*[(0.1, 1)] * 50, *[(1.0, 0)] * 30, *[(0.1, 1)] * 31]))
    assert (round(rates[49]), rates[79], round(rates[-1])) == (10, 0, 10)
