"""A chat that outgrows the context."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearthside.chat.events import ContextMeasured, Notice
from hearthside.common.errors import TooLargeError


def with_context(client, size, **options):
    model = replace(client.options.model, context=size)
    client.options = replace(client.options, model=model, **options)
    client.load(model)


def measure(client, chat, draft=""):
    return client.wait_for(ContextMeasured, client.measure(chat, draft)).usage


def counting(length):
    return " ".join(map(str, range(length)))[:length].strip()


def test_old_turns_leave_in_large_steps_and_the_instructions_stay(client, script, chat):
    with_context(client, 2048)
    client.app.chats.set_instructions(chat, "Always answer in French.")
    replies = []
    for turn in range(40):
        script.will_say(f"Answer {turn}: " + counting(60))
        replies.append(client.ask(chat, f"Question {turn}: " + counting(60)))

    assert all("Always answer in French." in prompt for prompt in script.prompts)
    assert "Question 0:" not in script.prompts[-1]
    assert len(chat.path()) == 80
    assert chat.get(replies[-1].memory_from).text in script.prompts[-1].split("user\n")[1]
    rereads = [r for r in replies[1:] if r.stats.prompt_tokens - r.stats.reused_tokens > 120]
    assert 1 <= len(rereads) <= 7
    assert max(reply.stats.prompt_tokens for reply in replies) <= 2048 - 512


def test_the_gauge_foretells_each_prompt_and_matches_each_reply(client, script):
    with_context(client, 512)
    lengths = st.integers(1, 330)

    @settings(max_examples=25)
    @given(st.lists(st.tuples(lengths, lengths), min_size=1, max_size=8), st.booleans())
    def check(exchanges, has_instructions):
        chat = client.app.chats.new("Be brief." if has_instructions else "")
        for asked, answered in exchanges:
            foretold = measure(client, chat, counting(asked))
            script.will_say(counting(answered))
            reply = client.ask(chat, counting(asked))
            assert foretold.used == reply.stats.prompt_tokens <= 512 - foretold.reserve
            assert foretold.draft >= len(counting(asked))
            assert bool(foretold.memory_from) == bool(reply.memory_from)
            assert measure(client, chat).used == reply.stats.context_used <= 512

    check()


def test_a_larger_context_brings_old_turns_back(client, script, chat):
    with_context(client, 256)
    for turn in range(6):
        reply = client.ask(chat, f"Question {turn}: " + counting(50))
    assert reply.memory_from
    with_context(client, 4096)
    assert client.ask(chat, "And now?").memory_from is None
    assert "Question 0" in script.prompts[-1]


def test_the_largest_message_that_is_promised_room_is_accepted(client, chat):
    with_context(client, 512)
    refusal = measure(client, chat, "x" * 370).refusal
    room = int(refusal.happened.rpartition("(")[2].split()[0])
    assert measure(client, chat, "x" * (room + 1)).refusal
    assert client.ask(chat, "x" * room).stats.prompt_tokens == 512 - 128


def test_instructions_that_fill_the_context_are_named_as_the_cause(client, chat):
    with_context(client, 256)
    client.app.chats.set_instructions(chat, "x" * 300)
    with pytest.raises(TooLargeError, match="instructions are too long"):
        client.ask(chat, "Hi")


def test_a_reply_that_fills_the_context_can_still_be_continued(client, script, chat):
    with_context(client, 256)
    story = counting(400)
    script.will_say(story)
    reply = client.ask(chat, "Count")
    assert (reply.finish, reply.stats.context_used) == ("length", 256)
    script.will_say("the end")
    job = client.resume(chat, reply)
    assert client.end_of(job).message.text == reply.text + "the end"
    assert "later part" in client.wait_for(Notice, job).text
