"""The work of showing a message does not grow with it, and none of it is lost."""

from dataclasses import replace

import pytest
from markdown_it import MarkdownIt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QTextEdit

from hearthside.domain.messages import Message
from hearthside.ui.common.message_state import MessageState
from hearthside.ui.transcript.view import Transcript
from support.editing import editor
from ui.transcript.stored_chats import open_stored


def table(rows):
    lines = (f"| {n} | Item {n} | **{n * 7}.50** | Paid |\n" for n in range(rows))
    return "| No. | Name | Sum | State |\n|---|---|--:|---|\n" + "".join(lines)


def repeated(layout, count):
    return "".join(layout.format(n) for n in range(count))


# Each takes a number of repeats.
SHAPES = {
    "table": table,
    "wide table": lambda n: (
        "|h" * 60 + "\n" + "|-" * 60 + "\n" + repeated("row{0} of the table\n", n)
    ),
    "list": lambda n: repeated("{0}. The item with the number {0}\n", n),
    "nested list": lambda n: "- Top\n  - Middle\n" + repeated("    - The item number {0}\n", n),
    "code": lambda n: "```python\n" + repeated("total_{0} = add({0}, 'text')\n", n),
    "paragraph": lambda n: repeated("This is *sentence* number {0} of many. ", n),
    "quotation": lambda n: repeated("> This is line number {0} of it.\n", n),
    "nesting": lambda n: "> - " * 8 * n + "bottom",
    "word": lambda n: repeated("{0:032x}", n),
}
# A few segments: those in sight, and those that the views in stock last showed.
BOUND = 50_000


@pytest.fixture
def parsed(monkeypatch):
    """The length of each text that the Markdown parser is given."""
    lengths, parse = [], MarkdownIt.parse
    monkeypatch.setattr(
        MarkdownIt, "parse", lambda self, text: lengths.append(len(text)) or parse(self, text)
    )
    return lengths


@pytest.mark.parametrize("shape", SHAPES)
def test_an_update_to_a_long_reply_reads_and_lays_out_only_its_end(qtbot, parsed, shape):
    text = SHAPES[shape](3000)
    transcript = Transcript(None, QFont())
    qtbot.addWidget(transcript)
    transcript.resize(800, 600)
    transcript.show()
    reply = Message("", None, "assistant", text[:-200], finish="interrupted")
    transcript.set_states([MessageState(reply, (reply.id,), is_last=True, is_live=True)])
    for end in range(len(text) - 160, len(text) + 1, 40):
        parsed.clear()
        transcript.update_live(replace(reply, text=text[:end]))
        assert sum(parsed) < 15_000
    documents = [view.document() for view in transcript.findChildren(QTextEdit)]
    assert sum(document.characterCount() for document in documents) < BOUND
    assert sum(document.blockCount() for document in documents) < 2500
    assert text.split()[-1].strip("|')")[-30:] in transcript.views()[-1].body.toPlainText()


def test_a_table_that_streams_in_stays_in_view_and_is_copied_whole(user, script):
    script.context = 32_768
    user.settings.change(context=32_768, max_tokens=16_384)
    user.ask("List them", table(130))
    assert user.reply.finish == "stop" and user.last_message.bottom == user.chat.height
    assert user.messages()[-1].split()[-4:] == ["Item", "129", "903.50", "Paid"]
    user.click("Copy this block")
    rows = [f"{n}\tItem {n}\t{n * 7}.50\tPaid" for n in range(130)]
    assert user.chat.take_clipboard().text.split("\n") == ["No.\tName\tSum\tState", *rows]


@pytest.mark.parametrize("shape", ["table", "nested list", "code", "paragraph"])
def test_all_of_a_long_stored_reply_can_be_read_copied_and_saved(user, folders, tmp_path, shape):
    open_stored(user, folders, SHAPES[shape](1100))
    assert user.chat.count_characters_laid_out() < 30_000
    user.click("Copy this message")
    copied = user.chat.take_clipboard()
    # A table's head is shown again above each of its parts.
    head = {"No.", "Name", "Sum", "State"}
    shown = [word for word in user.chat.shown_words() if word not in head]
    assert shown == [word for word in copied.words if word not in head] and len(shown) > 3300
    user.last_message.focus()
    user.press("Ctrl+A")
    user.press("Ctrl+C")
    assert user.chat.take_clipboard() == copied
    user.sidebar.choose_from_menu("Stored", "Save as a file…")
    user.save_as(tmp_path / "all.txt")
    assert copied.text in (tmp_path / "all.txt").read_text("utf-8")


def test_scrolling_up_through_a_long_reply_never_makes_the_text_jump(user, folders):
    open_stored(user, folders, SHAPES["list"](700))
    for _ in range(50):
        before = user.chat.line_tops()
        user.chat.scroll_up(300)
        after = user.chat.line_tops()
        assert {after[line] - before[line] for line in before.keys() & after.keys()} == {300}


@pytest.mark.parametrize("piece", ["word {0} ", "{0:08x}", "{0}\n"])
def test_a_message_of_two_megabytes_unfolds_and_is_copied_whole(user, folders, piece):
    text = repeated(piece, 320_000)[:2_000_000] + "END"
    open_stored(user, folders, "Noted.", question=text)
    user.click("Show all 2,000,003 characters")
    user.chat.scroll_to(user.chat.scroll_range)
    assert user.messages()[0].endswith("END") and user.chat.count_characters_laid_out() < BOUND
    user.click("Copy this message", user.chat.in_sight()[0].area)
    assert user.chat.take_clipboard().text == text
    user.click("Show less")
    assert user.messages()[0].endswith("…") and user.messages()[1] == "Noted."


def test_long_reasoning_unfolds_above_its_answer(user, folders):
    open_stored(user, folders, "Because.", reasoning=repeated("Step {0}. ", 20_000))
    user.click("Reasoning")
    assert user.last_message.reasoning.startswith("Step 0.") and not user.last_message.text
    user.chat.scroll_to(user.chat.scroll_range)
    assert user.last_message.reasoning.endswith("Step 19999.")
    assert user.last_message.text.strip() == "Because."
    assert user.chat.count_characters_laid_out() < BOUND


def test_a_change_far_above_the_bar_of_a_long_proofreading_can_be_rejected(user, script):
    script.respond = editor(lambda text: text.replace("recieved", "received"))
    text = "We recieved it.\n" + "\n" * 400 + "We recieved more."
    user.send(f"Proofread this:\n\n{text}")
    user.wait_for_task()
    user.chat.scroll_to(0)
    user.last_message.click_words("received it", row=0)
    assert user.task.rejected == (0,) and user.sees("1 of 2 changes accepted")


def test_deep_nesting_and_wide_tables_lose_no_words(user, folders):
    deep = "".join(f"{'  ' * level}- level{level}\n" for level in range(70))
    wide = "|".join(f"c{n}" for n in range(80)) + "\n" + "|".join("-" * 80)
    open_stored(user, folders, f"{deep}\n{'> ' * 150}quoted\n\n{wide}\n\nAfter")
    shown = " ".join(user.chat.shown_words())
    assert all(f"level{level}" in shown for level in range(70))
    assert "quoted" in shown and "c79" in shown and shown.endswith("After")


def test_a_table_that_is_too_wide_scrolls_sideways(user, folders):
    open_stored(user, folders, "|".join(["MWM"] * 60) + "\n" + "|".join("-" * 60))
    assert user.last_message.scrolls_sideways
