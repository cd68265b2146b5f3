"""Snapshots, reshaping, batching and drafting must give the plain path's logits, on llama.cpp."""

import random
from collections import Counter
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from hearthside.common.errors import CancelledError
from hearthside.engine.backend import Sampling
from hearthside.engine.cancel import CancelFlag
from hearthside.engine.costs import TILE, Line
from hearthside.engine.generation import Request
from hearthside.engine.local import speculative, tuning
from hearthside.engine.local.kv_offload import DiskCache
from hearthside.engine.turns import Prompt, Reply
from hearthside.storage.kv_snapshots import FOLDER, KvSnapshotStore
from support.driving import GREEDY, begin, finish, generate, turns
from support.probe import ARCHITECTURES, EITHER_ATTENTION, FLASH_ONLY, TOLERANCE, engines, text

FREE_TO_SWITCH = replace(EITHER_ATTENTION, reshaping=Line(1e-6, 1e-12))


@pytest.fixture(params=ARCHITECTURES)
def open_engine(request, tmp_path):
    with engines(request.param, tmp_path) as open_engine:
        yield open_engine


@pytest.fixture
def plain_logits(open_engine):
    """Replay a reply on a fresh engine with no speed-ups, and give the logits behind each token."""

    def replay(generation):
        engine, forced = open_engine(drafts=False), iter(generation.output)
        again = engine.start(replace(generation.request, owner="plain", cancel=CancelFlag()))
        sampler = engine._loop._queue[0].sampler
        record = sampler.sample
        sampler.sample = lambda row: (record(row), next(forced))[1]
        finish(engine, again)
        assert again.reused == 0
        return np.array(engine.backend.latest_logits)

    return replay


def restart(open_engine, folder, **options):
    snapshots = KvSnapshotStore(folder, lambda chat_id: True)
    engine = open_engine(disk=DiskCache(snapshots, options.pop("kind", "tiny")), **options)
    engine.open_chat("chat")
    engine.leave = lambda: (engine.save(), snapshots.close())
    return engine


def saved_chat(open_engine, folder, **options):
    engine, question = restart(open_engine, folder, **options), text(1, 900)
    first = generate(engine, turns(question), 40)
    engine.leave()
    return first, turns(question, first.reply.answer, "more")


@pytest.mark.parametrize("flash", [True, False])
def test_after_a_restart_nothing_is_read_again(open_engine, plain_logits, tmp_path, flash):
    first, chat = saved_chat(open_engine, tmp_path)
    profile = replace(EITHER_ATTENTION, reshaping=Line(1e6, 1))
    engine = restart(open_engine, tmp_path, flash=flash, profile=profile)
    second = generate(engine, chat, 10)
    assert second.reused == first.context_used - 1 and engine.backend.shape.flash == flash
    assert np.abs(engine.backend.latest_logits - plain_logits(second)).max() < TOLERANCE


def test_after_a_restart_the_last_question_can_be_tried_again(open_engine, plain_logits, tmp_path):
    _, chat = saved_chat(open_engine, tmp_path)
    engine = restart(open_engine, tmp_path)
    again = generate(engine, chat[:1], 10)
    assert again.reused > 900
    assert np.abs(engine.backend.latest_logits - plain_logits(again)).max() < TOLERANCE


def test_a_damaged_snapshot_is_thrown_away(open_engine, plain_logits, tmp_path):
    _, chat = saved_chat(open_engine, tmp_path)
    (file,) = (tmp_path / FOLDER).iterdir()
    whole, chance = file.read_bytes(), random.Random(1)
    flipped = [chance.randrange(end) for end in (24, 2000, len(whole), len(whole))]
    for damaged in (
        *(whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :] for at in flipped),
        *(whole[:end] for end in (0, 10, len(whole) - 1)),
    ):
        file.write_bytes(damaged)
        engine = restart(open_engine, tmp_path)
        second = generate(engine, chat, 2)
        assert second.reused == 0 and not file.exists()
    assert np.abs(engine.backend.latest_logits - plain_logits(second)).max() < TOLERANCE


def test_another_models_snapshot_is_not_used(open_engine, tmp_path):
    _, chat = saved_chat(open_engine, tmp_path)
    assert generate(restart(open_engine, tmp_path, kind="another"), chat, 1).reused == 0


def test_reading_with_one_attention_and_writing_with_the_other(open_engine, plain_logits):
    engine = open_engine(FREE_TO_SWITCH, flash=False, drafts=False)
    generation = generate(engine, turns(text(1, 2500)), 200)
    used = [(shape.flash, spans[0].logits) for shape, spans in engine.backend.batches[1:]]
    assert list(dict.fromkeys(used)) == [(True, 0), (False, 1)]
    assert np.abs(engine.backend.latest_logits - plain_logits(generation)).max() < TOLERANCE


def test_chats_that_come_and_go_share_batches_and_get_their_own_logits(open_engine, plain_logits):
    engine, started = open_engine(), []
    for owner, (size, length) in enumerate([(50, 90), (700, 15), (300, 70), (20, 5), (90, 60)]):
        generation = begin(engine, turns(text(owner, size)), length, owner=str(owner))
        started.append((generation, engine.backend.latest_logits))
        engine.step()
    finish(engine, *(generation for generation, _ in started))
    writing = [spans for _, spans in engine.backend.batches if all(s.logits for s in spans)]
    assert max(map(len, writing)) >= 3
    assert all(spans[-1].slot - spans[0].slot == len(spans) - 1 for spans in writing[-40:])
    for generation, logits in started:
        assert np.abs(logits - plain_logits(generation)).max() < TOLERANCE


def test_background_work_steps_aside_and_goes_on_where_it_was(open_engine, plain_logits):
    engine = open_engine(drafts=False)
    prompt = engine.prompt(turns(text(1, 500)), False, Reply())
    slow = engine.start(Request(prompt, GREEDY, 40, "summary", CancelFlag(), background=True))
    logits = engine.backend.latest_logits
    while len(slow.output) < 10:
        engine.step()
    generate(engine, turns(text(2, 1500)), 20)
    assert len(slow.output) == 10
    before = len(engine.backend.batches)
    finish(engine, slow)
    assert len(engine.backend.batches) - before == 30
    assert np.abs(logits - plain_logits(slow)).max() < TOLERANCE


def test_what_was_read_ahead_is_used_and_a_wrong_guess_costs_nothing(open_engine, plain_logits):
    engine, said = open_engine(), [text(1, 600)]
    first = generate(engine, turns(*said), 20)
    said += [first.reply.answer, text(2, 500)]

    def read_ahead(chat):
        whole = engine.prompt(chat, False, Reply())
        stable = Prompt(whole.tokens[: whole.question_end - 5], checkpoints=whole.checkpoints)
        finish(engine, engine.start(Request(stable, GREEDY, 50, "chat", CancelFlag(), True, True)))
        return len(stable.tokens)

    ready = read_ahead(turns(*said))
    shortened = read_ahead(turns(text(3, 700)))
    for chat, expected in ((turns(*said), ready), (turns(text(3, 700)), shortened)):
        generation = generate(engine, chat, 5)
        assert generation.reused == expected
        assert np.abs(engine.backend.latest_logits - plain_logits(generation)).max() < TOLERANCE


def test_reading_ahead_goes_in_whole_tiles_and_a_stop_loses_only_one(open_engine, plain_logits):
    engine, chat = open_engine(), turns(text(1, 900))
    whole = engine.prompt(chat, False, Reply())
    ahead = Request(Prompt(whole.tokens[:-20]), GREEDY, 50, "chat", CancelFlag(), True, True)
    engine.backend.abort_at = 300
    assert finish(engine, engine.start(ahead)).ending == "cancelled"
    slices = [spans[0] for _, spans in engine.backend.batches[1:]]
    assert {len(each.tokens) % TILE for each in slices} == {0}
    generation = generate(engine, chat, 5)
    assert generation.reused == slices[-1].position >= 300
    assert np.abs(engine.backend.latest_logits - plain_logits(generation)).max() < TOLERANCE


@pytest.mark.parametrize("typed", [1, 2, 3, 9])
def test_a_stop_within_a_few_tokens_leaves_a_sound_cache(open_engine, plain_logits, typed):
    engine, chat = open_engine(), turns(text(1, 200))
    tokens = engine.prompt(chat, False, Reply()).tokens
    held = len(tokens) - typed - 1
    for length in (held, held + typed):
        ahead = Request(Prompt(tokens[:length]), GREEDY, 50, "chat", CancelFlag(), True, True)
        engine.backend.abort_at = held
        finish(engine, engine.start(ahead))
    engine.backend.abort_at = None
    generation = generate(engine, chat, 5)
    assert generation.reused >= held
    assert np.abs(engine.backend.latest_logits - plain_logits(generation)).max() < TOLERANCE


@pytest.fixture
def draft_from(monkeypatch):
    """Make the drafter copy from a given reply, since random weights repeat too little to draft."""

    def draft_from(prompt_length, reply):
        def draft(drafter, most, seconds):
            at = len(drafter._text) - prompt_length
            return reply[at : at + min(most, 1 + at % 9)]

        monkeypatch.setattr(speculative.Drafter, "draft", draft)

    return draft_from


@pytest.mark.parametrize("flash", [True, False])
def test_drafting_gives_the_plain_logits(open_engine, plain_logits, draft_from, flash):
    chat, fixed = turns(text(1, 200)), replace(EITHER_ATTENTION, reshaping=Line(1e6, 1))
    sampling = Sampling(temperature=1, top_k=2, top_p=1, seed=3)
    plain = generate(open_engine(fixed, flash=flash, drafts=False), chat, 200, sampling=sampling)
    draft_from(plain.read, [token + (at % 7 == 3) for at, token in enumerate(plain.output)])
    engine = open_engine(fixed, flash=flash)
    generation = generate(engine, chat, 200, sampling=sampling)
    assert generation.drafted > generation.drafts_accepted > 20
    assert engine.backend.length(0) == generation.context_used - 1
    # Nothing had to be read again to take a wrong guess back.
    assert all(spans[0].logits for _, spans in engine.backend.batches if spans[0].position > 250)
    assert np.abs(engine.backend.latest_logits - plain_logits(generation)).max() < TOLERANCE


def test_drafting_leaves_the_sampled_frequencies_unchanged(open_engine, draft_from):
    def sample(drafts, seeds):
        engine, samplings = open_engine(drafts=drafts), (Sampling(1, 1, 3, seed=n) for n in seeds)
        return [generate(engine, turns("abc"), 3, sampling=each) for each in samplings]

    first = sample(False, range(400))
    plain = Counter(tuple(each.output) for each in first)
    # Always guessing the commonest reply is what would skew a faulty check the most.
    draft_from(first[0].read, plain.most_common(1)[0][0])
    second = sample(True, range(400, 800))
    assert all(each.drafted for each in second)
    assert 20 < sum(each.drafts_accepted for each in second) < 380
    drafted = Counter(tuple(each.output) for each in second)
    outcomes = plain + drafted
    chi_squared = sum((plain[each] - drafted[each]) ** 2 / n for each, n in outcomes.items())
    # With 27 outcomes, chance alone gives more than this one time in a thousand.
    assert 9 < len(outcomes) <= 27 and chi_squared < 54


def test_tuning_measures_both_attentions_and_leaves_the_chat_as_it_was(open_engine, plain_logits):
    engine, question = open_engine(EITHER_ATTENTION), text(1, 600)
    first = generate(engine, turns(question), 20)
    for _ in engine.tune(CancelFlag()):
        pass
    profile = engine.costs.profile
    assert profile.is_tuned and len(profile.flash) == len(profile.plain) == len(FLASH_ONLY.flash)
    assert profile.flash != FLASH_ONLY.flash and all(line.base > 0 for line in profile.plain)
    second = generate(engine, turns(question, first.reply.answer, "more"), 10)
    assert second.reused == first.context_used - 1
    assert np.abs(engine.backend.latest_logits - plain_logits(second)).max() < TOLERANCE


def test_a_busy_spell_during_tuning_does_not_count_against_one_attention():
    flash, plain = (Line(0.010, 14e-6),) * 6, (Line(0.011, 4e-6),) * 6
    slowed = tuple(Line(2 * line.base, 2 * line.slope) for line in plain)
    assert slowed[0].at(900) > flash[0].at(900)
    flash, plain = tuning._equalized(flash, slowed)
    assert flash[0].at(0) < plain[0].at(0) and plain[0].at(900) < 0.7 * flash[0].at(900)


def test_tuning_that_is_broken_off_again_and_again_still_ends(open_engine, plain_logits):
    engine, tries = open_engine(EITHER_ATTENTION), 0
    while not engine.costs.profile.is_tuned:
        tries, cancel = tries + 1, CancelFlag()
        assert tries < 40
        try:
            with closing(engine.tune(cancel)) as steps:
                for count, _ in enumerate(steps):
                    if count == 6:
                        cancel.set()
        except CancelledError:
            generation = generate(engine, turns(text(tries, 40)), 2)
    assert tries > 3
    assert np.abs(engine.backend.latest_logits - plain_logits(generation)).max() < TOLERANCE
