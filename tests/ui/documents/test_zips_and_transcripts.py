"""Zip files and transcripts, dropped on the window."""

import threading

import pytest

from hearthside.documents import zip_files
from support.sample_documents import package, pdf
from support.sample_texts import RENT

pytestmark = pytest.mark.usefixtures("summarizing")


def test_a_dropped_zip_gives_a_card_for_each_file(user, file, monkeypatch):
    threads, unpack = set(), zip_files._unpack

    def watched(*arguments):
        threads.add(threading.current_thread())
        return unpack(*arguments)

    monkeypatch.setattr(zip_files, "_unpack", watched)
    members = {
        "Flat/Lease é.pdf": pdf(RENT),
        "Flat/Notes/gate.txt": "The gate is green.",
        "Flat/Viewing.mp4": b"\0\0\0\x18ftypmp42" + bytes(99),
        "__MACOSX/Flat/._Lease é.pdf": "Finder's own",
    }
    user.drop(file("Flat.zip", package(members)))
    summary = user.wait_for_task()
    assert summary.files == ("Lease é.pdf", "Notes/gate.txt")
    assert [gap.file for gap in summary.unread] == ["Viewing.mp4"]
    assert user.sees("1 page") and threads and threading.main_thread() not in threads
    user.document.open_at(next(p.sources for p in summary.points if "rent" in p.text))
    assert user.document.marked_boxes()


def test_a_citation_in_a_long_meeting_leads_to_its_moment(user, file):
    said = [f"We talked about item {number} again." for number in range(400)]
    said[145] = RENT
    cues = (
        f"{at // 12}:{at % 12 * 5:02}.000 --> {at // 12}:{at % 12 * 5 + 4:02}.000\n"
        f"<v {('Ana Díaz', 'Luc Roy')[at % 2]}>{words}</v>"
        for at, words in enumerate(said)
    )
    user.drop(file("meeting.vtt", "\n\n".join(["WEBVTT", *cues])))
    summary = user.wait_for_task()
    assert summary.words_read == summary.words
    cited = next(s for point in summary.points for s in point.sources if RENT in s.quote)
    user.document.open_at([cited])
    assert cited.place == "12:05" and RENT in user.document.marked_text()


def test_an_answer_from_many_turns_is_not_followed_by_a_mark_for_each(user, file):
    cues = (
        f"{at}:00.000 --> {at}:09.000\n<v {('Ana', 'Luc')[at % 2]}>Gate {at} is green."
        for at in range(20)
    )
    user.box.add("Which colour are the gates?")
    user.drop(file("meeting.vtt", "\n\n".join(["WEBVTT", *cues])))
    user.wait(lambda: user.sees("100 words"))
    user.box.wait_until_files_are_read()
    user.ask("", "Gate 0 is green.")
    shown = user.last_message.text.replace("\u2060", "").replace("\u00a0", " ")
    assert shown.count("[") == 1
    user.last_message.click_citation("[0:00")
    assert user.document.marked_text() == "Ana: Gate 0 is green."
