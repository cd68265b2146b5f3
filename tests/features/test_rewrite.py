from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearthside.chat.events import TaskProgress
from hearthside.documents.analysis.full_text import whole_text
from hearthside.documents.document import Document
from hearthside.documents.editable import applied
from hearthside.documents.readers.plain import read_text
from hearthside.domain.documents import Attachment
from hearthside.domain.messages import Message
from hearthside.features.rewrite import changes
from hearthside.features.rewrite.pieces import cut
from hearthside.features.rewrite.prompts import cleaned
from hearthside.features.rewrite.routing import route
from hearthside.features.rewrite.task import Piece, Rewrite
from hearthside.features.summary.task import Summary
from hearthside.storage.settings import SavedPrompt, Settings
from support.editing import LETTER, editor, mended
from support.prose import report
from support.scripted import PAUSE

PARTS = ["The rent is due.", "word", " ", "\n", "\n\n", "- ", "1. ", " | ", "```", "租金。", "\t"]
WORDS = st.lists(st.sampled_from(["a", "the", "rent", "due,", "租"]), min_size=1).map(" ".join)


@given(st.lists(st.sampled_from(PARTS), max_size=40).map("".join) | st.text(), st.integers(4, 200))
def test_the_pieces_spell_the_text(text, most):
    pieces = cut(text, most)
    assert "".join(piece.lead + piece.before for piece in pieces) == text
    assert all(len(piece.before) <= most and "\n\n" not in piece.before for piece in pieces)


def test_a_text_files_parts_join_up_as_they_were():
    text = report(3000).replace("\n\n", "\n\n\n", 9) + "\nA line.\n" * 900 + "The end."
    assert whole_text(Document("a.txt", tuple(read_text(text, markdown=False)))) == text


@given(WORDS, WORDS)
def test_each_change_can_be_rejected_alone(before, after):
    rewrite = Rewrite("proofread", pieces=(Piece("", before, after),))
    count = rewrite.count_changes()
    assert replace(rewrite, rejected=tuple(range(count))).new_text() == before
    assert applied(before, changes.changes_between(before, after)) == after


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("Please proofread this:\nText", Rewrite("proofread")),
        ("translate to brazilian portuguese: Text", Rewrite("translate", "Brazilian Portuguese")),
        (
            "Translate this into Chinese (Simplified):\nText",
            Rewrite("translate", "Chinese (Simplified)"),
        ),
        ("Be kind:\n\nText", Rewrite("own", "Be kind")),
        ("Shorten this", None),
        ("How do I proofread this: Text", None),
    ],
)
def test_a_job_is_known_by_its_opening(message, expected):
    settings = Settings(saved_prompts=(SavedPrompt("Kind", "Be kind"),))
    assert route([Message("", None, "user", message)], settings) == expected


def after(reply, message):
    """A chat in which a file was dropped, and that reply came last."""
    files = (Attachment("offer.docx"),)
    dropped = Message("", None, "user", Summary().request_text(1), attachments=files)
    return [dropped, reply, Message("", None, "user", message)]


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("Proofread this", ("proofread", "")),
        ("any typos before I send it?", ("proofread", "")),
        ("it's too long, cut it down", ("shorten", "")),
        ("can you make it sound more professional", ("formal", "")),
        ("lose the legalese, plain English please", ("plain", "")),
        ("I need this in Polish", ("translate", "Polish")),
        ("what errors does the auditor mention?", None),
        ("is the French office closing?", None),
        ("shorten the second paragraph", None),
        ("draft a reply in German", None),
    ],
)
def test_a_job_on_a_dropped_file_is_asked_for_in_ordinary_words(message, expected):
    path = after(Message("", None, "assistant", "A summary", task=Summary()), message)
    rewrite = route(path, Settings())
    assert (rewrite and (rewrite.operation, rewrite.detail)) == expected
    assert not rewrite or rewrite.files_in(path) == path[0].attachments


@pytest.mark.parametrize(
    ("message", "is_on_the_file"), [("make it shorter", False), ("make the document shorter", True)]
)
def test_after_the_models_own_text_it_means_that_text(message, is_on_the_file):
    path = after(Message("", None, "assistant", "Dear all"), message)
    assert bool(route(path, Settings())) == is_on_the_file


@pytest.mark.parametrize(
    ("before", "answer", "expected"),
    [
        ("Here is the plan: we wait.", "Voici le plan : nous attendons.", None),
        ("The plan: we wait.", "Here is the plan: we wait.", None),
        ("The plan: we wait.", "Here is the text:\n\nPlan: wait.", "Plan: wait."),
        ("We wait.", "Sure! Here is the text: We shall wait.", "We shall wait."),
    ],
)
def test_only_the_models_own_introduction_is_removed(before, answer, expected):
    assert cleaned(answer, before, Rewrite("formal")) == (expected or answer)


def test_proofreading_keeps_the_layout_and_stores_the_choices(client, chat, script):
    script.respond = editor(mended)
    reply = client.ask(chat, f"Proofread this:\n\n{LETTER}")
    assert (reply.text, reply.finish) == (mended(LETTER), "stop")
    client.session(chat).update_task(reply, replace(reply.task, rejected=(1,)))
    stored = client.app.chats.open(chat.id).path()[-1]
    assert stored.text == mended(LETTER).replace("separate", "seperate")


def test_a_text_far_larger_than_the_context_is_done_whole(client, chat, script):
    text = report(1500)
    script.respond = editor(lambda text: f"Here is the text:\n\n{text.upper()}\n\nAnything else?")
    client.attach(chat, ("long.txt", text))
    assert client.ask(chat, "", task=Rewrite("formal")).text == text.upper()
    assert any(len(batch) > 1 for batch in script.batches), "paragraphs are written side by side"
    assert client.ask(chat, "Thanks").finish == "stop"


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda text: text.replace("1,250", "1,520"), "a number"),
        (lambda text: "$1,250." if "total" in text else text, "too short"),
    ],
)
def test_a_spoilt_paragraph_is_tried_again_and_else_kept(client, chat, script, spoil, reason):
    script.respond = editor(lambda text: spoil(text).replace("We ", "The firm "))
    reply = client.ask(chat, f"Make this formal:\n{LETTER}")
    [kept] = [piece for piece in reply.task.pieces if piece.fault]
    assert reason in kept.fault
    assert kept.after == kept.before.replace("We ", "The firm "), "its other sentence was mended"
    assert reply.text == LETTER.replace("We ", "The firm ")


def test_a_paragraph_that_comes_back_untranslated_is_marked(client, chat, script):
    script.respond = editor(str)
    reply = client.ask(chat, f"Translate this into French:\n{LETTER}")
    assert "untranslated" in reply.task.pieces[1].fault and reply.text == LETTER


def test_a_stopped_job_resumes_without_doing_a_paragraph_twice(client, chat, script):
    script.respond = editor(lambda text: PAUSE * ("seperate" in text) + mended(text))
    job = client.send(chat, f"Proofread this:\n\n{LETTER}")
    client.wait_for(TaskProgress, job, lambda news: len(news.message.task.pieces) == 2)
    job.cancel()
    script.go_on()
    stopped = client.end_of(job).message
    assert stopped.finish == "cancelled" and mended(LETTER).startswith(stopped.text)
    script.respond, script.prompts = editor(mended), []
    resumed = client.end_of(client.resume(chat, stopped)).message
    assert resumed.text == mended(LETTER) and "14 chairs" not in "".join(script.prompts)
