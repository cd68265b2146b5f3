"""Reads and checks a Llama-family safetensors folder, so that llama.cpp cannot abort on it."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from hearthside.common.errors import ModelError
from hearthside.common.i18n import tr

if TYPE_CHECKING:
    from hearthside.model_library.safetensors import Tensor

ARCHITECTURES = ("LlamaForCausalLM", "MistralForCausalLM")
FIND_A_GGUF = tr("Look for a copy of the model with “GGUF” in its name.")
_MOST_LAYERS = 512


@dataclass(frozen=True)
class Weight:
    tensor: "Tensor"
    # If its rows are rotated by position, in how many heads.
    rotary_heads: int = 0


def read_json(path: Path) -> dict[str, Any]:
    try:
        value = json.loads(path.read_bytes())
    except FileNotFoundError as error:
        raise ModelError(
            tr("The model's folder has no {name}.", name=path.name),
            tr("Copy all of the model's files into it."),
        ) from error
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise ModelError(tr("{name} is damaged.", name=path.name), tr("Get the file again."))
    return value


class ModelConfig:
    """A model's config.json, whose numbers are checked as they are read."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.config = folder, read_json(folder / "config.json")

    def whole(self, key: str, default: int = 0) -> int:
        value = self.config.get(key) or default
        if type(value) is not int or not 0 < value < 2**31:
            raise unfit(key)
        return value

    def real(self, key: str, default: float, among: dict[str, Any] | None = None) -> float:
        value = (self.config if among is None else among).get(key, default)
        if type(value) not in (int, float) or not 0 < value < 1e30:
            raise unfit(key)
        return float(value)


class Checkpoint(ModelConfig):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        if self.config.get("architectures") not in [[name] for name in ARCHITECTURES]:
            kind = str(self.config.get("model_type") or "")[:40]
            raise ModelError(
                tr(
                    "Hearthside converts only models of the Llama family, and this is {kind}.",
                    kind=kind,
                )
                if kind
                else tr(
                    "Hearthside converts only models of the Llama family, and this is of another"
                    " kind."
                ),
                FIND_A_GGUF,
            )
        self.width, self.hidden = self.whole("hidden_size"), self.whole("intermediate_size")
        self.layers, self.words = self.whole("num_hidden_layers"), self.whole("vocab_size")
        self.heads = self.whole("num_attention_heads")
        self.kv_heads = self.whole("num_key_value_heads", self.heads)
        self.head = self.whole("head_dim", self.width // self.heads)
        if self.heads % self.kv_heads or self.head % 2 or self.layers > _MOST_LAYERS:
            raise unfit("config.json")
        # By their names in a GGUF file.
        self.weights = self._weights()

    def _weights(self) -> dict[str, Weight]:
        from hearthside.model_library.safetensors import read_contents

        # Mistral ships each model twice, once as "consolidated".
        files = sorted(self.folder.glob("model*.safetensors"))
        files = files or sorted(self.folder.glob("*.safetensors"))
        found = {name: tensor for file in files for name, tensor in read_contents(file).items()}
        weights = {}
        for theirs, ours, shape, rotary_heads in self._expected():
            for part, part_shape in (("weight", shape), ("bias", shape[:1])):
                tensor = found.pop(f"{theirs}.{part}", None)
                is_tied = ours == "output" and self.config.get("tie_word_embeddings")
                if tensor is None and part == "weight" and not is_tied:
                    raise ModelError(
                        tr("A part of the model is missing ({theirs}).", theirs=theirs),
                        tr("Copy all of the model's .safetensors files into its folder."),
                    )
                if tensor and tensor.shape != part_shape:
                    raise unfit(theirs)
                if tensor:
                    weights[f"{ours}.{part}"] = Weight(tensor, rotary_heads)
        if unknown := [name for name in found if not name.endswith("rotary_emb.inv_freq")]:
            raise ModelError(
                tr("This model has a part that is not known ({unknown}).", unknown=unknown[0][:80]),
                FIND_A_GGUF,
            )
        return weights

    def _expected(self) -> list[tuple[str, str, tuple[int, ...], int]]:
        width, queries, keys = self.width, self.heads * self.head, self.kv_heads * self.head
        in_a_layer = (
            ("input_layernorm", "attn_norm", (width,), 0),
            ("self_attn.q_proj", "attn_q", (queries, width), self.heads),
            ("self_attn.k_proj", "attn_k", (keys, width), self.kv_heads),
            ("self_attn.v_proj", "attn_v", (keys, width), 0),
            ("self_attn.o_proj", "attn_output", (width, queries), 0),
            ("post_attention_layernorm", "ffn_norm", (width,), 0),
            ("mlp.gate_proj", "ffn_gate", (self.hidden, width), 0),
            ("mlp.up_proj", "ffn_up", (self.hidden, width), 0),
            ("mlp.down_proj", "ffn_down", (width, self.hidden), 0),
        )
        return [
            ("model.embed_tokens", "token_embd", (self.words, width), 0),
            *(
                (f"model.layers.{layer}.{theirs}", f"blk.{layer}.{ours}", shape, rotary_heads)
                for layer in range(self.layers)
                for theirs, ours, shape, rotary_heads in in_a_layer
            ),
            ("model.norm", "output_norm", (width,), 0),
            ("lm_head", "output", (self.words, width), 0),
        ]


def unfit(part: str) -> ModelError:
    return ModelError(
        tr("The model's files do not fit together ({part}).", part=part),
        tr("Get all of the model's files again."),
    )
