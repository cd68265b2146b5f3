from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearthside.chat.events import DecodeProgress, PrefillProgress, Waiting
from hearthside.chat.titles import title_for
from hearthside.common.errors import ModelError, TooLargeError, UserError
from hearthside.domain.messages import Draft
from hearthside.runtime.events import Failed, Loading
from support.driving import Client
from support.scripted import FAULT, PAUSE


def texts(conversation):
    return [message.text for message in conversation.path()]


def stored(client, chat):
    return client.app.chats.open(chat.id)


def test_a_reply_is_stored_with_its_measurements(client, script, chat):
    script.will_say("Good evening.")
    reply = client.ask(chat, "Hello")
    assert stored(client, chat).path()[-1] == reply
    stats = reply.stats
    assert (reply.text, reply.finish, stats.output_tokens) == ("Good evening.", "stop", 13)
    assert stats.context_used == stats.prompt_tokens + 13
    assert 0 < stats.first_token_s <= stats.total_s - stats.decode_s
    assert stats.decode_tok_s == pytest.approx(12 / stats.decode_s)


def test_instructions_and_history_reach_the_model_but_old_reasoning_does_not(client, script, chat):
    client.app.chats.set_instructions(chat, "Be brief.")
    script.will_say("<think>Private.</think>One.")
    assert client.ask(chat, "First").reasoning == "Private."
    client.ask(chat, "Second")
    assert script.prompts[-1] == (
        "<|im_start|>system\nBe brief.<|im_end|>\n<|im_start|>user\nFirst<|im_end|>\n"
        "<|im_start|>assistant\nOne.<|im_end|>\n<|im_start|>user\nSecond<|im_end|>\n"
        "<|im_start|>assistant\n"
    )


def test_every_version_is_there_after_a_restart(client, script, chat, folders, tiny_model):
    script.will_say("A1", "B1", "B2", "A2")
    client.ask(chat, "a")
    reply = client.ask(chat, "b")
    client.end_of(client.try_again(chat, reply))
    client.ask(chat, "a, edited", edit_of=chat.path()[0].id)
    client.app.save_now().result()

    with Client(folders, script.load, tiny_model).app as restarted:
        again = restarted.chats.open(chat.id)
        assert texts(again) == ["a, edited", "A2"]
        restarted.sessions.adopt(again).show_version(again.versions(again.path()[0])[0])
        assert texts(again) == ["a", "A1", "b", "B2"]
        restarted.sessions.adopt(again).show_version(reply.id)
        assert texts(restarted.chats.open(chat.id)) == ["a", "A1", "b", "B1"]


def test_continue_extends_the_same_reply_without_reading_it_again(client, script, chat):
    client.options = replace(client.options, max_tokens=5)
    script.will_say("Once upon", "upon")
    reply = client.ask(chat, "A story")
    assert (reply.text, reply.finish) == ("Once ", "length")
    whole = client.end_of(client.resume(chat, reply)).message
    assert (texts(stored(client, chat)), whole.finish) == (["A story", "Once upon"], "stop")
    assert whole.stats.prompt_tokens - whole.stats.reused_tokens == 1


def test_the_reply_so_far_is_on_disk_while_it_streams(client, script, chat, monkeypatch):
    monkeypatch.setattr("hearthside.chat.reply_job._SAVE_EVERY_S", 0)
    script.will_say(f"So far{PAUSE}and more")
    job = client.send(chat, "Hello")
    client.wait_for(DecodeProgress, job, lambda event: event.message.text == "So far ")
    reply = stored(client, chat).path()[-1]
    assert (reply.text.strip(), reply.finish) == ("So far", "interrupted")


def test_stop_while_reading_keeps_the_question(client, script, chat):
    script.may_read.clear()
    job = client.send(chat, "x" * 1000)
    reading = client.wait_for(PrefillProgress, job)
    assert reading.done < reading.total > 1000
    client.session(chat).stop()
    stopped = client.end_of(job).message
    assert (stopped.text, stopped.finish) == ("", "cancelled")

    script.may_read.set()
    client.end_of(client.try_again(chat, stopped))
    assert texts(stored(client, chat)) == ["x" * 1000, "OK."]
    assert len(chat.versions(chat.path()[-1])) == 1


def test_an_unanswered_question_goes_to_the_model_with_the_next(client, script, chat):
    script.will_say("")
    client.ask(chat, "One")
    client.ask(chat, "Two")
    assert script.prompts[-1].startswith("<|im_start|>user\nOne\n\nTwo<|im_end|>")


def test_stop_works_while_the_model_is_loading(client, script, chat):
    script.may_load.clear()
    client.wait_for(Loading, client.load())
    job = client.send(chat, "Hello")
    job.cancel()
    assert client.end_of(job).message.finish == "cancelled"


def test_a_stopped_jobs_flag_does_not_touch_the_next(client, script, chat):
    script.will_say(f"First{PAUSE}" + "never " * 9, "Second.")
    first = client.send(chat, "One")
    client.wait_for(DecodeProgress, first)
    first.cancel()
    script.go_on()
    assert client.end_of(first).message.finish == "cancelled"
    first.cancel()
    assert client.ask(chat, "Two").text == "Second."


def test_two_chats_are_written_at_once_and_each_gets_its_own_text(client, script, chat):
    client.options = replace(client.options, max_tokens=500)
    other = client.app.chats.new()
    script.will_say(f"a{PAUSE}" + "a" * 100, "bbb")
    first = client.send(chat, "One")
    client.wait_for(DecodeProgress, first)
    second = client.send(other, "Two")
    script.go_on()
    client.end_of(second)
    assert client.session(chat).running_reply.job is first
    client.end_of(first)
    assert (texts(chat)[1], texts(other)[1]) == ("a " + "a" * 100, "bbb")


def test_a_reply_finishes_on_its_model_before_another_is_loaded(client, script, chat):
    script.will_say(f"Old{PAUSE}model.", "New model.")
    first = client.send(chat, "One")
    client.wait_for(DecodeProgress, first)
    client.options = replace(client.options, model=replace(client.options.model, name="New"))
    second = client.send(client.app.chats.new(), "Two")
    script.go_on()
    client.wait_for(Waiting, second)
    replies = [client.end_of(job).message for job in (first, second)]
    assert [(reply.text, reply.model) for reply in replies] == [
        ("Old model.", "Test model"),
        ("New model.", "New"),
    ]


def test_a_fault_in_mid_reply_keeps_the_text_and_the_next_reply_works(
    client, script, chat, folders
):
    script.fault = RuntimeError("qzx, quoted by a fault")
    script.will_say(f"qzx so far{FAULT}")
    failure = client.end_of(client.send(chat, "qzx question"))
    assert isinstance(failure, Failed)
    assert texts(stored(client, chat)) == ["qzx question", "qzx so far"]
    assert client.ask(chat, "Again").text == "OK."
    log = (folders.logs / "hearthside.log").read_text()
    assert "RuntimeError" in log and "in sample" in log
    assert "qzx" not in log


def test_a_model_that_will_not_load_loses_no_message(client, script, chat):
    script.load_error = ModelError("Gone.", "Get it.")
    with pytest.raises(ModelError):
        client.ask(chat, "Keep me")
    assert texts(stored(client, chat)) == ["Keep me", ""]


@pytest.mark.parametrize("text", ["", " \n\t"])
def test_an_empty_message_is_refused(client, chat, text):
    with pytest.raises(UserError, match="empty"):
        client.send(chat, text)
    assert client.app.chats.listing().result() == []


def test_a_message_too_large_goes_back_into_the_draft_whole(client, chat):
    client.ask(chat, "Hello")
    paste = "word " * 40_000 + "end"
    with pytest.raises(TooLargeError, match="200,003 tokens"):
        client.ask(chat, paste)
    again = stored(client, chat)
    assert (texts(again), again.chat.draft) == (["Hello", "OK."], Draft(paste))


def test_half_a_surrogate_pair_is_not_fatal(client, chat):
    client.ask(chat, "Broken \ud83d here")
    assert texts(stored(client, chat))[0] == "Broken \ufffd here"


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("Hi, can you please draft a reply to Mr. Lee? It is urgent.", "Draft a reply to Mr. Lee?"),
        ("Hello!", "Hello!"),
        ("```python\nx = 1\n```\nWhat does this do?", "What does this do?"),
        ("## Minutes\nPresent: all", "Minutes"),
        ("请总结这份报告。谢谢", "请总结这份报告。"),
    ],
)
def test_a_title_is_the_request_itself(text, title):
    assert title_for(text) == title


@given(st.text().filter(str.strip))
def test_any_message_gives_a_short_title_on_one_line(text):
    title = title_for(text)
    assert 0 < len(title) <= 62
    assert "\n" not in title
