"""The commands for remembered folders."""

import shutil

import pytest

from support.commands import as_json, run
from support.remembered import OFFICE, write


@pytest.fixture
def place(tmp_path):
    return write(tmp_path / "Office", OFFICE | {"mail.pst": "x"})


def test_a_folder_is_added_updated_listed_and_removed(place, folders):
    added = as_json("folders", "add", place)
    assert [added[key] for key in ("name", "path", "files", "read_now")] == [
        *("Office", str(place), 5, 5)
    ]
    assert [gap["file"] for gap in added["unread"]] == ["mail.pst"]
    write(place, {"new.txt": "New."})
    assert as_json("folders", "update")["read_now"] == 1
    assert (
        "Another folder"
        in run("folders", "add", place / "minutes", "--name", "office", status=3)[1]
    )
    run("folders", "add", place / "minutes", "--name", "Board")
    shutil.rmtree(place / "minutes")
    board, office = as_json("folders", "update")
    assert (board["files"], "out of reach" in board["fault"], office["files"]) == (2, True, 4)
    assert "out of reach" in run("folders", "update", "Board", status=3)[1]
    run("folders", "remove", "board")
    assert [each["name"] for each in as_json("folders", "list")] == ["Office"]
    assert len(list(folders.indexes.iterdir())) == 2


def test_a_question_draws_only_on_the_folders_that_it_names(place, smollm2_135m):
    run("folders", "add", place)
    ask = ("ask", "How many days of annual leave can I carry over?", "--max-tokens", 1)
    ask += ("--model", smollm2_135m.path)
    assert as_json(*ask)["sources"] == []
    first = as_json(*ask, "--folder", "Office")
    again = as_json(*ask, "--chat", first["chat"])
    assert first["sources"][0]["file"] == again["sources"][0]["file"] == "Handbook.txt"
    (place / "Handbook.txt").write_text("Nothing is carried over.")
    assert "Handbook.txt" in run("chats", "show", first["chat"])[1]
    assert "folders list" in run(*ask, "--folder", "Nowhere", status=3)[1]


def test_policy_provides_folders_and_forbids_others(place, policy, folders):
    run("folders", "add", place / "minutes")
    policy(f"own_folders = false\nfolders = {{ Suppliers = '{place / 'suppliers'}' }}")
    provided = as_json("folders", "update")
    assert (provided["name"], provided["files"], provided["provided"]) == ("Suppliers", 2, True)
    assert len(list(folders.indexes.glob("*.sqlite"))) == 1
    assert "organization" in run("folders", "add", place, status=3)[1]
    assert "organization" in run("folders", "remove", "Suppliers", status=3)[1]
    assert as_json("doctor")["policy"]["folders"] == {"Suppliers": str(place / "suppliers")}
    policy("folders = ['relative']")
    assert "cannot be used" in run("folders", "add", place, status=3)[1]
    policy("")
    assert [each["name"] for each in as_json("folders", "list")] == ["minutes"]
