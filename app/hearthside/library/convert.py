"""Writing a SmolLM2 safetensors folder as GGUF, one tensor at a time and without torch.

It trusts its input, which is a catalog model whose every file has passed its hash check.
"""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

from hearthside.library.progress import Tracker

_WHOLE_MODEL_NAMES = {
    "model.embed_tokens": "token_embd",
    "model.norm": "output_norm",
    "lm_head": "output",
}
_LAYER_NAMES = {
    "input_layernorm": "attn_norm",
    "self_attn.q_proj": "attn_q",
    "self_attn.k_proj": "attn_k",
    "self_attn.v_proj": "attn_v",
    "self_attn.o_proj": "attn_output",
    "post_attention_layernorm": "ffn_norm",
    "mlp.gate_proj": "ffn_gate",
    "mlp.up_proj": "ffn_up",
    "mlp.down_proj": "ffn_down",
}
_SAMPLING_KEYS = {"temperature": "temp", "top_p": "top_p", "top_k": "top_k"}


def convert(
    folder: Path, target: Path, name: str, sampling: Mapping[str, float], tracker: Tracker
) -> None:
    """Weights stay bfloat16, so that quantizing is the only rounding."""
    config = _read_json(folder / "config.json")
    writer = gguf.GGUFWriter(target, "llama")
    try:
        _describe_model(writer, name, config, sampling)
        _describe_tokenizer(writer, folder)
        _write_tensors(writer, folder / "model.safetensors", config, tracker)
    finally:
        writer.close()


def _read_json(path: Path) -> dict[str, Any]:
    return dict(json.loads(path.read_text("utf-8")))


def _describe_model(
    writer: gguf.GGUFWriter, name: str, config: dict[str, Any], sampling: Mapping[str, float]
) -> None:
    writer.add_name(name)
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_BF16)
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    # In the file, so that a copy given by path keeps them.
    for ours, value in sampling.items():
        add = writer.add_int32 if isinstance(value, int) else writer.add_float32
        add(f"general.sampling.{_SAMPLING_KEYS[ours]}", value)  # type: ignore[arg-type]


def _describe_tokenizer(writer: gguf.GGUFWriter, folder: Path) -> None:
    tokenizer = _read_json(folder / "tokenizer.json")
    settings = _read_json(folder / "tokenizer_config.json")
    ids: dict[str, int] = tokenizer["model"]["vocab"]
    tokens = sorted(ids, key=ids.__getitem__)
    control = {added["content"] for added in tokenizer["added_tokens"] if added["special"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in control else gguf.TokenType.NORMAL for token in tokens]
    )
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(ids[settings["bos_token"]])
    writer.add_eos_token_id(ids[settings["eos_token"]])
    writer.add_unk_token_id(ids[settings["unk_token"]])
    writer.add_add_bos_token(False)
    writer.add_chat_template(settings["chat_template"])


def _write_tensors(
    writer: gguf.GGUFWriter, source: Path, config: dict[str, Any], tracker: Tracker
) -> None:
    rotary_heads = {
        "q_proj": config["num_attention_heads"],
        "k_proj": config["num_key_value_heads"],
    }
    with source.open("rb") as file:
        tensors = json.loads(file.read(int.from_bytes(file.read(8), "little")))
        tensors.pop("__metadata__", None)
        data_start, done, total = file.tell(), 0, source.stat().st_size - file.tell()
        for name, tensor in tensors.items():
            shape, is_norm = tensor["shape"], len(tensor["shape"]) == 1
            writer.add_tensor_info(
                _gguf_name(name),
                shape,
                np.dtype(np.float32 if is_norm else np.float16),
                int(np.prod(shape)) * (4 if is_norm else 2),
                gguf.GGMLQuantizationType.F32 if is_norm else gguf.GGMLQuantizationType.BF16,
            )
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for name, tensor in tensors.items():
            start, end = tensor["data_offsets"]
            file.seek(data_start + start)
            bits = np.frombuffer(file.read(end - start), np.uint16).reshape(tensor["shape"])
            if heads := rotary_heads.get(name.split(".")[-2]):
                bits = _interleave_rotary_halves(bits, heads)
            # A bfloat16 is the top half of a float32, which is how llama.cpp wants its norms.
            writer.write_tensor_data(bits.astype(np.uint32) << 16 if bits.ndim == 1 else bits)
            done += end - start
            # Quantizing, which reports nothing, takes about as long again.
            tracker.update("preparing", done, 2 * total)


def _gguf_name(name: str) -> str:
    stem = name.removesuffix(".weight")
    if match := re.fullmatch(r"model\.layers\.(\d+)\.(.+)", stem):
        return f"blk.{match[1]}.{_LAYER_NAMES[match[2]]}.weight"
    return f"{_WHOLE_MODEL_NAMES[stem]}.weight"


def _interleave_rotary_halves(weights: NDArray[np.uint16], heads: int) -> NDArray[np.uint16]:
    """The checkpoint rotates row i of a head with row i + half; llama.cpp rotates neighbours.

    Left as they are, the weights load without complaint and the model writes nonsense.
    """
    rows = np.arange(len(weights)).reshape(heads, 2, -1)
    return weights[rows.transpose(0, 2, 1).ravel()]
