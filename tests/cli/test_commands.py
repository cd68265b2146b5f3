"""The commands as scripts use them: in a process of their own, with no screen."""

import json
import os
import signal
import socket
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from hearthside.cli.main import run_command
from support.commands import COMMAND, STATS, as_json, run
from support.driving import bytes_on_disk, install_model
from support.tiny_models import write_tiny_model

ESSAY = ["ask", "Write a very long essay about rivers.", "--temperature", "1", "--seed", "1"]


def test_the_starter_knows_the_capital_of_france_by_id_and_by_path(folders, smollm2_360m):
    install_model(folders, smollm2_360m.path, "smollm2-360m")
    for model in ("smollm2-360m", smollm2_360m.path):
        out, err = run(
            "ask", "--model", model, "--temperature", 0, "What is the capital of France?"
        )
        assert "Paris" in out
        assert err == ""


def test_a_chat_that_is_continued_is_not_read_again(smollm2_135m, folders):
    model = ["--model", smollm2_135m.path, "--max-tokens", 12, "--temperature", 0]
    first = as_json("ask", "Tell me about rivers. " * 30, *model)
    second = as_json("ask", "And lakes?", "--chat", first["chat"], *model)
    assert second["stats"]["reused_tokens"] >= first["stats"]["context_used"] - 1
    assert list((folders.home / "caches").iterdir())
    run("chats", "delete", first["chat"])
    assert not list((folders.home / "caches").iterdir())


def test_a_chat_from_first_question_to_deletion(installed, folders, tmp_path):
    question = "My parrot is called Zyzzyva 🦜. Say hello to her."
    first = as_json("ask", "-", "--system", "Be kind.", "--max-tokens", 8, stdin=question.encode())
    chat, stats = first["chat"], first["stats"]
    assert first.keys() == {
        "chat",
        "text",
        "answer",
        "choices",
        "found",
        "warnings",
        "sums",
        "finish",
        "sources",
        "unread",
        "stats",
    }
    assert stats.keys() >= STATS and first["found"] is None and first["warnings"] == []
    assert stats["context_used"] == stats["prompt_tokens"] + stats["output_tokens"]
    assert stats["load_s"] > 0

    second = as_json("ask", "Again", "--chat", chat, "--max-tokens", 1, "--context", 300)
    assert (second["chat"], second["finish"]) == (chat, "length")
    assert second["stats"]["prompt_tokens"] > stats["context_used"]
    assert second["stats"]["context_size"] == 300

    listing = [{"id": chat, "title": "My parrot is called Zyzzyva 🦜. Say hello to her"}]
    assert as_json("chats", "list") == as_json("chats", "search", "zyzzy") == listing
    assert json.loads(run("--json", "chats", "search", "walrus")[0]) == []
    shown = as_json("chats", "show", chat)
    assert [(each["role"], each["text"], each["finish"]) for each in shown["messages"]] == [
        ("user", question, None),
        ("assistant", first["text"], first["finish"]),
        ("user", "Again", None),
        ("assistant", second["text"], "length"),
    ]
    for name in ("chat.md", "chat.json"):
        run("chats", "export", chat, "--output", tmp_path / name)
        assert question in (tmp_path / name).read_text("utf-8")
    assert ".md" in run("chats", "export", chat, "--output", tmp_path / "a.xyz", status=3)[1]
    assert (
        "Could not save"
        in run("chats", "export", chat, "--output", tmp_path / "no/a.md", status=3)[1]
    )

    run("chats", "delete", chat)
    assert "no chat" in run("chats", "show", chat, status=3)[1]
    installed.path.unlink()
    assert b"yzzyva" not in bytes_on_disk(folders.home)


@pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals")
@pytest.mark.parametrize(
    ("ending", "finish"), [("SIGINT", "cancelled"), ("SIGKILL", "interrupted")]
)
def test_a_reply_that_is_cut_off_is_stored_as_far_as_it_got(tiny_model, ending, finish):
    # Random weights never end a reply; a large context keeps them writing until the signal.
    endless = write_tiny_model(tiny_model.with_name("endless.gguf"), context=65536)
    words = [*ESSAY, "--model", endless, "--context", "65536", "--max-tokens", "60000"]
    # A test run that was started in the background would hand down an ignored SIGINT.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen([*COMMAND, *words], stdout=subprocess.PIPE, preexec_fn=listen) as process:
        start = process.stdout.read(1).decode()
        (chat,) = as_json("chats", "list")
        process.send_signal(getattr(signal, ending))
        process.stdout.read()
    question, reply = as_json("chats", "show", chat["id"])["messages"]
    assert (question["text"], reply["finish"]) == (ESSAY[1], finish)
    assert reply["text"].startswith(start)


def test_commands_can_write_at_the_same_time(tiny_model):
    with ThreadPoolExecutor() as pool:
        words = ("--model", tiny_model, "--max-tokens", 3)
        replies = list(pool.map(lambda number: as_json("ask", f"Q{number}", *words), range(3)))
    assert {chat["id"] for chat in as_json("chats", "list")} == {each["chat"] for each in replies}


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (None, "is missing"),
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: b"PK\3\4 something else", "not a GGUF model"),
        (lambda data: b"<!DOCTYPE html><p>Blocked", "web page"),
        (lambda data: b"", "empty"),
    ],
)
def test_a_bad_model_file_is_named_and_nothing_is_stored(tiny_model, tmp_path, content, words):
    path = tmp_path / "bad.gguf"
    if content:
        path.write_bytes(content(tiny_model.read_bytes()))
    for command in (("ask", "Hello", "--json", "--model"), ("models", "add")):
        message = run(*command, path, status=3)[1]
        assert words in message
        assert "bad.gguf" in message
    assert as_json("chats", "list") == []


def test_an_empty_or_oversized_prompt_leaves_the_chat_as_it_was(tiny_model):
    ask = ("ask", "--model", tiny_model, "--max-tokens", 2)
    chat = as_json(*ask, "Hello")["chat"]
    before = as_json("chats", "show", chat)
    ask += ("--chat", chat, "--system", "New rules")
    assert "empty" in run(*ask, "  ", status=3)[1]
    assert "too long" in run(*ask, "-", stdin=b"word " * 1_000_000, status=3)[1]
    assert "not UTF-8" in run(*ask, "-", stdin=b"caf\xe9", status=3)[1]
    assert as_json("chats", "show", chat) == before


def test_with_no_model_and_no_network_ask_says_what_it_wanted(monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{closed.getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        message = run("ask", "Hello", status=3)[1]
    for words in ("the starter", "726 MB", "hearthside models get", "could not be reached"):
        assert words in message


@pytest.mark.parametrize(
    "words",
    [
        ["ask"],
        ["ask", "Hi", "--temperature", "nan"],
        ["ask", "Hi", "--context", "0"],
        ["ask", "Hi", "--max", "5"],
        ["chats"],
        ["chats", "export", "id"],
        ["nonsense"],
    ],
)
def test_wrong_usage_exits_2(words, capsys):
    with pytest.raises(SystemExit) as stopped:
        run_command(words, None, None)
    assert stopped.value.code == 2
    assert "usage:" in capsys.readouterr().err


def test_the_library_from_adding_a_file_to_removing_it(tiny_model):
    added = as_json("models", "add", tiny_model)
    listed = as_json("models", "list")
    assert [model["id"] for model in listed if model["installed"] and model["default"]] == ["tiny"]
    assert sum(model["recommended"] for model in listed) == 1
    assert as_json("ask", "Hi", "--max-tokens", 3)["stats"]["output_tokens"] == 3
    assert as_json("models", "verify", "tiny")["ok"]
    with Path(added["path"]).open("r+b") as file:
        file.seek(-4, os.SEEK_END)
        file.write(b"oops")
    assert "damaged" in run("models", "verify", "tiny", status=3)[1]
    run("models", "remove", "tiny")
    assert tiny_model.exists()
    for action in ("get", "verify", "remove"):
        assert "“../tiny”" in run("models", action, "../tiny", status=3)[1]
    assert not any(model["installed"] for model in as_json("models", "list"))


def test_get_offers_the_next_model_and_ask_fetches_the_starter(
    hub, tiny_model, monkeypatch, capsys
):
    for name in ("best", "refused-too", "starter"):
        hub.offer(name, tiny_model.read_bytes())
    hub.refused = {"best", "refused-too"}
    monkeypatch.setattr("hearthside.features.models.manager.load_catalog", lambda: hub.catalog)
    assert run_command(["models", "get", "best"], None, None) == 3
    assert "hearthside models get starter" in capsys.readouterr().err
    assert run_command(["ask", "Hello", "--max-tokens", "4"], None, None) == 0
    assert len(capsys.readouterr().out) == len("four\n")
    requests = len(hub.requests)
    assert run_command(["models", "get", "starter"], None, None) == 0
    assert len(hub.requests) == requests


def test_doctor_describes_the_computer_even_with_a_store_that_will_not_open(folders):
    report = as_json("doctor")
    assert report["folders"]["home"] == str(folders.home)
    assert report["cpu"]["features"]
    assert report["devices"][-1]["kind"] == "cpu"
    with closing(sqlite3.connect(folders.store)) as connection:
        connection.execute("PRAGMA user_version = 999")
    done = subprocess.run([*COMMAND, "doctor"], capture_output=True, encoding="utf-8")
    assert (done.returncode, "CPU features" in done.stdout) == (3, True)
    assert "newer version" in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="uses /dev/full")
def test_output_to_a_full_disk_is_the_users_to_mend():
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run(
            [*COMMAND, "chats", "list", "--json"], stdout=full, stderr=subprocess.PIPE
        )
    assert (done.returncode, b"the disk is full" in done.stderr) == (3, True)


def test_commands_do_not_load_qt(tiny_model, monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    imports = run("ask", "Hi", "--model", tiny_model, "--max-tokens", 1)[1]
    assert "llama_cpp" in imports
    assert "PySide6" not in imports


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")
def test_the_window_with_no_screen_points_to_the_commands():
    assert "no screen" in run(status=3)[1]
