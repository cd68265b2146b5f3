"""Questions about tables, asked in a chat. The scripted model must have no part in them."""

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearthside.domain.messages import Message
from hearthside.features.summary.task import Summary
from hearthside.features.tables.answering import answer as answer_to
from hearthside.features.tables.sources import rows_behind
from hearthside.features.tables.task import pack_rows, unpack_rows
from support.office_texts import CONTRACT
from support.tables import ACCOUNTS, CLAIMS, workbook


@pytest.fixture
def asking(client, chat, script):
    """Call it with a file and some questions in turn, for the last one's answer."""

    def ask(file, *questions):
        client.attach(chat, file if isinstance(file, tuple) else ("sheet.csv", file))
        *_, last = (client.ask(chat, each) for each in questions)
        assert not script.prompts
        return last.task

    return ask


def said(answer):
    rows = (*answer.grid.rows, *answer.grid.footer)
    return answer.headline or "; ".join(f"{row[0].text} {row[-1].text}" for row in rows)


def test_questions_about_a_list(client, script):
    wanted = {
        "What's the total?": "2,100.00",
        "how much did finance spend": "455.30",
        "What did IT spend on travel?": "-20.00",
        "Ana's spending in Feb": "35.20",
        "total from 2 February to 16 March": "1,014.45",
        "spend in Q2": "25.45",
        "total before March": "1,705.75",
        "how many claims are over £500?": "2",
        "How many are between 25 and 100?": "3",
        "how many aren't approved": "4",
        "how many have no status": "1",
        "How many people are in Finance?": "2",
        "what is the approved rate": "50%",
        "How many different employees claimed?": "4",
        "total apart from meals and software": "1,036.00",
        "average travel claim": "259.00",
        "average monthly spend": "525.00",
        "Who claimed the most?": "Cleo Marsh: 1,024.70",
        "which was the smallest claim": "-20.00",
        "most common category": "Travel: 4",
        "top 2 departments": "Sales 1,024.70; IT 620.00",
        "spend by team": "Sales 1,024.70; IT 620.00; Finance 455.30; Total 2,100.00",
        "how many claims per quarter": "2026 Q1 7; 2026 Q2 1; Total 8",
        "How much was C-106?": "Amount: 88.80",
        "when was the latest claim": "Date: 2026-04-08",
        "How much more did Sales spend than IT?": "A difference of 404.70",
        "Who spent more, Sales or IT?": "A difference of 404.70",
        "change from January to February": "Up 185.55",
        "what percentage of claims are pending": "25%",
        "What share of Finance's spending was software?": "65.89%",
    }
    assert {
        question: said(each) for question, each in each_afresh(client, CLAIMS, wanted)
    } == wanted
    assert not script.prompts


def test_questions_about_a_statement(client):
    wanted = {
        "What were product sales in 2025?": "900",
        "profit after tax 2026": "768",
        "What was the income in FY24?": "1,000",
        "payroll in the latest year": "(540)",
        "How much did service contracts grow from 2024 to 2025?": "Up 100",
        "percentage change in wages between 2026 and 2025": "Up 20%",
        "change in rent in 2026": "Down 100",
        "By how many points did the margin rise from 2024 to 2026?": "Up 11.2 percentage points",
        "average product sales from 2024 to 2026": "966.67",
        "wages and rent together in 2025": "-550",
        "What share of total income were service contracts in 2026?": "20% (0.20)",
        "ratio of product sales to service contracts in 2024": "4",
        "Which year had the highest profit before tax?": "2026: 960",
    }
    answers = dict(each_afresh(client, ACCOUNTS, wanted))
    assert {question: said(each) for question, each in answers.items()} == wanted
    answer = answers["profit after tax 2026"]
    assert answer.quotes[0].quote.startswith("Profit after tax") and "£'000" in answer.remarks[0]


def each_afresh(client, sheet, questions):
    chat, first = client.app.chats.new(), None
    client.attach(chat, ("sheet.csv", sheet))
    for question in questions:
        reply = client.ask(chat, question, edit_of=first)
        first = reply.parent_id
        assert reply.task and not reply.task.doubts, question
        yield question, reply.task


def test_the_answer_says_what_was_computed_and_keeps_its_rows(asking, client, chat):
    answer = asking(CLAIMS, "How much did Finance spend?")
    assert answer.method == "Sum of Amount where Department is Finance: 3 of 8 rows."
    path = client.app.chats.open(chat.id).path()
    assert path[-1].task == answer
    rows = rows_behind(answer, path, client.app.documents).rows
    assert [row[1].text for row in rows] == ["C-101", "C-103", "C-107"]


@pytest.mark.parametrize(
    ("questions", "wanted"),
    [
        (["total by department", "which was the largest?"], "Sales: 1,024.70"),
        (["total by department", "how many over 500?"], "2"),
        (["spend on travel in January", "and in February?"], "910.45"),
        (["total for Sales", "only the approved ones", "meals?"], "No row matches."),
        (["how many are pending", "what did those cost?"], "940.00"),
        (
            ["total for Finance", "by category"],
            "Software 300.00; Travel 120.10; Meals 35.20; Total 455.30",
        ),
        (["What did Legal spend on meals?", "Leave that out."], "124.00"),
        (["What did Legal spend?", "Sales"], "1,024.70"),
    ],
)
def test_a_follow_up_refines_the_last_question(asking, questions, wanted):
    assert said(asking(CLAIMS, *questions)) == wanted


@pytest.mark.parametrize(
    ("sheet", "questions", "reason"),
    [
        (CLAIMS, ["How much did Legal spend?"], "“legal”"),
        (CLAIMS, ["how much did legal spend"], "“legal”"),
        (CLAIMS, ["How much profit did we make on travel?"], "“profit”"),
        (CLAIMS, ["how much was C-999"], "999”"),
        (CLAIMS, ["What is the median claim?"], "“median”"),
        (CLAIMS, ["Who claimed both travel and meals?"], "“both”"),
        (CLAIMS, ["Who hasn't ever bought software?"], "what “not” applies to"),
        (CLAIMS, ["total for the first two weeks of January"], "weeks”"),
        (CLAIMS, ["What is the total before VAT?"], "“before vat”"),
        (CLAIMS, ["export this to Excel"], "Save as"),
        (CLAIMS, ["total by country"], "No column is called “country”"),
        (CLAIMS, ["What did Legal spend?", "and in March?"], "no answer to build on"),
        (ACCOUNTS, ["What were wages in 2021?"], "“2021”"),
        (ACCOUNTS, ["What did we spend on insurance in 2025?"], "insurance"),
        (ACCOUNTS, ["wages per employee in 2025"], "“per employee”"),
        (ACCOUNTS, ["ratio of wages to rent in 2026"], "divide by zero"),
    ],
)
def test_what_cannot_be_computed_is_refused(asking, sheet, questions, reason):
    answer = asking(sheet, *questions)
    assert answer.found is False and reason in answer.headline


def test_an_unclear_question_gets_a_choice_of_columns(asking, client, chat):
    answer = asking("Who,Site,Miles,Nights\nA,X,10,1\nB,X,25,2\nC,Y,5,2", "What is the total?")
    assert [each.message for each in answer.choices] == ["Miles", "Nights"]
    assert client.ask(chat, "Nights").task.headline == "5"


def test_a_sum_counts_the_cells_that_have_no_figure(asking):
    answer = asking("Item,Cost\nDesk,120\nLamp,n/a\nChair,\nMat,30\n", "What is the total?")
    assert answer.headline == "150" and "2 cells with no figure" in answer.remarks[0]


def test_a_total_is_no_count_where_a_table_has_no_figures(asking):
    answer = asking("Item,Cost\nDesk,high\nLamp,low\nChair,low\n", "What is the total?")
    assert not answer.is_computed and "no column of figures" in answer.headline


def test_what_is_left_out_of_a_sum_is_named(asking):
    answer = asking(CLAIMS.replace("300.00", "TBC"), "total")
    assert answer.headline == "1,800.00"
    assert "“TBC”" in answer.doubts[0] and "own total of Amount is 2100.00" in answer.doubts[1]


@pytest.mark.parametrize(
    "sheet",
    [
        "Who,Site,Amount\nA,X,£10.00\nB,X,€20.00\nC,Y,£5.00",
        "Who,Site,Currency,Amount\nA,X,GBP,10.00\nB,X,EUR,20.00\nC,Y,GBP,5.00\nTotal,,GBP,15.00",
    ],
)
def test_nothing_is_added_or_ranked_across_currencies(asking, client, chat, sheet):
    answer = asking(sheet, "What is the total?")
    assert [row[-1].text for row in answer.grid.rows] == [
        "€20.00",
        "£15.00",
    ] and not answer.grid.footer
    assert not client.ask(chat, "Total amount by currency").task.grid.footer
    assert "different currencies" in client.ask(chat, "What was the biggest payment?").text
    assert client.ask(chat, chat.path()[-1].task.choices[0].message).task.found
    assert client.ask(chat, "What is the total in pounds?").task.headline == "£15.00"
    assert client.ask(chat, "How many are over £8?").task.headline == "1"


def test_a_figure_may_be_made_of_two_columns(client):
    sheet = (
        "Team,Line,Budget,Actual,Hours,Signed off\nX,Ads,10,16,4,Y\nX,Rent,20,19,,N\nY,Ink,5,6,6,N"
    )
    wanted = {
        "Are we over or under budget, and by how much?": "6",
        "Which team overspent the most?": "X: 5",
        "How much budget has Y got left?": "-1",
        "How many lines are over budget?": "2",
        "What do we pay per hour?": "2.200",
        "Which team is cheapest per hour?": "Y: 1.000",
        "how many are not signed off": "2",
    }
    assert {question: said(each) for question, each in each_afresh(client, sheet, wanted)} == wanted


def test_what_is_owed_leaves_out_what_was_paid(client):
    amounts = "Customer,Gross,Amount paid\nAsh,100,100\nAsh,250,50\nElm,70,0\nOak,30,30\n"
    wanted = {
        "How much are we still owed?": "270",
        "who owes the most": "Ash: 200",
        "how many invoices are outstanding": "2",
    }
    assert {q: said(each) for q, each in each_afresh(client, amounts, wanted)} == wanted
    states = "Customer,Amount,Status\nAsh,100,Paid\nAsh,250,Unpaid\nElm,70,Overdue\nOak,30,Paid\n"
    assert [said(a) for _, a in each_afresh(client, states, ["What are we owed?"])] == ["320"]
    ticks = "Job,Cost,Paid?\nRoof,100,Y\nDoor,250,N\nSink,70,N\n"
    assert [said(a) for _, a in each_afresh(client, ticks, ["how much is unpaid"])] == ["320"]


def test_a_sheet_of_months_tells_its_unit_from_its_rows(client):
    sheet = "Name,Team,Jan,Feb,Mar,Total\nAl,Yard,1,,2,3\nBo,Yard,4,3,,7\nCy,Desk,,2,,2\n"
    wanted = {
        "How many days did we lose in January?": "5",
        "How many people were off in February?": "2",
        "days by team": "Yard 10; Desk 2; Total 12",
    }
    assert {q: said(each) for q, each in each_afresh(client, sheet, wanted)} == wanted


def test_words_that_the_user_had_left_out_stay_named(asking):
    answer = asking(CLAIMS, "How many claims were at the weekend?", "Leave that out.")
    assert answer.headline == "8" and "“weekend”" in answer.doubts[0]


def test_a_banks_payments_are_told_from_its_receipts(asking, client, chat):
    sheet = (
        "Date;Payee;Amount;Balance\n01.02.2026;A;-10,50;89,50\n"
        "02.02.2026;B;200,00;289,50\n03.02.2026;A;-4,00;285,50"
    )
    assert asking(sheet, "How much did we spend?").headline == "14.50"
    assert client.ask(chat, "How much money came in?").task.headline == "200.00"
    assert client.ask(chat, "What was the closing balance?").task.headline == "Balance: 285,50"


def test_a_workbooks_sheets_are_chosen_between_or_taken_together(asking, client, chat):
    header = ["Day", "Shop", "Item", "Value"]
    book = workbook(
        Jan=[
            header,
            [date(2026, 1, 5), "Bath", "Pen", 0.1],
            [date(2026, 1, 6), "Hull", "Ink", 0.2],
        ],
        Feb=[header, [date(2026, 2, 5), "Bath", "Ink", 4], [date(2026, 2, 9), "Bath", "Pen", 1]],
        Staff=[["Name", "Grade", "Salary"], ["Ana", "A", 30000], ["Ben", "B", 20000]],
    )
    assert (
        said(asking(("shops.xlsx", book), "total value for Bath")) == "Jan 0.1; Feb 5.0; Total 5.1"
    )
    assert client.ask(chat, "What is the average salary?").task.headline == "25,000"


def test_a_running_balance_is_never_added_up(asking):
    sheet = (
        "Date,What,Out,In,Balance\n2026-01-05,A,,100,100\n2026-01-06,B,30,,70\n2026-01-07,C,15,,55"
    )
    assert asking(sheet, "What is the balance?").headline == "Balance: 55"


def test_a_sheet_that_repeats_the_others_is_not_added_to_them(asking):
    header, jan, feb = ["Shop", "Item", "Value"], ["Bath", "Pen", 3], ["Hull", "Ink", 4]
    book = workbook(All=[header, jan, feb], Jan=[header, jan], Feb=[header, feb])
    answer = asking(("shops.xlsx", book), "What is the total value?")
    assert answer.headline == "7" and "Another table" in answer.doubts[0]


def test_a_question_for_the_contract_is_no_follow_up_for_the_sheet(client, chat):
    client.attach(chat, ("sheet.csv", CLAIMS), ("contract.txt", CONTRACT))
    assert client.ask(chat, "Total travel").task.headline == "1,036.00"
    assert client.ask(chat, "And who is the landlord?").task is None


def test_months_as_columns_are_added_and_ranked(asking, client, chat):
    sheet = "Team,Line,Jan,Feb,Mar,Year\nX,Rent,5,5,5,15\nX,Ads,1,9,2,12\nY,Ads,0,3,4,7"
    assert asking(sheet, "total for ads from January to February").headline == "13"
    assert client.ask(chat, "Which month was the most expensive?").task.headline == "Feb: 17"


def test_a_sheet_that_is_named_is_computed_beside_other_files(client, chat):
    client.attach(
        chat,
        ("note.txt", "The board met in Leeds, and thanked the staff."),
        ("May.csv", "Item,Amount\nTaxi,120\nStamps,35\nHotel,412"),
        ("June.csv", "Item,Amount\nTaxi,10\nStamps,20\nHotel,30"),
    )
    assert "60" in client.ask(chat, "What is the total amount in june.csv?").task.headline


def test_a_table_in_a_report_is_computed_and_its_prose_is_left_to_the_model(client, chat, script):
    rows = "Region | 2025 | 2026\nNorth | 40 | 50\nSouth | 10 | 30"
    client.attach(
        chat, ("report.md", f"# Review\n\nThe board met in Leeds, and thanked the staff.\n\n{rows}")
    )
    assert (
        client.ask(chat, "percentage change in North from 2025 to 2026").task.headline == "Up 25%"
    )
    assert client.ask(chat, "Where did the board meet?").task is None and script.prompts


@pytest.mark.parametrize(
    "message",
    [
        "Thanks!",
        "What is 12 * 4?",
        "Draft an email about the total",
        "Any ideas to improve morale?",
    ],
)
def test_other_messages_are_left_to_the_model(client, chat, message):
    client.attach(chat, ("sheet.csv", CLAIMS))
    assert client.ask(chat, message).task is None


def test_a_word_is_matched_by_meaning_but_never_with_its_opposite(helpers, asking, client, chat):
    sheet = "Who,Kind,State,Amount\nA,Fuel,Paid,10\nB,Fuel,Held,20\nA,Postage,Paid,4"
    answer = asking(sheet, "How much did we spend on petrol?")
    assert answer.headline == "30" and "“petrol” was taken to mean “Fuel”" in answer.doubts[0]
    assert not client.ask(chat, "How much is unpaid?").task.found


def test_a_dropped_sheet_gets_a_profile_and_questions_that_it_can_answer(client, chat, script):
    client.attach(chat, ("claims.csv", CLAIMS))
    reply = client.ask(chat, "", task=Summary())
    for fact in ("8 rows", "5 January 2026 to 8 April 2026", "2,100.00 in all", "Sales (1,024.70)"):
        assert fact in reply.text
    assert len(reply.task.questions) == 3
    assert all(client.ask(chat, each).task.grid.rows for each in reply.task.questions)
    assert not script.prompts


WORDS = """total average how many much by per top 3 0 not no over under between and or to from than
 % share ratio change which who when in the latest first Finance travel amount date status month
 2025 2026 31/02/2026 Q1 May wages rent income margin 1e9 - ? those"""


def test_any_words_get_an_answer_or_a_refusal(client):
    chats = [client.app.chats.new() for _ in range(2)]
    for chat, sheet in zip(chats, (CLAIMS, ACCOUNTS), strict=True):
        client.attach(chat, ("sheet.csv", sheet))
        client.ask(chat, "total")

    @settings(max_examples=400)
    @given(st.sampled_from(chats), st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=9))
    def check(chat, words):
        path = [*chat.path(), Message(chat.id, None, "user", " ".join(words))]
        found = answer_to(path, client.app.documents, client.app.encoders)
        assert found is None or found.plain_text(is_finished=True)

    check()


@given(st.sets(st.integers(0, 5000)))
def test_rows_are_packed_without_loss(rows):
    assert unpack_rows(pack_rows(sorted(rows))) == sorted(rows)
