from datetime import date, timedelta

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearthside.chat.calculator.dates import dates_in, in_words

TODAY = date(2027, 1, 29)
DAYS = st.dates(date(1990, 1, 1), date(2090, 1, 1))


def lines(question, today=TODAY):
    return " ".join(each.line for each in dates_in(question, today)[0])


@pytest.mark.parametrize(
    ("question", "wanted"),
    [
        ("what's the date today?", "Today is Friday 29 January 2027"),
        ("and in 30 days?", "is Sunday 28 February 2027"),
        ("What date is one month from 31 January 2028?", "is Tuesday 29 February 2028"),
        ("90 days before March 31st, 2029", "is Sunday 31 December 2028"),
        ("what is 3 working days from today", "is Wednesday 3 February 2027 (Monday to Friday"),
        ("how many days until 4 January", "to 4 January 2028 is 340 days"),
        (
            "how many weeks since 25 December?",
            "From 25 December 2026 to 29 January 2027 is 5 weeks",
        ),
        ("What's the date a week on Tuesday?", "after 2 February 2027 is Tuesday 9 February 2027"),
        ("what date was last Friday", "22 January 2027 is a Friday"),
        ("How many days since Monday?", "From 25 January 2027 to 29 January 2027 is 4 days"),
        ("What date was Monday?", "25 January 2027 is a Monday"),
        ("How many days from Monday to Friday", "1 February 2027 to 5 February 2027 is 4 days"),
        ("How many days between 1 December and 15 January 2026?", "is 45 days"),
        ("1,000 days from today", "is Thursday 25 October 2029"),
        ("What day is 14 July 2027?", "is a Wednesday"),
        ("how many days until 03/04/2027", "day or the month first"),
        ("10 days after 30 February 2027", "no such date"),
        ("99999 years from today", "outside the calendar"),
    ],
)
def test_dates_are_worked_out_or_the_cause_is_named(question, wanted):
    assert wanted in lines(question)


@pytest.mark.parametrize(
    "text",
    [
        "Is payment due in 30 days?",
        "What is the date of the lease?",
        "What is the due date now?",
        "How many days of leave before 1 March?",
        "1.5 years from today",
        "twenty-one days from today",
        "half a year from today",
        "2 weeks and 3 days from today",
    ],
)
def test_what_is_no_whole_sum_is_left_alone(text):
    assert not lines(text)


def test_beside_a_file_the_date_is_the_files(client, script, chat):
    client.attach(chat, ("invoice.txt", "The date of this invoice is 3 May 2021."))
    client.ask(chat, "What is the date?")
    assert in_words(date.today()) not in script.prompts[0]
    assert in_words(date.today()) in client.ask(chat, "What is today's date?").text


@given(DAYS, st.integers(2, 4000))
def test_a_shift_and_a_distance_agree(start, days):
    end = start + timedelta(days)
    assert lines(f"{days} days after {in_words(start)}").endswith(in_words(end))
    assert lines(f"how many days between {start} and {in_words(end)}").endswith(f" {days:,} days")


@given(DAYS, st.integers(1, 400))
def test_working_days_are_counted_as_numpy_counts_them(start, days):
    end = start + timedelta(days)
    count = np.busday_count(start + timedelta(1), end + timedelta(1))
    assert f" is {count} working day" in lines(f"how many working days from {start} to {end}")


def test_a_question_that_asks_only_for_dates_needs_no_model(client, script, chat):
    reply = client.ask(chat, "what's the date today? and in 30 days?")
    assert in_words(date.today()) in reply.text and not script.prompts
    assert in_words(date.today() + timedelta(30)) in reply.text
    client.ask(chat, "Write a reminder for the date 30 days from today")
    assert in_words(date.today() + timedelta(30)) in script.prompts[0]
