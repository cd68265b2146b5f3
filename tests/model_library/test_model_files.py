import hashlib
from contextlib import closing

import gguf
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearthside.common.errors import ModelError
from hearthside.engine.backend import Shape, Span
from hearthside.engine.devices import Placement
from hearthside.engine.llama.backend import LlamaBackend
from hearthside.model_library import memory_model
from hearthside.model_library.catalog import load_catalog
from hearthside.model_library.gguf_header import GgufHeader, read_header
from hearthside.model_library.local_import import add
from hearthside.model_library.model_store import ModelStore
from hearthside.model_library.progress import ProgressTracker
from hearthside.model_library.recommend import Computer, suitable_models
from support.tiny_models import HYBRID, ORDINARY, SLIDING_WINDOW, write_tiny_model

GB = 2**30


def test_the_header_agrees_with_the_gguf_package(tiny_model):
    header = read_header(tiny_model)
    reference = {tensor.name: tensor.n_bytes for tensor in gguf.GGUFReader(tiny_model).tensors}
    assert header.tensor_bytes == reference
    assert (header.architecture, header.number("block_count")) == ("llama", 4)


def test_the_converted_model_is_quantized(smollm2_135m):
    header = read_header(smollm2_135m.path)
    assert header.metadata["general.file_type"] == gguf.LlamaFileType.MOSTLY_Q4_0


def test_a_file_cut_anywhere_is_refused(tiny_model, tmp_path):
    data, cut = tiny_model.read_bytes(), tmp_path / "cut.gguf"

    @given(st.integers(0, 12_000) | st.integers(0, len(data) - 1))
    def check(length):
        cut.write_bytes(data[:length])
        with pytest.raises(ModelError, match=r"cut\.gguf is"):
            read_header(cut)

    check()


def test_a_damaged_header_ends_in_a_result_or_a_refusal(tiny_model, tmp_path):
    data, damaged, outcomes = tiny_model.read_bytes(), tmp_path / "damaged.gguf", set()

    @given(st.integers(0, 700) | st.integers(0, 12_000), st.binary(min_size=1, max_size=8))
    def check(at, noise):
        damaged.write_bytes(data[:at] + noise + data[at + len(noise) :])
        try:
            outcomes.add(memory_model.memory_needed(read_header(damaged), 4096, 2) > 0)
        except ModelError:
            outcomes.add("refused")

    check()
    assert outcomes == {True, "refused"}


def test_only_layers_with_a_full_cache_grow_with_the_context(tmp_path):
    def growth(architecture):
        header = read_header(write_tiny_model(tmp_path / architecture, architecture))
        return memory_model.memory_needed(header, 4096, 1) - memory_model.memory_needed(
            header, 2048, 1
        )

    # Keys and values, 64 wide and 2 bytes each, for 2,048 more tokens in each of four layers.
    assert growth(ORDINARY) == 2 * 64 * 2 * 2048 * 4
    assert growth(SLIDING_WINDOW) == growth(HYBRID) == growth(ORDINARY) // 2


@pytest.mark.parametrize("architecture", [SLIDING_WINDOW, HYBRID])
def test_a_checkpoint_is_as_large_as_the_estimate_says(architecture, tmp_path):
    path = write_tiny_model(tmp_path / "tiny.gguf", architecture)
    with closing(LlamaBackend(path, Shape(1024), Placement())) as backend:
        backend.decode([Span(0, 0, [50] * 500)], None)
        real = len(backend.snapshot(0, whole=False))
    assert memory_model.state_bytes(read_header(path)) == pytest.approx(real, rel=0.3)


def test_a_per_layer_table_needs_no_memory():
    tensors = {"token_embd.weight": GB}
    plain, with_table = (
        memory_model.memory_needed(GgufHeader({"general.architecture": "gemma4"}, each), 4096, 1)
        for each in (tensors, tensors | {"per_layer_token_embd.weight": 2 * GB})
    )
    assert plain == with_table > GB


def test_more_video_memory_takes_more_layers(smollm2_135m):
    header = read_header(smollm2_135m.path)
    counts = [
        memory_model.layers_that_fit(header, 8192, 2, int(gb * GB)) for gb in (0.5, 0.85, 0.95, 4)
    ]
    assert (
        0 == counts[0] < counts[1] < counts[2] < counts[3] == memory_model.layer_count(header) == 31
    )


@pytest.mark.parametrize(
    ("computer", "expected"),
    [
        (Computer(256 * GB, 400e9), "qwen3.5-4b"),
        (Computer(int(7.4 * GB), 35e9), "qwen3.5-4b"),
        (Computer(32 * GB, 18e9), "gemma-4-e2b"),
        (Computer(4 * GB, 35e9), "qwen3.5-2b"),
        (Computer(16 * GB, 18e9, gpu_bytes=8 * GB), "qwen3.5-9b"),
        (Computer(64 * GB, 18e9, gpu_bytes=24 * GB), "gemma-4-26b"),
        (Computer(16 * GB, 18e9, gpu_bytes=2 * GB), "gemma-4-e2b"),
        (Computer(8 * GB, 1e9), "smollm2-1.7b"),
        (Computer(16 * GB, 60e9, gpu_bytes=11 * GB, has_unified_memory=True), "qwen3.5-9b"),
        (Computer(1 * GB, 1e9), "smollm2-360m"),
    ],
)
def test_the_recommendation_is_the_best_comfortable_model(computer, expected):
    offered = [model for model in load_catalog().with_role("chat") if model.offered]
    assert suitable_models(offered, computer)[0].id == expected


def test_every_catalog_file_is_pinned():
    for model in load_catalog().models:
        assert len(bytes.fromhex(model.revision)) == 20
        assert {len(bytes.fromhex(file.sha256)) for file in model.files} == {32}


def test_adding_a_file_twice_keeps_one_copy_and_mends_it(tiny_model, tmp_path):
    model_store = ModelStore(tmp_path, load_catalog())
    model = add(model_store, tiny_model, None, ProgressTracker())
    model.path.write_bytes(tiny_model.read_bytes()[:-4] + b"oops")
    with pytest.raises(ModelError, match="damaged"):
        model_store.verify(model, ProgressTracker())
    assert (
        [add(model_store, tiny_model, None, ProgressTracker())] == model_store.models() == [model]
    )
    assert model.path.read_bytes() == tiny_model.read_bytes()


def test_an_added_file_never_takes_another_models_id(tmp_path):
    model_store, ids = ModelStore(tmp_path / "store", load_catalog()), []
    model_store.folder.mkdir()
    for architecture in (ORDINARY, HYBRID):
        source = write_tiny_model(tmp_path / "SmolLM2 360M.gguf", architecture)
        ids.append(add(model_store, source, None, ProgressTracker()).id)
    assert ids == ["smollm2-360m-2", "smollm2-360m-3"]


def test_a_converted_offline_model_is_checked_against_the_list_beside_it(tiny_model, tmp_path):
    model_store, data = ModelStore(tmp_path, load_catalog()), tiny_model.read_bytes()
    file = tmp_path / "Hearthside-model-smollm2-1.7b.gguf"
    (tmp_path / "SHA256SUMS").write_text(f"{hashlib.sha256(data).hexdigest()}  {file.name}\n")
    file.write_bytes(data[:-1] + b"!")
    with pytest.raises(ModelError, match="is damaged"):
        add(model_store, file, None, ProgressTracker())
    file.write_bytes(data)
    assert add(model_store, file, None, ProgressTracker()).id == "smollm2-1.7b"
