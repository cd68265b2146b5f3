"""Tests the engine's choices: what to draft, which requests to admit, and what batches cost."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearthside.engine.costs import SIZES, Costs, Line, guessed_profile
from hearthside.engine.local.speculative import AcceptanceRates, Drafter
from support.driving import begin, finish, turns

GUESS = guessed_profile(2**30, 4, on_gpu=False)


def on_a_cpu(rows):
    return 0.7 + 0.3 * rows


def write(prompt, reply, seconds=on_a_cpu):
    """Simulate writing this reply, and return the draft that was made at each step."""
    drafter, drafts, at = Drafter(prompt, AcceptanceRates()), [], 0
    while at < len(reply):
        drafts.append(draft := list(drafter.draft(min(31, len(reply) - at - 1), seconds)))
        right = next((n for n, token in enumerate(draft) if token != reply[at + n]), len(draft))
        drafter.extend(reply[at : at + right + 1])
        at += right + 1
    return drafts


def test_a_text_that_is_copied_is_drafted_at_length():
    text = list(range(300))
    assert max(map(len, drafts := write(text, text))) >= 15 and len(drafts) < 40


def test_copying_goes_on_where_it_left_off_after_a_correction():
    # Every fifth token is the same, and the latest of those is never the right one to follow.
    text = [7 if at % 5 == 0 else 100 + at for at in range(100)]
    drafts = write(text, [*text[:49], 999, *text[50:]], lambda rows: 1 + 0.01 * rows)
    assert text[51:55] in [draft[:4] for draft in drafts]


def test_guesses_that_keep_failing_are_given_up():
    reply = [token for at in range(100) for token in (1, 2, 3, 1000 + at)]
    drafts = write([], reply)
    assert not any(draft[0] >= 1000 for draft in drafts[-100:] if draft)


def test_nothing_is_drafted_where_checking_costs_as_much_as_writing():
    text = list(range(300))
    assert not any(write(text, text, seconds=lambda rows: rows))


@given(st.lists(st.integers(0, 3), max_size=60), st.lists(st.integers(0, 3), max_size=60))
def test_a_draft_is_always_a_piece_of_earlier_text(prompt, reply):
    spelt = bytes(prompt + reply)
    assert all(bytes(draft) in spelt for draft in write(prompt, reply, lambda rows: 1.0))


def test_a_request_waits_until_there_is_memory_for_its_whole_reply(script):
    script.memory, engine = 1, script.engine()
    first, second, third = (begin(engine, turns("Hi"), 1500, owner=name) for name in "abc")
    engine.step()
    assert (first.phase, second.phase) == ("writing", "waiting")
    third.request.cancel.set()
    finish(engine, first, second, third)
    assert [each.ending for each in (first, second, third)] == ["stop", "stop", "cancelled"]


def test_when_a_larger_context_cannot_be_had_requests_take_turns(script):
    script.most_slots, engine = 2, script.engine()
    script.will_say(*(f"Reply number {n}." for n in range(5)))
    generations = [begin(engine, turns("Hi"), 100, owner=str(n)) for n in range(5)]
    finish(engine, *generations)
    assert [each.reply.answer for each in generations] == [f"Reply number {n}." for n in range(5)]
    assert max(map(len, script.batches)) == 2


def test_a_new_chat_takes_the_instructions_from_a_busy_one(script):
    engine, system = script.engine(), "Be brief. " * 20
    script.will_say("A reply that takes a while.")
    first = begin(engine, turns("One", system=system), owner="a")
    while not first.output:
        engine.step()
    assert finish(engine, begin(engine, turns("Two", system=system), owner="b")).reused > 200


def test_resting_gives_back_the_extra_slots_and_keeps_their_caches(script):
    engine = script.engine()
    first, second = (begin(engine, turns(name * 99), 50, owner=name) for name in "ab")
    finish(engine, first, second)
    engine.rest()
    assert script.backend.shape.slots == 1
    again = finish(engine, begin(engine, turns("b" * 99, "OK.", "More"), owner="b"))
    assert again.reused == second.context_used


def test_real_work_corrects_the_guess_and_allows_for_depth():
    costs, truth = Costs(GUESS), Costs(replace(GUESS, flash=(Line(2.0, 2.0 / 2200),) * len(SIZES)))
    assert not costs.knows_prefill_speed
    for start in range(0, 640, 64):
        costs.record(True, 64, start, truth.reading(True, start, 64), is_reading=True)
    assert costs.reading(True, 640, 6000) == pytest.approx(truth.reading(True, 640, 6000), rel=0.02)
    assert costs.knows_prefill_speed and not costs.knows_decode_speed


def test_a_computer_that_slows_down_is_believed_within_a_minute():
    costs = Costs(GUESS)
    usual = costs.step(True, 1, 100)
    for seconds in (usual, 2 * usual):
        for _ in range(int(60 / seconds)):
            costs.record(True, 1, 100, seconds, is_reading=False)
    assert costs.step(True, 1, 100) == pytest.approx(2 * usual, rel=0.05)
    # The sizes that were not used have slowed down with it.
    assert costs.step(True, 8, 100) > 1.5 * Costs(GUESS).step(True, 8, 100)


def test_drafts_that_cost_more_than_was_thought_are_found_out():
    costs = Costs(GUESS)
    single = costs.step(True, 1, 100)
    for _ in range(60):
        costs.record(True, 1, 100, single, is_reading=False)
        costs.record(True, 8, 100, 7 * single, is_reading=False)
    assert costs.step(True, 8, 100) / costs.step(True, 1, 100) == pytest.approx(7, rel=0.05)


def test_a_slow_gpu_reads_in_whole_tiles_which_correct_its_costs(script):
    engine = script.engine(profile=replace(GUESS, plain=(), is_tuned=True))
    script.backend.can_abort_batch = False
    assert 0.2 / engine.costs.reading(True, 0, 1) < 24
    finish(engine, begin(engine, turns("a" * 500), 1))
    sizes = [batch[0][1] for batch in script.batches]
    assert sizes[0] == 32 and not any(size % 32 for size in sizes[:-1])
    assert engine.costs.profile.reading.batches >= len(sizes) - 1
