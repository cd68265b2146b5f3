"""`serve`, `size` and an office server, over real HTTP with a real model."""

import html
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import openai
import pytest

from benchmarks import peers
from support.commands import COMMAND, as_json, run
from support.prose import report

CAPITAL = [{"role": "user", "content": "What is the capital of France?"}]
ROW = {
    "users",
    "first_token_s_p50",
    "first_token_s_p95",
    "tok_s_per_user",
    "tok_s_total",
    "measured",
}


@pytest.fixture(scope="module")
def served(smollm2_135m, tmp_path_factory):
    home = {"HEARTHSIDE_HOME": str(tmp_path_factory.mktemp("served"))}
    words = ["serve", "--port", "0", "--json", "--context", "2048", "--model", smollm2_135m.path]
    with subprocess.Popen(
        [*COMMAND, *words], env=os.environ | home, stdout=subprocess.PIPE
    ) as server:
        yield json.loads(server.stdout.readline())
        server.terminate()
    assert server.returncode == 0


@pytest.fixture
def create(served):
    with openai.OpenAI(base_url=served["url"], api_key=served["key"], max_retries=0) as client:
        assert [model.id for model in client.models.list()] == [served["model"]]
        usual = {"model": served["model"], "messages": CAPITAL, "temperature": 0, "max_tokens": 12}
        yield lambda **changes: client.chat.completions.create(**usual | changes)


@pytest.fixture(scope="module")
def llama_server():
    return peers.llama_server()


@pytest.fixture
def document(tmp_path):
    # A name that HTML must escape. Windows allows no angle brackets in one.
    path = tmp_path / ("R&D report.txt" if sys.platform == "win32" else "<b>report.txt")
    path.write_text(report(900))
    return path


def test_the_openai_client_gets_the_same_reply_whole_and_streamed(create):
    whole = create()
    *chunks, last = create(stream=True, stream_options={"include_usage": True})
    text = whole.choices[0].message.content
    assert "Paris" in text and len(chunks) > 3
    assert "".join(chunk.choices[0].delta.content or "" for chunk in chunks) == text
    assert last.usage.completion_tokens == whole.usage.completion_tokens
    assert create(stop="Paris").choices[0].message.content == text.partition("Paris")[0]


def test_requests_at_once_are_written_side_by_side(create):
    essay = [{"role": "user", "content": "Write a long essay on bees, with many examples."}]
    with closing(
        create(messages=essay, max_tokens=1500, stream=True, temperature=1, seed=1)
    ) as long:
        next(iter(long))
        with ThreadPoolExecutor(3) as pool:
            replies = list(pool.map(lambda _: create().choices[0].message.content, range(3)))
        assert all("Paris" in reply for reply in replies)


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"messages": [{"role": "user", "content": "word " * 3000}]}, "context_length_exceeded"),
        ({"n": 2}, "unsupported_parameter"),
        ({"temperature": -1}, "invalid_request"),
    ],
)
def test_what_cannot_be_done_is_refused_in_the_protocols_words(create, changes, code):
    with pytest.raises(openai.BadRequestError) as refusal:
        create(**changes)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Authorization": "Bearer wrong"}, 401),
        ({"Host": "elsewhere.example"}, 403),
        ({"Origin": "https://elsewhere.example"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_only_a_program_here_with_the_key_is_answered(served, headers, status):
    address = urlsplit(served["url"])
    assert address.hostname == "127.0.0.1"
    with closing(HTTPConnection(address.netloc)) as connection:
        headers = {"Authorization": f"Bearer {served['key']}"} | headers
        connection.request("GET", "/v1/models", headers=headers)
        assert connection.getresponse().status == status


def test_policy_forbids_serving_and_fixes_or_forbids_the_server(policy, office, document):
    policy("serve = false\noffice_server = false")
    assert "local API off" in run("serve", status=3)[1]
    assert "no office server" in run("size", document, "--server", office.address, status=3)[1]
    policy(f'office_server = "{office.address}"')
    assert "only its own" in run("models", "connect", office.address + "2", status=3)[1]
    assert as_json("ask", "Hi", "--model", "office-server")["text"] == "From afar."


def test_size_follows_the_contract_and_writes_a_report(installed, document, tmp_path):
    flags = (
        "--summaries",
        10,
        "--requests",
        2,
        "--max-tokens",
        12,
        "--min-speed",
        0.1,
        "--max-wait",
        9999,
    )
    sized = as_json("size", document, "--users", "1,2,3", *flags, "--output", tmp_path / "r.html")
    assert all(row.keys() >= ROW for row in sized["rows"])
    assert [(row["users"], row["measured"]) for row in sized["rows"]] == [
        *((users, True) for users in (1, 2, 3)),
        *((users, False) for users in (5, 6)),
    ]
    assert sized["comfortable_users"] == 3 and sized["projection_check"]["users"] == 3
    assert max(row["most_reused_tokens"] for row in sized["rows"]) < 12
    page = (tmp_path / "r.html").read_text("utf-8")
    assert page.count("<svg") == 2 and "(projected)" in page and html.escape(document.name) in page
    assert "<script" not in page and "src=" not in page and "href=" not in page


def test_chat_summaries_and_sizing_work_through_llama_server(
    llama_server, smollm2_135m, document, monkeypatch
):
    flags = "--api-key secret --ctx-size 4096 --parallel 2"
    with closing(peers.Server("office", smollm2_135m.path, flags).start()) as server:
        address, remote = f"http://127.0.0.1:{server.port}", ("--model", "office-server")
        monkeypatch.setenv("HEARTHSIDE_SERVER_KEY", "secret")
        run("models", "connect", address)
        out, said = run("ask", CAPITAL[0]["content"], *remote, "--temperature", 0, "--json")
        assert "Paris" in json.loads(out)["text"] and "sent to the office server" in said
        summary = as_json("summarize", document, *remote, "--max-tokens", 30)
        assert summary["coverage"]["words_read"] == summary["coverage"]["words"]
        assert summary["stats"]["device"] == "server"
        brief = ("--users", "1,2", "--requests", 1, "--max-tokens", 8)
        sized = as_json("size", document, "--server", address, *brief)
        assert [row["tok_s_total"] > 0 for row in sized["rows"]] == [True, True]
        monkeypatch.setenv("HEARTHSIDE_SERVER_KEY", "wrong")
        assert "did not accept the key" in run("ask", "Hi", *remote, status=3)[1]
