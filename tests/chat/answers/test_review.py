"""What is shown of an answer. The chat model is scripted, and the helper models are real."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearthside.chat import rendering
from hearthside.chat.answers import wording
from hearthside.chat.events import DecodeProgress
from support.office_texts import CAP, CONTRACT, FEE, FILES, WAY_OUT
from support.prose import report, text_in
from support.scripted import PAUSE

_FEE_QUESTION = "How much do we pay each month?"


@pytest.fixture
def asked(helpers, script, client, chat):
    """Call it with a question and the model's reply, in a chat that has the contract."""
    script.context = 8192
    client.attach_indexed(chat, FILES["contract"])

    def ask(question, reply):
        script.will_say(reply)
        return client.ask(chat, question)

    return ask


def test_a_right_answer_has_its_clause_and_no_warning(asked):
    reply = asked(_FEE_QUESTION, said := "The Client pays £2,400 a month.")
    assert reply.text == said and reply.basis.found and not reply.basis.all_warnings
    assert reply.basis.closest[0].quote == FEE


@pytest.mark.parametrize(
    "wrong", ["The Client pays £3,100 per month.", "The fee of £2,400 per month includes VAT."]
)
def test_an_answer_that_its_clause_contradicts_gives_way_to_the_clause(asked, wrong):
    reply = asked(_FEE_QUESTION, wrong)
    assert wrong not in (shown := rendering.plain(reply)) and FEE in shown
    assert reply.basis.is_withheld and reply.basis.found


def test_a_warning_stands_above_the_answer_and_names_the_figure(asked):
    reply = asked(_FEE_QUESTION, "The Client pays £2,400 a month. Invoices are due in 45 days.")
    [warning] = reply.basis.all_warnings
    assert "45 days" in warning and rendering.plain(reply).startswith(f"Warning: {warning}")


@pytest.mark.parametrize(
    ("question", "invented"),
    [
        ("How much insurance must they have?", "They must have £80,000 of insurance."),
        ("Who is the site manager?", "The site manager is John Smith."),
        ("What time do the cleaners arrive?", "The Contractor provides daily cleaning services."),
        ("Is there a discount?", "Not stated."),
    ],
)
def test_what_the_file_does_not_say_is_never_answered(asked, script, question, invented):
    asked(_FEE_QUESTION, "The Client pays £2,400 a month.")
    reply = asked(question, invented)
    assert re.match("I found no (sure )?answer to this in the file", reply.text)
    assert reply.basis.found is False and reply.basis.closest
    assert all(source.quote in CONTRACT for source in rendering.sources_of(reply))
    asked("What is the most that they can owe us?", CAP)
    assert question not in script.prompts[-1] and "found no answer" not in script.prompts[-1]


def test_a_follow_up_is_not_answered_from_another_clause(asked):
    asked("Can we end it early?", WAY_OUT)
    reply = asked("and who pays for that?", "The Client shall give the Contractor's staff keys.")
    assert reply.basis.is_withheld and WAY_OUT in rendering.plain(reply)


def test_an_answer_is_marked_as_unchecked_while_it_is_written(asked, client, script, chat):
    script.will_say(f"The Client pays £9{PAUSE} a month.")
    job = client.send(chat, _FEE_QUESTION)
    draft = client.wait_for(DecodeProgress, job, lambda event: "£9" in event.message.text)
    assert "Not yet checked" in rendering.plain(draft.message)
    script.go_on()
    assert "£9" not in rendering.plain(client.end_of(job).message)


def test_a_request_that_is_not_about_the_files_is_answered_as_in_any_chat(asked):
    reply = asked("What is the capital of Norway?", "Oslo.")
    assert reply.text == "Oslo." and not rendering.sources_of(reply)


def test_what_general_knowledge_cannot_know_is_not_left_to_it(asked):
    reply = asked("how many days holiday do we get a year", "You get 28 days a year.")
    assert reply.basis.found is False and "28" not in rendering.plain(reply)


def test_a_reply_that_only_recites_the_file_is_left_out(asked):
    assert "only copied the text" in asked("Explain this to me", CONTRACT).text
    assert CAP in asked("Quote it in full", CONTRACT).text


def test_a_list_has_its_figures_checked(asked):
    reply = asked("List the sums in it", "- £2,400 a month\n- a deposit of £500")
    [warning] = reply.basis.warnings
    assert "£500" in warning and "2,400" not in warning


def test_questions_and_answers_that_were_asked_for_are_kept(asked):
    faq = "Here it is:\n\nQuestion: What is the fee?\nAnswer: £2,400 a month."
    assert asked("Make an FAQ from this", faq).text == faq
    said = "The Client pays £2,400 a month."
    assert asked(_FEE_QUESTION, f"Answer: {said}\n\nQuestion: Why?").text == said


def test_helper_models_that_are_removed_in_mid_answer_do_not_cost_it(asked, client, script, chat):
    judge = client.app.encoders.entailment()
    client.app.encoders.entailment = lambda: judge
    script.will_say(f"The Client shall pay a fee of £2,400{PAUSE}per month.")
    job = client.send(chat, _FEE_QUESTION)
    client.wait_for(DecodeProgress, job, lambda event: "£2,400" in event.message.text)
    for helper in ("granite-embedding-107m", "nli-minilm"):
        client.app.remove_model(helper)
    script.go_on()
    reply = client.end_of(job).message
    assert reply.finish == "stop" and reply.basis.closest[0].quote == FEE


def test_ordinary_words_find_the_clause_in_a_long_file(helpers, script, client, chat):
    script.context = 8192
    client.attach_indexed(chat, ("long.txt", f"{CONTRACT}\n\n{report(1500)}"))
    reply = client.ask(chat, "can we get out early?")
    assert WAY_OUT in text_in(script.prompts[0]) and not reply.basis.read_whole
    assert reply.basis.whole_s > 0 and "keywords" not in rendering.plain(reply)


def test_a_question_in_english_finds_a_german_passage(helpers, script, client, chat):
    german = "Die Miete beträgt 900 Euro im Monat und ist jeweils im Voraus zu zahlen."
    client.attach_indexed(chat, ("lang.txt", f"{report(600)}\n\n{german}\n\n{report(600, seed=2)}"))
    client.ask(chat, "How much is the rent?")
    assert german in text_in(script.prompts[0])


def test_citations_name_the_file_when_there_are_several(asked, client, chat):
    client.attach_indexed(chat, FILES["policy"])
    reply = asked("How much can a hotel cost?", "A hotel may cost up to £110 a night.")
    assert "[policy.txt" in rendering.plain(reply)


@pytest.mark.parametrize(
    ("question", "outdated", "later"),
    [
        ("When is the stock count?", "The stock count is on 19 March.", "26 March"),
        ("Where do we meet?", "We meet in the Annexe.", "won't do"),
        ("Do I still hire scanners?", "You need to hire twelve scanners.", "Don't hire"),
    ],
)
def test_a_later_message_overrules_an_earlier_one(
    helpers, script, client, chat, question, outdated, later
):
    script.context = 8192
    client.attach_indexed(chat, FILES["thread"])
    script.will_say(outdated)
    reply = client.ask(chat, question)
    assert reply.basis.is_withheld and later in rendering.plain(reply)
    script.will_say(current := "The stock count is on 26 March.")
    reply = client.ask(chat, "What date is the stock count?")
    assert reply.text == current and not reply.basis.warnings


@pytest.mark.parametrize(
    ("question", "is_warned"), [("What is the total fee?", True), ("What is the fee?", False)]
)
def test_a_rate_does_not_pass_for_a_total(helpers, script, client, chat, question, is_warned):
    client.attach_indexed(chat, ("a.txt", "The course is in May. The fee is £35 per person."))
    script.will_say("The fee is £35.")
    shown = rendering.plain(client.ask(chat, question))
    assert ("may not be the total. The text says “£35 per person”" in shown) == is_warned


@pytest.mark.parametrize(
    ("asked", "is_warned"),
    [("now in welsh please", True), ("Say it in Greek: hi", True), ("Is it in French law?", False)],
)
def test_another_language_in_a_plain_reply_is_warned_of(client, chat, asked, is_warned):
    assert ("someone who knows" in rendering.plain(client.ask(chat, asked))) == is_warned


@pytest.mark.parametrize(
    ("question", "needs_one"),
    [
        ("how many days can I carry over under our leave policy?", True),
        ("What does my contract say about notice?", True),
        ("What should our travel policy include?", False),
        ("How many sick days do we get?", True),
        ("How much holiday do we get by law?", False),
        ("What is a lease?", False),
        ("How do I convert this PDF to Word?", False),
        ("Can I get sick from old rice?", False),
        ("What does our policy allow?\nStaff may carry over four days.", False),
    ],
)
def test_a_question_about_our_policy_needs_a_document(client, script, chat, question, needs_one):
    reply = client.ask(chat, question)
    assert ("No document has been given" in reply.text) == needs_one == (not script.prompts)


@given(st.lists(st.sampled_from(['"""', "<text>", "</text>", "<tool_call>", "<|im_end|>", "a\n"])))
def test_no_marker_of_a_prompt_is_shown(pieces):
    assert set(wording.without_markers("".join(pieces), is_finished=True)) <= set("a\n")
