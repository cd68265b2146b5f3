import pytest

from support.commands import as_json, run
from support.office_texts import CONTRACT, FEE


@pytest.fixture
def contract(tmp_path):
    (path := tmp_path / "contract.txt").write_text(CONTRACT, "utf-8")
    return path


def test_each_statement_is_judged_with_no_chat_model(helpers, contract):
    statements = {
        "The monthly fee is £2,400.": True,
        "The monthly fee is £2,900.": False,
        "English law governs the Agreement.": True,
        "The Contractor is free to subcontract the work.": False,
        "The warehouses have solar panels.": False,
    }
    claims = as_json("verify", " ".join(statements), "--file", contract)["claims"]
    assert {claim["text"]: claim["supported"] for claim in claims} == statements
    assert claims[0]["sources"][0]["quote"] == FEE and "£2,900" in claims[1]["reason"]


def test_without_the_checking_model_it_says_how_little_was_compared(contract):
    out, err = run("verify", "-", "--file", contract, stdin="The fee is £2,900 a month.".encode())
    assert out.startswith("In doubt") and "Only figures, names and wording" in err


@pytest.mark.parametrize(
    ("text", "reason"), [("  ", "no statement"), ("It is so. " * 501, "the limit is 500")]
)
def test_a_text_that_cannot_be_checked_is_refused(contract, text, reason):
    assert reason in run("verify", text, "--file", contract, status=3)[1]
