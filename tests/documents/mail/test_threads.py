"""Threads, whether they are quoted in one email or are a mailbox."""

import re
from email.message import EmailMessage
from html import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearthside.documents.formats import open_file
from hearthside.documents.readers.mail import threads
from hearthside.domain.locations import Location, MailMessage
from hearthside.domain.parts import Part

TOM = "Tom Reid <tom@example.com>"


def email(body, sender="Jo Carter <jo@example.com>", day=28, subtype="plain", **parameters):
    message = EmailMessage()
    message["From"], message["Date"] = sender, f"{day} Dec 2026 15:12:00 +0000"
    message.set_content(body, subtype=subtype, params=parameters)
    return message


def parts(data, name="a.eml"):
    findings = open_file(name, data if isinstance(data, bytes) else data.as_bytes(), None)[1]
    return [each for each in findings if isinstance(each, Part) and each.text]


def said(data, name="a.eml"):
    return [(each.location.sender, each.text.partition("\n\n")[2]) for each in parts(data, name)]


def mailbox(*messages):
    return b"".join(
        b"From - Mon Dec 28 15:12:00 2026\n"
        + re.sub(rb"(?m)^(>*From )", rb">\1", each.as_bytes())
        + b"\n"
        for each in messages
    )


ATTRIBUTIONS = [
    f"On Tue, Dec 22, 2026 at 2:03\u202fPM {TOM} wrote:",
    "On Tue, 22 Dec 2026 at 14:03, Tom Reid <\ntom@example.com> wrote:",
    f"On Tuesday, December 22nd, 2026 at 2:03 PM, {TOM}\nwrote:",
    "On 12/22/26 14:03, Tom Reid wrote:",
    f"Am Di., 22. Dez. 2026 um 14:03 Uhr schrieb {TOM}:",
    f"{TOM} schrieb am Di., 22. Dez. 2026,\n14:03:",
    f"Am Dienstag, 22. Dezember 2026 um 14:03:10 MEZ hat {TOM} Folgendes geschrieben:",
    f"Le mardi 22 décembre 2026 à 14:03:10 UTC+1, {TOM} a écrit :",
    "Am 22.12.26 um 14:03 schrieb Tom Reid:",
    f"Le mar. 22 déc. 2026 à 14:03, {TOM} a\nécrit\xa0:",
    "El mar, 22 dic 2026 a las 14:03, Tom Reid (<tom@example.com>) escribió:",
    f"Il giorno mar 22 dic 2026 alle ore 14:03 {TOM} ha scritto:",
    f"Op 22 dec. 2026 om 14:03 heeft {TOM} het volgende geschreven:",
    f"Em ter., 22 de dez. de 2026 às 14:03, {TOM} escreveu:",
    f"Den tis 22 dec. 2026 kl 14:03 skrev {TOM}:",
    f"wt., 22 gru 2026 o 14:03 {TOM} napisał(a):",
    f"вт, 22 дек. 2026 г. в 14:03, {TOM}:",
    f"2026年12月22日(火) 14:03 {TOM}:",
    f"Pada 22 Des 2026 14.03, {TOM} menulis:",
]
HEADERS = [
    "From: Tom Reid\nSent: Tuesday, December 22, 2026 2:03 PM\nTo: Jo\nSubject: Move",
    f"________________________________\nFrom: {TOM}\nSent: 22 December 2026 14:03\n"
    "To: Jo <jo@example.com>; Al\n<al@example.com>\nSubject: Move",
    "-----Ursprüngliche Nachricht-----\nVon: Tom Reid [mailto:tom@example.com]\n"
    "Gesendet: Dienstag, 22. Dezember 2026 14:03\nAn: Jo\nBetreff: Umzug",
    f"De\xa0: {TOM}\nEnvoyé\xa0: mardi 22 décembre 2026 14:03\nÀ\xa0: Jo\nObjet\xa0: Plan",
    "De: Tom Reid\nEnviado el: martes, 22 de diciembre de 2026 14:03\nPara: Jo\nAsunto: Plan",
    "Da: Tom Reid\nInviato: martedì 22 dicembre 2026 14:03\nA: Jo\nOggetto: Piano",
    "*Van:* Tom Reid\n*Verzonden:* dinsdag 22 december 2026 14:03\n*Aan:* Jo\n*Onderwerp:* Plan",
    f"---------- Forwarded message ---------\nFrom: {TOM}\nDate: Tue, Dec 22, 2026 at 2:03 PM\n"
    "Subject: Move\nTo: <jo@example.com>",
    "-------- Forwarded Message --------\nSubject: \tMove\nDate: \tTue, 22 Dec 2026 14:03:00\n"
    f"From: \t{TOM}\nTo: \tjo@example.com",
    f"________________________________\nNo: {TOM}\nNosūtīts: 2026-12-22 14:03\nKam: Jo\nTēma: X",
    "From: Al <al@example.com> On Behalf Of Tom Reid\nSent on: 22 Dec 2026 14:03\nSubject: Move",
    "From: Tom Reid\nSent: 22 December 2026 14:03",
]


def quoted(text):
    return "\n".join(f"> {line}" for line in text.split("\n"))


def as_html(text):
    return "".join(f"<div>{escape(line) or '<br>'}</div>" for line in text.split("\n"))


def quotation(introduction, style, inner, is_html):
    """Quotes a body: below headers, below an attribution, or with it inside as Apple Mail does."""
    head = as_html(introduction) if is_html else f"\n\n{introduction}\n\n"
    mark = (lambda text: f"<blockquote>{text}</blockquote>") if is_html else quoted
    return {"flat": head + inner, "marked": head + mark(inner), "inside": mark(head + inner)}[style]


STYLES = [(each, "flat") for each in HEADERS] + [(HEADERS[0], "inside"), (HEADERS[2], "marked")]
STYLES += [(each, style) for each in ATTRIBUTIONS for style in ("marked", "inside")]


@pytest.mark.parametrize("is_html", [False, True])
def test_each_programs_quotation_is_a_message_with_its_sender_and_date(is_html):
    for introduction, style in STYLES:
        body = "Agreed.\n" + quotation(introduction, style, "The 15th?", is_html)
        first, last = parts(email(body, subtype="html" if is_html else "plain"))
        assert first.location == MailMessage(1, 2, "Tom Reid", "2026-12-22T14:03"), introduction
        assert first.text.endswith("\n\nThe 15th?") and last.text.endswith("\n\nAgreed.")


LINES = [
    *("{}", "Note: {}", "To: {}", "{} wrote:", "See you on 3 May 2026 {}", "", "-- {}", "{}:"),
    *(">500 {}", "Write to al@example.com; {}", "From {} on", "It is {} at 10:30 on 3 May 2026."),
]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(STYLES), st.lists(st.sampled_from(LINES), max_size=3), st.booleans()
        ),
        min_size=1,
        max_size=5,
    ),
    st.booleans(),
)
def test_no_word_is_lost_or_given_to_the_wrong_sender(messages, is_html):
    body, words = "", []
    for number, ((introduction, style), lines, goes_on_below) in enumerate(messages):
        own = [f"w{number}x{at}" for at in range(len(lines) + 2)]
        text = "\n".join([own[0], *map(str.format, lines, own[1:-1])])
        words.append(set(re.findall(r"w\dx\d", text)))
        if number:
            introduction = introduction.replace("Tom Reid", f"Tom Reid{number - 1}")
            body = quotation(introduction, style, body, is_html)
        body = (as_html(text) if is_html else f"{text}\n") + body
        if number and goes_on_below and style != "flat":
            body += as_html(own[-1]) if is_html else f"\n\n{own[-1]}"
            words[-1].add(own[-1])
    sender = f"Tom Reid{len(messages) - 1} <tom@example.com>"
    found = parts(email(body, sender, subtype="html" if is_html else "plain"))
    assert [(each.location.sender, set(re.findall(r"w\dx\d", each.text))) for each in found] == [
        (f"Tom Reid{number}", each) for number, each in enumerate(words)
    ]


def test_a_thread_is_oldest_first_and_says_which_is_the_latest():
    earliest = HEADERS[0].replace("Tom Reid", "Priya Shah").replace("22", "21")
    found = parts(email(f"The 22nd.\n\n{HEADERS[0]}\n\nFine.\n\n{earliest}\n\nThe 15th."))
    assert [(each.place, each.text.split("\n")[0]) for each in found] == [
        ("message 1, Priya Shah, 2026-12-21", "[Message 1 of 3, the earliest]"),
        ("message 2, Tom Reid, 2026-12-22", "[Message 2 of 3]"),
        ("message 3 (latest), Jo Carter, 2026-12-28", "[Message 3 of 3, the latest]"),
    ]
    assert Location.from_json(["message"]).label == parts(email("Hello."))[0].place == "message"


def test_a_date_that_reads_two_ways_is_left_as_written():
    first, _ = parts(email("Yes.\n\nOn 03/04/2026 10:00, Tom Reid wrote:\n> Well?"))
    assert (first.place, "03/04/2026" in first.text) == ("message 1, Tom Reid", True)


@pytest.mark.parametrize(
    "body",
    [
        "Your train:\nFrom: London\nTo: Paris\nDate: 3 May 2026 10:00\nBring your passport.",
        "The memo:\n\nFrom: Accounts\nTo: All\nDate: 3 May 2026\nSubject: Leave\n\nPlease obey it.",
        "As the lawyer wrote:\n> Pay now.\nI will.",
        "On 3 May 2026 at 10:00, Tom wrote:\nthat he would come. He did not.",
        "By 3 May 2026 please send these to al@example.com:\n> 12\n> 14",
        "Orders\n>500 need a signature\n>= 900 need two",
    ],
)
def test_what_only_looks_like_a_quotation_is_not_split(body):
    assert said(email(body)) == [("Jo Carter", body)]


def test_a_dated_line_above_an_attribution_stays_with_its_writer():
    own = "On 3 May 2026 we meet in the big hall"
    found = said(email(f"{own}\nTom Reid wrote:\n> Where?"))
    assert found == [("Tom Reid", "Where?"), ("Jo Carter", own)]


def test_answers_between_quoted_lines_stay_with_their_writer_and_say_what_they_answer():
    body = f"{ATTRIBUTIONS[0]}\n> Hello.\n>\n> Order crates?\n\nNo.\n\n> Book the van?\nYes."
    assert said(email(body)) == [
        ("Tom Reid", "Hello.\n\nOrder crates?\nBook the van?"),
        (
            "Jo Carter",
            "[In answer to Tom Reid: “Order crates?”]\nNo.\n\n"
            "[In answer to Tom Reid: “Book the van?”]\nYes.",
        ),
    ]


def test_a_quotation_that_has_lost_its_marks_is_still_its_writers():
    found = said(email("Agreed.\n\nLe 22/12/2026 à 14:03, Tom Reid a écrit :\nThe 15th?"))
    assert found == [("Tom Reid", "The 15th?"), ("Jo Carter", "Agreed.")]


def test_an_excerpt_inside_an_answer_is_not_given_to_the_earlier_writer():
    answer = "The lease says:\n> Rent is 900\n> a month.\nSo 900."
    tom, jo = said(email(f"{ATTRIBUTIONS[0]}\n> Price?\n{answer}\n> Van?\nYes."))
    assert tom == ("Tom Reid", "Price?\nVan?") and answer in jo[1]


def test_answers_to_two_people_each_say_whom_they_answer():
    body = f"{ATTRIBUTIONS[0]}\n> On 21 Dec 2026, Al wrote:\n>> Crates?\nYes.\n> No van.\nWhy?"
    assert said(email(body))[-1][1].split("\n") == [
        *("[In answer to Al: “Crates?”]", "Yes.", "[In answer to Tom Reid: “No van.”]", "Why?")
    ]


def test_answers_typed_into_outlooks_quotation_are_moved_if_tagged_and_else_warned_of():
    body = f"My answers are below.\n\n{HEADERS[0]}\n\nOrder crates? [JC] No.\nThanks"
    tom, jo = parts(email(body))
    assert "No." not in tom.text and "may have" not in tom.text
    assert jo.text.endswith("[In answer to Tom Reid: “Order crates?”]\n[JC] No.")
    assert "Jo Carter may have typed answers" in parts(email(body.replace("[JC]", "")))[0].text


def test_soft_line_breaks_are_joined():
    body = "It costs \n900.\n\nOn 22 Dec 2026, at 14:03, Tom \nReid wrote:\n> How \n> much?"
    assert said(email(body, format="flowed")) == [
        ("Tom Reid", "How much?"),
        ("Jo Carter", "It costs 900."),
    ]


def test_a_forward_keeps_its_table_and_not_the_forwarders_signature():
    table = "<table><tr><td>Item<td>Price<tr><td>Van<td>90</table>"
    head = escape(HEADERS[7]).replace("\n", "<br>")
    page = f'See.<div class="gmail_quote"><div class="gmail_attr">{head}</div>{table}</div>Jo'
    tom, jo = parts(email(page, subtype="html"))
    [marks] = tom.tables
    assert tom.text.split("\n")[marks.first :] == ["Item | Price", "Van | 90"]
    assert jo.text.endswith("See.\nJo")


def test_thunderbird_forwards_with_a_table_of_headers():
    rows = {"Subject": "Move", "Date": "Tue, 22 Dec 2026 14:03:00 +0100", "From": escape(TOM)}
    table = "".join(f"<tr><th>{label}: <td>{value}" for label, value in rows.items())
    forward = f"-------- Forwarded Message --------<table>{table}</table>The 15th."
    found = said(email(f'See.<div class="moz-forward-container">{forward}</div>Jo', subtype="html"))
    assert found == [("Tom Reid", "The 15th."), ("Jo Carter", "See.\nJo")]


def test_a_thread_saved_as_text_is_split_and_a_lone_message_keeps_its_lines():
    latest = "From:\tJo Carter\nSent:\t28 December 2026 15:12\nTo:\tTom\nSubject:\tRE: Move\n\nYes."
    assert said(f"{latest}\n\n{HEADERS[0]}\n\nWell?".encode("utf-16"), "a.txt") == [
        ("Tom Reid", "Well?"),
        ("Jo Carter", "Yes."),
    ]
    assert [each.place for each in parts(latest.encode(), "a.txt")] == ["lines 1–6"]


def test_a_mailbox_is_read_by_date_with_attachments_and_escapes():
    offer = email("From May it is 900.\n\nFrom June 950.", TOM, day=22)
    offer.add_attachment("Terms.", filename="terms.txt")
    found = parts(mailbox(email("Agreed."), offer), "Inbox")
    assert [(each.place, each.text.split("\n\n", 1)[-1]) for each in found] == [
        ("message 1, Tom Reid, 2026-12-22", "From May it is 900.\n\nFrom June 950."),
        ("message 1, attachment terms.txt, line 1", "Terms."),
        ("message 2 (latest), Jo Carter, 2026-12-28", "Agreed."),
    ]


@pytest.mark.parametrize(
    ("copy", "is_kept"),
    [("Hello. It is\n> *9.50*.", False), ("It is 9.50.", False), ("Hello. It is 950.", True)],
)
def test_a_quoted_copy_in_a_mailbox_is_read_only_if_it_differs(copy, is_kept):
    reply = email(f"Agreed.\n\n{ATTRIBUTIONS[0]}\n> {copy}")
    found = said(mailbox(email("Hello. It is 9.50.", TOM, day=22), reply, reply), "a.mbox")
    assert [sender for sender, _ in found] == ["Tom Reid"] * (1 + is_kept) + ["Jo Carter"] * 2


def test_a_copy_with_answers_typed_into_it_does_not_pass_for_its_writers_own_words():
    asked = "Hello Jo, shall I order crates?{}\nThanks"
    reply = email(f"See below.\n\n{HEADERS[0]}\n\n{asked.format(' No.')}")
    found = parts(mailbox(email(asked.format(""), TOM, day=22), reply), "a.mbox")
    copies = [each.text for each in found if "[A copy that Jo Carter quotes." in each.text]
    assert len(found) == 3 and len(copies) == 1 and "crates? No." in copies[0]


def test_each_message_of_a_mailbox_is_compared_a_fixed_number_of_times(monkeypatch):
    calls, words = [], threads._words
    monkeypatch.setattr(threads, "_words", lambda letter: calls.append(1) or words(letter))
    replies = (f"Offer {n + 1}.\n\n{ATTRIBUTIONS[0]}\n> Offer {n}." for n in range(200))
    found = parts(mailbox(*(email(each, TOM, day=22) for each in replies)), "a.mbox")
    assert len(found) == 201 and len(calls) <= 2 * len(found)


def test_an_encrypted_email_is_named_for_what_it_is(reader):
    message = email("")
    message.set_content(b"\x30\x80" * 50, "application", "pkcs7-mime", filename="smime.p7m")
    [unread] = reader.read("a.eml", message.as_bytes()).unread
    assert unread.place == "message" and "encrypted" in unread.reason
