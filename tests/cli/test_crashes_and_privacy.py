import os
import signal
import stat
import subprocess
import sys
from contextlib import suppress

import pytest

from hearthside.storage.crash_records import CrashRecords
from support.commands import COMMAND, as_json, run
from support.driving import bytes_on_disk
from support.prose import report
from support.sample_documents import saved, scan
from support.speech import RECORDINGS
from support.tiny_models import write_tiny_model

posix = pytest.mark.skipif(sys.platform == "win32", reason="signals and modes")
# It has no network at all, so every try at a connection or a name is counted as having no route.
OFFLINE = ["unshare", "--map-root-user", "--net", "sh", "-c"]
TRIES = "cat /proc/net/snmp /proc/net/snmp6"


def can_go_offline():
    with suppress(OSError):
        return not subprocess.call([*OFFLINE, "true"])
    return False


def tries_at_the_network(*commands):
    script = " && ".join(
        f"{subprocess.list2cmdline(map(str, each))} >/dev/null" for each in commands
    )
    lines = subprocess.check_output([*OFFLINE, f"{script} && {TRIES}"], text=True).splitlines()
    names, values = (line.split() for line in lines[:2])
    over_ipv6 = sum(int(line.split()[1]) for line in lines if line.startswith("Ip6OutNoRoutes"))
    return int(values[names.index("OutNoRoutes")]) + over_ipv6


@pytest.mark.skipif(not can_go_offline(), reason="needs Linux with user namespaces")
def test_nothing_opens_a_connection(installed, whisper, tmp_path, hub):
    (tmp_path / "scan.png").write_bytes(saved(scan("The lease ends in March."), format="PNG"))
    brief = ("--max-tokens", 8)
    assert not tries_at_the_network(
        [*COMMAND, "doctor", "--self-test", *brief],
        [*COMMAND, "summarize", tmp_path / "scan.png", "--output", tmp_path / "a.pdf", *brief],
        [*COMMAND, "summarize", RECORDINGS / "line.mp4", *brief],
        [*COMMAND, "rewrite", "plain", tmp_path / "a.pdf", "--output", tmp_path / "a.docx"],
        [*COMMAND, "chats", "backup", "--output", tmp_path / "all.zip"],
    )
    # The same count does see a download, which is aimed at this test's own hub.
    assert tries_at_the_network(["!", *COMMAND, "models", "get", "smollm2-360m"])


@posix
def test_data_is_its_owners_alone_and_an_export_is_as_usual(tiny_model, folders, tmp_path):
    usual = os.umask(0o022)
    try:
        run("models", "add", tiny_model)
        chat = as_json("ask", "Hello", "--max-tokens", 3)["chat"]
        run("chats", "export", chat, "--output", tmp_path / "chat.md")
    finally:
        os.umask(usual)
    inside = [folders.home, *folders.home.rglob("*")]
    assert len(inside) > 10 and not [each for each in inside if each.stat().st_mode & 0o077]
    assert stat.S_IMODE((tmp_path / "chat.md").stat().st_mode) == 0o644


def test_a_private_question_leaves_nothing(tiny_model, folders):
    words = ("--private", "--file", "-", "--model", tiny_model, "--max-tokens", 30)
    answer = as_json("ask", "Zeppelin?", *words, stdin=b"The Zeppelin is sold.")
    assert answer["answer"] and b"eppelin" not in bytes_on_disk(folders.home)
    assert as_json("chats", "list") == [] and not list(folders.home.glob("caches/*"))


def test_chats_go_to_a_file_and_come_back(tiny_model, tmp_path, monkeypatch):
    chat = as_json("ask", "Hello", "--model", tiny_model, "--max-tokens", 3)["chat"]
    shown = as_json("chats", "show", chat)
    assert as_json("chats", "backup", "--output", tmp_path / "all.zip")["chats"] == 1
    monkeypatch.setenv("HEARTHSIDE_HOME", str(tmp_path / "other"))
    assert as_json("chats", "restore", tmp_path / "all.zip") == {"restored": 1, "already_here": 0}
    assert as_json("chats", "show", chat) == shown


def test_a_model_that_aborts_llama_cpp_takes_only_the_child_down(tmp_path):
    path = write_tiny_model(tmp_path / "bad.gguf")
    data, key = bytearray(path.read_bytes()), b"<0x41>"
    # Two tokens with one spelling, which llama.cpp asserts against.
    data[data.index(key) : data.index(key) + len(key)] = b"<0x42>"
    path.write_bytes(data)
    assert "crashed when it was tried" in run("ask", "A", "--model", path, status=3)[1]


def test_a_model_with_damaged_weights_is_named(tiny_model, tmp_path):
    data = tiny_model.read_bytes()
    (path := tmp_path / "bad.gguf").write_bytes(data[:-200_000] + b"\xff" * 200_000)
    assert "when it was tried" in run("ask", "Hi", "--model", path, status=3)[1]


@posix
def test_a_native_crash_in_mid_reply_makes_the_model_suspect_until_it_loads(installed, folders):
    words = [*COMMAND, "ask", f"Go on with this: {report(60)}", "--temperature", "2"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, bufsize=0) as process:
        process.stdout.read(12)
        process.send_signal(signal.SIGSEGV)
    assert process.returncode == -signal.SIGSEGV
    assert CrashRecords(folders.home).is_suspect(installed.path)
    run("ask", "Hi", "--max-tokens", 1)
    assert not CrashRecords(folders.home).is_suspect(installed.path)


@pytest.mark.parametrize("has_a_file", [False, True])
def test_a_chat_that_is_erased_while_a_command_uses_it_stays_erased(
    installed, folders, tmp_path, has_a_file
):
    (note := tmp_path / "note.txt").write_text("The Zeppelin leaves at noon.")
    chat_id = as_json("ask", "Zeppelin", "--max-tokens", "3", *["--file", note] * has_a_file)[
        "chat"
    ]
    words = ["ask", "And then?", "--chat", chat_id, "--file", "-", "--max-tokens", "3"]
    with subprocess.Popen([*COMMAND, *words], stdin=subprocess.PIPE, stderr=subprocess.PIPE) as ask:
        # More than a pipe holds, so this returns only once the command has opened the chat.
        ask.stdin.write(b"And then it rained." + b" " * 200_000)
        ask.stdin.flush()
        run("chats", "delete", chat_id)
        _, told = ask.communicate()
    assert ask.returncode == 3 and b"deleted while it was in use" in told
    assert as_json("chats", "list") == [] and b"eppelin" not in bytes_on_disk(folders.home)
