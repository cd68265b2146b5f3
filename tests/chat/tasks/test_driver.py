"""What the driver does for any kind of task, shown on a toy one."""

import itertools

import pytest

from hearthside.app.task_kinds import TASK_KINDS
from hearthside.chat.events import TaskProgress
from hearthside.chat.rendering import plain
from hearthside.chat.tasks.task import task_of
from hearthside.runtime.events import Failed
from support.driving import Client
from support.scripted import FAULT, PAUSE
from support.toy_task import GLOSSARY, Glossary, GlossaryPlan


def asked(script):
    return [prompt.split("Define ")[1].split(".")[0] for prompt in script.prompts]


def test_an_answer_is_reused_by_another_task_in_another_chat(toy_kind, client, script, chat):
    script.will_say("One.", "Two.", "Three.")
    client.ask(chat, "", task=Glossary(("a", "b")))
    second = client.ask(client.app.chats.new(), "Glossary: b c")
    assert second.task.definitions == ("Two.", "Three.")
    assert asked(script) == ["a", "b", "c"]
    assert chat.path()[0].text == "Glossary: a b"


def test_a_reply_that_stop_cut_short_is_not_cached(toy_kind, client, script, chat):
    script.will_say("One.", f"Half{PAUSE}" + "way " * 9, "Whole.")
    job = client.send(chat, "Glossary: a b")
    client.wait_for(TaskProgress, job, lambda event: event.message.task.definitions)
    client.wait_until(lambda: len(script.prompts) == 2)
    job.cancel()
    script.go_on()
    stopped = client.end_of(job).message
    assert (stopped.finish, stopped.text) == ("cancelled", "- a: One.")
    assert client.end_of(client.resume(chat, stopped)).message.text == "- a: One.\n- b: Whole."


def test_a_failed_task_keeps_its_result_and_try_again_resumes_it(toy_kind, client, script, chat):
    script.will_say("One.", FAULT, "Two.")
    failure = client.end_of(client.send(chat, "Glossary: a b"))
    assert isinstance(failure, Failed) and failure.message.text == "- a: One."
    done = client.end_of(client.try_again(chat, failure.message)).message
    assert (done.id, done.finish) == (failure.message.id, "stop")
    assert asked(script) == ["a", "b", "b"]


def test_tasks_of_one_kind_take_turns(toy_kind, client, script, chat):
    script.may_load.clear()
    jobs = [client.send(chat, f"Glossary: {words}") for words in ("a b c", "x y z")]
    for job in jobs:
        client.wait_for(TaskProgress, job)
    client.wait_until(lambda: len(client.app._worker._pending) == 1)
    script.may_load.set()
    for job in jobs:
        client.end_of(job)
    assert asked(script) == ["a", "x", "b", "y", "c", "z"]


def test_a_task_of_an_unknown_kind_shows_as_text_and_is_kept(toy_kind, folders, script, tiny_model):
    def opened():
        return Client(folders, script.load, tiny_model)

    with (client := opened()).app as app:
        reply = client.ask(app.chats.new(), "Glossary: a")
    TASK_KINDS.remove(GLOSSARY)
    with opened().app as app:
        chat = app.chats.open(reply.chat_id)
        assert (task_of(chat.path()[-1]), plain(chat.path()[-1])) == (None, "- a: OK.")
        app.chats.change(chat, chat.path())
    TASK_KINDS.append(GLOSSARY)
    with opened().app as app:
        assert app.chats.open(reply.chat_id).path()[-1] == reply


@pytest.mark.parametrize("good_results", [0, 3])
def test_a_bug_in_a_plan_fails_its_task_alone(toy_kind, client, chat, monkeypatch, good_results):
    calls, real = itertools.count(), GlossaryPlan.result
    monkeypatch.setattr(
        GlossaryPlan, "result", lambda plan: real(plan) if next(calls) < good_results else 1 / 0
    )
    failure = client.end_of(client.send(chat, "Glossary: a b c"))
    assert isinstance(failure.error, ZeroDivisionError)
    assert client.ask(chat, "Still there?").text == "OK."
