"""`summarize` and `ask --file`, with a real model."""

import subprocess
import time
from contextlib import closing

import pypdfium2
import pytest

from hearthside.storage.database import Database
from support.commands import COMMAND, STATS, as_json, run
from support.driving import install_model
from support.prose import as_pdf, report

LEASE = (
    "The depot at the harbour is let to the tenant for five years. The tenant sweeps the yard.",
    "The rent is £1,200 a month, and must be paid by 3 May 2027. The landlord insures the roof.",
)


@pytest.fixture
def lease(tmp_path):
    (path := tmp_path / "lease.pdf").write_bytes(as_pdf(*LEASE))
    return path


def test_summarize_follows_the_contract(installed, lease, tmp_path):
    (broken := tmp_path / "broken.docx").write_bytes(b"PK\x03\x04 cut short")
    result = as_json("summarise", lease, broken, "--output", tmp_path / "out.pdf")
    parts = {part["place"]: part["text"] for part in as_json("read", lease)["parts"]}
    assert result["points"] and result["stats"].keys() >= STATS and result["forecast_s"] > 0
    for point in result["points"]:
        assert point["checked"] and point["text"] in result["text"] and point["sources"]
        for source in point["sources"]:
            assert source["file"] == "lease.pdf" and source["quote"] in parts[source["place"]]
    coverage = result["coverage"]
    assert coverage["words"] == coverage["words_read"] == as_json("read", lease)["words"]
    assert [(gap["file"], set(gap)) for gap in coverage["unread"]] == [
        ("broken.docx", {"file", "place", "reason"})
    ]
    assert as_json("chats", "show", result["chat"])["messages"][-1]["text"] == result["text"]
    with pypdfium2.PdfDocument(tmp_path / "out.pdf") as printed:
        assert "£1,200" in printed[0].get_textpage().get_text_range()


def test_ask_cites_the_page_and_the_chat_keeps_the_file(folders, smollm2_360m, lease):
    install_model(folders, smollm2_360m.path, "smollm2-360m")
    result = as_json("ask", "How much is the rent?", "--file", lease, "--max-tokens", 40)
    assert "1,200" in result["answer"] and result["sources"][0]["place"] == "p. 2"
    lease.unlink()
    out, _ = run("ask", "Who insures the roof?", "--chat", result["chat"], "--max-tokens", 40)
    assert "The landlord insures the roof.” [p. 2]" in out


def test_the_smallest_context_still_reads_all_of_standard_input(installed):
    result = as_json("summarize", "-", "--context", 128, stdin=" ".join(LEASE * 2).encode())
    assert result["coverage"]["words_read"] == result["coverage"]["words"] and result["points"]


def test_a_killed_summary_goes_on_from_where_it_was(installed, folders, tmp_path):
    (path := tmp_path / "long.txt").write_text(report(700))
    words = ["summarize", path, "--context", 512, "--length", "long", "--max-tokens", 24]
    with subprocess.Popen([*COMMAND, *map(str, words)], stderr=subprocess.DEVNULL) as process:
        while process.poll() is None and "From start to end" not in latest_text(folders):
            time.sleep(0.01)
        process.kill()
    assert "The model read all" not in latest_text(folders)
    resumed = as_json(*words)
    assert resumed["coverage"]["words_read"] == resumed["coverage"]["words"]
    fresh = as_json(*words, "--max-tokens", 25)
    assert resumed["stats"]["prompt_tokens"] < fresh["stats"]["prompt_tokens"] * 0.95


def latest_text(folders):
    """Straight from the store: a command would take longer than a section does."""
    with closing(Database(folders.store)) as database:
        rows = database.rows("SELECT text FROM messages ORDER BY number DESC LIMIT 1")
    return rows[0]["text"] if rows else ""


def test_what_cannot_work_is_refused_before_any_model_is_fetched(folders, lease, tmp_path):
    (empty := tmp_path / "empty.txt").touch()
    errors = run("summarize", empty, tmp_path / "missing.pdf", status=3)[1]
    assert "empty.txt is empty" in errors and "missing.pdf" in errors
    assert ".docx" in run("summarize", lease, "--output", tmp_path / "a.xyz", status=3)[1]
    assert "empty" in run("ask", "Why?", "--file", empty, status=3)[1]
    run("summarize", lease, "--within", 0, status=2)
    assert as_json("chats", "list") == [] and not list(folders.models.iterdir())


def test_a_file_in_place_of_a_command_is_for_the_window(lease):
    assert "no screen" in run(lease, status=3)[1]
    assert "invalid choice" in run("sumarize", status=2)[1]
