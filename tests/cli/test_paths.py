"""Paths that are long, deep, circular or not UTF-8."""

import re
import shutil
import sys

import pytest

from hearthside.attachments.input_files import InputFile, gather
from hearthside.chat.export.files import open_atomically, suggested_name
from support.commands import as_json, run

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="others refuse such names")

# “Büro”, as an old archive or a share in Latin-1 spells it.
LATIN_1 = b"B\xfcro".decode(errors="surrogateescape")
RENT = "The rent is 900 euros."


@pytest.fixture
def ask(tiny_model):
    return lambda *words: as_json("ask", "Rent?", "--model", tiny_model, "--max-tokens", 1, *words)


def test_the_longest_name_is_saved(ask, tmp_path):
    (folder := tmp_path / "out").mkdir()
    chat, names = ask()["chat"], ["x" * 252 + ".md", "約" * 83 + ".zip"]
    run("chats", "export", chat, "--output", folder / names[0])
    run("chats", "backup", "--output", folder / names[1])
    assert sorted(file.name for file in folder.iterdir()) == names


@pytest.mark.parametrize(
    ("name", "words"),
    [("x" * 253 + ".md", "shorter name"), ("folder.md", "is a folder"), ("loop/a.md", "folder")],
    ids=["too long", "a folder", "a loop"],
)
def test_a_file_that_cannot_be_saved_is_refused_before_any_work(tmp_path, name, words):
    (tmp_path / "folder.md").mkdir()
    (tmp_path / "loop").symlink_to("loop")
    assert words in run("summarize", "unread.txt", "--output", tmp_path / name, status=3)[1]


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Rent: 900?\nOr  more…", "Rent 900 Or more…"),
        ("𠮷" * 90, "𠮷" * 60),
        ("bill\u202efdp", "billfdp"),
        ("Con.", "Chat"),
        ("???", "Chat"),
        ("Proofread: letter v1.2.docx", "Proofread letter v1 2"),
        ("call.m4a and 1 more", "call and 1 more"),
    ],
    ids=range(7),
)
def test_a_suggested_name_can_be_saved(tmp_path, title, name):
    assert suggested_name(title) == name
    (tmp_path / f"{name}.docx").touch()


def test_two_writers_of_one_file_do_not_mix(tmp_path):
    with open_atomically(tmp_path / "a.txt") as first:
        first.write(b"The first, which is longer.")
        with open_atomically(tmp_path / "a.txt") as second:
            second.write(b"The second.")
    assert (tmp_path / "a.txt").read_bytes() == b"The first, which is longer."


def test_a_home_that_is_not_utf_8_works(tmp_path, tiny_model, monkeypatch):
    monkeypatch.setenv("HEARTHSIDE_HOME", str(home := tmp_path / LATIN_1))
    assert "B\ufffdro" in as_json("models", "add", tiny_model)["path"]
    chat = as_json("ask", "Hi", "--max-tokens", 1)["chat"]
    assert list((home / "backups").iterdir())
    run("chats", "backup", "--output", home / "all.zip")
    run("chats", "delete", chat)
    assert as_json("chats", "restore", home / "all.zip")["restored"] == 1
    assert as_json("doctor")["problems"] == []


def test_names_that_are_not_utf_8_are_read_and_given_as_valid_text(ask, tmp_path, tiny_model):
    (folder := tmp_path / LATIN_1).mkdir()
    (file := folder / f"{LATIN_1}.txt").write_text(RENT)
    (folder / f"{LATIN_1}.pdf").touch()
    assert as_json("read", file)["file"] == "B\ufffdro.txt"
    answer = ask("--file", folder, "--file", folder / f"{LATIN_1}.gone")
    assert [each["file"] for each in answer["unread"]] == ["B\ufffdro.pdf", "B\ufffdro.gone"]
    assert "B\ufffdro.txt" in as_json("chats", "show", answer["chat"])["messages"][0]["files"]
    as_json("chats", "export", answer["chat"], "--output", file)
    assert "Rent?" in file.read_text("utf-8")
    model = shutil.copy(tiny_model, folder / f"{LATIN_1}.gguf")
    added = as_json("models", "add", model, "--in-place")
    run("models", "move", folder)
    assert as_json("ask", "Hi", "--model", added["id"], "--max-tokens", 1)["finish"] == "length"


def test_a_folder_that_is_1100_deep_is_read(tmp_path):
    folders = [tmp_path / "top"]
    while len(folders) <= 1100:
        folders.append(folders[-1] / "d")
    for folder in folders:
        folder.mkdir()
    (deepest := folders[-1] / "lease.txt").write_text(RENT)
    (folders[1] / "z.txt").write_text(RENT)
    try:
        deep, shallow = gather([InputFile.from_path(folders[0])])
    finally:
        deepest.unlink()
        # Python's own removal of a tree would run out of stack.
        for folder in reversed(folders[2:]):
            folder.rmdir()
    assert (deep.source, deep.name, shallow.name) == (deepest, "d/d/…/d/lease.txt", "d/z.txt")


def test_a_link_that_leads_in_a_circle_is_the_users_to_mend(tmp_path, monkeypatch):
    (loop := tmp_path / "loop.gguf").symlink_to("loop.gguf")
    for words in (
        ("read", loop),
        ("summarize", loop),
        ("ask", "Hi", "--model", loop),
        ("ask", "Hi", "--model", "~nobody-at-all/a.gguf"),
        ("models", "add", loop),
        ("models", "move", loop),
        ("chats", "restore", loop),
    ):
        assert ".gguf" in run(*words, status=3)[1]
    monkeypatch.setenv("HEARTHSIDE_HOME", str(loop))
    assert "loop.gguf" in run("chats", "list", status=3)[1]


def test_every_command_wins_over_a_file_of_its_name(tmp_path, monkeypatch):
    choices = run("nonsense", status=2)[1].partition("choose from")[2]
    commands = re.findall(r"[a-z]+", choices)
    assert {"ask", "folders"} <= set(commands)
    monkeypatch.chdir(tmp_path)
    for command in commands:
        (tmp_path / command).mkdir()
        assert run(command, "--help")[0].startswith("usage: hearthside")
