"""Commands whose stdout or stderr is closed, full, or a terminal."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from hearthside.cli.console import Console
from support.commands import COMMAND, as_json, run

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses /dev/full and terminals")

# Sets the terminal's title, clears its screen, and shows “009” as “900”.
TRICKS = "\x1b]0;Title\x07\x9b2J \u202e009\u202c \u2067x\u2069"
OBEYED = set("\x1b\x07\x9b\u202e\u202c\u2067\u2069")


@contextmanager
def broken(fault):
    if fault == "full":
        with Path("/dev/full").open("wb") as full:
            yield full
        return
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        yield pipe


def status_with(stream, fault, *words):
    streams = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with broken(fault) as streams[stream]:
        return subprocess.run([*COMMAND, *map(str, words)], **streams).returncode


def on_a_terminal(*words, columns=200):
    """Returns all that a command sends to a terminal."""
    import termios

    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, columns))
    shown = b""
    with subprocess.Popen([*COMMAND, *map(str, words)], stdout=theirs, stderr=theirs):
        os.close(theirs)
        with suppress(OSError):  # How a terminal says that the command has ended.
            while data := os.read(ours, 4096):
                shown += data
    os.close(ours)
    return shown.decode()


@pytest.fixture
def letter(tmp_path):
    (path := tmp_path / "letter.txt").write_text("The rent is 900 euros. It is due in March.")
    return path


@pytest.mark.parametrize(
    ("words", "name", "stream", "fault", "status"),
    [
        (("summarize",), "out.md", "stdout", "closed", 0),
        (("summarize",), "out.md", "stdout", "full", 3),
        (("summarize",), "out.md", "stderr", "closed", 0),
        (("rewrite", "proofread"), "out.txt", "stdout", "closed", 0),
        (("translate", "--to", "fr"), "out.txt", "stderr", "full", 0),
        (("size", "--users", 1, "--requests", 1), "out.json", "stdout", "closed", 0),
    ],
)
def test_the_file_is_saved_whatever_becomes_of_the_streams(
    letter, tiny_model, tmp_path, words, name, stream, fault, status
):
    # A context past the model's limit brings a warning on stderr, before any work is done.
    flags = ("--model", tiny_model, "--max-tokens", 80, "--context", 2**20)
    output = tmp_path / name
    assert status_with(stream, fault, *words, letter, *flags, "--output", output) == status
    assert output.read_text("utf-8")


def test_a_reply_that_nobody_reads_is_stored_whole(tiny_model):
    words = ("ask", "Hi", "--model", tiny_model, "--max-tokens", 1500, "--temperature", 0)
    assert status_with("stdout", "closed", *words) == 0
    (chat,) = as_json("chats", "list")
    assert as_json("chats", "show", chat["id"])["messages"][1]["finish"] == "length"


def test_a_private_reply_that_nobody_reads_is_stopped(tiny_model):
    words = ("ask", "Hi", "--private", "--model", str(tiny_model), "--temperature", "0")
    with broken("closed") as pipe:
        done = subprocess.run([*COMMAND, *words], stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr.splitlines()[-1]) == (0, b"Stopped.")


@pytest.mark.parametrize("fault", ["closed", "full"])
def test_with_no_stderr_a_model_is_fetched_and_a_refusal_keeps_its_code(hub, tiny_model, fault):
    hub.publish("maker/tiny", {"tiny-Q4_0.gguf": tiny_model.read_bytes()})
    assert status_with("stderr", fault, "models", "get", "maker/tiny") == 0
    assert any(model["installed"] for model in as_json("models", "list"))
    assert status_with("stderr", fault, "chats", "show", "none") == 3
    assert status_with("stderr", fault) == 3


def test_help_that_cannot_be_written_ends_like_any_result():
    assert [status_with("stdout", fault, "--help") for fault in ("closed", "full")] == [0, 3]


@pytest.fixture
def tricky(tmp_path):
    # With less ordinary text, it would be taken for a binary file.
    text = f"# Rent {TRICKS}\n\nIt is {TRICKS} euros.\n\n" + "Le loyer est dû. " * 100
    (path := tmp_path / f"{TRICKS}.md").write_text(text, "utf-8")
    return path


def test_nothing_reaches_a_terminal_that_it_would_obey(tricky):
    for words, expected in (
        (("read", tricky), "Read Rent"),
        (("read", tricky, "--json"), "euros"),
        (("read", tricky.with_suffix(".gone")), "Could not read"),
        (("chats", "list", TRICKS), "unrecognized arguments"),
    ):
        shown = on_a_terminal(*words)
        assert expected in shown and "009" in shown and not OBEYED & set(shown)


def test_json_and_pipes_keep_their_text(tricky):
    piped = as_json("read", tricky)
    assert piped["file"] == tricky.name and "\u202e009\u202c" in run("read", tricky)[0]
    assert json.loads(on_a_terminal("read", tricky, "--json").split("\r")[-2]) == piped


def test_the_progress_line_is_one_line_of_the_terminal(monkeypatch):
    import termios

    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 21))
    with os.fdopen(theirs, "w", encoding="utf-8") as terminal:
        monkeypatch.setattr(sys, "stderr", terminal)
        Console(as_json=False).status("Read\nsheet\t" + "表" * 50)
        assert os.read(ours, 4096).decode() == "\rRead sheet 表表表表…"
    os.close(ours)
