"""Converts a helper model, which is of the RoBERTa family, from safetensors to GGUF."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

from hearthside.model_library.convert_tokenizer import describe_encoder_tokenizer
from hearthside.model_library.progress import ProgressTracker
from hearthside.model_library.safetensors import Tensor, read_contents
from hearthside.model_library.safetensors_model import ModelConfig, unfit

# RoBERTa's first token has position 2, and llama.cpp's has position 0.
_UNUSED_POSITIONS = 2
# Few enough that a vocabulary of 250,000 rows is never in memory as float32.
_ROWS_AT_ONCE = 4096
_Q8_0 = gguf.GGMLQuantizationType.Q8_0


@dataclass(frozen=True)
class _Weight:
    tensor: Tensor
    is_quantized: bool
    skipped_rows: int


def convert_encoder(folder: Path, target: Path, name: str, tracker: ProgressTracker) -> None:
    """Writes a folder's model as GGUF, with its large matrices in Q8_0."""
    model, writer = ModelConfig(folder), gguf.GGUFWriter(target, "bert")
    labels = [label for _, label in sorted(model.config.get("id2label", {}).items())]
    try:
        weights = _weights(model, len(labels))
        _describe_model(writer, name, model, labels)
        describe_encoder_tokenizer(writer, folder, model.whole("vocab_size"))
        done, total = 0, sum(weight.tensor.bytes for weight in weights.values())
        for tensor_name, weight in weights.items():
            kind = _Q8_0 if weight.is_quantized else None
            writer.add_tensor(tensor_name, _numbers(weight), raw_dtype=kind)
            done += weight.tensor.bytes
            tracker.update("preparing", done, total)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
    finally:
        writer.close()


def _describe_model(
    writer: gguf.GGUFWriter, name: str, model: ModelConfig, labels: list[str]
) -> None:
    writer.add_name(name)
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_context_length(model.whole("max_position_embeddings") - _UNUSED_POSITIONS)
    writer.add_embedding_length(model.whole("hidden_size"))
    writer.add_feed_forward_length(model.whole("intermediate_size"))
    writer.add_block_count(model.whole("num_hidden_layers"))
    writer.add_head_count(model.whole("num_attention_heads"))
    writer.add_layer_norm_eps(model.real("layer_norm_eps", 1e-12))
    writer.add_causal_attention(False)
    writer.add_token_type_count(model.whole("type_vocab_size"))
    writer.add_pooling_type(gguf.PoolingType.RANK if labels else gguf.PoolingType.CLS)
    if labels:
        writer.add_classifier_output_labels(labels)


def _weights(model: ModelConfig, classes: int) -> dict[str, _Weight]:
    """Returns the weights by their names in a GGUF file, having checked their shapes."""
    # The table of position numbers holds integers, and is no weight.
    contents = read_contents(model.folder / "model.safetensors", ignored="position_ids")
    found = {name.removeprefix("roberta."): tensor for name, tensor in contents.items()}
    weights = {}
    for theirs, ours, shape in _expected(model, classes):
        has_bias = not theirs.endswith("_embeddings")
        for part, part_shape in [("weight", shape), *[("bias", shape[:1])] * has_bias]:
            tensor = found.get(f"{theirs}.{part}")
            if tensor is None or tensor.shape != part_shape:
                raise unfit(theirs)
            is_large = len(part_shape) == 2 and ours.startswith(("blk.", "token_embd"))
            skipped_rows = _UNUSED_POSITIONS if ours == "position_embd" else 0
            weights[f"{ours}.{part}"] = _Weight(tensor, is_large, skipped_rows)
    return weights


def _expected(model: ModelConfig, classes: int) -> Iterator[tuple[str, str, tuple[int, ...]]]:
    width, hidden = model.whole("hidden_size"), model.whole("intermediate_size")
    for theirs, ours, rows in (
        ("word", "token_embd", "vocab_size"),
        ("position", "position_embd", "max_position_embeddings"),
        ("token_type", "token_types", "type_vocab_size"),
    ):
        yield f"embeddings.{theirs}_embeddings", ours, (model.whole(rows), width)
    yield "embeddings.LayerNorm", "token_embd_norm", (width,)
    for layer in range(model.whole("num_hidden_layers")):
        for theirs, ours, shape in (
            ("attention.self.query", "attn_q", (width, width)),
            ("attention.self.key", "attn_k", (width, width)),
            ("attention.self.value", "attn_v", (width, width)),
            ("attention.output.dense", "attn_output", (width, width)),
            ("attention.output.LayerNorm", "attn_output_norm", (width,)),
            ("intermediate.dense", "ffn_up", (hidden, width)),
            ("output.dense", "ffn_down", (width, hidden)),
            ("output.LayerNorm", "layer_output_norm", (width,)),
        ):
            yield f"encoder.layer.{layer}.{theirs}", f"blk.{layer}.{ours}", shape
    if classes:
        yield "classifier.dense", "cls", (width, width)
        yield "classifier.out_proj", "cls.output", (classes, width)


def _numbers(weight: _Weight) -> NDArray[Any]:
    tensor = weight.tensor
    numbers = tensor.read()[weight.skipped_rows :]
    if not weight.is_quantized:
        return tensor.as_float32(numbers)
    pieces = (numbers[at : at + _ROWS_AT_ONCE] for at in range(0, len(numbers), _ROWS_AT_ONCE))
    return np.concatenate([gguf.quantize(tensor.as_float32(rows), _Q8_0) for rows in pieces])
