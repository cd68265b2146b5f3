"""Remembered folders in the window."""

import pytest

from support.remembered import HANDBOOK, OFFICE, write

LEAVE = "How many days of annual leave can I carry over under our policy?"
SIX = "Staff may carry over up to 6 days of annual leave into the next year."


@pytest.fixture
def place(user, script, tmp_path):
    script.context = 8192
    place = write(tmp_path / "Office", OFFICE | {"mail.pst": "x"})
    user.click("Folders")
    user.click("Add a folder…")
    user.choose_file(place)
    user.wait(lambda: user.sees("5 files, up to date"))
    user.leave_and_come_back()
    return place


def test_a_folder_is_remembered_asked_changed_and_forgotten(user, place):
    user.click("1 not read in full")
    assert user.grid.rows()[0][0] == "mail.pst"
    user.dismiss_dialog()
    user.start()
    user.ask(LEAVE, SIX)
    user.last_message.click_citation("Handbook.txt")
    assert user.document.marked_text() == SIX
    user.press("Esc")
    write(place, {"Handbook.txt": HANDBOOK.replace("6 days", "2 days")})
    user.leave_and_come_back()
    user.notice("Changed or removed since this chat quoted it: Handbook.txt")
    user.last_message.click_citation("Handbook.txt")
    user.wait(lambda: user.sees("This file has changed since."))
    assert user.document.marked_text() == SIX
    user.click("See it now")
    user.wait(lambda: not user.sees("This file has changed since."))
    user.press("Esc")
    user.click("Folders")
    user.click("Forget Office")
    user.close_dialog_with("Forget")
    user.notice("Forgot Office.")
    user.click("Back to the chat")
    user.wait(lambda: "was forgotten" in user.messages()[-1])
    assert not user.buttons("This chat answers from: Office")


def test_a_chat_switches_its_folders(user, place):
    user.click("Back to the chat")
    assert user.sees("Ask about Office")
    user.click("This chat answers from: Office")
    user.click_in_menu("Office")
    assert user.buttons("This chat uses no folder")
    user.ask(LEAVE)
    assert "No document has been given" in user.messages()[-1]


def test_reading_is_paused_and_resumed_and_a_lost_share_is_named(user, place):
    user.settings.change(folders_paused=True)
    write(place, {"new.txt": "New."})
    user.click("Check for changes")
    user.wait(lambda: user.sees("Paused · Reading file 1 of 1"))
    user.click("Resume")
    user.wait(lambda: user.sees("6 files, up to date"))
    place.rename(place.with_name("away"))
    user.click("Check for changes")
    user.notice("Office is out of reach")
    assert user.sees("6 files, as of")


def test_a_summary_of_a_folders_file_adds_it_to_the_chat(user, place, summarizing):
    user.click("Back to the chat")
    user.ask("summarise the handbook")
    user.click("Add it to this chat")
    user.wait_for_task()
    assert [each.name for each in user.chat.history()[-2].attachments] == ["Handbook.txt"]


def test_search_finds_words_in_folders_and_attachments_and_their_names(user, place, file):
    user.click("Back to the chat")
    user.ask("Hello")
    user.drop(file("Überblick.txt", "Our photocopiers stand in the basement."))
    user.box.wait_until_files_are_read()
    user.ask("Thanks")
    for words, lines in (
        ("photocop", ["In your folders", "scan0042.txt", "Chats", "Hello"]),
        ("überbl basement", ["Hello"]),
        ("tarnwick cleaning", ["In your folders", "Tarnwick.txt"]),
    ):
        user.sidebar.search(words)
        user.wait(lambda lines=lines: user.sidebar.lines() == lines)
    user.sidebar.click_line("Tarnwick.txt")
    user.document.wait_until_open()
    assert user.document.marked_text() == "Tarnwick"


def test_a_pinned_chat_stays_on_top(user):
    user.ask("First")
    user.sidebar.choose_from_menu("First", "Pin")
    user.new_chat()
    user.ask("Second")
    user.start()
    user.wait(lambda: user.sidebar.lines() == ["Pinned", "First", "Today", "Second"])
    user.sidebar.choose_from_menu("First", "Unpin")
    user.wait(lambda: user.sidebar.lines() == ["Today", "Second", "First"])
