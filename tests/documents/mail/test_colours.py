"""Colour that carries meaning, in replies and in web pages."""

from html import escape

import pytest

from documents.mail.test_threads import email, parts

QUESTIONS = "<p>Hi Jo,<p>Order crates? <font color=red>No.</font><p>The budget is 900."


def quoting(name, day, body):
    head = f"From: {name} <a@example.com>\nSent: {day} December 2026 14:03\nSubject: Move"
    return f"<p style='color:#1F497D'>{escape(head).replace(chr(10), '<br>')}</p>{body}"


def thread(own, quoted):
    found = parts(email(f"<p>{own}</p>{quoting('Tom Reid', 22, quoted)}", subtype="html"))
    return [each.text.partition("Subject: Move\n")[2] or each.text for each in found]


@pytest.mark.parametrize(
    "words",
    [
        "Hi Tom, my answers are in red below.",
        "Meine Antworten stehen unten in Rot.",
        "Voici mes réponses en rouge.",
        "Respuestas en rojo.",
    ],
)
def test_answers_in_the_colour_that_their_writer_names_go_back_to_that_writer(words):
    more = "<p style='color:rgb(200, 38, 19)'>Make it <b>750</b>.<p style='color:red'>At most."
    tom, jo = thread(words, f"{QUESTIONS}{more}<p>Tom<p style='color:red'>Acme Ltd")
    assert tom.endswith("Order crates? \nThe budget is 900.\nTom\n[in red: Acme Ltd]")
    assert jo.split("\n")[-5:] == [
        *("[In answer to Tom Reid: “Hi Jo, Order crates?”]", "[in red: No.]"),
        "[In answer to Tom Reid: “The budget is 900.”]",
        *("[in red: Make it 750.]", "[in red: At most.]"),
    ]


@pytest.mark.parametrize(
    "words", ["Ann's answers are in red.", "See comments from Legal in red.", "My comments inline."]
)
def test_colour_that_nobody_claims_is_marked_where_it_stands_with_a_warning(words):
    tom, jo = thread(words, QUESTIONS)
    assert "may have" in tom and "Order crates? [in red: No.]" in tom and jo.endswith(words)


def test_a_mark_is_not_taken_for_a_claim_to_its_colour():
    own = "My answers are in <font color=red>red</font>, <font color=blue>Jo</font>"
    tom, jo = thread(own, f"{QUESTIONS}<p><font color=blue>Extras.</font> Those in blue are new.")
    assert "[in blue: Extras.]" in tom and "may have" not in tom and jo.endswith("[in red: No.]")


def test_colour_inside_a_sentence_is_not_taken_out_of_it():
    tom, _ = thread("Answers in red.", "<p>Pay by <font color=red>Friday</font>")
    assert tom.endswith("added by Jo Carter, who quotes it.]\n\nPay by [in red: Friday]")


def test_a_message_that_was_written_in_the_named_colour_stays_its_writers():
    tom, _ = thread("My answers are in blue.", "<div style='color:#1F497D'><p>Hi,<p>Crates?</div>")
    assert tom.endswith("may have typed answers into this copy of the message.]\n\nHi,\nCrates?")


def test_a_second_round_of_answers_goes_to_its_own_writer():
    first = quoting("Al Roy", 21, "<p>Van? <font color=red>No.</font><p><font color=green>Why?")
    al, tom, jo = thread("My answers are in green.", f"<p>See my comments in red.{first}")
    assert al.strip() == "Van?" and tom.endswith("[in red: No.]")
    assert jo.endswith("[In answer to Al Roy: “Van? [in red: No.]”]\n[in green: Why?]")


def test_colour_that_is_given_no_meaning_is_not_marked():
    tom, _ = thread("Thanks. We are now at 4 Red Lane.", QUESTIONS)
    assert tom == "\nHi Jo,\nOrder crates? No.\nThe budget is 900."


def test_a_web_page_marks_the_colours_that_it_explains(places):
    page = (
        "<style>.late{color:#c00}</style><p>Sums in red are late, and highlighted ones new."
        "<table><tr bgcolor=#4472C4><td>Who<td>Sum<tr><td>Ann<td class=late>90"
        "<tr><td><mark>Bo</mark><td>40</table>"
    )
    [text] = places("a.html", page.encode()).values()
    assert text.split("\n")[1:] == ["Who | Sum", "Ann | [in red: 90]", "[in yellow: Bo] | 40"]
