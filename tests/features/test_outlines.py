"""Summaries that are shaped by the kind of document."""

import pytest

from hearthside.features.summary.task import Summary
from support.office_texts import CAP, CLEANING, CONTRACT, FEE, FILES, RENEWAL, TERM, WAY_OUT
from support.prose import faithful, report


@pytest.fixture(autouse=True)
def summarizing(script):
    script.context, script.respond = 8192, faithful


def under(summary, heading):
    return " ".join(point.text for point in summary.points if point.heading == heading)


def overview(summary):
    return " ".join(point.text for point in summary.points if point.kind == "overview")


def test_each_kind_is_recognized_and_each_point_is_cited(client, chat):
    files = client.attach(chat, *FILES.values(), ("notes.txt", report(200)))
    assert [each.genre for each in files] == [*FILES, "general"]
    points = client.ask(chat, "", task=Summary()).task.points
    assert points and all(point.sources for point in points)


def test_a_contract_gives_its_parties_terms_and_dates(helpers, client):
    summary = client.summarize(FILES["contract"]).task
    for words in ("Cleaning Services Agreement", "Osprey Hygiene Ltd", "Tern Logistics", CLEANING):
        assert words in overview(summary)
    assert under(summary, "Term and renewal") == f"{TERM} {RENEWAL}"
    assert FEE in under(summary, "Money") and under(summary, "Liability") == CAP
    assert WAY_OUT in under(summary, "How to end it")
    diary = under(summary, "Dates for the diary")
    assert "Before 30 December 2028: give notice" in diary and "28 February 2029: the last" in diary
    assert all(source.quote in CONTRACT for source in summary.sources())


@pytest.mark.parametrize(
    "change", [("1 March 2027", "01/03/2027"), ("for 24 months", "until ended by 3 months' notice")]
)
def test_no_date_is_worked_out_from_a_term_with_no_one_end(helpers, client, change):
    vague = CONTRACT.replace(*change)
    assert "worked out" not in client.summarize(("contract.txt", vague)).text


def test_without_the_helper_models_a_contract_still_has_its_parties_and_its_money(client):
    reply = client.summarize(FILES["contract"])
    assert "Osprey Hygiene Ltd" in overview(reply.task) and "£2,400" in reply.text


def test_a_thread_gives_where_it_stands_and_who_is_to_do_what(client):
    summary = client.summarize(FILES["thread"]).task
    assert "The latest message is from Nadia Okoro" in overview(summary)
    assert "26 March" in under(summary, "Where it stands now")
    to_do = under(summary, "Who is to do what")
    assert "Sam Whitlock: “Please send me the rota by 17 March.”" in to_do and "twelve" not in to_do
    changed = under(summary, "Changed since, wholly or in part")
    assert "is on 19 March" in changed and "hire twelve scanners" in changed
    assert "meet in the Annexe" in changed and "Sent:" not in " ".join(
        p.text for p in summary.points
    )


def test_opening_thanks_are_no_signature_and_a_reminder_changes_nothing(client):
    name, thread = FILES["thread"]
    latest = thread[thread.index("The stock count has") : thread.index("Thanks,")]
    reminder = "Thanks, Sam. Don't forget the stock count. Could you book the van?\n\n"
    summary = client.summarize((name, thread.replace(latest, reminder))).task
    assert "book the van" in under(summary, "Who is to do what")
    assert "19 March" in under(summary, "From earlier messages")


def test_a_meeting_gives_decisions_and_actions_and_no_mere_proposal(client):
    summary = client.summarize(FILES["meeting"]).task
    assert [point.text for point in summary.points if point.heading == "Decisions"] == [
        "Gate lock: “Then we're going with Securo.”",
        "We have decided to open the yard at six from Monday.",
    ]
    assert "3 May" in under(summary, "Next meeting")
    assert "second forklift" in under(summary, "Turned down or put off")
    gloves, notices = (point.text for point in summary.points if point.heading == "Actions")
    assert gloves.startswith("Ben Adair") and "gloves" in gloves and "Thursday" in gloves
    assert notices == "Carl Moss: update the safety notices by 12 April."


@pytest.mark.parametrize(
    ("said", "is_taken"),
    [
        (" order the new gloves by Thursday.", True),
        (" order the new gloves by Friday.", False),
        (" order 40 new gloves by Thursday.", False),
        (" not order the new gloves by Thursday.", False),
    ],
)
def test_the_model_may_reword_an_action_but_not_change_it(client, script, said, is_taken):
    script.respond = lambda prompt: said if "will do, and when" in prompt else faithful(prompt)
    actions = under(client.summarize(FILES["meeting"]).task, "Actions")
    assert (f"Ben Adair:{said}" in actions) == is_taken


def test_a_report_gives_its_purpose_findings_and_recommendations(client):
    summary = client.summarize(FILES["report"]).task
    assert "Review of the van fleet" in overview(summary) and "go electric" in overview(summary)
    findings = under(summary, "Findings")
    assert "£96,000" in findings and "35%" in findings and "42" not in findings
    assert "lease six electric vans" in under(summary, "Recommendations")


def test_a_policy_gives_its_limits_and_what_is_not_allowed(client):
    summary = client.summarize(FILES["policy"]).task
    assert "£110" in under(summary, "Money") and "first class" in under(summary, "Not allowed")
    assert "30 days" in under(summary, "Time allowed, and dates")


def test_another_kind_reads_nothing_again(client, script):
    assert client.summarize(FILES["report"]).task.summarized_as == "report"
    script.prompts.clear()
    summary = client.summarize(FILES["report"], genre="general").task
    assert summary.summarized_as == "general" and not any(p.heading for p in summary.points)
    assert not any("most important point" in prompt for prompt in script.prompts)


def test_a_focus_puts_the_nearest_passages_first(helpers, client, chat):
    client.attach(chat, FILES["contract"])
    summary = client.ask(chat, "summarise this, focusing on getting into the building").task
    first = next(point for point in summary.points if point.heading)
    assert first.heading == "Nearest to “getting into the building”" and "keys" in first.text


@pytest.mark.parametrize(
    ("kind", "typed", "is_outlined"),
    [
        ("meeting", "write the minutes with action items", True),
        ("meeting", "what did we decide?", True),
        ("meeting", "redo the minutes", True),
        ("meeting", "summarize again", True),
        ("meeting", "what did we decide about the forklift?", False),
        ("meeting", "what are the dates?", False),
        ("thread", "what do I need to do?", True),
        ("contract", "what do I need to do?", False),
    ],
)
def test_a_request_that_the_outline_answers_gets_it(client, chat, kind, typed, is_outlined):
    client.attach(chat, FILES[kind])
    assert isinstance(client.ask(chat, typed).task, Summary) == is_outlined
