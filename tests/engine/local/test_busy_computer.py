"""Tests the choice of threads, the measurements and tuning while other programs are busy."""

import os
import struct
import sys
import threading
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearthside.engine import cpu_cores, system_load
from hearthside.engine.backend import Shape, Span, Threads
from hearthside.engine.cancel import CancelFlag
from hearthside.engine.costs import Costs, SpeedCorrection, guessed_profile
from hearthside.engine.devices import Placement
from hearthside.engine.generation import Request
from hearthside.engine.llama import runtime
from hearthside.engine.llama.backend import LlamaBackend
from hearthside.engine.llama.thread_pool import LowPriorityPool
from hearthside.engine.local.thread_governor import ThreadGovernor
from hearthside.engine.turns import Reply
from support.driving import GREEDY, finish, generate, turns
from support.probe import EITHER_ATTENTION, engines
from support.scripted import ScriptedLoad
from support.tiny_models import ORDINARY

TUNED = replace(
    guessed_profile(2**28, 2, on_gpu=False),
    is_tuned=True,
    reading=SpeedCorrection(seconds=1),
    writing=SpeedCorrection(seconds=1),
)


def write_for(governor, seconds, others, rates):
    """Simulate decoding, and return the tokens a second.

    `rates` has the speed of each number of threads.
    """
    tokens, spent_s = 0, 0.0
    while spent_s < seconds:
        step_s = 1 / rates[governor.threads(max(rates), others, False, False).count]
        governor.record(0.01, step_s)
        tokens, spent_s = tokens + 1, spent_s + step_s
    return tokens / spent_s


def test_an_idle_computer_gets_its_usual_threads_and_no_trials():
    governor = ThreadGovernor(8)
    for _ in range(1000):
        assert governor.threads(6, 0.2, False, False) == Threads(6)
        governor.record(0.01, 0.05)


def test_the_first_crowded_batch_already_leaves_the_taken_cores_out():
    assert ThreadGovernor(8).threads(8, 1.9, False, False) == Threads(6, is_sharing=True)


speeds = st.floats(8, 100)


@given(speeds, speeds, speeds)
def test_beside_other_programs_it_works_at_nearly_the_best_fixed_speed(half, free, every):
    rates = {4: half, 6: free, 8: every}
    assert write_for(ThreadGovernor(8), 30, 2.0, rates) > 0.93 * max(rates.values())


@pytest.mark.parametrize("order", [1, -1])
def test_a_change_that_the_load_does_not_show_is_followed_within_two_seconds(order):
    before, after = [{1: 60, 2: 25}, {1: 39, 2: 50}][::order]
    governor = ThreadGovernor(2)
    write_for(governor, 10, 1.0, before)
    write_for(governor, 2, 1.0, after)
    assert write_for(governor, 3, 1.0, after) > 0.93 * max(after.values())


def test_only_work_that_nobody_watches_has_low_priority(script):
    engine = script.engine()
    generate(engine, turns("Hi"))
    assert not any(each.is_low_priority or each.is_sharing for each in script.threads)
    script.threads.clear()
    script.load_of_others.cores = 1.0
    prompt = engine.prompt(turns("Sum this up"), False, Reply())
    finish(engine, engine.start(Request(prompt, GREEDY, 9, "job", CancelFlag(), background=True)))
    assert {(each.is_low_priority, each.is_sharing) for each in script.threads} == {(True, True)}


def work(costs, others, slowness, seconds):
    step_s = slowness * Costs(TUNED).step(True, 1, 100)
    for _ in range(round(seconds / step_s)):
        costs.observe_load(others)
        costs.record(True, 1, 100, step_s, is_reading=False)


def test_a_busy_spell_changes_forecasts_but_not_the_stored_speed():
    costs = Costs(TUNED)
    work(costs, 0, 1, seconds=5)
    # The load is averaged over a while, so the first slow steps seem to have no cause.
    work(costs, 0, 4, seconds=0.4)
    work(costs, 1, 4, seconds=60)
    assert costs.is_slowed and costs.current.writing.factor == pytest.approx(4)
    assert costs.profile.writing.factor == pytest.approx(1)
    work(costs, 0, 1, seconds=0.1)
    assert costs.current.writing.factor == pytest.approx(1)


def test_a_slowdown_is_reported_through_bursts_and_ends_soon_after_them():
    work(costs := Costs(TUNED), 1, 1.5, seconds=2)
    for others, slowness, seconds in [(0, 1, 0.4), (1, 1.1, 8)] * 3:
        work(costs, others, slowness, seconds)
        assert costs.is_slowed
    work(costs, 0, 1, seconds=1.2)
    assert not costs.is_slowed


@pytest.mark.parametrize(("others", "slowness"), [(0, 3), (1, 1.05)])
def test_other_programs_are_blamed_only_when_they_are_busy_and_it_is_slower(others, slowness):
    work(costs := Costs(TUNED), others, slowness, seconds=10)
    assert not costs.is_slowed


def test_a_speed_from_a_busy_time_gives_way_to_a_quiet_one_at_once():
    costs = Costs(replace(TUNED, load=1.0))
    work(costs, 1, 4, seconds=60)
    assert costs.is_slowed and costs.profile.writing.factor > 3.5
    work(costs, 0, 1, seconds=0.5)
    assert costs.profile.writing.factor == pytest.approx(1)


def test_tuning_beside_other_programs_is_done_again_once_they_are_quiet(tmp_path):
    with engines(ORDINARY, tmp_path) as open_engine:
        engine = open_engine(EITHER_ATTENTION, load=(others := ScriptedLoad(1.0)))

        def tunes():
            return bool(list(engine.tune(CancelFlag())))

        assert tunes() and engine.costs.profile.is_provisional
        assert not tunes()
        others.cores = 0.0
        assert tunes() and not engine.costs.profile.is_provisional
        assert not tunes()


def test_the_load_leaves_out_this_programs_own_work(monkeypatch):
    clock = SimpleNamespace(now=0.0, own=0.0, all=0.0)
    times = SimpleNamespace(monotonic=lambda: clock.now, process_time=lambda: clock.own)
    monkeypatch.setattr(system_load, "time", times)
    monkeypatch.setattr("psutil.cpu_times", lambda percpu: [(clock.all,)])
    monkeypatch.setattr(os, "sched_getaffinity", lambda process: {0}, raising=False)
    system = system_load.SystemLoad()
    vars(clock).update(now=0.5, own=0.5, all=1.25)
    assert system.after_work() == 1.5
    vars(clock).update(now=1.0, own=1.5, all=2.25)
    assert system.after_work() == 0


def test_every_choice_of_threads_gives_the_same_logits(smollm2_135m):
    backend = LlamaBackend(smollm2_135m.path, Shape(256), Placement(), loading="copied")

    def logits(threads):
        backend.set_threads(threads)
        backend.trim(0, 0)
        backend.decode([Span(0, 0, range(100, 109))], None)
        backend.decode([Span(0, 9, [200], logits=1)], None)
        return backend.logits(0)

    choices = [Threads(1), Threads(2, True), Threads(2, True, True), Threads(1, True), Threads(2)]
    found = [logits(threads) for threads in choices]
    backend.close()
    assert np.ptp(found[0]) > 10 and all(each == found[0] for each in found)


@pytest.mark.skipif(sys.platform != "linux", reason="it reads a thread's niceness")
def test_low_priority_stays_with_the_background_threads():
    runtime.start()
    before, pool = os.nice(0), LowPriorityPool(2)
    lowered = pool.run(lambda: os.getpriority(os.PRIO_PROCESS, threading.get_native_id()))
    pool.close()
    assert lowered == max(5, before) and os.nice(0) == before


def test_fast_cores_are_told_from_slow_ones(tmp_path):
    # Two fast cores with two threads each, one of them favoured, and three slow cores.
    cores = [("0-1", 5000), ("0-1", 5000), ("2-3", 4800), ("2-3", 4800)]
    for number, (siblings, speed) in enumerate([*cores, ("4", 3700), ("5", 3700), ("6", 3700)]):
        files = {"topology/thread_siblings_list": siblings, "cpufreq/cpuinfo_max_freq": speed}
        for name, text in files.items():
            (file := tmp_path / f"cpu{number}" / name).parent.mkdir(parents=True)
            file.write_text(f"{text}\n")
    assert cpu_cores.from_linux_folder(tmp_path) == 2
    assert cpu_cores.from_linux_folder(tmp_path / "none") == 0
    records = b"".join(struct.pack("<IIBB38x", 0, 48, 0, kind) for kind in (1, 1, 0, 0, 0))
    assert cpu_cores.from_windows_records(records) == 2
