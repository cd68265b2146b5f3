"""The local API's limits, over real HTTP with a scripted model."""

import threading

import openai
import pytest

from hearthside.features.api_server.job import CompletionJob
from hearthside.features.api_server.server import ApiServer
from support.downloads import llama_source
from support.scripted import CHATML


@pytest.fixture
def ask(client):
    """Call it with each message's role, for the reply's text."""
    with (
        ApiServer(0, "key", "test", client.options, client.app.submit) as server,
        openai.OpenAI(base_url=server.url, api_key="key", max_retries=0, timeout=60) as api,
    ):

        def ask(*roles, text="x"):
            messages = [{"role": role, "content": text} for role in roles]
            # Past the client's own checks, which take seconds for so many.
            body = {"messages": messages}
            reply = api.chat.completions.create(model="test", messages=[], extra_body=body)
            return reply.choices[0].message.content

        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield ask
        server.shutdown()


def test_a_system_message_may_come_late(ask, script):
    template = llama_source() / "models/templates/Qwen3.5-4B.jinja"
    script.vocabulary.chat_template = template.read_text("utf-8")
    assert ask("system", "user", "assistant", "developer", "user") == "OK."


def test_a_conversation_that_the_template_refuses_is_the_clients_to_change(ask, script):
    refusal = "{% if messages[4] %}{{ raise_exception('two questions at most') }}{% endif %}"
    script.vocabulary.chat_template = refusal + CHATML
    with pytest.raises(openai.BadRequestError, match="two questions at most"):
        ask(*["user", "assistant"] * 3, "user")


@pytest.mark.parametrize("text", ["x", ""])
def test_more_messages_than_the_context_holds_are_refused(ask, text):
    with pytest.raises(openai.BadRequestError) as refusal:
        ask(*["user"] * 20_000, text=text)
    assert refusal.value.code == "context_length_exceeded"
    assert ask("user") == "OK."


def test_more_turns_than_could_fit_are_refused_before_they_are_rendered(ask, script):
    with pytest.raises(openai.BadRequestError, match="far more"):
        ask(*["user", "assistant"] * (script.context // 2), "user")


def test_a_request_whose_job_cannot_report_its_failure_is_still_answered(ask, monkeypatch):
    for method in ("begin", "fail"):
        monkeypatch.setattr(CompletionJob, method, lambda *arguments, **named: 1 / 0)
    with pytest.raises(openai.InternalServerError):
        ask("user")
