"""A remembered folder's index follows its files."""

import os
import random
import shutil
import sqlite3
import sys
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

from hearthside.common.errors import UserError
from hearthside.documents.directory_entries import is_placeholder
from hearthside.documents.reader import DocumentReader
from hearthside.folder_index import scanning
from hearthside.folder_index.lookup import files_with
from hearthside.folder_index.scanning import OutOfReachError
from hearthside.folder_index.watcher import FoldersChanged
from support.driving import bytes_on_disk
from support.remembered import OFFICE, remember, texts, update, write
from support.scripted import PAUSE


@pytest.fixture
def app(client):
    return client.app


@pytest.fixture
def place(tmp_path):
    return tmp_path / "Office #1 100%"


def totals(app, folder):
    return app.remembered.index(folder).totals()


def test_only_what_has_changed_is_read_again(app, place):
    folder = app.remembered.add(write(place))
    before = {file: file.stat().st_mtime_ns for file in place.rglob("*")}
    assert [update(app, folder), update(app, folder)] == [5, 0]
    assert before == {file: file.stat().st_mtime_ns for file in place.rglob("*")}
    (place / "Handbook.txt").rename(place / "minutes/Old handbook.txt")
    shutil.copy(place / "suppliers/Tarnwick.txt", place / "copy.txt")
    os.utime(place / "suppliers/scan0042.txt")
    assert (update(app, folder), totals(app, folder).files) == (0, 6)
    (place / "copy.txt").write_text("Something else.")
    assert update(app, folder) == 1
    assert "cleaning" in texts(app, folder)["suppliers/Tarnwick.txt"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps no time of a file's last change")
def test_an_edit_that_keeps_the_size_and_the_date_is_seen(app, place):
    folder = remember(app, place, {"a.txt": "The fee is 40 pounds."})
    before = (place / "a.txt").stat()
    (place / "a.txt").write_text("The fee is 90 pounds.")
    os.utime(place / "a.txt", ns=(before.st_atime_ns, before.st_mtime_ns))
    update(app, folder)
    assert texts(app, folder) == {"a.txt": "The fee is 90 pounds."}


@pytest.mark.parametrize("seed", range(3))
def test_after_any_changes_the_index_is_what_the_disk_holds(app, place, seed):
    chance, folder = random.Random(seed), remember(app, place, {"first.txt": "First."})
    names = [f"{inside}{number}.txt" for inside in ("", "a/", "a/é ü/") for number in range(3)]
    for _ in range(5):
        for _ in range(chance.randint(1, 5)):
            one, other = (place / each for each in chance.sample(names, 2))
            if one.exists() and chance.random() < 0.6:
                write(place, {other.relative_to(place): ""})
                chance.choice([os.replace, shutil.copy, lambda a, b: (a.unlink(), b.unlink())])(
                    one, other
                )
            else:
                write(place, {one.relative_to(place): f"Text number {chance.randrange(6)}."})
        update(app, folder)
        on_disk = {f.relative_to(place).as_posix(): f.read_text() for f in place.rglob("*.txt")}
        assert texts(app, folder) == on_disk
        index = app.remembered.index(folder)
        for digit in "012345":
            holding = sum(f"number {digit}" in t or n[-5] == digit for n, t in on_disk.items())
            assert len(files_with(index, digit, 99)) == holding


def test_what_cannot_be_read_is_listed_and_not_tried_again(app, place, monkeypatch):
    files = {"a.txt": "Fine.", "talk.pst": "x", "bad.docx": b"PK\x03\x04\0", "~$a.docx": "lock"}
    folder = remember(app, place, files | {".Budget.xlsx.icloud": "stub", "empty.txt": ""})
    reasons = {gap.file: gap.reason for gap in totals(app, folder).unread}
    assert sorted(reasons) == ["Budget.xlsx", "bad.docx", "empty.txt", "talk.pst"]
    assert "cloud" in reasons["Budget.xlsx"] and "damaged" in reasons["bad.docx"]
    monkeypatch.delattr(DocumentReader, "read")
    assert update(app, folder) == 0


@pytest.mark.skipif(sys.platform != "linux", reason="needs pipes, links and bytes for names")
def test_links_pipes_and_odd_names_do_no_harm(app, place):
    write(place, {os.fsdecode(b"caf\xe9.txt"): "Coffee is free."})
    os.mkfifo(place / "pipe")
    (place / "loop").symlink_to(place)
    folder = remember(app, place, {})
    assert [gap.file for gap in totals(app, folder).unread] == ["loop", "pipe"]
    assert [each.title for each in files_with(app.remembered.index(folder), "coff", 9)] == [
        "caf\ufffd.txt"
    ]


@pytest.mark.parametrize(
    ("found", "expected"),
    [
        ({"st_file_attributes": 0x400020}, True),
        ({"st_file_attributes": 0x80020}, False),  # Pinned, and so here.
        ({"st_flags": 0x40000000}, True),
        ({}, False),
    ],
)
def test_placeholders_are_known_by_their_attributes(found, expected):
    assert is_placeholder(SimpleNamespace(**found)) == expected


def test_a_placeholder_is_never_opened_but_keeps_the_text_that_was_read(app, place, monkeypatch):
    folder = remember(app, place, {"old.txt": "Read while it was here."})
    write(place, {"new.txt": "Never downloaded."})
    monkeypatch.setattr(scanning, "is_placeholder", lambda found: True)
    monkeypatch.setattr("hearthside.documents.reader.load_file", pytest.fail)
    update(app, folder)
    assert list(texts(app, folder)) == ["old.txt"]
    assert [gap.file for gap in totals(app, folder).unread] == ["new.txt"]
    monkeypatch.undo()
    assert update(app, folder) == 1


@pytest.mark.parametrize("leaves_a_mount_point", [False, True])
def test_a_share_that_is_out_of_reach_is_not_taken_for_empty(app, place, leaves_a_mount_point):
    folder = remember(app, place)
    away = place.rename(place.with_name("away"))
    if leaves_a_mount_point:
        place.mkdir()
    with pytest.raises(OutOfReachError, match="out of reach"):
        update(app, folder)
    assert totals(app, folder).files == len(OFFICE)
    if leaves_a_mount_point:
        place.rmdir()
    away.rename(place)
    assert update(app, folder) == 0 and not app.remembered.faults


def test_a_deleted_file_leaves_no_bytes(app, place, folders):
    folder = remember(app, place, {"a.txt": "The password is zanzibarquux."})
    assert b"zanzibarquux" in bytes_on_disk(folders.home)
    (place / "a.txt").unlink()
    update(app, folder)
    assert totals(app, folder).files == 0 and b"zanzibarquux" not in bytes_on_disk(folders.home)


@pytest.mark.parametrize("is_newer", [False, True])
def test_an_index_that_cannot_be_used_is_made_again(app, place, is_newer):
    folder = remember(app, place)
    path = app.remembered.index(folder).file.path
    if is_newer:
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA user_version = 99")
    else:
        path.write_bytes(random.Random(1).randbytes(9000))
    assert update(app, folder) == len(OFFICE)


def test_too_many_files_and_a_file_for_a_folder_are_refused(app, place, monkeypatch):
    monkeypatch.setattr(scanning, "MOST_FILES", 3)
    with pytest.raises(UserError, match="over 3 files"):
        app.remembered.add(write(place))
    with pytest.raises(UserError, match="not a folder"):
        app.remembered.add(place / "Handbook.txt")
    assert not app.remembered.listed()


def test_its_own_home_is_left_out(app, folders):
    folder = remember(app, folders.home.parent, {"a.txt": "Fine."})
    assert list(texts(app, folder)) == ["a.txt"] and not totals(app, folder).unread


def test_a_paced_reader_stands_still_until_it_is_told_to_go_on():
    parts, asked = [], threading.Event()
    text = "\n\n".join(f"Paragraph {number}. " * 40 for number in range(60)).encode()

    def hold():
        if parts and not asked.is_set():
            asked.wait(0.5)
            asked.set()
            assert reader._child._lines.empty()
        return False

    with DocumentReader() as reader:
        document = reader.read("a.txt", text, on_part=parts.append, cancelled=hold, is_paced=True)
        assert asked.is_set() and document.parts[2:] and document == reader.read("a.txt", text)


def test_the_background_work_waits_while_it_is_paused_or_the_model_is_busy(
    client, app, place, script, chat
):
    app.change_settings(folders_paused=True)
    folder = app.remembered.add(write(place))
    app.folder_watcher.look_again()
    client.wait_for(FoldersChanged, when=lambda news: news.holdup)
    script.will_say(f"Half{PAUSE} done.")
    app.chats.change(chat, folders=())
    job = client.send(chat, "Hello")
    client.wait_until(lambda: script.prompts)
    app.change_settings(folders_paused=False)
    client.wait_for(FoldersChanged, when=lambda news: not news.holdup)
    assert totals(app, folder).waiting == len(OFFICE)
    script.release_everything()
    client.end_of(job)
    client.wait_until(lambda: totals(app, folder).files == len(OFFICE))


def test_a_share_that_was_mounted_on_a_subfolder_is_not_taken_for_empty(app, place):
    folder = remember(app, place)
    app.remembered.index(folder).note_changes({}, {"mounts": '["minutes/"]'})
    for file in (place / "minutes").iterdir():
        file.unlink()
    update(app, folder)
    assert totals(app, folder).files == len(OFFICE)
    assert [gap.file for gap in totals(app, folder).unread] == ["minutes/"]


def test_a_file_that_icloud_has_put_a_stub_in_place_of_stays_known(app, place):
    folder = remember(app, place, {"lunch.txt": "Soup."})
    (place / "lunch.txt").rename(place / ".lunch.txt.icloud")
    update(app, folder)
    assert texts(app, folder) == {"lunch.txt": "Soup."}


def test_a_bug_on_one_file_does_not_stop_the_others(app, place, monkeypatch):
    monkeypatch.setattr(
        "hearthside.documents.analysis.cards.opening_card",
        lambda text: str(1 / (text.document.name != "a.txt")),
    )
    folder = remember(app, place, {"a.txt": "One.", "b.txt": "Two."})
    assert (list(texts(app, folder)), len(totals(app, folder).unread)) == (["b.txt"], 1)
