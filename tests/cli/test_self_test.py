import json
import subprocess

from PIL import Image

from support.commands import COMMAND, as_json


def test_it_chats_and_reads_with_a_real_model_and_leaves_no_chat(installed, tmp_path):
    report = as_json("doctor", "--self-test", "--screenshot", tmp_path / "window.png")
    assert list(report["self_test"]) == ["window", "model", "reply", "pdf", "scan", "sheet"]
    assert "invoice" in report["self_test"]["reply"].lower()
    with Image.open(tmp_path / "window.png") as picture:
        assert len(picture.getcolors(2**24)) > 100
    assert as_json("chats", "list") == []


def test_it_also_tries_the_smaller_models_that_are_there(helpers, whisper, installed):
    checks = as_json("doctor", "--self-test", "--max-tokens", 8)["self_test"]
    assert list(checks)[-3:] == ["meaning", "speech", "sheet"]


def test_it_fails_with_a_damaged_model_and_says_how_far_it_got(tiny_model, tmp_path):
    (tmp_path / "cut.gguf").write_bytes(tiny_model.read_bytes()[:50_000])
    words = ["doctor", "--self-test", "--json", "--model", tmp_path / "cut.gguf"]
    done = subprocess.run([*COMMAND, *words], capture_output=True, encoding="utf-8")
    report = json.loads(done.stdout)
    assert (done.returncode, list(report["self_test"])) == (3, ["window"])
    assert "cut.gguf" in report["problems"][0]
