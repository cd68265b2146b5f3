"""No job's fault ends the model's thread or another job, and no job keeps an unloaded engine."""

import gc
import threading
import weakref

import pytest

from hearthside.attachments.document_cache import Files
from hearthside.chat.events import DecodeProgress
from hearthside.chat.tasks.driver import TaskDriver
from hearthside.common.errors import ModelError, TooLargeError
from hearthside.engine.backend import Shape
from hearthside.engine.local.engine import LocalEngine
from hearthside.features.load_test.job import LoadTestDone, LoadTestJob
from hearthside.features.load_test.workload import Plan
from hearthside.features.summary.task import Summary
from hearthside.runtime.events import Event, Failed, FinalEvent, ModelReady
from hearthside.runtime.idle_timer import IdleTimer
from hearthside.runtime.jobs import IdleJob, ModelJob
from support.prose import report
from support.scripted import FAULT, PAUSE
from support.toy_task import GlossaryPlan


def broken(*arguments, **named):
    raise ZeroDivisionError


class Probe(ModelJob):
    """Runs for a few steps, with a bug in each of the named methods."""

    def __init__(self, model, *bugs, steps=3):
        self.events, self.steps = [], steps
        super().__init__(model, self.events.append)
        for name in bugs:
            setattr(self, name, broken)

    def begin(self, engine, load_s):
        self.emit(Event(self.id))

    def advance(self, engine):
        self.steps -= 1
        return self.steps > 0

    @property
    def endings(self):
        return [type(event) for event in self.events if isinstance(event, FinalEvent)]


class LateBug(Probe):
    def advance(self, engine):
        return super().advance(engine) or broken()


@pytest.fixture
def beside_a_reply(client, script, chat):
    """Call it with a job, to run that in the middle of a reply that must come out whole."""

    def run(job):
        script.will_say(f"Half{PAUSE}way there, and on to the end.")
        reply = client.send(chat, "Hello")
        client.wait_for(DecodeProgress, reply, lambda event: "Half" in event.message.text)
        client.app.submit(job)
        script.go_on()
        assert client.end_of(reply).message.text == "Half way there, and on to the end."
        assert client.ask(chat, "Still there?").text == "OK."

    return run


@pytest.mark.parametrize("bugs", [(), ("fail",), ("fail", "cancel")])
def test_a_jobs_bug_fails_that_job_alone(client, script, beside_a_reply, bugs):
    beside_a_reply(job := LateBug(client.options.model, *bugs))
    assert job.endings == [Failed] and isinstance(job.events[-1].error, ZeroDivisionError)
    assert len(script.loads) == 1


@pytest.mark.parametrize("bugs", [("begin", "fail"), ("abandon",), ("abandon", "fail")])
def test_a_job_that_cannot_even_fail_still_ends(client, beside_a_reply, bugs):
    job = Probe(client.options.model, *bugs)
    if "abandon" in bugs:
        job.cancel()
    beside_a_reply(job)
    assert job.endings == [Failed]


def test_a_bug_in_waiting_for_another_model_fails_that_job_alone(client, beside_a_reply):
    beside_a_reply(job := Probe("another model", "wait"))
    assert job.endings == [Failed]


@pytest.mark.parametrize("bug", ["_listener", "end"])
def test_a_bug_in_hearing_of_a_job_stops_nothing(client, beside_a_reply, caplog, bug):
    beside_a_reply(job := Probe(client.options.model, bug))
    assert job.steps == 0 and "ZeroDivisionError" in caplog.text


def test_a_subscribers_bug_keeps_no_news_from_the_others(client, chat):
    heard = []
    client.app.announcements.subscribe(broken)
    client.app.announcements.subscribe(heard.append)
    assert client.ask(chat, "Hello").text == "OK."
    assert ModelReady in map(type, heard)


def test_an_idle_job_that_cannot_be_stopped_holds_up_nothing(client, chat):
    class Stubborn(Probe, IdleJob):
        pass

    client.wait_for(ModelReady, client.load())
    job = Stubborn(client.options.model, "gives_way_to", "cancel", steps=10**9)
    job.advance = lambda engine: not job.cancelled.is_set()
    client.app.submit(job)
    client.wait_until(lambda: job.events)
    assert client.ask(chat, "Hello").text == "OK."
    assert len(job.endings) == 1


@pytest.mark.parametrize(
    ("owner", "method"), [(LocalEngine, "save"), (LocalEngine, "close"), (IdleTimer, "take")]
)
def test_a_bug_between_jobs_leaves_the_worker_working(client, chat, monkeypatch, owner, method):
    client.ask(chat, "Hello")
    has_failed = threading.Event()
    with monkeypatch.context() as patch:
        patch.setattr(owner, method, lambda self: has_failed.set() or broken())
        client.app.change_settings(unload_after_s=0.01)
        has_failed.wait()
        client.app.change_settings(unload_after_s=None)
    assert client.ask(chat, "Still there?").text == "OK."


def test_a_task_that_can_be_neither_planned_nor_failed_still_ends(
    toy_kind, client, chat, monkeypatch
):
    monkeypatch.setattr(GlossaryPlan, "__init__", broken)
    monkeypatch.setattr(TaskDriver, "fail", broken)
    assert isinstance(client.end_of(client.send(chat, "Glossary: a")), Failed)


def test_a_chat_with_no_memory_left_for_it_fails_alone(client, script, chat):
    script.context, script.token_s = 8192, 0.002
    client.wait_for(ModelReady, client.load())
    backend, real = script.backend, script.backend.reshape

    def reshape(shape, meanwhile):
        real(shape if shape.cells < 7000 else backend.shape, meanwhile)
        return backend.shape == shape

    backend.shape, backend.reshape = Shape(1024), reshape
    client.attach(chat, ("long.txt", report(3000)))
    summary = client.send(chat, "", task=Summary())
    client.wait_until(lambda: script.prompts)
    too_long = client.end_of(client.send(client.app.chats.new(), "word " * 1400))
    assert isinstance(too_long.error, ModelError) and "free memory" in str(too_long.error)
    script.token_s = 0
    assert client.end_of(summary).message.finish == "stop" and len(script.loads) == 1


def ask_a_document(client, script, chat):
    client.attach(chat, ("lease.txt", "The rent is due monthly."))
    client.end_of(job := client.send(chat, "When is the rent due?"))
    return job


def summarize(client, script, chat):
    client.attach(chat, ("lease.txt", "The rent is due monthly."))
    client.end_of(job := client.send(chat, "", task=Summary()))
    return job


def send_too_much(client, script, chat):
    failure = client.end_of(client.send(chat, "word " * 3000))
    assert isinstance(failure.error, TooLargeError)
    return failure


def meet_a_fault(client, script, chat):
    script.will_say(FAULT)
    return client.end_of(client.send(chat, "Hello")).error


def run_a_load_test(client, script, chat):
    files = Files(tuple(client.attach(chat, ("a.txt", report(300)))))
    plan = Plan(users=(1,), requests=1)
    job = LoadTestJob(files, plan, client.options, client.app.documents, client.listener)
    client.app.submit(job)
    client.wait_for(LoadTestDone, job)
    return job


@pytest.mark.parametrize(
    "work", [ask_a_document, summarize, send_too_much, meet_a_fault, run_a_load_test]
)
def test_nothing_keeps_an_unloaded_engine(client, script, chat, monkeypatch, caplog, work):
    engines, real = [], script.engine

    def engine(*arguments):
        engines.append(weakref.ref(made := real(*arguments)))
        return made

    monkeypatch.setattr(script, "engine", engine)
    kept = work(client, script, chat)
    client.app.unload()
    # Unlike the log's file, pytest's handlers keep each record with its traceback.
    for record in caplog.records:
        record.exc_info = None
    gc.collect()
    assert kept and [each() for each in engines] == [None]
