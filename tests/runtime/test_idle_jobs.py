"""Doing work before it is asked for, and keeping it: read-ahead, saved caches, rest."""

import random
import time
from dataclasses import replace
from types import SimpleNamespace

import pytest

from hearthside.engine.backend import Sampling
from hearthside.runtime import power
from hearthside.runtime.events import ModelReady, Unloaded
from hearthside.storage import kv_snapshots
from support.driving import Client, bytes_on_disk


def words(count, seed=0):
    return " ".join(random.Random(seed).choices(["rent", "lease", "desk", "gate"], k=count))


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def read_ahead(client, chat, draft, **options):
    """Returns when it has done all that it is going to."""
    job = client.read_ahead(chat, draft, **options)
    worker = client.app._worker
    client.wait_for(object, client.measure(chat, ""))
    until(lambda: job not in worker._running)


def newly_read(reply):
    return reply.stats.prompt_tokens - reply.stats.reused_tokens


def cache_files(folders):
    return list((folders.home / kv_snapshots.FOLDER).glob("*"))


@pytest.fixture(autouse=True)
def on_mains(monkeypatch):
    monkeypatch.setattr(power, "source", lambda: "mains")


@pytest.fixture
def loaded(client):
    client.options = replace(client.options, max_tokens=100)
    client.wait_for(ModelReady, client.load())
    return client


def test_a_pasted_text_is_read_before_it_is_sent(loaded, chat):
    read_ahead(loaded, chat, words(200))
    assert newly_read(loaded.ask(chat, words(200) + " Why?")) < 30


def test_reading_ahead_gives_way_in_mid_batch(loaded, script, chat):
    script.may_read.clear()
    loaded.read_ahead(chat, words(300))
    until(lambda: script.batches)
    # The second slice never ends unless it is aborted, and so the reply can only follow an abort.
    other = loaded.send(loaded.app.chats.new(), "x")
    until(lambda: script.samplings)
    script.may_read.set()
    assert loaded.end_of(other).message.text == "OK."
    assert sum(size for batch in script.batches for _, size in batch) < 200


def test_an_edit_that_is_given_up_costs_no_reading(loaded, chat):
    loaded.ask(chat, words(200))
    read_ahead(loaded, chat, words(150, seed=1), edit_of=chat.path()[0].id)
    assert newly_read(loaded.ask(chat, "More")) < 30


def test_a_chat_that_is_only_looked_at_is_not_read(loaded, script, chat):
    loaded.ask(chat, words(200))
    loaded.app.chat_jobs.forget(chat.id)
    script.batches.clear()
    read_ahead(loaded, chat, "")
    assert not script.batches
    read_ahead(loaded, chat, "So")
    assert newly_read(loaded.ask(chat, "So what?")) < 30


def test_an_overflowing_chat_finds_its_shortened_context_ready(loaded, chat):
    replies = []
    for turn in range(16):
        replies.append(loaded.ask(chat, words(40 + turn % 3 * 8, turn)))
        read_ahead(loaded, chat, "", is_in_use=True)
    assert len({reply.memory_from for reply in replies}) >= 3
    assert all(newly_read(r) < len(chat.get(r.parent_id).text) + 30 for r in replies)


@pytest.mark.parametrize(
    ("source", "short", "long"), [("mains", 1, 1), ("battery", 0, 1), ("low", 0, 0)]
)
def test_on_battery_less_is_read_ahead(loaded, script, chat, monkeypatch, source, short, long):
    monkeypatch.setattr(power, "source", lambda: source)
    for draft, is_read in ((words(6), short), (words(100), long)):
        script.batches.clear()
        read_ahead(loaded, chat, draft)
        assert bool(script.batches) == is_read


@pytest.mark.parametrize(
    ("battery", "source"),
    [(None, "mains"), ((True, 5), "mains"), ((False, 80), "battery"), ((False, 10), "low")],
)
def test_the_batterys_state_is_understood(monkeypatch, battery, source):
    state = battery and SimpleNamespace(power_plugged=battery[0], percent=battery[1])
    monkeypatch.setattr("psutil.sensors_battery", lambda: state)
    assert power._read_source.__wrapped__(0) == source


def test_after_a_restart_a_reply_is_cached_as_the_model_split_it(folders, script, tiny_model):
    # The scripted model writes <think> as one token, where a prompt would spell it out.
    script.will_say("Say <think> now")
    client = Client(folders, script.load, tiny_model)
    with client.app:
        first = client.ask(client.app.chats.new(), words(100))
    client = Client(folders, script.load, tiny_model)
    with client.app:
        second = client.ask(client.app.chats.open(first.chat_id), "More")
    assert second.stats.reused_tokens == first.stats.context_used


def test_erasing_a_chat_removes_its_cache_and_nothing_brings_it_back(folders, script, tiny_model):
    window, command = (Client(folders, script.load, tiny_model) for _ in range(2))
    with window.app, command.app:
        chat = window.app.chats.new()
        window.ask(chat, "The password is marmalade.")
        window.app.unload()
        until(lambda: b"marmalade" in bytes_on_disk(folders.home / kv_snapshots.FOLDER))
        window.ask(chat, "And again: marmalade.")
        window.app.save_now().result()
        command.app.chats.set_hidden(chat.id, True)
        command.app.chats.erase(chat.id).result()
        assert not cache_files(folders)
    assert not cache_files(folders)


def test_the_oldest_caches_go_when_they_take_too_much_disk(client, folders, monkeypatch):
    monkeypatch.setattr(kv_snapshots, "_MOST_BYTES", 16_000)
    chats = [client.app.chats.new() for _ in range(6)]
    for number, chat in enumerate(chats):
        client.ask(chat, words(200, number))
        client.app.unload()
        client.app._snapshots._writer.submit(time.sleep, 0.02).result()
    assert 1 < len(cache_files(folders)) < len(chats)
    assert newly_read(client.ask(chats[-1], "More")) < 30 < newly_read(client.ask(chats[0], "More"))


def test_a_disk_that_refuses_a_cache_loses_nothing_else(client, folders, chat):
    (folders.home / kv_snapshots.FOLDER).write_text("not a folder")
    client.ask(chat, words(50))
    client.app.unload()
    assert client.ask(chat, "More").text == "OK."


def test_an_idle_model_is_unloaded_and_comes_back_with_its_cache(client, script, chat):
    first = client.ask(chat, words(200))
    client.app.change_settings(unload_after_s=0.05)
    assert client.wait_for(Unloaded).is_resting
    second = client.ask(chat, "More")
    assert len(script.loads) == 2 and second.stats.reused_tokens == first.stats.context_used


def test_reading_ahead_samples_nothing(loaded, script, chat):
    read_ahead(loaded, chat, words(50))
    loaded.ask(chat, words(50))
    assert script.samplings == [Sampling()]
