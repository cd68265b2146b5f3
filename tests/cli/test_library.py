"""Models from the hub, from disks and from other programs."""

import hashlib
import json
import shutil

import pytest

from support.checkpoints import TOKENS, checkpoint_files, write_folder
from support.commands import as_json, run
from support.tiny_models import write_tiny_model


def answers(model_id):
    return (
        as_json("ask", "Hi", "--model", model_id, "--max-tokens", 3)["stats"]["prompt_tokens"] > 0
    )


@pytest.fixture
def parts(tmp_path):
    (tmp_path / "share").mkdir()
    write_tiny_model(tmp_path / "share/big.gguf", split_max_tensors=15)
    return sorted((tmp_path / "share").iterdir())


def test_a_real_model_is_estimated_and_then_measured(installed):
    listed = {each["id"]: each for each in as_json("models", "list")}
    assert not any(each["outlook"]["measured"] for each in listed.values())
    measured = as_json("models", "measure", installed.id)["outlook"]
    assert measured["measured"] and measured["fit"] == "fits"
    assert installed.bytes < measured["short_chat_memory_bytes"] < measured["memory_bytes"]
    larger = next(e["outlook"] for e in as_json("models", "list") if e["id"] == "qwen3.5-4b")
    assert not larger["measured"] and larger["words_per_s"] < measured["words_per_s"]
    assert larger["ten_pages_s"] > measured["ten_pages_s"]


def test_any_repository_is_explained_and_one_file_recommended(hub, tiny_model):
    data = tiny_model.read_bytes()
    names = ("Q8_0", "Q4_0", "Q2_K")
    files = {f"tiny-{name}.gguf": data for name in names}
    hub.publish("maker/Tiny-GGUF", files | {"mmproj-F16.gguf": data, "../escape-Q5_0.gguf": data})
    choices = as_json("models", "files", f"{hub.address}/maker/Tiny-GGUF/tree/main")
    assert {each["quantization"]: each["recommended"] for each in choices} == {
        "Q2_K": False,
        "Q4_0": True,
        "Q8_0": False,
    }
    assert all(each["good_for"] for each in choices)
    assert as_json("models", "get", "maker/Tiny-GGUF")["name"] == "tiny-Q4_0"
    assert answers(as_json("models", "get", "maker/Tiny-GGUF:Q8_0")["id"])
    assert "Choose from" in run("models", "get", "maker/Tiny-GGUF:Q6_K", status=3)[1]
    assert "no public model" in run("models", "get", "maker/Other", status=3)[1]


def test_a_split_model_comes_from_the_hub_through_a_break(hub, parts):
    hub.publish("maker/big", {part.name: part.read_bytes() for part in parts})
    # The listing's two answers and the header's go through, and the first part breaks off.
    hub.cuts = [10**9] * 3 + [parts[0].stat().st_size * 9 // 10]
    model = as_json("models", "get", "maker/big")
    assert any(wanted and not wanted.startswith("bytes=0-") for _, wanted in hub.requests)
    assert as_json("models", "verify", model["id"])["ok"] and answers(model["id"])


def test_a_split_model_is_copied_whole_or_not_at_all(parts):
    model = as_json("models", "add", parts[-1])
    assert model["bytes"] == sum(part.stat().st_size for part in parts) and len(parts) > 2
    parts[1].unlink()
    assert f"{parts[1].name} is missing" in run("models", "add", parts[0], status=3)[1]
    assert answers(model["id"])


@pytest.mark.parametrize("rope", [None, {"rope_type": "llama3", "factor": 8.0}])
def test_a_safetensors_folder_is_quantized_and_keeps_its_tokenizer(tmp_path, rope):
    files = checkpoint_files(rope_scaling=rope)
    model = as_json("models", "add", write_folder(tmp_path / "Maker Model", files))
    assert model["bytes"] < len(files["model.safetensors"]) / 2 and answers(model["id"])
    split = as_json("tokens", "-", "--model", model["id"], stdin=b"the the")["tokens"]
    assert [token["id"] for token in split] == [TOKENS.index("▁the")] * 2


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"architectures": ["BertModel"], "model_type": "bert"}, "Llama family"),
        ({"num_hidden_layers": 3}, "part of the model is missing"),
        ({"hidden_size": 32}, "do not fit together"),
    ],
)
def test_a_folder_that_cannot_be_converted_says_why(tmp_path, folders, changes, words):
    folder = write_folder(tmp_path / "model", checkpoint_files(**changes))
    assert words in run("models", "add", folder, status=3)[1]
    assert not [
        file for file in folders.models.rglob("*") if file.is_file() and file.stat().st_size
    ]


def test_other_programs_models_are_used_in_place(other_programs, tiny_model, monkeypatch):
    monkeypatch.setenv("HOME", str(other_programs))
    data = tiny_model.read_bytes()
    digest = hashlib.sha256(data).hexdigest()
    layer = {"mediaType": "application/vnd.ollama.image.model", "digest": f"sha256:{digest}"}
    files = {
        ".lmstudio/models/maker/a/studio.gguf": data,
        ".lmstudio/models/maker/a/broken.gguf": data[:5000],
        "hub/models--maker--b/snapshots/1/cached.gguf": data,
        f"ollama/blobs/sha256-{digest}": data,
        "ollama/manifests/host/library/tiny/latest": json.dumps({"layers": [layer]}).encode(),
    }
    write_folder(other_programs, files)
    found = {each["name"]: each for each in as_json("models", "find")}
    assert found.keys() == {"studio", "cached", "tiny"}
    model = as_json("models", "add", found["tiny"]["path"], "--in-place")
    assert (model["name"], model["path"]) == ("tiny", found["tiny"]["path"])
    assert answers(model["id"]) and "intact" in run("models", "verify", model["id"])[0]
    run("models", "remove", model["id"])
    assert all((other_programs / name).read_bytes() == each for name, each in files.items())


def test_the_folder_moves_and_a_missing_disk_is_named(tiny_model, tmp_path, folders):
    model = as_json("models", "add", tiny_model)
    moved = as_json("models", "move", tmp_path / "disk")
    assert moved["bytes"] >= model["bytes"] and not list(folders.models.glob("*.gguf"))
    assert answers(model["id"])
    shutil.move(tmp_path / "disk", tmp_path / "unplugged")
    assert "cannot be opened" in run("ask", "Hi", status=3)[1]
