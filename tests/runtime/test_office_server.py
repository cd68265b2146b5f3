"""The faults of an office server."""

import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from hearthside.chat.events import Finished
from hearthside.common.errors import ServerError, UserError
from hearthside.runtime import office_server as offices
from hearthside.runtime.events import Failed
from hearthside.runtime.loader import load_engine
from support.driving import Client, bytes_on_disk
from support.fuzzing import JSON
from support.office import events


@pytest.fixture
def client(folders, office, tiny_model):
    client = Client(folders, load_engine, tiny_model)
    client.app.change_settings(server_address=office.address)
    client.options = client.app.options(client.app.models.server)
    with client.app:
        yield client


def test_it_is_never_used_unless_chosen(client):
    assert client.app.models.default(None) is None
    assert client.app.models.default("office-server").server


def test_a_dropped_stream_keeps_its_text_and_can_be_continued(client, chat, office):
    office.answers += [events("Half of ", finish=None), events("Half of ", "it.")]
    broken = client.end_of(client.send(chat, "Go"))
    assert "broke off" in str(broken.error) and broken.message.text == "Half of "
    job = client.resume(chat, broken.message)
    assert client.end_of(job).message.text == "Half of it."


def test_the_key_goes_to_the_keyring_and_nowhere_else(client, chat, office, keys, folders):
    office.key = "s3cret-key"
    with pytest.raises(ServerError, match="needs a key"):
        client.ask(chat, "Go")
    with pytest.raises(ServerError, match="did not accept"):
        offices.contact(office.address, "wrong", client.app.policy)
    offices.contact(office.address, office.key, client.app.policy)
    assert client.ask(chat, "Go").text == "From afar."
    assert keys == {office.address: office.key} and b"s3cret" not in bytes_on_disk(folders.home)


def test_a_busy_server_is_waited_for_but_not_for_ever(client, chat, office):
    busy = (429, "busy", {"Retry-After": "0"})
    office.answers += [busy] * 2
    assert client.ask(chat, "Go").text == "From afar."
    office.answers += [busy] * 4
    with pytest.raises(ServerError, match="too busy"):
        client.ask(chat, "Again")


def test_an_overflow_is_answered_with_fewer_turns(client, chat, office):
    for _ in range(4):
        client.ask(chat, "word " * 200)
    office.answers.append((400, {"message": "exceeds the available context size", "n_ctx": 1024}))
    reply = client.ask(chat, "And now?")
    refused, sent = (body["messages"] for body in office.bodies[-2:])
    assert len(sent) < len(refused) and sent[-1]["content"] == "And now?" and reply.memory_from


def test_a_redirect_is_not_followed(client, chat, office):
    office.answers.append((307, "", {"Location": f"{office.address}/elsewhere"}))
    with pytest.raises(ServerError, match="does not follow"):
        client.ask(chat, "Go")
    assert len(office.bodies) == 1


def test_a_draft_is_never_sent(client, chat, office):
    client.ask(chat, "Go")
    client.read_ahead(chat, "a secret draft " * 50)
    client.ask(chat, "Again")
    assert len(office.bodies) == 2 and "secret" not in str(office.bodies)


def test_whatever_a_server_sends_ends_in_a_reply_or_a_refusal(client, office):
    names = st.sampled_from(["choices", "usage", "error", "delta", "content", "finish_reason"])
    values = st.recursive(
        JSON, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(names, inner)
    )
    delta = st.builds(
        lambda value: {"choices": [{"delta": value, "finish_reason": "stop"}]}, values
    )
    lines = st.one_of(values, delta).map(lambda each: f"data: {json.dumps(each)}\n\n".encode())
    streams = st.lists(lines | st.binary(max_size=30) | st.just(events("a")), max_size=3).map(
        b"".join
    )

    @settings(max_examples=120)
    @given(streams | st.tuples(st.sampled_from([400, 404, 413, 500]), values))
    @example((500, "\ud800"))
    @example(events("\ud800"))
    def check(answer):
        office.answers.clear()
        office.answers += [answer] * 12
        ending = client.end_of(client.send(client.app.chats.new(), "Go"))
        client.app.save_now().result()
        assert isinstance(ending, Finished) or isinstance(ending.error, UserError)
        assert not isinstance(ending, Failed) or str(ending.error).encode()

    check()
