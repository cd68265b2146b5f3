"""Comparing two versions."""

import io
import random
import textwrap

import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Paragraph, SimpleDocTemplate

from hearthside.documents.document import Document
from hearthside.documents.readers.plain import read_text
from hearthside.domain.documents import Attachment
from hearthside.domain.locations import MARGINS, NOTES, Page, Section
from hearthside.domain.parts import Part
from hearthside.features.compare.alignment import Alignment
from hearthside.features.compare.changes import compare
from hearthside.features.compare.order import is_first_older
from hearthside.features.compare.redline import redline
from hearthside.features.compare.task import Comparison
from support.office_files import plain_docx, saved
from support.tracked_changes import body, paragraphs, resolved, revised_words

WORDS = """the of and to supplier customer shall goods within notice pay any all written deliver
agreement party fee order keep records return service month terms under this other each with for
price claim loss law site staff repair""".split()  # noqa: SIM905
POLICY = [
    "Staff may work from home up to three days a week. Core hours are 10:00 to 16:00.",
    "The firm provides a laptop and pays an allowance of £200 a year.",
    "Staff may work abroad with the approval of a partner.",
    "Client papers must not be taken home.",
]


def document(*parts):
    return Document("a", tuple(Part(Section("A"), p) if isinstance(p, str) else p for p in parts))


def comparison_of(old, new):
    old, new = (document(each) if isinstance(each, str) else each for each in (old, new))
    return compare(Attachment("old"), Attachment("new"), Alignment(old, new))


def changes(old, new):
    found = comparison_of(old, new).changes
    return [(c.kind, " ".join(c.old.words.split()), " ".join(c.new.words.split())) for c in found]


def planted(seed):
    """Returns two versions, as lists of paragraphs, and the changes between them."""
    chance = random.Random(seed)

    def sentence():
        return " ".join(chance.choices(WORDS, k=chance.randint(9, 22))).capitalize() + "."

    old = [[sentence() for _ in range(chance.randint(1, 4))] for _ in range(150)]
    new, expected = [list(each) for each in old], []
    # Apart, so that no two edits are one change, and no move can be told as a shorter one.
    places = chance.sample(range(2, 150, 6), 20)
    for number in range(chance.randint(1, 10)):
        at, target = places.pop(), places.pop()
        words = new[at][0].split()
        spot, fresh = chance.randrange(1, len(words) - 1), f"zebra{number}"
        match chance.choice(["change", "insert", "delete", "add", "remove", "move"]):
            case "change":
                expected.append(("changed", words[spot], fresh))
                words[spot] = fresh
            case "insert":
                expected.append(("added", "", fresh))
                words.insert(spot, fresh)
            case "delete":
                expected.append(("removed", words.pop(spot), ""))
            case "add":
                new[target].append(sentence())
                expected.append(("added", "", new[target][-1]))
            case "remove":
                expected.append(("removed", " ".join(new[target]), ""))
                new[target] = []
            case "move":
                new[at].append(text := " ".join(new[target]))
                expected.append(("moved", text, text))
                new[target] = []
        new[at][0] = " ".join(words)
    return [" ".join(each) for each in old], [" ".join(each) for each in new if each], expected


def numbered(texts):
    return [f"{at // 6 + 1}.{at % 6 + 1} {text}" for at, text in enumerate(texts)]


def as_pages(texts, width):
    lines = [line for text in numbered(texts) for line in textwrap.wrap(text, width)]
    pages = [lines[at : at + 40] for at in range(0, len(lines), 40)]
    return document(
        *(
            Part(Page(n), "\n".join(["Acme Ltd – Terms", *page, f"Page {n} of {len(pages)}"]))
            for n, page in enumerate(pages, 1)
        )
    )


def as_text(texts, width):
    text = "\n\n".join(textwrap.fill(each, width) for each in texts)
    return Document("a.txt", tuple(read_text(text, markdown=False)))


@settings(max_examples=60)
@given(st.integers(), st.integers(60, 110), st.sampled_from(["word", "pages", "text"]))
def test_each_planted_edit_is_found_and_nothing_else(seed, width, form):
    old, new, expected = planted(seed)
    versions = {
        "word": lambda: ("\n".join(numbered(old)), "\n".join(numbered(new))),
        "pages": lambda: ("\n".join(numbered(old)), as_pages(new, width)),
        "text": lambda: (as_text(old, 72), as_text(new, width)),
    }[form]()
    assert sorted(changes(*versions)) == sorted(expected)


@settings(max_examples=25)
@given(st.integers())
def test_the_saved_file_is_the_older_when_rejected_and_the_newer_when_accepted(seed):
    old, new, _ = planted(seed)
    root = body(redline("", document("\n".join(old)), document("\n".join(new))))
    assert paragraphs(resolved(root, accept=False)) == old
    assert paragraphs(resolved(root, accept=True)) == new


SCRAPS = st.lists(st.sampled_from(["a", "The", "fee", ".", "\n", "5", "(b)", "<&>", "-"]))


@given(SCRAPS.map(" ".join), SCRAPS.map(" ".join))
def test_any_two_texts_can_be_compared_shown_and_swapped(old, new):
    comparison = comparison_of(f"Start {old}", f"Start {new}")
    assert comparison.swapped().swapped() == comparison and comparison.plain_text(True)
    assert not changes(f"Start {old}", f"Start {old}")


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("Pay “now” – it’s ﬁne.", 'Pay "now" - it\'s  fine.', []),
        ("1. Pay the fee.\n2. See clause 1.", "2. Pay the fee.\n3. See clause 2.", []),
        (
            "1. Pay.\n2. Go.\n3. See clause 1.",
            "1. Pay.\n2. Go.\n3. See clause 2.",
            [("changed", "1", "2")],
        ),
        ("22 Elm Grove\nYork", "24 Elm Grove\nYork", [("changed", "22", "24")]),
        ("3 May 2026\nDear Jo", "4 May 2026\nDear Jo", [("changed", "3", "4")]),
        ("1.5 million is due.", "2.5 million is due.", [("changed", "1.5", "2.5")]),
        ("Tea | 1,250.00", "Tea | 125,000", [("changed", "1,250.00", "125,000")]),
        ("It fell to 5 then.", "It fell to -5 then.", [("changed", "5", "-5")]),
        ("They re-sign today.", "They resign today.", [("changed", "re-sign", "resign")]),
        (
            "Fees\t3\nIntro.\nMore words come here.\nFees\nPay.",
            "Fees\t4\nIntro.\nMore words come here.\nFees\nPay.",
            [],
        ),
        (
            "We do not pay. You do sign.",
            "We do pay. You do not sign.",
            [("removed", "not", ""), ("added", "", "not")],
        ),
    ],
)
def test_what_is_a_change(old, new, expected):
    assert changes(old, new) == expected


def test_a_figure_at_the_start_of_a_wrapped_line_is_no_clause_number():
    def page(rate):
        lines = [
            "1.1 The Customer shall pay the fee within thirty days, at a rate of",
            f"{rate} Euros.",
        ]
        return document(Part(Page(1), "\n".join(lines)))

    assert changes(page("7.5"), page("9.5")) == [("changed", "7.5", "9.5")]


def test_footnotes_and_a_letterhead_on_a_page_are_where_word_has_them():
    word = document(
        "The fee is due monthly [note 1] and in advance. It is fixed.",
        Part(NOTES, "[note 1] On the first working day of the month."),
        Part(MARGINS, "ACME LTD\nAccount 4471"),
    )
    pages = document(
        Part(
            Page(1),
            "ACME LTD\nThe fee is due monthly1 and in\n1 On the last working day of the month.",
        ),
        Part(Page(2), "ACME LTD\nadvance. It is fixed."),
    )
    assert changes(word, pages) == [("changed", "first", "last")]
    assert "Account 4471" in comparison_of(word, pages).remarks[-1]


def test_what_matters_comes_first():
    rest = " Nothing else about it is new here. "
    old = [
        "It is a big room.",
        "Ann Lee signs.",
        "We may pay.",
        "It is not due.",
        "Pay in 30 days.",
        "Come on 3 May.",
    ]
    new = [
        "It is a large room.",
        "Ann Fox signs.",
        "We must pay.",
        "It is due.",
        "Pay in 30 months.",
        "Come on 3 June.",
    ]
    found = comparison_of(rest.join(old), rest.join(new)).changes
    assert [each.topic for each in found] == ["name", "duty", "negation", "amount", "date", ""]


def test_an_edit_inside_a_moved_passage_is_listed_too():
    moved = POLICY[1].replace("200", "150")
    old, new = POLICY, [POLICY[0], *POLICY[2:], moved]
    assert changes("\n".join(old), "\n".join(new)) == [
        ("changed", "£200", "£150"),
        ("moved", POLICY[1], moved),
    ]


@pytest.mark.parametrize(
    ("older", "newer"),
    [
        ("terms-2025.docx", "terms-2026.docx"),
        ("Offer v9.docx", "Offer v10.docx"),
        ("Offer.docx", "Offer v2.docx"),
        ("Lease draft.pdf", "Lease signed.pdf"),
        ("Rota December 2025.docx", "Rota January 2026.docx"),
        ("Lease.docx", "scan.pdf"),
        ("Lease signed.pdf", "Lease new draft.docx"),
    ],
)
def test_the_older_is_known_by_its_name(older, newer):
    assert is_first_older(older, newer)[0] and not is_first_older(newer, older)[0]


def test_a_word_draft_against_its_pdf(client, chat):
    old, new, expected = planted(3)

    def footer(canvas, template):
        canvas.drawString(250, 30, f"Signed copy, Page {template.page}")

    style = ParagraphStyle("", fontSize=11, leading=14, spaceAfter=8, embeddedHyphenation=1)
    story = [Paragraph(text, style) for text in numbered(new)]
    SimpleDocTemplate(pdf := io.BytesIO()).build(story, onFirstPage=footer, onLaterPages=footer)
    client.attach(chat, ("signed.pdf", pdf.getvalue()), ("draft.docx", plain_docx(*numbered(old))))
    comparison = client.ask(chat, "is this the same as what we sent?").task
    assert (comparison.old.name, comparison.new.name) == ("draft.docx", "signed.pdf")
    assert sorted(each.kind for each in comparison.changes) == sorted(each[0] for each in expected)
    for source in comparison.sources():
        part = client.app.documents.document(source.document).parts[source.part]
        assert part.text[source.start :].startswith(source.quote) and part.place == source.place
    assert client.app.chats.open(chat.id).path()[-1].task == comparison
    assert client.ask(chat, "other way round").task == comparison.swapped()


def test_rows_are_tracked_in_a_real_table(client, chat):
    def price_list(*rows):
        file = docx.Document()
        table = file.add_table(0, 2)
        for row in (("Item", "Price"), *rows):
            for cell, text in zip(table.add_row().cells, row, strict=True):
                cell.text = text
        return saved(file)

    old = price_list(("Tea", "2.00"), ("Scone with jam", "3.10"), ("Milk", "1.00"))
    new = price_list(("Tea", "2.20"), ("Milk", "1.00"))
    client.attach(chat, ("v1.docx", old), ("v2.docx", new))
    data = client.ask(chat, "What changed?").task.as_own_file(client.app.documents, True)
    assert revised_words(data, "ins") == ["2.20"]
    assert paragraphs(resolved(body(data), accept=True)) == paragraphs(body(new))
    assert paragraphs(resolved(body(data), accept=False)) == paragraphs(body(old))


@pytest.mark.parametrize(
    ("other", "question", "is_compared"),
    [
        (POLICY[:3], "spot the difference", True),
        (POLICY[:3], "did they take anything out, or has nothing been removed?", True),
        (POLICY[:3], "what do these say about changing hours?", False),
        (["We quote £900 for painting the hall."], "compare these", False),
        (["We quote £900 for painting the hall."], "what changed?", True),
    ],
)
def test_only_versions_are_compared_unless_that_is_asked(
    client, chat, other, question, is_compared
):
    client.attach(chat, ("a.txt", "\n".join(POLICY)), ("b.txt", "\n".join(other)))
    task = client.ask(chat, question).task
    assert isinstance(task, Comparison) == is_compared
    assert not task or bool(task.warnings) == (len(other) == 1)


def test_with_three_files_it_asks_which_two(client, chat):
    client.attach(chat, *((f"v{n}.txt", "\n".join(POLICY[:n])) for n in (2, 3, 4)))
    choices = client.ask(chat, "What changed?").task.suggestions()
    comparison = client.ask(chat, choices[1].message).task
    assert [each.new.words for each in comparison.changes] == [POLICY[3]]


def rota(*rows):
    file = docx.Document()
    table = file.add_table(0, len(rows[0]))
    for row in rows:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    return saved(file)


@pytest.mark.parametrize("last", ["", "yearly"])
@pytest.mark.parametrize("step", [1, -1])
def test_a_value_that_changes_columns_is_a_change(client, chat, last, step):
    header, keys = ("Task", "Client", "Supplier", "When"), ("Keys", "X", "", "daily")
    rows = [("Insurance", "X", "", last), ("Insurance", "", "X", last)][::step]
    client.attach(chat, *((f"v{n}.docx", rota(header, row, keys)) for n, row in enumerate(rows)))
    comparison = client.ask(chat, "What changed?").task
    [change] = comparison.changes
    assert (change.old.text[-9:], change.new.text[-9:])[::step] == ("“Client”)", "upplier”)")
    data = comparison.as_own_file(client.app.documents, True)
    for row, accept in zip(rows, (False, True), strict=True):
        cells = resolved(body(data), accept).findall(".//{*}tr")[1].findall("{*}tc")
        assert tuple("".join(each.itertext()).strip() for each in cells) == row


def test_a_new_column_moves_no_value(client, chat):
    old = rota(("Task", "Client", "Supplier"), ("Keys", "", "X"))
    new = rota(("Task", "Agent", "Client", "Supplier"), ("Keys", "", "", "X"))
    client.attach(chat, ("v1.docx", old), ("v2.docx", new))
    assert [each.new.words for each in client.ask(chat, "What changed?").task.changes] == ["Agent"]


def test_a_revised_footer_on_a_single_page_is_named_but_not_counted():
    old = document("\n".join(POLICY), Part(MARGINS, "Ref CA-17"))
    comparison = comparison_of(old, document(Part(Page(1), "\n".join([*POLICY, "Ref CA-18"]))))
    assert not comparison.changes and "Ref CA-18" in " ".join(comparison.remarks)
