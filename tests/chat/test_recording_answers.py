"""Questions about talk, whose transcript is given and whose model is scripted."""

from dataclasses import replace

import pytest

from hearthside.documents.analysis.description import transcript_attachment
from hearthside.documents.speech.corrections import corrected
from hearthside.documents.speech.transcript import as_document
from hearthside.documents.speech.utterances import stretch
from hearthside.domain.documents import StoredDocument
from hearthside.domain.recordings import Recording
from support.speech import spoken

PARTS = (
    *spoken(
        "Good morning, and thanks for coming in so early, Priya.",
        "Let's order 30 chairs for the hall.",
        "No, hang on.",
        "Make it 40.",
        "I'll book the van for the move.",
        "The caterer charges 900 pounds.",
    ),
    stretch(30, 34, "unsure", "The plumber wants 250 pounds."),
)


@pytest.fixture
def ask(client, chat, script):
    recording = Recording("0" * 64, 35, "whisper-base", 35, True)
    stored = StoredDocument("talk", "talk.mp3", PARTS, recording=recording)
    attachment = transcript_attachment(as_document("talk.mp3", PARTS, recording), stored)
    client.app.chats.attach(chat, attachment, stored)

    def run(question, reply="OK."):
        script.will_say(reply)
        return client.ask(chat, question)

    return run


def test_a_figure_that_was_taken_back_is_shown_with_what_replaced_it(ask):
    basis = ask("How many chairs are we ordering?", "We will order 30 chairs for the hall.").basis
    assert basis.is_withheld
    assert [each.place for each in basis.closest] == ["0:05", "0:10", "0:15"]


@pytest.mark.parametrize("who", ["Priya", "You"])
def test_a_guess_at_who_spoke_is_withheld(ask, who):
    reply = ask("Who is booking the van?", f"{who} will book the van for the move.")
    assert "cannot tell" in reply.text and "Priya" not in reply.text


def test_only_a_quote_that_was_hard_to_hear_is_warned_of(ask):
    clear = ask("What does the caterer charge?", "The caterer charges 900 pounds.").basis
    assert not clear.warning and "may have been misheard" in clear.notes[0]
    unsure = ask("What does the plumber want?", "The plumber wants 250 pounds.").basis
    assert unsure.warning.endswith("Listen at 0:30.")


@pytest.mark.parametrize(
    ("words", "kind"),
    [
        ("Give me a to-do list from this meeting", "summary"),
        ("What's on everyone's to-do list after this?", "summary"),
        ("what are the next steps?", "summary"),
        ("Translate the recording into Spanish", "rewrite"),
        ("Translate this into French", "rewrite"),
    ],
)
def test_jobs_are_asked_for_in_ordinary_words(ask, words, kind):
    ask("What does the caterer charge?", "The caterer charges 900 pounds.")
    assert ask(words).task.kind == kind


def test_a_transcript_that_changes_while_it_is_analyzed_is_not_kept_as_it_was(
    ask, client, chat, monkeypatch
):
    documents, attachments = client.app.documents, chat.chat.draft.attachments
    stored, load = documents.transcripts.load("talk"), documents.document

    def load_then_change(*arguments):
        loaded = load(*arguments)
        client.session(chat).imports.correct(replace(stored, parts=corrected(PARTS, {0: "Hello."})))
        return loaded

    with monkeypatch.context() as patch:
        patch.setattr(documents, "document", load_then_change)
        documents.open(attachments)
    assert documents.open(attachments)[0].text.sentences[0].text == "Hello."
