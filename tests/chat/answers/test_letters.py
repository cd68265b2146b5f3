"""Drafts are from the user and to the right party, and the model knows who and when it is."""

from datetime import date

import pytest

from hearthside.chat import rendering
from hearthside.chat.calculator.dates import in_words
from support.office_texts import FILES


@pytest.fixture(autouse=True)
def roomy(script):
    script.context = 8192


def introduce(client, **settings):
    client.app.change_settings(**settings)
    client.options = client.app.options(client.installed)


def test_a_notice_goes_from_the_users_firm_to_the_other_party(client, script, chat):
    introduce(client, user_name="Ada Quill", user_role="Buyer", user_organization="Tern Logistics")
    client.attach(chat, FILES["contract"])
    script.will_say(" give notice under the Agreement.\n\nSincerely,\nOsprey Hygiene Ltd\n")
    reply = client.ask(chat, "draft a letter giving notice")
    assert [line.strip() for line in reply.text.split("\n") if line] == [
        "Osprey Hygiene Ltd",
        "4 Dock Road",
        "Hull HU1 2AB",
        in_words(date.today(), False),
        "Re: Cleaning Services Agreement, reference CS-4417",
        "Dear Sir or Madam,",
        "We are writing to give notice under the Agreement.",
        "Yours faithfully,",
        "Ada Quill",
        "Buyer",
        "Tern Logistics Ltd",
    ]
    assert not reply.basis.warnings
    assert rendering.plain(rendering.for_sending(reply)) == reply.text != rendering.plain(reply)


@pytest.mark.parametrize(
    ("organization", "request_", "recipient", "is_assumed"),
    [
        ("Osprey Hygiene", "write a letter about the late payment", "Tern", False),
        ("", "write a letter to the client about the late payment", "Tern", False),
        ("", "write a letter about the late payment", "Osprey", True),
    ],
)
def test_a_side_that_had_to_be_assumed_is_said(
    client, chat, organization, request_, recipient, is_assumed
):
    introduce(client, user_organization=organization)
    client.attach(chat, FILES["contract"])
    reply = client.ask(chat, request_)
    assert reply.text.startswith(recipient)
    assert any("you write for Tern" in each for each in reply.basis.warnings) == is_assumed


def test_what_is_not_for_the_other_party_is_not_addressed_to_it(client, chat):
    client.attach(chat, FILES["contract"])
    assert "Dock Road" not in client.ask(chat, "Write a letter to my solicitor for advice").text
    for question in ("I need the email address", "Reply yes or no: is VAT included?"):
        assert not rendering.is_letter(client.ask(chat, question))


def test_a_reply_goes_to_the_last_sender(client, script, chat):
    client.attach(chat, FILES["thread"])
    script.will_say(" send the rota by 17 March.\n\nBest,\nNadia\n")
    reply = client.ask(chat, "draft a reply")
    assert reply.text.startswith("Hi Nadia,") and reply.text.endswith("Sam Whitlock")
    assert reply.text.count("Nadia") == 1 and "signed Sam Whitlock" in reply.basis.warnings[0]


def test_a_small_models_letter_ends_where_it_begins_to_invent(client, script, chat):
    client.attach(chat, FILES["contract"])
    script.will_say(" end the contract. We are in financial difficulties and cannot afford it.")
    reply = client.ask(chat, "Write a letter to say we want to end the contract")
    assert "end the contract." in reply.text and "financial" not in rendering.plain(reply)
    script.will_say(" end the contract because of poor hygiene standards, effective immediately.")
    reply = client.ask(chat, "Write a letter giving 30 days' notice")
    added, left_out, _ = reply.basis.warnings
    assert "“poor”, “standards”" in added and "“30 days”" in left_out
    assert "immediately" not in reply.text


def test_the_users_own_words_stand_in_for_a_reply_that_strays(client, script, chat):
    client.attach(chat, FILES["thread"])
    script.will_say(" will send the rota before the count on 19 March.")
    reply = client.ask(chat, "Reply saying i will send the rota before the count")
    assert "message. I will send the rota before the count.\n" in reply.text


@pytest.mark.parametrize("files", [[FILES["contract"]], []], ids=["under a contract", "no file"])
def test_an_amended_letter_is_still_a_letter(client, chat, files):
    for file in files:
        client.attach(chat, file)
    first = client.ask(chat, "Write a letter giving notice")
    for amendment in ("Make it shorter.", "Please mention clause 5"):
        reply = client.ask(chat, amendment)
        assert rendering.is_letter(reply) and reply.text[:6] == first.text[:6]
    assert not rendering.is_letter(client.ask(chat, "When does it end?"))


def test_a_letter_with_no_file_is_signed_by_the_user(client, script, chat):
    introduce(client, user_name=r"Ada \1 Quill")
    script.will_say("Dear all,\n\nThe lift is mended.\n\n[Your Name]")
    reply = client.ask(chat, "Write an email to say that the lift is mended")
    assert reply.text.endswith(r"Ada \1 Quill") and r"my name is Ada \1 Quill" in script.prompts[0]


def test_the_date_and_the_name_cost_a_chat_none_of_its_cache(client, script, chat):
    first = client.ask(chat, "Hello")
    introduce(client, user_name="Ada Quill")
    second = client.ask(chat, "What is my name, and is my report overdue?")
    assert "Ada Quill" in script.prompts[1] and in_words(date.today()) in script.prompts[1]
    assert second.stats.reused_tokens >= first.stats.prompt_tokens


def test_a_reply_is_sent_to_somebody_else_who_is_named_with_a_title(client, script, chat):
    client.attach(chat, FILES["thread"])
    client.ask(chat, "draft a reply")
    script.will_say(" like hippos.")
    reply = client.ask(chat, "no, to Mr Whitlock. say the count is off and ask him to ring me")
    body = "Thank you for your message. The count is off. Please ring me."
    assert reply.text.startswith(f"Dear Mr Whitlock,\n\n{body}\n")
    assert not client.ask(chat, "reply to Mrs Stranger").text.startswith(("Hi", "Dear"))


def test_a_reply_that_says_nothing_is_owned_up_to(client, script, chat):
    client.attach(chat, FILES["thread"])
    script.will_say(" adore hippos, giraffes and zebras.")
    reply = client.ask(chat, "write a reply telling her when the count is")
    assert "hippos" not in reply.text and "nothing that could be used" in reply.basis.warnings[0]


def test_a_letter_with_no_file_is_checked_for_the_users_figures(client, script, chat):
    script.will_say("Dear Mr Ash,\n\nPlease pay [Amount] by 9 May.")
    reply = client.ask(chat, "Write a letter to Mr Ash saying he owes £70, due by 9 May")
    [warning] = reply.basis.warnings
    assert "“£70”" in warning and "read it before" in rendering.plain(reply)
