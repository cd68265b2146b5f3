import csv
import io
from email.message import EmailMessage

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearthside.documents.readers.plain import read_csv, read_text
from hearthside.domain.locations import Lines
from support.sample_documents import pdf

FRENCH = "Le loyer est de 900 € à régler dès réception."


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *(
            (FRENCH, name)
            for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")
        ),
        ("x = 1\n" * 40_000 + FRENCH, "cp1252"),
        ("Umowa najmu została podpisana w Łodzi.", "cp1250"),
        ("Договор аренды подписан в марте.", "cp1251"),
        ("Договор аренды подписан в марте.", "utf-16-le"),
        ("تم توقيع العقد في شهر مارس.", "cp1256"),
        ("契約は三月に締結されました。", "cp932"),
        ("契約は三月に締結されました。", "iso2022_jp"),
        ("合同已于三月签署，租金每月支付。", "gbk"),
    ],
    ids=lambda value: value[-10:],
)
def test_text_is_read_in_any_usual_encoding(reader, text, encoding):
    document = reader.read("a.txt", text.replace("\n", "\r\n").encode(encoding))
    assert "\n".join(part.text for part in document.parts) == text
    assert bool(document.notes) == encoding.startswith(("cp", "gb")), "a guess is owned up to"


def test_a_late_bad_byte_in_utf_8_is_named_and_spoils_nothing_else(reader):
    document = reader.read("a.txt", f"{FRENCH}\n".encode() * 400 + b"\xff")
    assert document.parts[0].text.startswith(FRENCH)
    assert document.unread[0].place == "line 401"


def test_an_early_bad_byte_in_utf_8_makes_the_encoding_a_guess_that_is_owned_up_to(reader):
    [note] = reader.read("a.txt", FRENCH.encode() + b"\xff.").notes
    assert "was taken to be" in note.text


def test_the_charset_that_an_email_declares_is_used(reader):
    message = letter("Rent", "")
    message.set_content(FRENCH, charset="iso-8859-15")
    document = reader.read("a.eml", message.as_bytes())
    assert document.parts[0].text.endswith(FRENCH) and not document.notes


@given(
    st.lists(st.sampled_from(["", "word", "x" * 900, "# Title", "```", " "]), max_size=60),
    st.booleans(),
)
def test_no_line_of_a_text_is_lost_or_misplaced(lines, markdown):
    parts = list(read_text("\n".join(lines), markdown))
    assert " ".join(part.text for part in parts).split() == " ".join(lines).split()
    for part in parts:
        if isinstance(span := part.location, Lines):
            assert "\n".join(lines[span.first - 1 : span.last]).strip() == part.text.strip()


CELLS = st.sampled_from(["a", "12,50", "1.5", "x;y", 'say "hi"', "two\nlines", "é"])


@given(
    st.lists(st.tuples(CELLS, CELLS, CELLS), min_size=1, max_size=6),
    st.sampled_from(",;\t"),
    st.booleans(),
)
def test_a_table_reads_the_same_whatever_its_separator(rows, separator, has_title):
    rows = [("Report",), ()] * has_title + [("Name", "Net", "Gross"), *rows]
    csv.writer(text := io.StringIO(), delimiter=separator, lineterminator="\n").writerows(rows)
    (part,) = read_csv(text.getvalue())
    assert part.text == "\n".join(" | ".join(row).replace("\n", " ") for row in rows if row)


@pytest.mark.parametrize("text", ["Amount\n12,50\n3,99", 'a,b\n"open,1\nc,2'])
def test_a_table_that_splitting_would_spoil_is_left_as_written(places, text):
    assert places("a.csv", text.encode()) == {"rows 1–3": text}


def test_a_web_page_is_what_a_browser_would_show(places):
    page = (
        '<meta charset="iso-8859-1"><style>p{}</style><h2>Prices<br>now</h2><p>5&nbsp;€ <b>e</b>ach'
        "<script>if (a<b) steal()</script><ol start=2><li><p>Two<li>Three</ol>"
        "<table><tr><td colspan=2>Sum<td>9<tr><td><td>x<td>1</table>"
    )
    expected = {"Prices now": "Prices now\n5 € each\n2. Two\n3. Three\nSum |  | 9\n | x | 1"}
    # The second was saved again by an editor that left the declaration as it was.
    for encoding in ("cp1252", "utf-8"):
        assert places("a.html", page.encode(encoding)) == expected


def test_a_web_pages_spans_numbers_and_answers_keep_their_meaning(places):
    page = (
        "<table><tr><td rowspan=2>North<td>Pens<tr><td>Ink</table>"
        "<ol type=a><li>One<li value=5>Five</ol><p><del>900</del>750"
        "<p><input type=checkbox checked>Agreed <input value=Today>"
    )
    (text,) = places("a.html", page.encode()).values()
    assert text.split("\n") == [
        *("North | Pens", " | Ink", "a. One", "e. Five"),
        *("[struck out: 900]750", "☒ Agreed Today"),
    ]


@pytest.mark.parametrize(
    ("text", "second_row"),
    [("a;1,50\nb;2,50\nc;3,75;late", "b | 2,50"), ("N,T\na,x;y\nb,x;y,1\nc,x;y,2", "a | x;y")],
)
def test_a_ragged_row_does_not_change_the_separator(text, second_row):
    assert next(read_csv(text)).text.split("\n")[1] == second_row


def letter(subject, body):
    message = EmailMessage()
    message["From"], message["Subject"] = "accounts@example.com", subject
    message.set_content(body)
    return message


def test_an_email_is_read_with_its_attachments_and_names_those_it_cannot(reader):
    message = letter("Reçu", "View this in a browser.")
    message.add_alternative("<p>Pay by <b>Friday</b>.</p>", subtype="html")
    for name, data in (
        ("bill.pdf", pdf("Total 40")),
        ("cut.pdf", b"%PDF-1.4"),
        ("a.bin", b"\1" * 99),
    ):
        message.add_attachment(data, "application", "octet-stream", filename=name)
    message.add_attachment(letter("Earlier", "First reminder."))
    document = reader.read("no extension", message.as_bytes())
    assert [(part.place, part.text.split("\n")[-1]) for part in document.parts] == [
        ("message", "Pay by Friday."),
        ("attachment bill.pdf, p. 1", "Total 40"),
        ("attachment message.eml, message", "First reminder."),
    ]
    assert "Subject: Reçu" in document.parts[0].text
    assert [each.place for each in document.unread] == ["attachment cut.pdf", "attachment a.bin"]
    assert reader.read("cut.eml", message.as_bytes()[:900]).unread[-1].place == "the end"


def test_an_email_whose_page_is_only_a_picture_keeps_its_plain_text(places):
    message = letter("Offer", "The real words.")
    message.add_alternative('<img src="cid:1">', subtype="html")
    assert places("a.eml", message.as_bytes())["message"].endswith("The real words.")


def test_a_typed_memo_is_not_taken_for_an_email(places):
    memo = "From: Accounts\nTo: All\nRef: 12\n\nThe office is shut."
    assert places("memo.txt", memo.encode()) == {"lines 1–5": memo}
