import pytest

from hearthside.documents.analysis.grounding import Grounds
from support.analysis import LEASE, text_of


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


def test_a_statement_about_the_licensee_is_not_quoted_from_the_licensors_clause():
    text = text_of("The licensor pays for the audit. The licensee pays for the yearly audit.")
    support = Grounds(text, text.everything).support("The licensee pays for the audit.")
    assert support.sentences == (1,)


def test_a_statement_may_inflect_the_words_of_a_german_source():
    text = text_of("Die Häuser haben neue Dächer und große Gärten.")
    assert Grounds(text, text.everything).support("Das Haus hat ein neues Dach.").on_subject
