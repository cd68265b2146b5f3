"""A text job on an Office file hands back that file."""

import io
import random
import re
from dataclasses import replace

import openpyxl
import pptx
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from hearthside.chat.events import TaskProgress
from hearthside.chat.export.files import export_reply, kinds_for
from hearthside.common.errors import DocumentError
from hearthside.documents.editable import applied
from hearthside.documents.editing.files import OfficeFile
from hearthside.features.rewrite.attempts import Rewriter
from hearthside.features.rewrite.pieces import cut_file
from hearthside.features.rewrite.task import Rewrite
from support import office_files
from support.editing import editor, mended
from support.scripted import PAUSE
from support.tracked_changes import (
    W,
    body,
    changed_members,
    characters,
    our_revisions,
    paragraphs,
    resolved,
    revised_words,
    words_in,
)

LETTER = office_files.letter()


@pytest.fixture
def save(client, tmp_path):
    def save(reply, is_tracked=True):
        target = tmp_path / f"saved{reply.task.own_suffix}"
        export_reply("", reply, target, None, client.app.documents, is_tracked)
        return target.read_bytes()

    return save


def done(client, chat, file, task):
    client.attach(chat, file)
    return client.ask(chat, "", task=task)


def backwards(text):
    """A language in which each word is spelt backwards."""
    return re.sub(r"[A-Za-z]{2,}", lambda word: word[0][::-1].lower(), text)


@pytest.fixture
def no_language_check(monkeypatch):
    monkeypatch.setattr("hearthside.features.rewrite.checks.language_of", lambda text: None)


def test_only_the_accepted_corrections_are_tracked(client, chat, script, save):
    script.respond = editor(lambda text: mended(text).replace("Shedule", "Schedule"))
    reply = done(client, chat, ("letter.docx", LETTER), Rewrite("proofread"))
    reply = replace(reply, task=replace(reply.task, rejected=(1,)))
    data = save(reply)
    assert changed_members(LETTER, data) == ["word/document.xml"]
    assert characters(resolved(body(data), accept=False)) == characters(body(LETTER))
    # The text box is stored twice. The link's correction was rejected, and the field is not ours.
    assert revised_words(data, "ins") == [
        *("received", "immediately", "received", "immediately", "immediately", "separate"),
        "received",
    ]
    assert "our seperate terms" in reply.task.new_text() and "Shedule 2" in reply.task.new_text()
    assert "hidden" not in reply.task.new_text()
    assert reply.task.left_out == ("notes", "headers and footers")
    assert paragraphs(body(save(reply, is_tracked=False))) == paragraphs(resolved(body(data), True))
    ids = [each.get(W + "id") for each in body(data).iter() if each.get(W + "author")]
    assert len(ids) == len(set(ids))
    assert not body(data).findall(f".//{W}ins/{W}ins"), "Word cannot nest insertions"


@settings(suppress_health_check=[HealthCheck.too_slow], max_examples=40)
@given(st.integers(), st.sampled_from(["formal", "translate"]))
def test_any_rewording_can_be_rejected_or_accepted_whole(seed, operation):
    chance, with_margins = random.Random(seed), operation == "translate"

    def reworded(text):
        ways = [lambda w: [w]] * 5 + [lambda w: [], lambda w: [w, "&<so>"], lambda w: [w[::-1]]]
        return " ".join(each for word in text.split() for each in chance.choice(ways)(word))

    file = OfficeFile(LETTER, with_margins).text()
    rewrite = Rewrite(operation, "English", file_id="a")
    pieces, edits, offset = [], [], 0
    for piece in cut_file(file, 0, 900, isolates=True):
        steps = Rewriter(rewrite).attempts(piece)
        try:
            attempt = next(steps)
            while True:
                attempt = steps.send(reworded(attempt.text))
        except StopIteration as ending:
            pieces.append(ending.value)
        edits += [each.shifted(offset + len(piece.lead)) for each in pieces[-1].edits]
        offset += len(piece.lead + piece.before)
    shown = replace(rewrite, pieces=tuple(pieces)).new_text()
    assert applied(file.text, edits) == shown
    tracked, clean = (
        OfficeFile(LETTER, with_margins).edited(edits, file.text, each) for each in (True, False)
    )
    for part in changed_members(LETTER, tracked):
        assert characters(resolved(body(tracked, part), False)) == characters(body(LETTER, part))
        assert paragraphs(resolved(body(tracked, part), True)) == paragraphs(body(clean, part))
    assert OfficeFile(clean, with_margins).text().text.split() == shown.split()
    assert "Shedule 2" in shown and words_in(body(clean), "hyperlink").strip()


def test_a_rewording_that_drops_a_link_is_not_taken(client, chat, script, save):
    def formal(text):
        return text.replace("our seperate terms", "them").replace("We recieved", "We have had")

    script.respond = editor(formal)
    reply = done(client, chat, ("letter.docx", LETTER), Rewrite("formal"))
    [kept] = [piece for piece in reply.task.pieces if piece.fault]
    assert (
        "link" in kept.fault and kept.before == "Please read our seperate terms before you answer."
    )
    assert revised_words(data := save(reply), "ins") == ["have had"]
    assert words_in(body(data), "b") == "fourteen chairs"


@pytest.mark.usefixtures("no_language_check")
def test_a_translation_is_clean_and_has_its_formatting_on_the_right_words(
    client, chat, script, save
):
    script.respond = editor(backwards)
    reply = done(client, chat, ("letter.docx", LETTER), Rewrite("translate", "Backwards"))
    root = body(data := save(reply))
    assert not our_revisions(root, "ins") + our_revisions(root, "del")
    assert words_in(root, "b") == "neetruof sriahc"
    assert words_in(root, "hyperlink") == "ruo etarepes smret"
    text = "\n".join(paragraphs(root))
    assert "deman ni Shedule 2 fo eht redro." in text and "22 Elm Grove" in text
    before_the_note = root.find(f".//{W}footnoteReference").getparent().getprevious()
    assert "".join(before_the_note.itertext()).endswith("yadseut.")
    assert paragraphs(body(data, "word/footnotes.xml")) == ["ti saw deveicer yb tsop."]
    assert paragraphs(body(data, "word/header1.xml")) == ["ruo etarepes seciffo"]
    assert not any(piece.is_guessed or piece.fault for piece in reply.task.pieces)


@pytest.mark.usefixtures("no_language_check")
def test_formatting_that_is_placed_by_guess_is_marked(client, chat, script):
    script.respond = editor(lambda text: "xyzzy" if text == "fourteen chairs" else backwards(text))
    reply = done(client, chat, ("letter.docx", LETTER), Rewrite("translate", "Backwards"))
    [guessed] = [piece for piece in reply.task.pieces if piece.is_guessed]
    assert "fourteen chairs" in guessed.before


def test_translated_slides_keep_their_runs_and_notes(client, chat, script, save):
    script.respond = editor(backwards)
    original = office_files.slides()
    data = save(done(client, chat, ("deck.pptx", original), Rewrite("translate", "Backwards")))
    [slide] = pptx.Presentation(io.BytesIO(data)).slides
    runs = slide.placeholders[1].text_frame.paragraphs[0].runs
    assert [(run.text, run.font.bold) for run in runs] == [
        ("selas esor yb ", False),
        ("12%", True),
        (" ni gnirps", False),
    ]
    assert slide.notes_slide.notes_text_frame.text == "knaht eht maet"
    assert len(changed_members(original, data)) == 2


def test_a_translated_workbook_still_computes(client, chat, script, save):
    script.respond = editor(lambda text: {"Cab": "Taxi"}.get(text, text.replace("a", "ä") + "e"))
    file = ("costs.xlsx", office_files.workbook())
    reply = done(client, chat, file, Rewrite("translate", "German"))
    sheet = openpyxl.load_workbook(io.BytesIO(save(reply)))["Costs"]
    assert [[cell.value for cell in row] for row in sheet["A1:C4"]] == [
        ["Kinde", "Iteme", "Amount"],
        ["Travel", "Taxi", 12.5],
        ["Meälse", "Täxie", 30],
        ["Travel", "INV-204", 7],
    ]
    assert sheet["C6"].value == '=SUMIF(A2:A4,"Travel",Costs[Amount])' and sheet["A6"].font.b
    assert sheet.tables["Costs"].column_names == ["Kinde", "Iteme", "Amount"]
    assert "formulas" in reply.task.remarks()[0]


def test_cells_that_differed_still_differ(client, chat, script, save):
    script.respond = editor(lambda text: "Taxi" if text in ("Cab", "Taxi") else text)
    reply = done(client, chat, ("a.xlsx", office_files.workbook()), Rewrite("translate", "German"))
    sheet = openpyxl.load_workbook(io.BytesIO(save(reply))).active
    assert (sheet["B2"].value, sheet["B3"].value) == ("Taxi ", "Taxi")


def test_a_repeated_paragraph_is_done_once(client, chat, script):
    script.respond = editor(mended)
    file = ("a.docx", office_files.plain_docx(*["We recieved it today."] * 3))
    assert done(client, chat, file, Rewrite("proofread")).text.count("received") == 3
    assert len(script.prompts) == 1


def test_a_stopped_job_resumes_in_the_file(client, chat, script, save):
    script.respond = editor(lambda text: PAUSE * ("We will pay" in text) + mended(text))
    client.attach(chat, ("letter.docx", LETTER))
    job = client.send(chat, "", task=Rewrite("proofread"))
    client.wait_for(TaskProgress, job, lambda news: "Shedule" in news.message.text)
    job.cancel()
    script.go_on()
    stopped = client.end_of(job).message
    assert stopped.task.export_file_name("") == "letter (proofread, unfinished)"
    script.respond = editor(mended)
    resumed = client.end_of(client.resume(chat, stopped)).message
    assert len(revised_words(save(resumed), "ins")) == 8


def test_the_file_is_saved_as_it_was_when_it_was_added(client, chat, script, save, tmp_path):
    script.respond = editor(mended)
    (path := tmp_path / "letter.docx").write_bytes(LETTER)
    reply = done(client, chat, path, Rewrite("proofread"))
    client.app.save_now().result()
    path.write_bytes(office_files.plain_docx("Something else."))
    stored = client.app.chats.open(chat.id).path()[-1]
    assert stored.task == reply.task
    assert characters(resolved(body(save(stored)), accept=False)) == characters(body(LETTER))


def test_a_private_chat_keeps_no_copy_and_still_saves(client, script, save, tmp_path, folders):
    script.respond = editor(mended)
    (path := tmp_path / "letter.docx").write_bytes(LETTER)
    reply = done(client, client.app.chats.new("", True), path, Rewrite("proofread"))
    assert revised_words(save(reply), "ins") and not list(folders.home.glob("documents/*"))
    path.unlink()
    with pytest.raises(DocumentError, match="no copy of letter"):
        save(reply)


def test_edits_for_another_text_are_refused():
    with pytest.raises(DocumentError, match="differently"):
        OfficeFile(LETTER, False).edited([], "Another text", True)


@pytest.mark.parametrize(
    ("files", "advice"),
    [
        ([("a.html", "<p>We recieved it.</p>")], "as .docx"),
        ([("a.docx", LETTER), ("b.docx", LETTER)], "one file at a time"),
    ],
)
def test_it_says_when_the_layout_cannot_be_kept(client, chat, script, files, advice):
    script.respond = editor(mended)
    client.attach(chat, *files)
    reply = client.ask(chat, "", task=Rewrite("proofread"))
    assert advice in reply.task.remarks()[0] and kinds_for(reply)[0] == ".docx"
