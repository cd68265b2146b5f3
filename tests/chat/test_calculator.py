import re
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from hearthside.chat import rendering
from hearthside.chat.calculator.arithmetic import evaluate
from hearthside.chat.calculator.sums import corrections_to, sums_in
from hearthside.chat.events import ContextMeasured
from hearthside.runtime.loader import load_engine
from support.driving import Client
from support.fuzzing import memory_cap

STORY = "We ordered 24 boxes of paper at $7 each and paid $15 for delivery. What is the total?"


@pytest.mark.parametrize(
    ("question", "ending"),
    [
        ("What is 1234 * 5678?", "= 7006652"),
        ("What is 0.1 + 0.2?", "= 0.3"),
        ("what is fifteen percent of two hundred and forty?", "= 36"),
        ("Add 17.5% VAT to £1,200", "= 1410"),
        ("what is 20% off $85.50", "= 68.4"),
        ("Divide 1000 by 7", "≈ 142.857143"),
        ("What is 144/12?", "= 12"),
        ("30 is what percent of 120?", "= 25%"),
        ("What's the sum of 12, 15 and 19?", "= 46"),
        ("Split 4,380 dollars equally among 12 people", "= 365"),
        ("What is three quarters of 1.2 million?", "= 900000"),
        ("what is 17 times 23 plus 4", "= 395"),
        ("Subtract 19 from 200", "= 181"),
        ("What is -2^2 + 2^3^2?", "= 508"),
        ("square root of 2", "≈ 1.414214"),
        ("What is 20% off 3 x 40?", "= 96"),
        ("the sum of 10 and 20 divided by 2", "= 15"),
        ("$80 plus 20% tip split between 4", "= 24"),
        ("What is 100 + 20 split between 4?", "= 30"),
        ("What is 100 + 20 divided by 4?", "= 105"),
        ("half of 20% of 50", "= 5"),
        ("20% of half of 50", "= 5"),
        ("What is 10 divided by half of 8?", "= 2.5"),
        ("What is 100 – 25 * 2?", "= 50"),
        ("two-thirds of 90", "= 60"),
        ("What % of 80 is 20?", "= 25%"),
        ("What is $2,000/12?", "≈ 166.666667"),
        ("What is 5% interest on 2000?", "= 100"),
        ("9^9^9^9", "more than 100 digits"),
        ("What is 1/0?", "divided by zero"),
    ],
)
def test_a_sum_is_found_and_worked_out(question, ending):
    [found] = sums_in(question)
    assert found.line.endswith(ending)


@pytest.mark.parametrize(
    "question",
    [
        "Call me on 555-123-4567, (020) 7946-0958 or +44 20 7946 0958",
        "What is 12/05/2026? Or 2026-05-12, 10:30-11:30?",
        "What is 555-1234?",
        "Is part AB-1234-56 the same as part 100-200?",
        "We open 24/7 in 2025/26 for 5-10 people, see pages 3-7.",
        "Sales in the third quarter of 2024 and the first half of 2025",
        "Prices rose 5% on 1 April, and are up 3% on 2023.",
        "I am away 3/4 - 7/4, with a small team (5-10).",
        "Solve x + 2 * 3 for x",
        "What is 1,5 + 2,5?",
        "__import__('os').getpid()",
    ],
)
def test_what_only_looks_like_a_sum_is_left_alone(question):
    assert sums_in(question) == ()


@pytest.mark.parametrize(
    ("reply", "lines"),
    [
        ("So 12 × 12 = **154**.", ["12 × 12 = 144, not 154"]),
        ("15% of 240 is 32.", ["15% of 240 = 36, not 32"]),
        ("123 × 518 is approximately 64,000, and 3 × $0.25 = 75 cents.", []),
        ("123 × 518 is about 46,000.", ["123 × 518 = 63714, not 46000"]),
        ("10 / 3 = 3.33, 1/4 = 25%, 7 / 2 = 3 remainder 1 and 2 + 3 = 1 + 4", []),
    ],
)
def test_a_replys_sums_are_checked(reply, lines):
    assert [each.line for each in corrections_to(reply)] == lines


NUMBERS = st.decimals("0.01", 9999, places=2).map(lambda n: (str(n), Fraction(n)))
OPERATIONS = {"+": Fraction.__add__, "-": Fraction.__sub__, "*": Fraction.__mul__}


def joined(left, sign, right):
    return f"({left[0]} {sign} {right[0]})", OPERATIONS[sign](left[1], right[1])


@given(
    st.recursive(NUMBERS, lambda n: st.builds(joined, n, st.sampled_from("+-*"), n), max_leaves=8)
)
def test_arithmetic_is_exact(case):
    assert evaluate(case[0]) == case[1]


WORDS = "9 99999999 0 .5 1e9 ٣ ^ ** * / - + ( ) % √ = , [ ] x of half million percent add and to is"


@settings(max_examples=400)
@given(st.lists(st.sampled_from([*WORDS.split(), " ", " "]), max_size=30).map("".join) | st.text())
@example("(" * 150 + "1+1" + ")" * 150)
@example("1" * 1100 + " million + 1")
@example("2^0.00000000000000000001 + 0.1^9999 + 1.0000001^99999999")
@example("1+" * 20_000 + "1 = 2")
def test_any_text_ends_in_short_lines(text):
    with memory_cap(16):
        assert all(len(each.line) < 1200 for each in (*sums_in(text), *corrections_to(text)))


def test_the_model_is_given_the_result_and_its_slips_are_corrected(client, chat, script):
    script.will_say(" 42, as 6 * 7 = 43.")
    reply = client.ask(chat, "What is 6 times 7?")
    assert "6 × 7 = 42" in script.prompts[0]
    assert rendering.plain(reply).split("\n\n") == [
        "Calculator: 6 × 7 = 42",
        "The answer is 42, as 6 * 7 = 43.",
        "The calculator corrects this reply: 6 × 7 = 42, not 43",
    ]
    question = "Write a note that we owe 12 x 45."
    counted = client.wait_for(ContextMeasured, client.measure(chat, question))
    assert client.ask(chat, question).stats.prompt_tokens == counted.usage.used
    assert client.app.chats.open(chat.id).path() == chat.path()


def test_a_real_model_can_only_write_a_call_on_the_questions_numbers(
    folders, smollm2_360m, monkeypatch
):
    client = Client(folders, load_engine, smollm2_360m.path)
    with client.app:
        client.options = replace(client.options, max_tokens=8)
        monkeypatch.setattr("hearthside.chat.calculator.tool_call._SMALLEST_MODEL_BYTES", 0)
        [call] = client.ask(client.app.chats.new(), STORY).sums
    assert (call.origin, call.line) == ("model", "24 × 7 + 15 = 183")


@pytest.mark.parametrize(
    ("question", "numbers"),
    [
        ("Put this in a table of date, total: Ash 3 Nov £984.00; Elm Nov 12 £1,530.00", None),
        ("The total was 400 in May and 500 in June. Thanks for checking.", None),
        ("Ash billed £984 on 3 Nov and Elm £1,530.50 on Nov 12. What is the total?", "984 1530.50"),
        ("Rent is 900 a month and rates are 300. How much is that a year?", "900 300 12"),
    ],
)
def test_the_model_sets_up_a_sum_only_for_a_figure_and_of_whole_amounts(
    client, chat, script, monkeypatch, question, numbers
):
    monkeypatch.setattr("hearthside.chat.calculator.tool_call._SMALLEST_MODEL_BYTES", 0)
    client.ask(chat, question)
    offered = [
        each.grammar.partition("number ::= ")[2] for each in script.samplings if each.grammar
    ]
    assert [" ".join(re.findall(r"[\d.]+", each)) for each in offered] == [numbers] * bool(numbers)


@pytest.mark.parametrize(
    ("reply", "line"),
    [
        ("It is 984 + 175 = 1,200.", "984 + 175 = 1159, not 1200"),
        ("It is 984 + 310 = 1,200.", "1200 is wrong, and its sum has figures with no source"),
        (
            "|a|b|\n|-|-|\n|A|£984|\n|B|£175|\n|Total|£1,200|",
            "the rows add up to £1,159, not £1,200",
        ),
        (
            "|a|b|\n|-|-|\n|A|£984|\n|B|£310|\n|Total|£1,200|",
            "£1,200 is wrong, and its sum has figures with no source",
        ),
    ],
)
def test_no_correction_lends_authority_to_a_figure_with_no_source(
    client, chat, script, reply, line
):
    script.will_say(reply)
    assert [each.line for each in client.ask(chat, "Ash billed £984, and Elm £175.").sums] == [line]


@pytest.mark.parametrize(
    ("question", "reply", "is_warned"),
    [
        ("fees are £600 a month, whats 3 weeks worth?", "About £450.", True),
        ("fees are £600 a month, whats 3 weeks worth?", "It is less than £600.", False),
        ("What is 6 times 7?", " 42, which is 2 more than 40.", False),
        ("What happened in 1066?", "A battle, with 7,000 men.", False),
        ("Write 3 tips for a team of 12.", "Meet for 15 minutes.", False),
    ],
)
def test_a_sum_that_the_model_did_in_its_head_is_warned_of(
    client, chat, script, question, reply, is_warned
):
    script.will_say(reply)
    shown = rendering.plain(client.ask(chat, question))
    assert ("The calculator was not used" in shown) == is_warned
