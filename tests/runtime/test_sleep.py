"""Time asleep counts toward no time-out and no measured speed, and long work holds sleep off."""

import json
import subprocess
import sys
import threading
import time
from dataclasses import replace
from pathlib import Path

import pytest

from hearthside.attachments.document_cache import Files
from hearthside.chat.events import DecodeProgress
from hearthside.common import clock
from hearthside.documents.reader import DocumentReader
from hearthside.domain.locations import Page
from hearthside.engine import system_load
from hearthside.engine.cancel import CancelFlag
from hearthside.engine.devices import Placement
from hearthside.engine.llama import gpu_probe, model_probe
from hearthside.engine.local.engine import LocalEngine
from hearthside.features.load_test.job import LoadTestDone, LoadTestJob
from hearthside.features.load_test.workload import Plan
from hearthside.runtime.events import ModelReady
from hearthside.runtime.idle_timer import IdleTimer
from support.driving import generate, turns
from support.prose import faithful, report
from support.scripted import PAUSE, _Backend

NIGHT_S = 36_000
# Far more than any of these tests takes, and far less than a night.
HOUR_S = 3600


@pytest.fixture
def sleep(monkeypatch):
    """Call it to have a night pass on the system's clocks, as it does on Windows."""
    nights = []
    for module, name in ((time, "perf_counter"), (time, "monotonic"), (subprocess, "_time")):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda real=real: real() + sum(nights))
    return lambda: nights.append(NIGHT_S)


def before_batch(monkeypatch, number, action):
    """Has something happen in the middle of one of the scripted model's batches."""
    real, batches = _Backend.decode, []

    def decode(backend, spans, abort):
        batches.append(spans)
        if len(batches) == number:
            action()
        return real(backend, spans, abort)

    monkeypatch.setattr(_Backend, "decode", decode)
    return batches


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGSTOP")
def test_a_process_that_is_stopped_while_a_file_is_read_reads_on():
    page = json.dumps(["Part", Page(1).to_json(), "Kept"])
    parser = "read request; sleep 0.3; kill -STOP $PPID; sleep 4; kill -CONT $PPID; sleep 0.3; "
    parser += f"echo '{page}\n[\"End\"]'; exec sleep 60"
    program = (
        "import sys; from hearthside.documents import reader\n"
        "reader._CHILD = ['sh', '-c', sys.argv[1]]\n"
        "with reader.DocumentReader(silence_s=3) as each: print(each.read('a', b'x').parts[0].text)"
    )
    done = subprocess.run([sys.executable, "-P", "-c", program, parser], capture_output=True)
    assert done.stdout == b"Kept\n", done.stderr.decode()


def test_a_long_call_that_keeps_the_heartbeat_from_running_is_not_sleep(sleep, monkeypatch):
    own = clock.AwakeClock()
    before, _ = own.read()
    with own._lock:
        sleep()
        monkeypatch.setattr("time.process_time", lambda real=time.process_time: real() + NIGHT_S)
    assert own.read()[0] - before >= NIGHT_S - HOUR_S


def test_the_heartbeat_slows_while_nobody_asks_for_the_time(monkeypatch):
    own, waits, is_over = clock.AwakeClock(), [], threading.Event()

    def wait(seconds):
        waits.append(seconds)
        if sum(waits) > HOUR_S:
            is_over.set()
            threading.Event().wait()

    monkeypatch.setattr(own._hurry, "wait", wait)
    monkeypatch.setattr("time.perf_counter", lambda: sum(waits))
    before, _ = own.read()
    is_over.wait()
    assert len(waits) < 100
    assert own.read() == (pytest.approx(before + sum(waits)), 0)


@pytest.mark.parametrize("probe", ["model", "driver"])
def test_a_trial_that_is_slept_through_is_not_held_against_the_gpu(sleep, monkeypatch, probe):
    class Child(subprocess.Popen):
        def __init__(self, command, **options):
            passes = "import time; time.sleep(0.5); raise SystemExit(40)"
            super().__init__([sys.executable, "-S", "-c", passes], **options)
            threading.Timer(0.1, sleep).start()

    monkeypatch.setattr(subprocess, "Popen", Child)
    if probe == "model":
        assert model_probe.try_model(Path("model"), Placement(), lambda: True) == "passed"
    else:
        assert gpu_probe.passes(Path("lib"), Path("module"))


def test_a_reply_that_is_slept_through_keeps_its_speed(sleep, client, script, chat, monkeypatch):
    script.will_say(report(10)[:60])
    before_batch(monkeypatch, 30, sleep)
    stats = client.ask(chat, "Hello").stats
    assert max(stats.total_s, stats.decode_s) < HOUR_S
    assert client.app._speeds.of(client.options.model).seconds(0, 60) < HOUR_S


@pytest.mark.parametrize("number", [1, 6])
def test_a_batch_that_is_slept_through_teaches_the_costs_nothing(
    sleep, script, monkeypatch, number
):
    def batches_learned():
        engine = script.engine()
        generate(engine, turns("Ask " * 20))
        return engine.costs.profile.reading.batches + engine.costs.profile.writing.batches

    script.respond = lambda prompt: "A longer reply."
    awake = batches_learned()
    before_batch(monkeypatch, number, sleep)
    assert batches_learned() == awake - 1


def test_tuning_times_a_batch_again_after_a_sleep(sleep, script, monkeypatch):
    def batches_in_tuning(*interruption):
        with monkeypatch.context() as patch:
            batches, engine = before_batch(patch, *interruption), script.engine()
            script.backend.repeat_cache = lambda slot, times: False
            list(LocalEngine.tune(engine, CancelFlag()))
        assert engine.costs.profile.is_tuned
        return len(batches)

    monkeypatch.setattr("hearthside.engine.local.tuning._LONG_ROUND_S", HOUR_S)
    monkeypatch.setattr("hearthside.engine.local.tuning._SLOWEST_BATCH_S", HOUR_S)
    assert batches_in_tuning(2, sleep) == batches_in_tuning(0, None) + 1


def test_a_sleep_is_not_taken_for_a_quiet_computer(sleep, monkeypatch):
    monkeypatch.setattr(system_load, "_others_seconds", lambda: 0.0)
    load = system_load.SystemLoad()
    load._cores = 2.0
    sleep()
    assert load.after_work() == 2.0


def test_a_model_is_not_idle_while_the_computer_sleeps(sleep):
    timer = IdleTimer(lambda: HOUR_S)
    sleep()
    assert "unload" not in [timer.take() for _ in range(3)]


def test_a_sleep_does_not_use_up_a_summarys_time(sleep, client, script, monkeypatch):
    script.context, script.respond = 8192, faithful
    before_batch(monkeypatch, 30, sleep)
    reply = client.summarize(("long.txt", report(2000)), within=HOUR_S)
    assert reply.task.words_read == reply.task.words and reply.stats.total_s < HOUR_S


def test_a_rewrites_forecast_leaves_a_sleep_out(sleep, client, script, chat, monkeypatch):
    script.context = 8192
    before_batch(monkeypatch, 3, sleep)
    client.ask(chat, f"Proofread this:\n{report(200)}")
    forecasts = [event.seconds_left for event in client.seen if hasattr(event, "is_measured")]
    assert len(forecasts) > 3 and max(forecasts) < HOUR_S


def test_a_load_test_repeats_the_run_that_was_slept_through(sleep, client, script, chat):
    def respond(prompt):
        if len(script.prompts) == 3:
            sleep()
        return "An answer."

    script.respond = respond
    files = Files(tuple(client.attach(chat, ("a.txt", report(300)))))
    job = LoadTestJob(
        files, Plan((1,), 0, 3), client.options, client.app.documents, client.listener
    )
    client.app.submit(job)
    (row,) = client.wait_for(LoadTestDone, job).result.rows
    # The warm-up, two requests of the spoiled run, and three of the next.
    assert len(script.prompts) == 6 and row.users == 1


@pytest.fixture
def holds(monkeypatch):
    """Call it for the number of requests that the system has to stay awake."""
    import wakepy

    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "yes")
    monkeypatch.setattr("hearthside.common.keep_awake._AFTER_S", 0)
    return wakepy.modecount


def test_the_computer_is_kept_awake_for_a_reply_and_no_longer(holds, client, script, chat):
    client.options = replace(client.options, max_tokens=100)
    client.wait_for(ModelReady, client.load())
    client.wait_until(lambda: not holds())
    script.will_say(f"Half{PAUSE}way")
    job = client.send(chat, "Hello")
    client.wait_for(DecodeProgress, job)
    client.wait_until(lambda: holds() == 1)
    script.go_on()
    client.end_of(job)
    client.wait_until(lambda: not holds())


def test_the_computer_is_kept_awake_while_files_are_read(holds, client):
    with DocumentReader():
        client.wait_until(lambda: holds() == 1)
    client.wait_until(lambda: not holds())
