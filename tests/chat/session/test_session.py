"""A chat's session, with no window: its draft, its imports, and the events of its jobs."""

from dataclasses import replace

import pytest

from hearthside.attachments.input_files import InputFile
from hearthside.chat.events import DecodeProgress
from hearthside.chat.session.events import PasswordNeeded
from hearthside.features.rewrite.task import Rewrite
from hearthside.features.summary.task import Summary
from hearthside.runtime.events import FinalEvent
from support.driving import Client
from support.sample_documents import pdf
from support.scripted import PAUSE

NOTE = InputFile("note.txt", b"The lease ends on the last day of March.")


@pytest.fixture
def sessions(client):
    return client.app.sessions


def send_draft(client, session):
    return client.end_of(session.send(session.draft.request(), client.options)).message


def test_a_chat_has_one_session_while_it_has_work(client, sessions, script):
    script.will_say(f"Ahead of{PAUSE}the store.")
    first = sessions.shown
    job = client.send(first.conversation, "Hello")
    client.wait_for(DecodeProgress, job)
    sessions.show(sessions.blank())
    assert sessions.adopt(client.app.chats.open(first.id)) is first
    script.go_on()
    client.end_of(job)
    assert sessions.live(first.id) is None
    assert client.app.chats.open(first.id).path() == first.conversation.path()


def test_typing_is_saved_on_leaving_and_the_blank_chat_keeps_it(client, sessions):
    blank = sessions.shown
    blank.draft.type("Half a thought")
    sessions.show(sessions.blank(private=True))
    assert client.app.chats.unstarted().chat.draft.text == "Half a thought"
    assert sessions.blank() is blank


def test_an_edit_is_saved_beside_the_draft(client, sessions):
    session = sessions.shown
    client.ask(session.conversation, "First")
    session.draft.type("Unsent")
    session.draft.begin_edit(session.conversation.path()[0], "First")
    session.draft.type("Changed")
    session.draft.save()
    stored = client.app.chats.open(session.id).chat.draft
    assert (stored.text, stored.edit_text) == ("Unsent", "Changed")
    send_draft(client, session)
    assert (session.conversation.path()[0].text, session.draft.text) == ("Changed", "Unsent")


def test_a_task_that_a_button_prepared_needs_no_pattern(client, sessions):
    session, task = sessions.shown, Rewrite("own", "Words that no route knows")
    session.draft.set_text(f"{task.heading}\n\n", task)
    session.draft.type(session.draft.text + "Some text")
    assert send_draft(client, session).task.detail == task.detail
    session.draft.set_text(f"{task.heading}\n\n", task)
    session.draft.type("Another question")
    assert send_draft(client, session).task is None


def test_files_with_no_words_are_summarized(client, sessions):
    session, replies = sessions.shown, []
    session.imports.add([NOTE], lambda: replies.append(None))
    client.wait_until(lambda: replies)
    assert isinstance(send_draft(client, session).task, Summary)
    assert session.conversation.chat.title == "note.txt" and not session.draft.attachments


def test_imports_wait_for_a_password_before_they_go_on(client, sessions):
    session, asked, done = sessions.shown, [], []
    sessions.subscribe(lambda _, event: isinstance(event, PasswordNeeded) and asked.append(event))
    locked = InputFile("locked.pdf", pdf("The code is 4821.", encrypt="open"))
    session.imports.add([locked, NOTE], lambda: done.append(True))
    client.wait_until(lambda: asked)
    assert session.has_work and not done
    session.imports.unlock("open")
    client.wait_until(lambda: done)
    assert [each.has_text for each in session.draft.attachments] == [True, True]


def test_every_job_ends_with_exactly_one_final_event(client, chat, script):
    app, model, heard = client.app, client.options.model, {}

    def listener(event):
        heard.setdefault(event.job_id, []).append(event)

    def measure():
        return app.chat_jobs.measure(
            chat, client.session(chat).draft.request(), client.options, listener
        )

    script.may_load.clear()
    jobs = [measure(), app.load(model, listener), app.tokenize("Never", model, listener)]
    jobs[-1].cancel()
    script.may_load.set()
    jobs += [
        measure(),
        app.tokenize("Text", model, listener),
        app.importer.read([NOTE], (), listener),
    ]
    jobs.append(app.models.in_background(lambda tracker: "Done.", listener))
    client.wait_until(lambda: all(isinstance(heard.get(j.id, [0])[-1], FinalEvent) for j in jobs))
    script.load_error = RuntimeError("a scripted fault")
    jobs.append(app.load(replace(model, context=256), listener))
    client.wait_until(lambda: isinstance(heard.get(jobs[-1].id, [0])[-1], FinalEvent))
    app.unload()
    finals = [[type(e).__name__ for e in heard[j.id] if isinstance(e, FinalEvent)] for j in jobs]
    assert finals == [
        [name]
        for name in (
            *("Ended", "ModelReady", "Ended", "ContextMeasured"),
            *("Tokenized", "FilesDone", "ModelsDone", "Failed"),
        )
    ]


def test_a_draft_that_has_expired_is_not_written_back(policy, folders, script, tiny_model):
    policy("keep_chats_days = 1")
    with Client(folders, script.load, tiny_model).app as app:
        blank = app.sessions.shown
        blank.draft.set_text("Long forgotten")
        blank.conversation.chat = replace(blank.conversation.chat, updated=1.0)
        app.chats.change(blank.conversation, updated=1.0)
        app.sessions.show(app.sessions.blank(private=True))
        app.chats.expire().result()
        app.sessions.follow_usual_instructions("Be brief.")
        assert app.sessions.blank().draft.text == ""
        assert app.chats.find(blank.id) is None


def test_typing_in_a_blank_chat_cannot_undo_its_start_in_another_process(client, sessions):
    blank = sessions.shown
    blank.draft.set_text("A draft")
    client.app.chats.rename(blank.id, "Started elsewhere")
    blank.draft.set_text("More of it")
    assert client.app.chats.open(blank.id).chat.title == "Started elsewhere"
