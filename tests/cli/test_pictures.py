"""`ask` about a picture, with a real model."""

from support.commands import run
from support.sample_documents import scan


def test_the_warning_is_printed_once_before_the_answer_streams(installed, tmp_path):
    scan("The rent is 1,200 euros.", size=(520, 160)).save(path := tmp_path / "note.png")
    out, errors = run("ask", "How much is the rent?", "--file", path, "--max-tokens", 12)
    assert out.startswith("Warning: This rests on a picture (note.png).")
    assert out.count("Warning") == 1 and "Only the words in a picture" in errors
