"""Ollama's own model files, which llama.cpp cannot load."""

import hashlib
import json

import gguf
import numpy as np
import pytest

from hearthside.common.errors import ModelError
from hearthside.model_library.gguf_header import read_header
from hearthside.model_library.other_programs import find_models
from hearthside.runtime.loader import load_engine
from hearthside.runtime.options import ModelChoice
from support.checkpoints import write_folder
from support.commands import run
from support.downloads import llama_source
from support.tiny_models import HYBRID, SLIDING_WINDOW, write_tiny_model

ONLY_OLLAMA = "only Ollama can run"


def write_header(path, architecture, keys=(), tensors=()):
    writer = gguf.GGUFWriter(path, architecture)
    writer.add_block_count(2)
    for key, value in dict(keys).items():
        writer.add_key_value(key, value, gguf.GGUFValueType.get_type(value))
    for name, rows in ({"token_embd.weight": 4} | dict(tensors)).items():
        writer.add_tensor(name, np.zeros((rows, 8), np.float32))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return path


def give_to_ollama(home, name, path):
    digest = hashlib.sha256(data := path.read_bytes()).hexdigest()
    layer = {"mediaType": "application/vnd.ollama.image.model", "digest": f"sha256:{digest}"}
    manifest = json.dumps({"layers": [layer]}).encode()
    files = {f"blobs/sha256-{digest}": data, f"manifests/host/library/{name}/latest": manifest}
    write_folder(home / "ollama", files)


EPSILON = {"gemma3.attention.layer_norm_rms_epsilon": 1e-6}


@pytest.mark.parametrize(
    ("architecture", "keys", "tensors", "is_ollamas"),
    [
        ("gemma3", {}, {}, True),
        ("gemma3", EPSILON | {"gemma3.rope.global.freq_base": 1e6}, {}, True),
        ("gemma3", EPSILON, {"mm.mm_input_projection.weight": 1}, True),
        ("gemma3", EPSILON | {"tokenizer.ggml.add_unknown_token": False}, {}, False),
        ("gemma3n", {}, {"per_layer_token_embd.weight": 3}, True),
        ("gemma3n", {}, {"per_layer_token_embd.weight": 4}, False),
        ("gemma4", {"tokenizer.ggml.pre": "gemma4", "tokenizer.ggml.model": "llama"}, {}, True),
        ("gemma4", {"tokenizer.ggml.pre": "gemma4", "tokenizer.ggml.model": "gemma4"}, {}, False),
        ("qwen35moe", {}, {"mtp.fc.weight": 1}, True),
        ("qwen3vl", {"qwen3vl.rope.dimension_sections": [24, 20, 20]}, {}, True),
        ("qwen3vl", {"qwen3vl.rope.dimension_sections": [24, 20, 20, 0]}, {}, False),
        ("lfm2", {}, {"output_norm.weight": 1}, True),
        ("lfm2", {}, {"token_embd_norm.weight": 1}, False),
        ("gptoss", {}, {}, True),
        ("gpt-oss", {}, {}, False),
    ],
)
def test_its_layouts_are_told_from_llama_cpps(tmp_path, architecture, keys, tensors, is_ollamas):
    path = write_header(tmp_path / "model", architecture, keys, tensors)
    if is_ollamas:
        with pytest.raises(ModelError, match=ONLY_OLLAMA):
            read_header(path)
    else:
        assert read_header(path).can_chat


@pytest.mark.parametrize(
    ("architecture", "change"),
    [(SLIDING_WINDOW, "v.patch_embd.weight"), (SLIDING_WINDOW, "a.conv1d.0.weight"), (HYBRID, "")],
)
def test_a_file_that_llama_cpp_refuses_is_not_called_damaged(
    tmp_path, monkeypatch, architecture, change
):
    add_tensor = gguf.GGUFWriter.add_tensor

    def add_as_ollama_does(writer, name, values):
        add_tensor(writer, name.replace("ssm_dt.bias", "ssm_dt"), values)
        if change and name == "output.weight":
            add_tensor(writer, change, values)

    monkeypatch.setattr(gguf.GGUFWriter, "add_tensor", add_as_ollama_does)
    model = ModelChoice("Theirs", write_tiny_model(tmp_path / "blob", architecture))
    with pytest.raises(ModelError, match=f"{ONLY_OLLAMA}.*office server"):
        load_engine(model, lambda fraction: True)
    # The check is needed for as long as llama.cpp itself refuses the file.
    monkeypatch.setattr("hearthside.model_library.gguf_header.needs_ollama", lambda *header: False)
    with pytest.raises(ModelError, match="could not be loaded"):
        load_engine(model, lambda fraction: True)


def test_llama_cpp_has_none_of_the_architectures_that_are_refused():
    from hearthside.model_library.ollama_layout import OWN_ARCHITECTURES

    source = (llama_source() / "src/llama-arch.cpp").read_text("utf-8")
    assert [name for name in (*OWN_ARCHITECTURES, "gpt-oss") if f'"{name}"' in source] == [
        "gpt-oss"
    ]


def test_they_are_listed_apart_and_are_never_added(other_programs, tiny_model, tmp_path, folders):
    give_to_ollama(other_programs, "gemma3", write_header(tmp_path / "blob", "gemma3"))
    give_to_ollama(other_programs, "tiny", tiny_model)
    found = find_models()
    for flags in ((), ("--in-place",)):
        assert ONLY_OLLAMA in run("models", "add", tmp_path / "blob", *flags, status=3)[1]
    assert not [
        file for file in folders.models.rglob("*") if file.is_file() and file.stat().st_size
    ]
    assert [(each.name, each.needs_ollama) for each in found] == [("tiny", False), ("gemma3", True)]
