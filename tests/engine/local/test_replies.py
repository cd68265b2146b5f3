"""Tests how the decode loop turns a model's tokens into a reply."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearthside.engine.backend import TokenInfo
from hearthside.engine.repetition import is_looping
from hearthside.engine.reply_parser import ReplyParser, reasoning_markers
from hearthside.engine.turns import Prompt, Reply
from support.driving import begin, finish, generate, turns
from support.scripted import ByteVocabulary, Script


@given(st.text(min_size=1, max_size=30).map(lambda text: f"é{text}🙂"), st.randoms())
def test_characters_that_span_tokens_are_shown_whole(text, random):
    reader, data = ReplyParser(Prompt(()), reasoning_markers("")), text.encode()
    while data:
        size = random.randint(1, 3)
        reader.feed(TokenInfo(data[:size]))
        data = data[size:]
        assert text.startswith(reader.reply.answer)
    assert reader.reply.answer == text


def test_a_reply_cut_inside_a_character_leaves_no_broken_one(script):
    script.will_say("好好")
    assert generate(script.engine(), turns("Hi"), max_tokens=4).reply.answer == "好"


@pytest.mark.parametrize(
    ("template", "written", "expected"),
    [
        ("", "<think>\nHmm.</think>\n\nYes.", Reply("Yes.", "Hmm.")),
        ("", "\n<think></think>Yes.", Reply("Yes.")),
        ("", "<think>Never done </thi", Reply("", "Never done </thi")),
        ("", "Use <think> tags.</think>", Reply("Use <think> tags.</think>")),
        ("", "<th", Reply("<th")),
        ("<|channel>thought", "<|channel>thought\nHmm.<channel|>Yes.", Reply("Yes.", "Hmm.")),
    ],
)
def test_reasoning_is_set_apart_however_the_markers_are_split(template, written, expected):
    for size in (1, 2, 5, 100):
        reader = ReplyParser(Prompt(()), reasoning_markers(template))
        for at in range(0, len(written), size):
            reader.feed(TokenInfo(written[at : at + size].encode()))
            assert expected.answer.startswith(reader.reply.answer)
        reader.finish()
        assert reader.reply == expected


def test_a_model_with_no_markers_stops_where_it_would_speak_for_the_user():
    script = Script(vocabulary=ByteVocabulary(None, markers={}))
    script.vocabulary.eos = None
    script.will_say(" Four.\n\nUser: And three more?")
    generation = generate(script.engine(), turns("Two and two?"))
    assert (generation.reply.answer.strip(), generation.ending) == ("Four.", "stop")
    assert script.prompts == ["User: Two and two?\n\nAssistant:"]


@pytest.mark.parametrize(
    "loop",
    [
        "Well. " + "I am sorry. " * 200,
        "a" * 1500,
        "".join(f"{number}. The meeting was productive.\n" for number in range(1, 60)),
    ],
)
def test_the_guard_ends_a_loop(script, loop):
    script.will_say(loop)
    generation = generate(script.engine(), turns("Hi"), max_tokens=1900)
    assert generation.ending == "looping"
    assert len(generation.output) < 500


PARAGRAPH = " ".join(f"Sentence {number} is different." for number in range(30))


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(map(str, range(400))),
        "\n".join(f"| Item {number} | 0 | 0 | 0 |" for number in range(60)),
        "Title\n" + "=" * 120 + "\n" + "| --- " * 30,
        f"Before: {PARAGRAPH}\nAfter: {PARAGRAPH}",
        "\n".join(f"{number}. Yes" for number in range(30)),
    ],
)
def test_the_guard_leaves_honest_repetition_alone(text):
    assert not any(is_looping(text[:end]) for end in range(1, len(text) + 1))


def test_a_reply_is_cached_as_the_model_split_it(script):
    # The scripted model writes <think> as one token, where a prompt would spell it out.
    engine = script.engine()
    script.will_say("Say <think> now")
    first = generate(engine, turns("Hi"))
    assert generate(engine, turns("Hi", first.reply.answer, "More")).reused == first.context_used


def test_a_batch_holds_the_replies_first_and_then_one_slice_of_prompt(script):
    engine = script.engine()
    script.will_say("A long enough answer.", "Second.")
    writing = begin(engine, turns("Hi"), owner="a")
    engine.step()
    reading = begin(engine, turns("x" * 1200), owner="b")
    finish(engine, writing, reading)
    (_, generated), (_, read) = script.batches[1]
    assert generated == 1 < read < 1200
    assert (writing.reply.answer, reading.reply.answer) == ("A long enough answer.", "Second.")


def test_reasoning_is_closed_while_there_is_still_room_for_an_answer(script):
    script.will_say("<think>" + " ".join(map(str, range(1000))))
    generation = generate(script.engine(), turns("Hi"), 400, thinking=True)
    reply = generation.reply
    assert 280 < len(reply.reasoning) < 310 and len(reply.answer) > 80
    assert "think>" not in reply.reasoning + reply.answer
