"""Servers that speak OpenAI's protocol and do not say what is behind them."""

import llama_cpp
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearthside.config.policy import Policy
from hearthside.engine.llama import runtime
from hearthside.engine.llama.vocabulary import LlamaVocabulary
from hearthside.engine.remote.tokens import TruncationDetector
from hearthside.engine.turns import Prompt
from hearthside.runtime import office_server
from support.downloads import llama_source
from support.driving import turns
from support.office import events
from support.prose import report


@pytest.fixture
def client(connect, office):
    office.models = [{"id": "large"}]
    return connect(office.address)


def test_reasoning_is_switched_off_in_both_ways(client, chat, office, connect):
    client.ask(chat, "Go")
    connect(office.address, reasoning=True).ask(chat, "Think")
    off, on = office.bodies
    assert off["reasoning_effort"] == "none" and not off["chat_template_kwargs"]["enable_thinking"]
    assert "reasoning_effort" not in on and on["chat_template_kwargs"]["enable_thinking"]


def test_a_server_that_names_its_context_is_sent_no_new_field(connect, office):
    client = connect(office.address)
    client.ask(client.app.chats.new(), "Go")
    assert "reasoning_effort" not in office.bodies[0] and set(office.paths) == {"/v1/models"}


def test_a_server_that_rejects_the_effort_keeps_the_other_fields(client, chat, office):
    office.answers.append((400, "reasoning_effort should be 'low', 'medium' or 'high'"))
    assert client.ask(chat, "Go").text == client.ask(chat, "Again").text == "From afar."
    assert ["reasoning_effort" in body for body in office.bodies] == [True, False, False]
    assert all("chat_template_kwargs" in body for body in office.bodies)


def test_a_strict_server_is_sent_the_plain_request(client, chat, office):
    office.answers += [(400, "Unrecognized request argument")] * 2
    assert client.ask(chat, "Go").text == "From afar."
    assert set(office.bodies[-1]) == {"model", "messages", "stream", "max_tokens", "temperature"}


def test_an_embedding_model_is_not_the_first_choice(office):
    office.models = [{"id": "text-embedding-nomic"}, {"id": "large"}]
    assert office_server.contact(office.address, "", Policy()).models[0] == "large"


def test_a_first_summary_sends_no_empty_request(client, office):
    assert client.summarize(("report.txt", report(1500))).finish == "stop"
    assert office.bodies and all(body["messages"] for body in office.bodies)


def test_a_count_that_shows_dropped_messages_is_not_believed(client, chat, office):
    office.answers += [events("Yes.", prompt_tokens=size) for size in (1300, 2600, 3900, 3900)]
    for _ in range(3):
        client.ask(chat, "word " * 1000)
    caught = client.end_of(client.send(chat, "word " * 1000))
    assert "skipped part of the text" in str(caught.error) and caught.message.text == "Yes."
    reply = client.end_of(client.try_again(chat, caught.message)).message
    assert reply.memory_from and reply.stats.context_size == 3900
    assert len(office.bodies[-1]["messages"]) < len(office.bodies[-2]["messages"])


@pytest.mark.parametrize(
    ("text", "counted"), [("word " * 3000, 2000), ("word " * 4000, 4096), ("文" * 6000, 1900)]
)
def test_one_message_that_was_cut_is_reported(client, chat, office, text, counted):
    office.answers.append(events("Yes.", prompt_tokens=counted))
    assert "skipped part of the text" in str(client.end_of(client.send(chat, text)).error)


@pytest.fixture(params=["gemma-4", "qwen35", "llama-bpe"])
def vocabulary(request):
    runtime.start()
    parameters = llama_cpp.llama_model_default_params()
    parameters.vocab_only = True
    path = llama_source() / f"models/ggml-vocab-{request.param}.gguf"
    model = llama_cpp.llama_model_load_from_file(bytes(path), parameters)
    yield LlamaVocabulary(model)
    llama_cpp.llama_model_free(model)


def test_no_real_tokenizers_count_is_taken_for_a_cut(vocabulary):
    samples = [
        "It's the tenant's rent, isn't it? I do, or I do not.",
        "| 1 | 2 | - | - |\n|---|---|",
        "我们已经收到了您的来信，非常感谢您的支持。",
        "ありがとうございます。よろしくお願いいたします。",
        "मैं आपका पत्र पाकर बहुत खुश हूँ और",
        "a a a a of the of the",
        "    \n\n\n    ",
    ]

    @settings(max_examples=25)
    @given(st.lists(st.tuples(st.sampled_from(samples), st.integers(1, 60)), min_size=1))
    def check(parts):
        chat, counted, detector = [], 0, TruncationDetector()
        for sample, times in parts:
            chat.append(f"{sample} " * times)
            counted += len(vocabulary.tokenize(chat[-1], markers=False))
            assert not detector.was_cut(Prompt((), turns=tuple(turns(*chat))), counted)

    check()
