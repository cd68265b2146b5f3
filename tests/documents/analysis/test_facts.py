import pytest

from hearthside.documents.analysis.facts import key_facts
from support.analysis import text_of
from support.prose import report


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


def test_a_contracts_duties_count_with_no_figure_in_them():
    duties = ["The Supplier shall indemnify the Customer.", "The Customer must not sublet."]
    text = text_of("\n".join([*duties, "This agreement has two parties."]))
    assert [text.sentences[at].text for at in key_facts(text)] == duties
