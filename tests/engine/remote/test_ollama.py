"""What the real Ollama cannot show here: other versions, large models, and faults."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.remote.ollama_mock import lines
from hearthside.chat.events import Finished
from hearthside.common.errors import ServerError, UserError
from hearthside.config.policy import Policy
from hearthside.runtime import office_server
from support.fuzzing import JSON

TYPO = "Proofread: We recieved your letter yesterday."
MENDED = "We received your letter yesterday."


@pytest.fixture
def client(connect, ollama_mock):
    return connect(ollama_mock.address)


@pytest.mark.parametrize(("version", "shift"), [("0.24.0", False), ("0.33.2-rc1", None)])
def test_no_request_makes_a_shared_server_reload(client, chat, ollama_mock, version, shift):
    ollama_mock.version = version
    client.ask(chat, "Go")
    (body,) = ollama_mock.bodies
    assert body["truncate"] is False and body.get("shift") is shift
    assert "num_ctx" not in body["options"] and "keep_alive" not in body


def test_a_reply_that_pushed_its_prompt_out_is_reported(client, chat, ollama_mock):
    ollama_mock.version = "0.33.2"
    ollama_mock.answers.append(lines("Long.", prompt_eval_count=3900, eval_count=300))
    failed = client.end_of(client.send(chat, "Go"))
    assert "skipped part of the text" in str(failed.error) and failed.message.text == "Long."


@pytest.mark.parametrize("is_newer", [False, True])
def test_a_server_restarted_with_less_room_is_sent_fewer_turns(client, chat, ollama_mock, is_newer):
    for _ in range(4):
        client.ask(chat, "word " * 200)
    refusal = {"error": {"message": "exceeds the available context size", "n_ctx": 1024}}
    ollama_mock.context = None if is_newer else 1024
    said = json.dumps(refusal) if is_newer else "the input length exceeds the context length"
    ollama_mock.answers.append((400, said))
    reply = client.ask(chat, "And now?")
    assert reply.memory_from and reply.stats.context_size == 1024


def test_a_model_with_no_off_switch_is_asked_to_reason_little(client, chat, ollama_mock):
    ollama_mock.models["large:latest"]["model_info"] = {"general.architecture": "gptoss"}
    client.ask(chat, "Go")
    assert ollama_mock.bodies[0]["think"] == "low"


def test_a_model_that_always_reasons_is_given_room_for_it_in_a_text_job(client, chat, ollama_mock):
    thoughts = [f"Thought {number}. " for number in range(300)]
    ollama_mock.answers += [
        lines(thinking=thoughts[:40], done_reason="length"),
        lines(MENDED, thinking=thoughts),
    ]
    assert client.ask(chat, TYPO).task.pieces[0].after == MENDED
    first, second = (body["options"]["num_predict"] for body in ollama_mock.bodies)
    assert first < 100 and 3000 < second < 4096


def test_a_model_that_only_reasons_ends_a_text_job_with_the_reason(client, chat, ollama_mock):
    ollama_mock.answers += [lines(thinking=["Hm."], done_reason="length")] * 2
    with pytest.raises(ServerError, match="reasons even when told not to"):
        client.ask(chat, TYPO)


def test_a_model_in_ollamas_cloud_is_sent_nothing(connect, ollama_mock):
    ollama_mock.models = {"huge:cloud": {"remote_host": "elsewhere"}} | ollama_mock.models
    assert office_server.contact(ollama_mock.address, "", Policy()).models == ("large:latest",)
    client = connect(ollama_mock.address, "huge:cloud")
    with pytest.raises(ServerError, match="would pass your text on"):
        client.ask(client.app.chats.new(), "Secret")
    assert not ollama_mock.bodies


@pytest.mark.parametrize(
    ("models", "words"),
    [({}, "has no model."), ({"a": {"capabilities": ["embedding"]}}, "has no model for chat")],
)
def test_a_server_with_nothing_to_chat_with_says_so(ollama_mock, models, words):
    ollama_mock.models = models
    with pytest.raises(ServerError, match=words):
        office_server.contact(ollama_mock.address, "", Policy())


@pytest.mark.parametrize("name", ["small", "maker/small", "maker/small:latest"])
def test_a_model_is_found_by_the_name_that_people_use(connect, ollama_mock, name):
    ollama_mock.models["maker/small:latest"] = {}
    client = connect(ollama_mock.address, name)
    client.ask(client.app.chats.new(), "Go")
    assert ollama_mock.bodies[0]["model"] == "maker/small:latest"


@pytest.mark.parametrize("route", ["version", "tags", "show"])
def test_openais_protocol_is_used_where_its_own_routes_are_closed(client, chat, ollama_mock, route):
    ollama_mock.routes[f"/api/{route}"] = {"error": "Not allowed"}
    with pytest.raises(ServerError, match="/v1/chat/completions was used"):
        client.ask(chat, "Go")


def test_one_that_is_not_running_on_this_computer_is_not_blamed_on_the_network(ollama_mock):
    ollama_mock.stop()
    with pytest.raises(ServerError, match="Start the program that runs the model"):
        office_server.contact(ollama_mock.address, "", Policy())


def test_the_wait_for_a_model_to_load_can_be_stopped(client, chat, ollama_mock):
    ollama_mock.stalls = True
    job = client.send(chat, "Go")
    assert ollama_mock.stalled.wait(30)
    job.cancel()
    assert client.end_of(job).message.finish == "cancelled"
    assert ollama_mock.hung_up.wait(30)


def test_whatever_it_sends_on_any_route_ends_in_a_reply_or_a_refusal(client, ollama_mock):
    keys = "models name version capabilities model_info general.architecture parameters message"
    keys += " content thinking done error context_length prompt_eval_count load_duration"
    names = st.sampled_from(keys.split())
    values = st.recursive(
        JSON | st.just("large:latest"),
        lambda inner: st.lists(inner, max_size=2) | st.dictionaries(names, inner),
    )

    @settings(max_examples=60)
    @given(st.sampled_from(["version", "tags", "show", "ps", "chat"]), values)
    def check(route, value):
        ollama_mock.routes = {f"/api/{route}": value}
        client.app.unload()
        ending = client.end_of(client.send(client.app.chats.new(), "Go"))
        assert isinstance(ending, Finished) or isinstance(ending.error, UserError)

    check()
