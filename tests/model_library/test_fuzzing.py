"""Damaged models end in a result or a clear refusal."""

import json
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from hearthside.common.errors import ModelError
from hearthside.model_library import memory_model
from hearthside.model_library.convert import convert
from hearthside.model_library.gguf_header import header_from_start, read_header
from hearthside.model_library.progress import ProgressTracker
from hearthside.model_library.safetensors import read_contents
from support.checkpoints import checkpoint_files, write_folder
from support.fuzzing import JSON, damaged, memory_cap

FILES = checkpoint_files()


def test_a_gguf_header(tiny_model, tmp_path):
    data, path = tiny_model.read_bytes(), tmp_path / "model.gguf"

    @settings(max_examples=250)
    @given(damaged(data, 700) | damaged(data, 9000))
    def check(content):
        path.write_bytes(content)
        with memory_cap(), suppress(ModelError):
            header_from_start(content[:10_000])
            header = read_header(path)
            assert (
                memory_model.memory_needed(header, 4096, 1) > 0
                and 0 <= memory_model.busy_share(header) <= 1
            )

    check()


@settings(max_examples=200)
@given(content=damaged(FILES["model.safetensors"], 2200))
def test_a_safetensors_header(tmp_path, content):
    (path := tmp_path / "model.safetensors").write_bytes(content)
    with memory_cap(), suppress(ModelError):
        for tensor in read_contents(path).values():
            assert tensor.read().nbytes == tensor.bytes


@settings(max_examples=80)
@given(
    name=st.sampled_from([n for n in FILES if n.endswith(".json")]),
    at=st.integers(0, 9),
    value=JSON,
)
def test_a_checkpoints_descriptions(tmp_path, name, at, value):
    described = json.loads(FILES[name])
    described[list(described)[at % len(described)]] = value
    folder = write_folder(tmp_path, FILES | {name: json.dumps(described).encode()})
    with memory_cap(), suppress(ModelError):
        convert(folder, tmp_path / "out.gguf", "Tiny", {}, ProgressTracker())
        assert read_header(tmp_path / "out.gguf").can_chat
