import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearthside.documents.analysis.language import CODES
from hearthside.documents.analysis.terms import TermExtractor
from support.analysis import LEASE, text_of


@pytest.mark.parametrize(
    "parties",
    [
        "licensor licensee",
        "lessor lessee",
        "employer employee",
        "assignor assignee",
        "franchisor franchisee",
        "mortgagor mortgagee",
        "payer payee",
    ],
)
def test_the_two_parties_to_a_contract_are_different_terms(parties):
    terms_of = text_of(LEASE).terms_of
    assert len(terms_of(parties)) == 2
    assert terms_of(" ".join(f"{party}s" for party in parties.split())) == terms_of(parties)


@pytest.mark.parametrize(
    ("language", "forms"),
    [
        ("English", "terminate terminates terminated terminating termination"),
        ("English", "supply supplies supplied"),
        (None, "plan plans planned planning"),
        ("German", "Haus Hauses Häuser"),
        ("French", "payer payé payées"),
        ("Spanish", "pagar pagó pagados"),
        ("Danish", "leje lejen"),
        ("Czech", "smlouva smlouvy smlouvou"),
        ("Russian", "плата платы плату"),
        ("Ukrainian", "оренда оренди оренду"),
        ("Croatian", "ugovor ugovora ugovorom"),
        ("Slovak", "zmluva zmluvy zmluvou"),
    ],
)
def test_the_inflections_of_a_word_are_one_term(language, forms):
    assert len(TermExtractor(language)(forms)) == 1


def test_the_stop_words_of_english_and_of_the_texts_language_are_dropped():
    assert TermExtractor("Danish")("Hvad er the pris på 1,200?") == ("pris", "1200")


@given(st.text(), st.sampled_from([None, "Turkish", *CODES.values()]))
def test_no_term_is_empty(text, language):
    assert all(TermExtractor(language)(text))
