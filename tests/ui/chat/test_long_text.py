"""No text is long enough to stop the window: what a box cannot hold becomes a document."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication

from hearthside.attachments.pasted_text import as_document
from hearthside.documents.analysis.full_text import whole_text
from hearthside.documents.document import Document
from hearthside.domain.documents import Source
from hearthside.domain.messages import Draft, Message
from support.editing import LETTER, editor, mended
from support.prose import report

UNBROKEN = "0123456789abcdef" * 12_500
LONG_LETTER = "\n\n".join([LETTER] * 500)
MOVED = "too long for the message box"

pytestmark = pytest.mark.usefixtures("summarizing")


@pytest.fixture(autouse=True)
def empty_clipboard(qapp):
    yield
    QApplication.clipboard().clear()


def documents(user):
    return list(map(user.read_document, user.chat.unsent_files))


def leave_in_store(user, messages=(), **changes):
    """Stores in the open chat what the first release or a command could have, and restarts."""
    user.window.application.chats.change(user.internals.conversation, messages, **changes)
    user.start()


@pytest.mark.parametrize(
    "text",
    [
        UNBROKEN,
        LONG_LETTER,
        "7\n" * 6000 + "8",
        "<html><script>let a = 1</script>" + "<p>Tags stay.</p>" * 1000,
        "Binary \x01\x02\x00 😀" * 2000,
    ],
    ids=["unbroken", "letter", "column", "markup", "binary"],
)
def test_a_huge_paste_becomes_a_document_and_nothing_is_lost(user, text):
    user.box.type("What is this?")
    user.box.paste(text)
    assert len(user.box.text) == len("What is this?")
    assert user.sees(MOVED) and user.box.shows_files
    user.start()
    assert user.box.text == "What is this?" and documents(user) == [text]


def test_it_replaces_the_selection_and_its_notice_goes_with_its_card(user):
    user.box.type("Old words")
    user.box.press("Ctrl+A")
    user.box.paste(UNBROKEN)
    user.box.paste(LONG_LETTER.replace("\n", "\r\n"))
    assert len(user.box.text) == 0 and documents(user) == [UNBROKEN, LONG_LETTER]
    user.click("Remove Pasted text (2)")
    assert not user.sees(MOVED) and documents(user) == [UNBROKEN]


@pytest.mark.parametrize("spot", ["Message", "Meters"])
def test_so_does_a_huge_text_that_is_dropped(user, spot):
    (data := QMimeData()).setText(UNBROKEN)
    user.drop(data=data, on=spot)
    assert len(user.box.text) == 0 and documents(user) == [UNBROKEN]


@pytest.mark.parametrize("request_", ["Which is larger?", "Summarize this:", "Shorten this:"])
def test_pastes_that_add_up_become_one_document_under_their_request(user, request_):
    user.box.add(f"{request_}\n\n")
    for _ in range(2):
        user.box.paste("x" * 9000)
    user.pause(0)
    assert len(user.box.text) == len(request_) and documents(user) == ["x" * 18_000]


def test_a_paste_that_overfills_the_box_leaves_the_users_own_words_in_it(user):
    user.box.add("Rewrite the notes below as a poem. ")
    for letter in "xy":
        user.box.paste(letter * 9000)
    assert user.box.text == f"Rewrite the notes below as a poem. {'x' * 9000}"
    assert documents(user) == ["y" * 9000]


def test_a_long_paste_after_a_short_one_is_still_one_text_to_proofread(user):
    user.click("Proofread")
    user.box.paste("The first page 🙂\n")
    user.box.paste("x" * 20_000)
    assert user.box.text == "Proofread this:"
    assert "".join(documents(user)).replace("\n", "") == "The first page 🙂" + "x" * 20_000


def test_a_paste_that_just_fits_can_be_added_to_but_not_for_ever(user):
    user.box.paste("x" * 16_000)
    user.box.type(" Why?")
    user.pause(0)
    assert not user.box.shows_files
    user.box.confirm_candidate("y" * 4000)
    user.pause(0)
    assert len(user.box.text) == 0 and documents(user) == ["x" * 16_000 + " Why?" + "y" * 4000]


def test_a_paste_past_the_limit_or_of_blanks_is_refused_in_words(user):
    user.box.type("Mine")
    for text, words in (("x" * 5_000_001, "too much to paste"), (" " * 50_000, "only blank space")):
        user.box.paste(text)
        assert user.sees(words) and user.box.text == "Mine" and not user.box.shows_files


@pytest.mark.parametrize("button_first", [True, False])
def test_a_text_job_takes_a_letter_that_became_a_document(user, script, button_first):
    script.respond = editor(mended)
    # The model is not asked about figures, so they make it long at little cost.
    text = LETTER + "\n\n```\n" + "7\n" * 6000 + "```\n\n" + LETTER
    if button_first:
        user.click("Proofread")
    user.box.paste(text)
    assert user.box.shows_files
    if button_first:
        user.box.press("Return")
    else:
        user.click("Proofread")
    user.wait_for_task()
    assert user.reply.text == mended(text) and not user.sees(MOVED)


def test_a_huge_draft_of_an_earlier_release_opens_as_a_document(user):
    leave_in_store(user, draft=Draft(f"Proofread this:\n\n{UNBROKEN}"))
    assert len(user.box.text) == len("Proofread this:") and user.sees(MOVED)
    user.start()
    assert user.box.text == "Proofread this:" and documents(user) == [UNBROKEN]


def test_so_does_one_that_lies_under_an_edit(user):
    user.ask("Question")
    leave_in_store(user, draft=Draft(UNBROKEN, user.chat.history()[0].id, LONG_LETTER))
    assert len(user.box.text) == 0 and documents(user) == [LONG_LETTER]
    user.press("Esc")
    assert len(user.box.text) == 0 and documents(user) == [LONG_LETTER, UNBROKEN]


def test_a_huge_message_is_edited_as_a_document_that_goes_with_the_edit(user):
    message = Message(user.chat.id, None, "user", f"What is this?\n{UNBROKEN}")
    leave_in_store(user, [message], leaf_id=message.id)
    user.box.press("Up")
    assert len(user.box.text) == len("What is this?") and documents(user) == [UNBROKEN]
    user.press("Esc")
    assert (user.box.text, documents(user), user.chat.history()) == ("", [], [message])


def test_a_message_that_is_taken_back_may_overfill_the_box(user, script):
    first, second = ("\n\n".join([report(100, seed)] * 90).strip() for seed in (1, 2))
    script.may_load.clear()
    user.start(ready=False).send(first)
    user.box.add(second)
    assert not user.box.shows_files
    script.may_load.set()
    user.wait(lambda: not user.chat.history())
    assert len(user.box.text) == 0 and documents(user) == [f"{first}\n\n{second}"]
    assert user.sees(MOVED) and not user.buttons("Add it as a document")


def test_one_huge_line_is_shown_a_stretch_at_a_time(user, file):
    user.box.type("Why?")
    user.drop(file("dump.txt", UNBROKEN))
    user.box.wait_until_files_are_read()
    (dump,) = user.chat.unsent_files
    user.document.open_at([Source("", "", UNBROKEN[60_003:60_013], dump.id, 0, 60_003)])
    assert user.document.marked_text() == "3456789abc" and user.document.place == "2 of 5"


def test_instructions_refuse_a_huge_paste(user):
    user.press("Ctrl+I")
    user.paste_into("Instructions", "Be brief.")
    user.paste_into("Instructions", UNBROKEN)
    assert user.sees("too long for instructions")
    user.close_dialog_with("Save")
    assert user.chat.instructions == "Be brief."


def test_huge_instructions_that_are_stored_show_their_start_and_stay_whole(user):
    user.settings.change(instructions=UNBROKEN)
    for keys in ("Ctrl+,", "Ctrl+I"):
        user.press(keys)
        assert len(user.read_field("Instructions")[0]) < 3000 and user.sees("Only the start")
        user.close_dialog_with("Save")
    assert user.settings.instructions == user.chat.instructions == UNBROKEN
    user.chat.set_instructions("Be brief.")
    assert user.chat.instructions == "Be brief."


@settings(max_examples=40)
@given(st.lists(st.tuples(st.text(max_size=6) | st.just("\n"), st.integers(1, 1500)), max_size=8))
def test_a_document_keeps_every_character_but_blanks_at_the_ends_of_lines(runs):
    text = "Start" + "".join(run * count for run, count in runs)
    _, stored = as_document(text, ())
    kept = whole_text(Document("", stored.parts))
    assert [line.rstrip() for line in kept.split("\n")] == [
        line.rstrip() for line in text.rstrip().split("\n")
    ]
