"""Reusing the cache must read less and change nothing, on llama.cpp and for each kind of cache."""

import numpy as np
import pytest

from hearthside.engine.backend import Sampling
from support.driving import begin, finish, generate, turns
from support.probe import ARCHITECTURES, TOLERANCE, engines, text

# The tokens of "<|im_end|>\n<|im_start|>assistant\n", and the one before them, which a checkpoint
# stops short of.
OPENING = 14


@pytest.fixture(params=ARCHITECTURES)
def open_engine(request, tmp_path):
    with engines(request.param, tmp_path) as open_engine:
        yield open_engine


def checked(engine, open_engine, chat, max_tokens=12, **options):
    """Generate, and compare with an engine that has read nothing before."""
    generation, fresh = generate(engine, chat, max_tokens, **options), open_engine()
    assert generate(fresh, chat, 1).reused == 0
    difference = np.abs(engine.backend.latest_logits[0] - fresh.backend.latest_logits[0]).max()
    assert difference < TOLERANCE
    return generation


def unread(generation):
    return len(generation.request.prompt.tokens) - generation.reused


def test_the_comparison_notices_a_wrong_history(open_engine):
    engine, logits = open_engine(), []
    for seed in (1, 2):
        generate(engine, turns(text(seed, 300), "reply", "same question"), 1)
        logits.append(engine.backend.latest_logits[0])
    assert np.abs(logits[0] - logits[1]).max() > 3 * TOLERANCE


def test_a_second_turn_reads_only_its_new_tokens(open_engine):
    engine, question = open_engine(), text(1, 900)
    first = generate(engine, turns(question), 20)
    assert engine.backend.length(0) == first.context_used - 1
    second = checked(engine, open_engine, turns(question, first.reply.answer, "more"))
    assert second.reused == first.context_used - 1


def test_trying_again_does_not_read_the_question_again(open_engine):
    engine, chat = open_engine(), turns(text(1, 900))
    # Long enough to push the question out of a sliding window's cache.
    generate(engine, chat, 900, sampling=Sampling(temperature=1, top_k=20, seed=1))
    assert unread(checked(engine, open_engine, chat)) <= OPENING


def test_an_edit_reads_from_the_edited_message(open_engine):
    engine, history = open_engine(), [text(1, 500), text(2, 100)]
    generate(engine, turns(*history, text(3, 900)), 20)
    edited = checked(engine, open_engine, turns(*history, "shorter"))
    assert unread(edited) <= len("shorter") + OPENING + 1


def test_an_edit_of_an_older_message_keeps_the_turns_before_it(open_engine):
    engine, said = open_engine(), []
    for seed in range(4):
        said += [text(seed, 500)]
        said += [generate(engine, turns(*said), 10).reply.answer]
    edited = checked(engine, open_engine, turns(*said[:2], "another"))
    assert unread(edited) <= len("another") + OPENING + 1


def test_a_template_that_rewrites_the_last_reply_costs_only_that_reply(open_engine):
    engine, question = open_engine(), text(1, 900)
    first = generate(engine, turns(question), 50)
    second = checked(engine, open_engine, turns(question, "rewritten", "next"))
    assert second.reused >= len(first.request.prompt.tokens) - OPENING


def test_the_instructions_stay_cached_when_old_turns_leave(open_engine):
    engine, system = open_engine(), text(0, 400)
    generate(engine, turns(text(1, 900), "a", text(2, 300), system=system), 5)
    assert checked(engine, open_engine, turns(text(2, 300), system=system)).reused >= 400


def test_coming_back_to_a_chat_reads_nothing_again(open_engine):
    engine, question = open_engine(), text(1, 900)
    first = generate(engine, turns(question), 20, owner="a")
    for other in "bc":
        checked(engine, open_engine, turns(text(other, 900)), owner=other)
    second = checked(engine, open_engine, turns(question, first.reply.answer, "more"), owner="a")
    assert second.reused == first.context_used - 1


def test_a_forgotten_chat_leaves_the_cache(open_engine):
    engine, chat = open_engine(), turns(text(1, 300))
    for owner in ("offloaded", "latest"):
        generate(engine, chat, 5, owner=owner)
    for owner in ("offloaded", "latest"):
        engine.forget(owner)
    assert generate(engine, chat, 5, owner="offloaded").reused == 0


def test_a_batch_aborted_in_native_code_leaves_a_sound_cache(open_engine):
    engine, chat = open_engine(), turns(text(1, 2000), system=text(2, 200))
    engine.backend.abort_at = 600
    stopped = generate(engine, chat)
    assert (stopped.ending, stopped.output) == ("cancelled", [])
    assert checked(engine, open_engine, chat).reused >= 200


def test_two_chats_in_one_batch_get_what_each_would_alone(open_engine):
    engine, chats = open_engine(), [turns(text(1, 100)), turns(text(2, 700))]
    generations, logits = [], []
    for owner, chat in enumerate(chats):
        generations.append(begin(engine, chat, 150, owner=str(owner)))
        logits.append(engine.backend.latest_logits)
    finish(engine, *generations)
    for chat, together in zip(chats, logits, strict=True):
        alone = open_engine()
        generate(alone, chat, 3)
        assert np.abs(np.array(together[:3]) - alone.backend.latest_logits).max() < TOLERANCE
