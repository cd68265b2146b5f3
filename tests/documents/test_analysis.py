import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearthside.documents.analysis.facts import key_facts
from hearthside.documents.analysis.grounding import Grounds
from hearthside.documents.analysis.salience import key_passages
from hearthside.documents.analysis.search import PassageIndex
from hearthside.documents.analysis.sections import even_shares, split_sections
from hearthside.documents.analysis.sentences import split_sentences
from hearthside.documents.analysis.text import Text
from hearthside.documents.document import Document, Part
from support.prose import report

PIECES = [
    "The rent",
    " is",
    " £1,200.50",
    ".",
    "? ",
    " Dr. ",
    "\n",
    "\n\n",
    "- ",
    " | ",
    "合同。",
    "😀",
]
PIECES += ["x" * 500, " and so on" * 60, " ", "3. ", "Name: ", "”", "\t", "\u2028", "Page 1"]
PARTS = st.lists(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=40).map("".join),
    min_size=1,
    max_size=4,
)


def text_of(*pages):
    parts = (Part(f"p. {number}", page) for number, page in enumerate(pages, 1))
    return Text(Document("file.pdf", tuple(parts)))


def sentences(*pages):
    return [sentence.text for sentence in text_of(*pages).sentences]


@given(PARTS)
def test_every_character_is_in_exactly_one_sentence(pages):
    found = split_sentences([Part(f"p. {n}", page) for n, page in enumerate(pages, 1)])
    excerpts = sorted(excerpt for sentence in found for excerpt in sentence.excerpts)
    quoted = "".join(pages[part][start:end] for part, start, end in excerpts)
    assert "".join(quoted.split()) == "".join("".join(pages).split())
    for sentence in found:
        own = "".join(pages[part][start:end] for part, start, end in sentence.excerpts)
        assert "".join(own.split()) == "".join(sentence.text.split()) != ""


@given(PARTS.filter(lambda pages: "".join(pages).strip()), st.integers(24, 700))
def test_sections_hold_every_sentence_once_and_in_order(pages, tokens):
    text = text_of(*pages)
    sections = split_sections(text, tokens)
    assert [at for section in sections for at in section] == list(text.everything)
    assert all(text.tokens_in(each) <= 1.3 * tokens + 2 * max(text.tokens) for each in sections)
    assert sum(text.words) >= text.total_words


@given(st.lists(st.integers(0, 900), min_size=1, max_size=60), st.integers(1, 20))
def test_even_shares_are_never_empty_and_leave_nothing_out(sizes, count):
    shares = even_shares(sizes, count)
    assert len(shares) == min(count, len(sizes)) and all(shares)
    assert [at for share in shares for at in share] == list(range(len(sizes)))


@pytest.mark.parametrize(
    "expected",
    [
        ["Dr. A. Moor of the U.S. Navy paid 3.5 million, e.g. for ships.", "It sank."],
        ["See No. 4 and Art. 12 on p. 7.", '"Why?" he asked.', "Nobody knew."],
        ["Die Frist endet am 3. März 2027.", "Danach gilt sie nicht."],
        ["Das Budget von 2,5 Mio. Euro gilt z. B. bis 30. Juni.", "Es reicht."],
        ["4.2. The tenant pays.", "The landlord mends."],
    ],
)
def test_a_full_stop_is_not_always_an_end(expected):
    assert sentences(" ".join(expected)) == expected


def test_wrapped_lines_are_joined_but_rows_and_items_are_not():
    page = (
        "Payment terms\n"
        "The customer agrees to pay the whole of the agreed fee no later than 14\n"
        "March 2027, and to send the money to the account that is named below by\n"
        "the supplier.\n"
        "Consulting on the move of the office 10 $120.00 $1,200.00\n"
        "Training for all of the staff in the depot 2 $300.00 $600.00\n"
        "- first item\n- second item"
    )
    found = sentences(page)
    assert len(found) == 6 and "14 March 2027" in found[1] and found[1].endswith("supplier.")


def test_a_sentence_runs_on_past_a_footer_and_is_quoted_from_both_pages():
    def page(number, first, last):
        body = f"Line one of page {number} is here.\nLine two is here."
        return f"Acme Confidential\n{first}\n{body}\n{last}\nPage {number} of 3"

    text = text_of(
        page(1, "It begins.", "The board approved a payment of £40,000 to the builder, which is"),
        page(2, "due on 3 May 2027.", "It goes on."),
        page(3, "It ends.", "That is all."),
    )
    (at,) = key_facts(text)
    assert text.sentences[at].text.endswith("builder, which is due on 3 May 2027.")
    assert [excerpt.part for excerpt in text.excerpts([at])] == [0, 1]
    picked = (text.sentences[at].text for at in key_passages(text, 9))
    assert not any("Confidential" in words or "of 3" in words for words in picked)


@pytest.mark.parametrize(
    "fact",
    [
        "The board approved £48,200 for the roof on 14 March 2027.",
        "The tenant must give notice within thirty days.",
        "Rent of forty thousand pounds is payable by 1 June.",
        "The team decided to drop the touch screen from the design.",
        "Total due | 1.250,00 EUR",
        "The monthly fee is EUR 4,500.",
        "RESOLVED that the Leeds office be closed.",
        "Bids close at noon on 21 March 2027.",
        "供应商应在三十日内付款。",
        "Der Vorstand hat am 3. März 2027 ein Budget von 50.000 Euro beschlossen.",
        "Le locataire doit payer 1 200 € avant le 5 mai 2027.",
        "董事会决定在2027年3月15日前支付50万元。",
    ],
)
def test_decisions_amounts_deadlines_and_obligations_are_found(fact):
    noise = "The hall was built in 1931. Must we go on? It has 14 windows. She agreed, smiling."
    text = text_of(f"{report(300)}\n\n{noise}\n\n{fact}\n\n{report(300, seed=2)}")
    assert [text.sentences[at].text for at in key_facts(text)] == [fact]


LEASE = (
    "Harbour Estates lets the depot for five years. The rent is £1,200.00 a month, from 14 March"
    " 2027. Repairs cost 2.5 million. Parking is free. The lift holds 9 people. Interest is 4%."
    " The tenant must not sublet the yard. The board approved £120,000 for the Derby warehouse."
    " The board rejected £75,000 for York."
)


@pytest.mark.parametrize(
    ("statement", "holds"),
    [
        ("The rent is £1,200 a month from March 14, 2027.", True),
        ("Harbour Estates lets the depot at a rent of £1200.", True),
        ("The lift holds nine people.", True),
        ("The rent is £1,300 a month.", False),
        ("The rent is $1,200 a month.", False),
        ("The rent is £120,000 a month.", False),
        ("The rent is due from 14 April 2027.", False),
        ("The rent is due from 9 March 2027.", False),
        ("The rent is £9 a month.", False),
        ("The depot is let for five months.", False),
        ("The depot is let for one year.", False),
        ("Repairs cost 2.5bn.", False),
        ("Repairs cost 2.5m.", True),
        ("Parking is not free.", False),
        ("Emily lets the depot.", False),
        ("The tenant may sublet the yard.", False),
        ("The tenant cannot sublet the yard.", True),
        ("The board approved £75,000 for the Derby warehouse.", False),
        ("The board rejected £120,000 for the Derby warehouse.", False),
        ("The board approved £120,000 for Derby, but rejected £75,000 for York.", True),
        ("Harbour Estates lets 9 depots.", False),
        ("Interest is four per cent.", True),
        ("Repairs cost 2.5 billion.", False),
        ("Repairs cost 25 million.", False),
        ("The depot is let for six years.", False),
        ("The lift holds 9% of people.", False),
        ("Northgate lets the depot for five years.", False),
        ("The depot is let by Harbour Holdings.", False),
        ("The weather on the coast should improve beside the depot.", False),
    ],
)
def test_a_statement_holds_only_if_its_figures_and_names_are_in_its_quotes(statement, holds):
    text = text_of(LEASE)
    assert Grounds(text, text.everything).support(statement).holds == holds


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Who repaired the boilers?", "A plumber repairs the boiler each spring."),
        ("押金是多少？", "租户须支付押金五千元。"),
        ("解約の通知はいつまでですか", "解約する場合は三か月前に通知してください。"),
        ('cafe" OR NEAR(* -', "The café opens at nine."),
    ],
)
def test_search_finds_the_sentence(question, answer):
    others = "本合同自签字之日起生效。\n\n家賃は毎月末に支払います。"
    text = text_of(report(400), f"{others}\n\n{answer}", report(400, seed=2))
    assert text.sentences[PassageIndex([text]).search(question, 3)[0].sentence].text == answer


@given(st.text(max_size=30))
def test_no_question_is_a_faulty_query(question):
    assert len(PassageIndex([text_of(LEASE)]).search(question, 2)) <= 2


def test_a_contracts_duties_count_with_no_figure_in_them():
    duties = ["The Supplier shall indemnify the Customer.", "The Customer must not sublet."]
    text = text_of("\n".join([*duties, "This agreement has two parties."]))
    assert [text.sentences[at].text for at in key_facts(text)] == duties


def test_rows_are_given_to_the_model_under_their_tables_head():
    text = text_of(
        "Firm | Budget | Spent\n" + "\n".join(f"F{n} | {n}00 | 9{n}" for n in range(300))
    )
    sections = [text.wording(section) for section in split_sections(text, 650)]
    assert sections[1:] and all(each.startswith("Firm | Budget | Spent\n") for each in sections)


def test_a_long_run_of_digits_does_not_hang():
    assert len(sentences("Serial\n3." + "1234567890" * 9)) == 2
