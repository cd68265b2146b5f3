"""Converts Whisper from safetensors to CTranslate2's format, with 8-bit weights and no torch.

CTranslate2 keeps a model as three files. Each becomes one tensor of bytes in a GGUF file, so that
a speech model is stored, checked, shared and moved like any other.
"""

import tempfile
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray

from hearthside.model_library.progress import ProgressTracker
from hearthside.model_library.safetensors import read_contents
from hearthside.model_library.safetensors_model import ModelConfig, read_json, unfit

_ARCHITECTURE = "whisper-ctranslate2"


def convert_whisper(folder: Path, target: Path, name: str, tracker: ProgressTracker) -> None:
    spec = _specification(ModelConfig(folder), _Weights(folder / "model.safetensors", tracker))
    spec.validate()
    spec.optimize("int8")
    tracker.check()
    writer = gguf.GGUFWriter(target, _ARCHITECTURE)
    try:
        writer.add_name(name)
        with tempfile.TemporaryDirectory(dir=folder) as saved:
            spec.save(saved)
            for file in sorted(Path(saved).iterdir()):
                writer.add_tensor(file.name, np.fromfile(file, np.int8))
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
    finally:
        writer.close()


class _Weights:
    """Copies a checkpoint's tensors into the layers of CTranslate2's specification."""

    def __init__(self, path: Path, tracker: ProgressTracker) -> None:
        self._tensors, self._tracker = read_contents(path), tracker
        self._count = len(self._tensors)

    def take(self, name: str) -> NDArray[np.float32]:
        tensor = self._tensors.pop(f"model.{name}", None)
        if tensor is None:
            raise unfit(name)
        self._tracker.update("preparing", self._count - len(self._tensors), self._count)
        return tensor.as_float32(tensor.read())

    def linear(self, layer: Any, *names: str) -> None:
        """Stacks several projections into one. Whisper's keys have no bias."""
        weights = [self.take(f"{name}.weight") for name in names]
        biases = [
            np.zeros(len(weight), np.float32) if "k_proj" in name else self.take(f"{name}.bias")
            for name, weight in zip(names, weights, strict=True)
        ]
        layer.weight, layer.bias = np.concatenate(weights), np.concatenate(biases)

    def norm(self, layer: Any, name: str) -> None:
        layer.gamma, layer.beta = self.take(f"{name}.weight"), self.take(f"{name}.bias")

    def attention(self, layer: Any, name: str, projections: tuple[str, ...]) -> None:
        """Each of `projections` names those that are stacked, such as "kv"."""
        for linear, letters in zip(layer.linear, projections, strict=False):
            self.linear(linear, *(f"{name}.{letter}_proj" for letter in letters))
        self.linear(layer.linear[-1], f"{name}.out_proj")
        self.norm(layer.layer_norm, f"{name}_layer_norm")


def _specification(model: ModelConfig, weights: _Weights) -> Any:
    sizes = ("encoder_layers", "encoder_attention_heads", "decoder_layers")
    spec = WhisperSpec(*map(model.whole, (*sizes, "decoder_attention_heads")))
    weights.linear(spec.encoder.conv1, "encoder.conv1")
    weights.linear(spec.encoder.conv2, "encoder.conv2")
    spec.decoder.embeddings.weight = weights.take("decoder.embed_tokens.weight")
    spec.decoder.projection.weight = spec.decoder.embeddings.weight
    for side, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        stack.position_encodings.encodings = weights.take(f"{side}.embed_positions.weight")
        weights.norm(stack.layer_norm, f"{side}.layer_norm")
        for number, layer in enumerate(stack.layer):
            name = f"{side}.layers.{number}"
            weights.attention(layer.self_attention, f"{name}.self_attn", ("qkv",))
            if side == "decoder":
                weights.attention(layer.attention, f"{name}.encoder_attn", ("q", "kv"))
            weights.linear(layer.ffn.linear_0, f"{name}.fc1")
            weights.linear(layer.ffn.linear_1, f"{name}.fc2")
            weights.norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
    generation = read_json(model.folder / "generation_config.json")
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())
    spec.register_vocabulary(_vocabulary(model))
    return spec


def _vocabulary(model: ModelConfig) -> list[str]:
    tokenizer = read_json(model.folder / "tokenizer.json")
    by_id = {number: token for token, number in tokenizer["model"]["vocab"].items()}
    by_id |= {each["id"]: each["content"] for each in tokenizer["added_tokens"]}
    if sorted(by_id) != list(range(model.whole("vocab_size"))):
        raise unfit("tokenizer.json")
    return [token for _, token in sorted(by_id.items())]
