"""Tests the engine on trained weights."""

from contextlib import closing
from dataclasses import replace

import pytest

from hearthside.engine.backend import Sampling
from hearthside.engine.llama import runtime
from hearthside.engine.turns import Reply
from hearthside.runtime.loader import load_engine
from hearthside.runtime.options import ModelChoice
from support.driving import generate, turns

STORY = turns("Tell me a story about a lighthouse.")


@pytest.fixture(scope="module")
def engine(smollm2_135m):
    choice = ModelChoice("135M", smollm2_135m.path, device="cpu", context=1024)
    with closing(load_engine(choice, lambda fraction: True)) as engine:
        yield engine


def test_the_makers_sampling_travels_in_the_converted_file(engine):
    assert engine.info.sampling == Sampling(temperature=0.2, top_p=0.9, top_k=50)


def test_a_seed_repeats_a_reply_and_no_seed_does_not(engine):
    def say(seed):
        engine.forget("chat")
        return generate(engine, STORY, 30, sampling=Sampling(1.2, seed=seed)).reply.answer

    assert say(5) == say(5) != say(6)
    assert say(None) != say(None)


def test_a_presence_penalty_makes_for_fewer_repeated_tokens(engine):
    chat, plain = STORY, Sampling(0.1, top_k=20, seed=1)
    penalised = replace(plain, presence_penalty=50)
    repeats = [
        len(output) - len(set(output))
        for output in (generate(engine, chat, 50, sampling=s).output for s in (plain, penalised))
    ]
    assert repeats[0] > repeats[1] == 0


def test_continuing_writes_what_an_unbroken_reply_would(engine):
    whole = generate(engine, STORY, 24)
    start = generate(engine, STORY, 12)
    rest = generate(engine, STORY, 12, begun=Reply(start.reply.answer))
    assert start.ending == "length"
    assert rest.reply.answer == whole.reply.answer
    assert rest.reused == start.context_used - 1


def test_a_very_long_word_is_counted(engine):
    assert 1000 < engine.count("a" * 60_000) < 60_000


def test_the_runtime_names_the_processor_and_its_instructions():
    assert runtime.cpu_name()
    assert runtime.cpu_features()


def test_a_text_that_is_copied_is_drafted_and_comes_out_as_it_would_have(engine, monkeypatch):
    text = "The meeting is on Tuesday in the large room. Please bring the budget and the old lease."
    chat = turns(f"Repeat this: {text}", text, f"Repeat this: {text}")
    drafted = generate(engine, chat, 20)
    monkeypatch.setattr(type(engine._backend), "longest_draft", 0)
    plain = generate(engine, chat, 20)
    assert plain.drafted == 0 and drafted.drafts_accepted > 4
    assert drafted.output == plain.output
