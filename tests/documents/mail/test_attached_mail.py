"""Emails that are attached to emails, in Outlook's format and the Internet's."""

import base64
from email.message import EmailMessage

import pytest

from documents.mail.outlook_files import BY_REFERENCE, BY_WEB_LINK, OLE_OBJECT, attached, item, msg
from support.sample_documents import pdf


@pytest.fixture
def last_lines(reader):
    def read(name, data):
        document = reader.read(name, data)
        lines = {part.place: part.text.split("\n")[-1] for part in document.parts}
        return lines, {each.place: each.reason for each in document.unread}

    return read


@pytest.fixture
def forwarded():
    quote = item("Quote", "It costs 40 €.", attached("bill.pdf", pdf("Total 40")))
    return item("FW: Quote", "See below.", attached("Quote", quote), attached("a.txt", b"After."))


def eml(*attachments):
    """An email with attachments, each given as its headers and its body."""
    parts = [b"Content-Type: text/plain\n\nSee this.", *attachments]
    head = b"From: ann@example.com\nMIME-Version: 1.0\nContent-Type: multipart/mixed; boundary=B\n"
    return head + b"".join(b"\n--B\n" + part for part in parts) + b"\n--B--\n"


def in_base64(kind, name, data):
    head = f"Content-Type: {kind}; name={name}\nContent-Transfer-Encoding: base64\n\n"
    return head.encode() + base64.encodebytes(data)


def test_a_message_inside_a_message_is_read_with_its_attachments(last_lines, places, forwarded):
    assert last_lines("a.msg", msg(forwarded)) == (
        {
            "message": "See below.",
            "attachment Quote.msg, message": "It costs 40 €.",
            "attachment Quote.msg, attachment bill.pdf, p. 1": "Total 40",
            "attachment a.txt, line 1": "After.",
        },
        {},
    )
    inner = places("a.msg", msg(forwarded))["attachment Quote.msg, message"]
    assert inner.startswith("From: Ann <ann@example.com>\nSubject: Quote\n")


@pytest.mark.parametrize("kind", ["application/vnd.ms-outlook", "message/rfc822"])
def test_an_outlook_message_inside_an_eml_is_read(last_lines, forwarded, kind):
    lines, unread = last_lines("a.eml", eml(in_base64(kind, "fw.msg", msg(forwarded))))
    assert (lines["attachment fw.msg, attachment Quote.msg, message"], unread) == (
        "It costs 40 €.",
        {},
    )


def test_an_eml_that_was_attached_in_base64_is_read(last_lines):
    inner = EmailMessage()
    inner["From"] = "bob@example.com"
    inner.set_content("First reminder.")
    lines, _ = last_lines("a.eml", eml(in_base64("message/rfc822", "b.eml", inner.as_bytes())))
    assert lines["attachment b.eml, message"] == "First reminder."


def test_a_space_after_the_name_of_an_encoding_changes_nothing(last_lines, forwarded):
    letter = eml(in_base64("application/vnd.ms-outlook", "fw.msg", msg(forwarded)))
    spaced = letter.replace(b": base64\n", b": BASE64  \n")
    assert last_lines("a.eml", spaced) == last_lines("a.eml", letter)


def test_a_bounce_is_read_with_the_message_that_it_returns(places):
    report = b"Content-Type: message/delivery-status\n\nReporting-MTA: dns; a\n\nStatus: 5.1.1"
    returned = b"Content-Type: message/global\n\nFrom: bob@example.com\n\nThe offer."
    _, status, offer = places("a.eml", eml(report, returned)).values()
    assert "Status: 5.1.1" in status and offer.endswith("The offer.")


def test_an_old_inner_message_is_in_the_outer_ones_code_page(last_lines):
    outer = item("Re", "Ответ", attached("Договор", item("Договор", "Аренда")), codepage=1251)
    assert last_lines("a.msg", msg(outer))[0]["attachment Договор.msg, message"] == "Аренда"


def test_what_is_not_inside_the_message_is_named_for_what_it_is(last_lines):
    outer = item(
        "Files",
        "Here.",
        attached("Plan.docx", None, BY_WEB_LINK),
        attached("Budget.xlsx", None, BY_REFERENCE),
        attached("Picture", None, OLE_OBJECT),
        attached("Lost", None),
        attached("a.txt", b"After."),
    )
    lines, unread = last_lines("a.msg", msg(outer))
    assert "link" in unread["attachment Plan.docx"] and "link" in unread["attachment Budget.xlsx"]
    assert "object" in unread["attachment Picture"] and "damaged" in unread["attachment Lost.msg"]
    assert lines["attachment a.txt, line 1"] == "After."


def test_messages_inside_messages_have_the_limit_of_any_attachment(last_lines):
    message = item("0", "The deepest.")
    for depth in range(1, 12):
        message = item(str(depth), "Words.", attached("m", message))
    lines, unread = last_lines("a.msg", msg(message))
    [reason] = unread.values()
    assert (len(lines), reason) == (9, "It is inside too many other emails. Save it, and add it.")


def test_an_attachment_that_cannot_be_read_says_what_to_do(last_lines):
    files = {"pay.pdf": pdf("Net 900", encrypt="sesame"), "plan.pub": bytes(99)}
    _, unread = last_lines("a.eml", eml(*(in_base64("application/x", *f) for f in files.items())))
    assert unread["attachment pay.pdf"].endswith("password. Save it by itself, and add that file.")
    assert "Open it in Publisher" in unread["attachment plan.pub"]
