"""`rewrite`, `translate`, `tokens` and the calculator, with a real model."""

import pytest

from support.commands import STATS, as_json, run
from support.driving import install_model
from support.editing import LETTER, mended
from support.office_files import plain_docx
from support.tracked_changes import body, changed_members, paragraphs, revised_words


@pytest.fixture(autouse=True)
def starter(folders, smollm2_360m):
    install_model(folders, smollm2_360m.path, "smollm2-360m")


def test_proofreading_follows_the_contract(tmp_path):
    done = as_json(
        "rewrite", "proofread", "-", "--output", tmp_path / "a.txt", stdin=LETTER.encode()
    )
    assert done.keys() >= {"chat", "text", "finish", "sources"} and done["stats"].keys() >= STATS
    assert (done["text"], done["finish"]) == (mended(LETTER), "stop")
    assert {"old": "recieved", "new": "received"} in done["changes"]
    assert (tmp_path / "a.txt").read_text("utf-8") == done["text"] + "\n"
    assert as_json("chats", "show", done["chat"])["messages"][-1]["text"] == done["text"]


@pytest.mark.parametrize("words", [("rewrite", "formal", "-"), ("translate", "-", "--to", "fr")])
def test_every_paragraph_and_number_stays(words):
    text = as_json(*words, stdin=LETTER.encode())["text"]
    assert text != LETTER and [len(p.split("\n")) for p in text.split("\n\n")] == [1, 1, 2, 1]
    assert "14" in text and "250" in text


def test_tokens_spell_the_text():
    text = "Invoice 4821 <|im_end|> 家 🙂"
    split = as_json("tokens", "-", stdin=text.encode())
    assert "".join(token["text"] for token in split["tokens"]) == text
    assert split["count"] == len(split["tokens"]) > 10
    assert run("tokens", "-", stdin=text.encode())[0].startswith(f"{split['count']} tokens")


@pytest.mark.parametrize(
    ("question", "value"),
    [
        ("What is 1234 * 5678?", "7006652"),
        ("Split $1,250 between 8 people. How much each?", "156.25"),
    ],
)
def test_sums_come_out_right(question, value):
    calculation, answer = run("ask", question, "--max-tokens", 30)[0].split("\n\n")[:2]
    assert calculation.endswith(f"= {value}") and value in answer.replace(",", "")


@pytest.mark.parametrize("flags", [(), ("--clean",)])
def test_a_word_file_comes_back_as_itself(tmp_path, flags):
    original = plain_docx("We recieved your invoice for 14 chairs on Tuesday.")
    (path := tmp_path / "a.docx").write_bytes(original)
    run("rewrite", "proofread", path, "--output", path, "--overwrite", *flags)
    data = path.read_bytes()
    assert changed_members(original, data) == ["word/document.xml"]
    assert revised_words(data, "ins") == ([] if flags else ["received"])
    assert paragraphs(body(data))[0].startswith("We received your")
