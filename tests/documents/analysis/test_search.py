import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearthside.documents.analysis.search import PassageIndex
from support.analysis import LEASE, text_of
from support.prose import report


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


def found(question, *texts):
    hits = PassageIndex(texts).search(question, 1)
    return [texts[hit.text].sentences[hit.sentence].text for hit in hits]


def test_a_search_for_the_licensee_finds_neither_the_licensor_nor_the_license():
    assert not found("licensee", text_of("The licensor keeps a copy of the license."))


def test_each_text_is_searched_by_the_stems_of_its_own_language():
    german = "Die Kündigungen müssen schriftlich bei der Verwaltung eingehen."
    russian = "Арендатор подписал два договора в понедельник."
    texts = text_of(LEASE), text_of(german), text_of(russian)
    assert found("Kündigung", *texts) == [german]
    assert found("договором", *texts) == [russian]
    assert found("repairing", *texts) == ["Repairs cost 2.5 million."]


def test_accents_may_be_left_out_of_the_question_or_the_text():
    accented = "La convention est résiliée par le bailleur à la fin du mois."
    plain = "La convention est resiliee par le bailleur a la fin du mois."
    assert found("resiliee", text_of(accented)) == [accented]
    assert found("résiliée", text_of(plain)) == [plain]
