"""`compare`, which needs no model."""

import pytest

from support.commands import as_json, run
from support.office_files import plain_docx
from support.tracked_changes import revised_words


@pytest.fixture
def versions(tmp_path):
    old, new = tmp_path / "b.docx", tmp_path / "a.txt"
    old.write_bytes(plain_docx("The fee is £200 a year.", "It is paid in May."))
    new.write_text("The fee is £150 a year.\nIt is paid in May.\nAsk us for more.", "utf-8")
    return old, new


def test_it_follows_the_contract(versions, tmp_path):
    done = as_json("compare", *versions, "--output", tmp_path / "changes.docx")
    keys = ("kind", "old", "new", "old_place", "new_place")
    assert [tuple(each[key] for key in keys) for each in done["changes"]] == [
        ("changed", "£200", "£150", "paragraphs 1–2", "lines 1–3"),
        ("added", "", "Ask us for more.", None, "lines 1–3"),
    ]
    assert done["unread"] == [] and as_json("chats", "list") == []
    assert revised_words((tmp_path / "changes.docx").read_bytes(), "del") == ["£200"]


def test_a_file_is_the_same_as_itself(versions):
    assert run("compare", versions[0], versions[0])[0].startswith("No change was found")


@pytest.mark.parametrize("command", ["compare", "rewrite"])
def test_an_original_is_not_replaced_unasked(versions, command):
    old, new = versions
    before = old.read_bytes()
    words = ("compare", old, new) if command == "compare" else ("rewrite", "proofread", old)
    assert "--overwrite" in run(*words, "--output", old, status=3)[1]
    assert old.read_bytes() == before


def test_a_version_that_cannot_be_read_is_named(versions, tmp_path):
    assert "gone.pdf" in run("compare", versions[0], tmp_path / "gone.pdf", status=3)[1]
