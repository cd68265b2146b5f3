import pytest
from hypothesis import given

from hearthside.documents.analysis.facts import key_facts
from hearthside.documents.analysis.salience import key_passages
from hearthside.documents.analysis.sentences import split_sentences
from hearthside.domain.locations import Page
from hearthside.domain.parts import Part
from support.analysis import PARTS, text_of


def sentences(*pages):
    return [sentence.text for sentence in text_of(*pages).sentences]


@given(PARTS)
def test_every_character_is_in_exactly_one_sentence(pages):
    found = split_sentences([Part(Page(n), page) for n, page in enumerate(pages, 1)])
    excerpts = sorted(excerpt for sentence in found for excerpt in sentence.excerpts)
    quoted = "".join(pages[part][start:end] for part, start, end in excerpts)
    assert "".join(quoted.split()) == "".join("".join(pages).split())
    for sentence in found:
        own = "".join(pages[part][start:end] for part, start, end in sentence.excerpts)
        assert "".join(own.split()) == "".join(sentence.text.split()) != ""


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


def test_a_line_that_breaks_inside_brackets_goes_on():
    page = "Between Ash Tree Holdings Ltd (the Client) and Elm Park Ltd (the\nSupplier)."
    assert len(sentences(page)) == 1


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


def test_a_long_run_of_digits_does_not_hang():
    assert len(sentences("Serial\n3." + "1234567890" * 9)) == 2
