"""One table from many files."""

import csv
import io
from dataclasses import replace
from datetime import datetime

import openpyxl
import pytest

from hearthside.chat.events import TaskProgress
from hearthside.chat.export.spreadsheet import as_csv, as_xlsx
from hearthside.common.errors import UserError
from hearthside.features.extract.corrections import corrected
from hearthside.features.extract.fields import field_named
from hearthside.features.extract.task import Extraction
from hearthside.runtime.loader import load_engine
from support.driving import Client
from support.office_texts import CONTRACT
from support.scripted import PAUSE
from support.tables import BILLS, invoice


@pytest.fixture
def extract(client, chat):
    def extract(files, *names):
        client.attach(chat, *files)
        return client.ask(chat, "", task=Extraction(tuple(map(field_named, names)))).task

    return extract


def texts(table):
    return [[each.cell.text for each in row.entries] for row in table.rows]


def test_each_cell_is_typed_and_cites_its_place(extract, client, script):
    table = extract(BILLS, "supplier", "date", "invoice number", "net", "tax", "total", "due date")
    assert texts(table)[1] == [
        "Harbour Couriers",
        "2026-11-09",
        "HC-2",
        "£1,250.50",
        "£250.10",
        "£1,500.60",
        "",
    ]
    assert table.grid.footer[0][-2].text == "£1,668.60" and not script.prompts
    for source in table.sources():
        text = client.app.documents.document(source.document).parts[source.part].text
        assert text[source.start :].startswith(source.quote)


@pytest.mark.parametrize(
    ("bill", "day", "total"),
    [
        (
            "Shop\n04/03/26 10:15\nTea  3.00\nTOTAL  £3.00\nCASH  20.00\nCHANGE  17.00",
            "2026-03-04",
            "£3.00",
        ),
        (
            "Acme Inc.\nReno, NV 89501\nInvoice date 04/03/2026\nTotal | $1,012.50",
            "2026-04-03",
            "$1,012.50",
        ),
        (
            "Studio\nInvoice date 04/03/2026\nDue date 04/30/2026\nTotal | 90.00",
            "2026-04-03",
            "90.00",
        ),
        (
            "Wolf GmbH\nAuftrag vom 02.01.2026\nRechnungsdatum 06.02.2026\nSumme netto | 1.000,00"
            " €\nMwSt. 19 % | 190,00 €\nRechnungsbetrag | 1.190,00 €",
            "2026-02-06",
            "€1,190.00",
        ),
        (
            "Roux SARL\nFacture du 11 mars 2026\nTotal HT | TVA | Total TTC\n1 000,00 € | 200,00 €"
            " | 1 200,00 €",
            "2026-03-11",
            "€1,200.00",
        ),
        (
            "Credit note\nTax point | 22 Jan 2026\nNet | £10.00\nTotal | £12.00",
            "2026-01-22",
            "-£12.00",
        ),
        (
            "Power Ltd\nBill date | 4 March 2026\nPrevious balance | £214.36\nPlease pay\n£187.74",
            "2026-03-04",
            "£187.74",
        ),
        ("Roux\nFacture du 11 mars 2026\nTotal TTC 1 200 €", "2026-03-11", "€1,200.00"),
        ("Invoice\nPayment due 1 May 2026\nWindow cleaning | £65.00", "", ""),
    ],
)
def test_a_bills_date_and_total_are_told_from_its_others(extract, bill, day, total):
    table = extract([("bill.txt", bill)], "date", "total")
    assert texts(table) == [[day, total]] and not any(each.doubt for each in table.rows[0].entries)


def test_a_deposit_is_marked_and_a_reference_that_a_bill_lacks_is_empty(
    extract, client, chat, script
):
    more = "Your order: PO-77\nDeposit paid | £20.00\nBalance due | £100.00"
    files = [("quill.txt", invoice("Quill Ltd", 3, 100, more=more)), *BILLS[:1]]
    table = extract(files, "supplier", "total", "balance due", "PO number", "meter number")
    assert [row[1:] for row in texts(table)] == [
        ["£120.00", "£100.00", "PO-77", ""],
        ["£120.00", "£120.00", "", ""],
    ]
    answer = client.ask(chat, "What is the total for Quill?").task
    assert answer.headline == "£240.00" and "£100.00 is left to pay" in answer.doubts[0]
    assert not script.prompts


def test_a_date_that_the_file_does_not_settle_is_marked_and_stays_text(extract):
    [entry] = (
        extract([("a.txt", invoice("Studio Nine", "05/06/2026", 10, "$"))], "date").rows[0].entries
    )
    assert (entry.cell.text, entry.cell.date, entry.is_unsettled) == ("05/06/2026", "", True)


def test_currencies_are_totalled_apart_and_no_file_is_left_out(extract, client, chat):
    more = [
        ("d.txt", invoice("Roux SARL", 5, 10, "€")),
        ("e.pdf", b"%PDF-1.4 cut"),
        ("f.txt", BILLS[0][1]),
    ]
    table = extract([*BILLS, *more], "supplier", "date", "total")
    assert [row.file for row in table.rows] == [
        "a.txt",
        "b.txt",
        "c.txt",
        "d.txt",
        "e.pdf",
        "f.txt",
    ]
    assert [row[-1].text for row in table.grid.footer] == ["£1,788.60", "€12.00"]
    assert "lacks 1 file: e.pdf" in table.warnings[0] and "twice: a.txt, f.txt" in table.warnings[1]
    answer = client.ask(chat, "what do they add up to?").task
    assert [row[-1].text for row in answer.grid.rows][:2] == ["£1,788.60", "€12.00"]
    assert "lacks 1 file" in answer.doubts[0]
    assert as_csv(table.grids()).decode().splitlines()[4].endswith("12.00,,€")


@pytest.mark.parametrize(
    ("message", "names"),
    [
        ("make me a table of supplier, date, total", "supplier date total"),
        (
            "Can you put these invoices into a spreadsheet with the vendor, VAT and due date?",
            "vendor VAT due date",
        ),
        ("list the supplier and amount for each one", "supplier amount"),
        ("extract the invoice number from all of these", "invoice number"),
        ("make a table", "supplier date total"),
        ("what do these add up to?", "supplier date total"),
        ("add these up", "supplier date total"),
        ("Show me the table on page 3", None),
        ("Do the figures in the table match?", None),
        ("Get back to them and say no", None),
        ("Extract the key points", None),
        ("Is the address the same in all of them?", None),
        ("Write an email asking them to confirm the total of the invoices", None),
        ("Who is the first invoice from?", None),
        ("make a table of what went wrong and why", None),
    ],
)
def test_a_typed_request_names_the_fields(client, chat, message, names):
    client.attach(chat, *BILLS)
    task = client.ask(chat, message).task
    assert (
        " ".join(each.name for each in task.fields) if isinstance(task, Extraction) else None
    ) == names


def test_one_bill_gets_a_row_unless_its_items_are_meant(client, chat):
    client.attach(chat, BILLS[0])
    assert client.ask(chat, "make a table of item, quantity and price").task is None
    assert client.ask(chat, "make a table of supplier, total and payment terms").task.rows


def test_a_correction_counts_in_totals_and_questions_and_outlives_a_new_column(
    extract, client, chat
):
    table = corrected(extract(BILLS, "supplier", "total"), 0, 1, "1,000")
    client.session(chat).update_task(chat.path()[-1], table)
    assert client.ask(chat, "what is the total?").task.headline == "£2,548.60"
    wider = client.ask(chat, "add the invoice number too").task
    assert texts(wider)[0] == ["Quill Stationers Ltd", "£1,000.00", "Q-17"] and not wider.kept


@pytest.mark.parametrize(("field", "text"), [(0, "03/04/2026"), (0, "soon"), (1, "twelve")])
def test_a_correction_of_the_wrong_type_is_refused(extract, field, text):
    with pytest.raises(UserError, match=text):
        corrected(extract(BILLS[:1], "date", "total"), 0, field, text)


@pytest.mark.parametrize(
    ("said", "wanted", "is_marked"),
    [
        ('thirty days"', "thirty days", False),
        ('ninety days"', "", False),
        ('not stated"', "", False),
    ],
)
def test_the_models_answer_counts_only_if_the_file_has_it(extract, script, said, wanted, is_marked):
    script.respond = lambda prompt: said
    table = extract(
        [("a.txt", "Either side may leave. The notice period is thirty days.")], "notice period"
    )
    assert (*texts(table)[0], bool(table.rows[0].entries[0].doubt)) == (wanted, is_marked)


def test_a_value_that_the_file_does_not_name_is_marked(extract, script):
    script.respond = lambda prompt: 'Oak House"'
    table = extract([("a.txt", "We shall meet at Oak House, and then go on to Leeds.")], "venue")
    assert "The model picked this" in table.plain_text(is_finished=True)


def test_it_stops_and_resumes_without_asking_anything_twice(client, chat, script):
    script.respond = lambda prompt: PAUSE * (len(script.prompts) == 2) + 'Work done"'
    client.attach(chat, *BILLS)
    job = client.send(chat, "", task=Extraction((field_named("service"),)))
    client.wait_for(TaskProgress, job, lambda event: len(event.message.task.rows) == 1)
    client.wait_until(lambda: len(script.prompts) == 2)
    job.cancel()
    script.go_on()
    stopped = client.end_of(job).message
    assert stopped.finish == "cancelled" and "1 of 3" in stopped.task.grids()[0].footer[-1][0].text
    done = client.end_of(client.resume(chat, stopped)).message
    assert texts(done.task) == [["Work done"]] * 3
    assert sum("Quill" in each for each in script.prompts) == 1


def test_a_real_model_can_only_pick_one_of_a_long_files_amounts(helpers, folders, smollm2_360m):
    client = Client(folders, load_engine, smollm2_360m.path)
    with client.app:
        client.options = replace(client.options, max_tokens=24)
        client.attach(chat := client.app.chats.new(), ("contract.txt", CONTRACT * 3))
        table = client.ask(chat, "", task=Extraction((field_named("monthly fee"),))).task
    assert texts(table) == [["£2,400.00"]]


def test_a_saved_table_has_real_numbers_and_dates_and_text_that_stays_text(extract):
    table = extract(
        [("=1+1.txt", invoice("Quill Ltd", 3, 100, number="00123"))],
        "date",
        "invoice number",
        "total",
    )
    sheet = openpyxl.load_workbook(io.BytesIO(as_xlsx(table.grids()))).active
    assert [each.value for each in sheet[2]] == ["=1+1.txt", datetime(2026, 11, 3), "00123", 120]
    assert sheet["A2"].data_type == "s" and sheet["D2"].number_format == '"£"#,##0.00'
    rows = list(csv.reader(io.StringIO(as_csv(table.grids()).decode("utf-8-sig"))))
    assert rows[1] == ["'=1+1.txt", "2026-11-03", "00123", "120.00"]
