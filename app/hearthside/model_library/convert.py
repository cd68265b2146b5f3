"""Converts a Llama-family safetensors folder to GGUF, one tensor at a time and without torch."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

from hearthside.common.errors import ModelError
from hearthside.common.i18n import tr
from hearthside.model_library.convert_tokenizer import describe_tokenizer
from hearthside.model_library.progress import ProgressTracker
from hearthside.model_library.safetensors_model import FIND_A_GGUF, Checkpoint, Weight

_SAMPLING_KEYS = {"temperature": "temp", "top_p": "top_p", "top_k": "top_k"}


def convert(
    folder: Path, target: Path, name: str, sampling: Mapping[str, float], tracker: ProgressTracker
) -> None:
    """Writes a folder's model as GGUF at full precision, so quantizing is the only rounding."""
    model, writer = Checkpoint(folder), gguf.GGUFWriter(target, "llama")
    try:
        _describe_model(writer, name, model, sampling)
        describe_tokenizer(writer, folder, model.words)
        _write_tensors(writer, model, _describe_positions(writer, model), tracker)
    finally:
        writer.close()


def _describe_model(
    writer: gguf.GGUFWriter, name: str, model: Checkpoint, sampling: Mapping[str, float]
) -> None:
    context = model.whole("max_position_embeddings", 2048)
    writer.add_name(name)
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_BF16)
    writer.add_vocab_size(model.words)
    # llama.cpp gives this family no sliding window, and within one there is no difference.
    writer.add_context_length(min(context, model.whole("sliding_window", context)))
    writer.add_embedding_length(model.width)
    writer.add_feed_forward_length(model.hidden)
    writer.add_block_count(model.layers)
    writer.add_head_count(model.heads)
    writer.add_head_count_kv(model.kv_heads)
    writer.add_key_length(model.head)
    writer.add_value_length(model.head)
    writer.add_layer_norm_rms_eps(model.real("rms_norm_eps", 1e-6))
    # In the file, so that a copy given by path keeps them.
    for ours, value in sampling.items():
        add = writer.add_int32 if isinstance(value, int) else writer.add_float32
        add(f"general.sampling.{_SAMPLING_KEYS[ours]}", value)  # type: ignore[arg-type]


def _describe_positions(writer: gguf.GGUFWriter, model: Checkpoint) -> NDArray[np.float32] | None:
    """Writes the RoPE settings. Returns the frequency factors that Llama 3.1 and later need."""
    rope = model.config.get("rope_parameters") or model.config.get("rope_scaling") or {}
    kind = rope.get("rope_type", rope.get("type", "default")) if isinstance(rope, dict) else None
    if kind not in ("default", "linear", "llama3"):
        raise ModelError(tr("This model counts positions in a way that is not known."), FIND_A_GGUF)
    base = model.real("rope_theta", model.real("rope_theta", 10_000), rope)
    writer.add_rope_freq_base(base)
    writer.add_rope_dimension_count(model.head)
    if kind == "linear":
        writer.add_rope_scaling_type(gguf.RopeScalingType.LINEAR)
        writer.add_rope_scaling_factor(model.real("factor", 1, rope))
    if kind != "llama3":
        return None
    # Rotations that turn often within the original context stay; those that hardly turn are slowed.
    trained = model.real("original_max_position_embeddings", 8192, rope)
    turns = trained / (2 * np.pi) * base ** -(np.arange(0, model.head, 2) / model.head)
    between = [model.real("low_freq_factor", 1, rope), model.real("high_freq_factor", 4, rope)]
    speed = np.interp(turns, between, [1 / model.real("factor", 8, rope), 1])
    return np.asarray(1 / speed, np.float32)


def _write_tensors(
    writer: gguf.GGUFWriter,
    model: Checkpoint,
    slowing: NDArray[np.float32] | None,
    tracker: ProgressTracker,
) -> None:
    for name, weight in model.weights.items():
        shape = weight.tensor.shape
        kind = gguf.GGMLQuantizationType[weight.tensor.kind if shape[1:] else "F32"]
        size = weight.tensor.bytes if shape[1:] else 4 * shape[0]
        writer.add_tensor_info(name, shape, np.dtype(np.float32), size, kind)
    if slowing is not None:
        writer.add_tensor_info("rope_freqs.weight", slowing.shape, slowing.dtype, slowing.nbytes)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()
    done, total = 0, sum(weight.tensor.bytes for weight in model.weights.values())
    for weight in model.weights.values():
        writer.write_tensor_data(_numbers(weight))
        done += weight.tensor.bytes
        # Quantizing, which reports nothing, takes about as long again.
        tracker.update("preparing", done, 2 * total)
    if slowing is not None:
        writer.write_tensor_data(slowing)


def _numbers(weight: Weight) -> NDArray[Any]:
    numbers = weight.tensor.read()
    if weight.rotary_heads:
        # The checkpoint rotates row i of a head with row i + half; llama.cpp rotates neighbours.
        # Left as they are, the weights load without complaint and the model writes nonsense.
        rows = np.arange(len(numbers)).reshape(weight.rotary_heads, 2, -1)
        numbers = numbers[rows.transpose(0, 2, 1).ravel()]
    # llama.cpp wants norms and biases as float32.
    return numbers if numbers.ndim > 1 else weight.tensor.as_float32(numbers)
