"""What is copied or saved is what is on the screen, made safe for where it goes."""

import sys
import threading
from dataclasses import replace

import docx
import pypdfium2
import pytest
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from hearthside.chat.export import files
from hearthside.domain.documents import Source
from hearthside.domain.messages import Basis
from hearthside.ui.common import clipboard
from support.editing import LETTER, editor, mended
from support.prose import as_pdf, faithful
from support.sample_texts import PAGES
from support.scripted import PAUSE
from ui.transcript.stored_chats import open_stored

REPLY = """# Plan

We pay **2*3*4** pounds 🙂, see [the terms](https://example.com/t).

1. First `a_b`
2. Second
   - Inner

| Name | Phone | Change |
|---|---|---|
| Ann | +1-555-0100 | -5 |
| Bob | -2+3 | =A1 |

```
x = 1
y = 2
```
"""
OVERRIDE = "\u202e"


def copied(user):
    user.click("Copy this message")
    return user.chat.take_clipboard()


def selected(user, first, last):
    user.last_message.select(first, last)
    user.press("Ctrl+C")
    return user.chat.take_clipboard()


def proofread(user, script):
    script.respond = editor(mended)
    user.send(f"Proofread this:\n\n{LETTER}")
    user.wait_for_task()


def test_the_button_the_shortcut_and_select_all_copy_what_is_shown(user):
    user.ask("Plan it", REPLY)
    by_button = copied(user)
    assert by_button.words == user.chat.shown_words()
    assert "We pay 2*3*4 pounds 🙂, see the terms (https://example.com/t)." in by_button.text
    user.press("Ctrl+Shift+C")
    assert user.chat.take_clipboard() == by_button
    user.last_message.focus()
    user.press("Ctrl+A")
    user.press("Ctrl+C")
    assert user.chat.take_clipboard() == by_button


def test_each_version_and_a_stopped_reply_are_copied_as_shown(user, script):
    user.ask("Go", "The **first**.")
    script.will_say(f"The second.\n\n```\nhalf of it{PAUSE} and more")
    user.click("Try again")
    user.wait(lambda: "half of it" in user.messages()[-1])
    user.press("Ctrl+Shift+C")
    assert user.chat.take_clipboard().words == user.chat.shown_words()
    user.press("Esc")
    script.go_on()
    user.wait_for_reply()
    assert copied(user).words == user.chat.shown_words()
    user.click("Previous version")
    assert copied(user).text == "The first."


def test_a_summary_is_copied_as_shown(user, script, file):
    script.context, script.respond = 8192, faithful
    user.drop(file("report.pdf", as_pdf(*PAGES)))
    user.wait_for_task()
    assert copied(user).words == user.chat.shown_words()
    user.last_message.focus()
    user.press("Ctrl+A")
    user.press("Ctrl+C")
    selection = user.chat.take_clipboard()
    assert "[p. 2]" in selection.text and "cite:" not in selection.html


def test_a_selection_of_proofread_text_has_only_the_chosen_side_of_each_change(user, script):
    proofread(user, script)
    user.last_message.click_words("separate")
    wanted = mended(LETTER).replace("separate", "seperate")
    assert copied(user).words == user.chat.shown_words() == wanted.split()
    user.last_message.focus()
    user.press("Ctrl+A")
    user.press("Ctrl+C")
    selection = user.chat.take_clipboard()
    assert selection.text == wanted and "task:" not in selection.html


def test_a_selection_copies_just_its_words_cells_or_lines(user):
    user.ask("Plan it", REPLY)
    assert selected(user, "pounds", "see").text == "pounds 🙂, see"
    assert selected(user, "Second", "Second").text == "Second"
    assert selected(user, "a_b", "Inner").text == "1. a_b\n2. Second\n  - Inner"
    assert selected(user, "555", "555").text == "555"
    assert selected(user, "+1-555", "=A1").text == "'+1-555-0100\t-5\n'-2+3\t'=A1"
    assert selected(user, "= 1", "y =").text == "= 1\ny ="


def test_the_menu_on_a_reply_copies_as_the_keys_do(user, script):
    proofread(user, script)
    for choice in ("Select all", "Copy"):
        user.last_message.open_menu()
        user.click_in_menu(choice)
    assert user.chat.take_clipboard().text == mended(LETTER)


def test_a_tables_copy_guards_formulas_and_leaves_numbers(user):
    user.ask("Plan it", REPLY)
    user.click_any(["Copy this block"], lambda buttons: buttons[0])
    cells = "Name\tPhone\tChange\nAnn\t'+1-555-0100\t-5\nBob\t'-2+3\t'=A1"
    assert user.chat.take_clipboard().text == cells


def test_a_long_copy_leaves_nothing_stale_and_gives_way_to_a_later_one(user, folders, monkeypatch):
    open_stored(user, folders, "Some words. " * 4000)
    may_go_on, convert = threading.Event(), clipboard.as_pasted_html
    monkeypatch.setattr(
        clipboard, "as_pasted_html", lambda blocks: may_go_on.wait(60) and convert(blocks)
    )
    QApplication.clipboard().setText("Earlier")
    user.click("Copy this message")
    assert "still copying" in QApplication.clipboard().text()
    QApplication.clipboard().setText("Later")
    may_go_on.set()
    assert user.chat.take_clipboard().text == "Later"


def test_a_chat_that_goes_on_behind_the_dialog_is_saved_as_it_then_is(user, script, tmp_path):
    script.will_say(f"The start{PAUSE}and the end.")
    user.send("Go")
    user.wait(lambda: "The start" in user.messages()[-1])
    user.sidebar.choose_from_menu("Go", "Save as a file…")
    script.go_on()
    user.wait_for_reply()
    user.save_as(tmp_path / "chat.txt")
    assert (tmp_path / "chat.txt").read_text().endswith("Assistant:\n\nThe start and the end.\n")


def test_another_name_after_a_failed_save_gets_the_text_as_it_then_is(user, script, tmp_path):
    proofread(user, script)
    user.click("Save as…")
    user.choose_file(tmp_path / "letter.xyz")
    user.notice("This cannot be saved")
    user.click("Reject all")
    user.click("Choose another name")
    user.save_as(tmp_path / "letter.txt")
    assert (tmp_path / "letter.txt").read_text("utf-8").strip() == LETTER
    assert not user.sees("This cannot be saved")


def test_a_deleted_chats_reply_is_not_saved_after_all(user, script, tmp_path):
    proofread(user, script)
    user.click("Save as…")
    user.choose_file(tmp_path / "letter.xyz")
    user.notice("This cannot be saved")
    user.sidebar.delete(*user.titles())
    user.click("Choose another name")
    user.choose_file(tmp_path / "letter.txt")
    user.notice("Nothing was saved as letter.txt")
    assert not (tmp_path / "letter.txt").exists()


def test_a_long_chat_is_printed_to_its_end(user, folders, tmp_path):
    open_stored(user, folders, "".join(f"Line {number}.\n\n" for number in range(900)))
    user.sidebar.choose_from_menu("Stored", "Save as a file…")
    user.save_as(tmp_path / "long.pdf")
    with pypdfium2.PdfDocument(tmp_path / "long.pdf") as printed:
        assert "Line 899." in printed[len(printed) - 1].get_textpage().get_text_range()


def test_chats_open_while_a_file_is_being_saved(user, tmp_path, monkeypatch):
    for text in ("First chat", "Second chat", "Third chat"):
        user.new_chat()
        user.ask(text)
    may_go_on, write = threading.Event(), files.write_atomically
    waits = []
    monkeypatch.setattr(
        files, "write_atomically", lambda *what: waits.append(may_go_on.wait(20)) or write(*what)
    )
    user.sidebar.choose_from_menu("Third chat", "Save as a file…")
    user.choose_file(tmp_path / "third.txt")
    user.sidebar.click(1)
    user.sidebar.open("First chat")
    assert not waits and user.sees("Saving third.txt…")
    may_go_on.set()
    user.notice("Saved as third.txt")
    assert user.messages()[0] == "First chat"
    opened = []
    monkeypatch.setattr("hearthside.ui.common.exporting.QDesktopServices.openUrl", opened.append)
    user.click("Open", user.notice("Saved as third.txt"))
    assert [url.fileName() for url in opened] == ["third.txt"]
    user.sidebar.open("Second chat")
    user.wait(lambda: not user.sees("Saved as"))


@pytest.mark.parametrize("name", ["<b>Rent<i> & <img src=x>.txt", "R&D &lt;1.txt"])
def test_a_files_name_stays_text_in_tooltips(user, file, name):
    if sys.platform == "win32" and "<" in name:
        pytest.skip("Windows allows no angle brackets in a file's name")
    user.box.add("About this:")
    user.drop(file(name, "The rent is due."))
    (button,) = user.wait(lambda: user.buttons(f"Open {name}"))
    assert QTextDocumentFragment.fromHtml(button.toolTip()).toPlainText() == f"Open {name}"


def test_an_override_turns_nothing_round_on_the_screen_or_in_what_leaves(user, folders, tmp_path):
    reversing = f"Pay {OVERRIDE}009\u202c now"
    source = Source(f"bill{OVERRIDE}fdp.exe", "p. 1", reversing, "", 0, 0)
    reply = f"{reversing}, &#x202e;009 and 0\u200f**0**\u200f9.\n\n```\n{reversing}\n```"
    basis = Basis((source,), (replace(source, document="other"),))
    open_stored(user, folders, reply, question=reversing, title=reversing, basis=basis)
    for message in user.chat.in_sight():
        assert set(message.as_drawn("009")) == {"009"}
    labels = user.screen().findChildren(QLabel) + user.screen().findChildren(QAbstractButton)
    clip = copied(user)
    texts = [*user.titles(), *user.messages(), *(each.text() for each in labels)]
    texts += [clip.text, clip.html]
    for suffix in (".txt", ".md", ".docx", ".pdf"):
        user.sidebar.choose_from_menu("Pay 009 now", "Save as a file…")
        texts += user.dialog().selectedFiles()
        user.save_as(tmp_path / f"chat{suffix}")
    saved = [(tmp_path / name).read_text("utf-8") for name in ("chat.txt", "chat.md")]
    saved.append(" ".join(each.text for each in docx.Document(tmp_path / "chat.docx").paragraphs))
    with pypdfium2.PdfDocument(tmp_path / "chat.pdf") as printed:
        saved.append(printed[0].get_textpage().get_text_range())
    assert all(text.count("009") >= 6 and "billfdp.exe" in text for text in saved)
    assert not {OVERRIDE, "\u200f"} & set("".join(texts + saved))


def test_a_cited_passage_is_shown_and_marked_without_its_overrides(user, script, file):
    user.box.add("How much is the rent?")
    user.drop(file("lease.txt", f"Signed {OVERRIDE}today.\n\nThe rent is {OVERRIDE}009 pounds."))
    user.wait(lambda: user.chat.unsent_files)
    user.wait_until_idle()
    user.ask("", "The rent is 009 pounds.")
    user.last_message.click_citation("[line")
    assert user.document.marked_text().endswith("The rent is 009 pounds.")


def test_the_shortcut_copies_the_last_reply_that_has_words(user, script):
    user.ask("One", "The first.")
    script.will_say(f"{PAUSE}Late")
    user.send("Two")
    user.press("Ctrl+Shift+C")
    assert user.chat.take_clipboard().text == "The first."


def test_a_chat_that_has_been_deleted_since_is_not_saved(user, tmp_path):
    user.ask("Go")
    user.sidebar.choose_from_menu("Go", "Save as a file…")
    user.choose_file(tmp_path / "chat.xyz")
    user.notice("This cannot be saved")
    user.sidebar.delete("Go")
    user.click("Choose another name")
    user.choose_file(tmp_path / "chat.txt")
    user.notice("Nothing was saved as chat.txt")


def test_hebrew_keeps_the_controls_that_order_its_phrases(user):
    phone = "+972 3 123"
    user.ask("Number?", f"המספר הוא \u202a{phone}\u202c, והקוד {OVERRIDE}009\u202c.")
    shown = user.last_message
    assert shown.starts_at_the_right
    assert shown.as_drawn(phone) == [phone] and shown.as_drawn("009") == ["009"]
    assert shown.as_drawn("המספר") == ["המספר"[::-1]]
