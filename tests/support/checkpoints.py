"""A tiny Llama-family model as its maker would publish it."""

import json

import numpy as np

from support.scripted import CHATML

_WIDTH, _HIDDEN, _LAYERS = 64, 128, 2
_SPECIAL = ["<unk>", "<s>", "</s>", "<|im_start|>", "<|im_end|>"]
_MERGES = [["▁", "t"], ["h", "e"], ["▁t", "he"]]
TOKENS = [*_SPECIAL, *(f"<0x{byte:02X}>" for byte in range(256)), *"▁the", *map("".join, _MERGES)]


def safetensors(tensors):
    listed, at = {}, 0
    for name, values in tensors.items():
        listed[name] = {
            "dtype": "F16",
            "shape": values.shape,
            "data_offsets": [at, at := at + values.nbytes],
        }
    header = json.dumps(listed).encode()
    return b"".join(
        [len(header).to_bytes(8, "little"), header, *(v.tobytes() for v in tensors.values())]
    )


def checkpoint_files(**changes):
    shapes = {"model.embed_tokens": (len(TOKENS), _WIDTH), "model.norm": (_WIDTH,)}
    for layer in range(_LAYERS):
        parts = {f"self_attn.{part}_proj": (_WIDTH, _WIDTH) for part in "qkvo"}
        parts |= dict.fromkeys(("input_layernorm", "post_attention_layernorm"), (_WIDTH,))
        parts |= dict.fromkeys(("mlp.gate_proj", "mlp.up_proj"), (_HIDDEN, _WIDTH))
        parts["mlp.down_proj"] = (_WIDTH, _HIDDEN)
        shapes |= {f"model.layers.{layer}.{name}": shape for name, shape in parts.items()}
    chance = np.random.default_rng(1)
    tensors = {
        f"{n}.weight": chance.normal(0, 0.1, s).astype(np.float16) for n, s in shapes.items()
    }
    config = {
        "architectures": ["LlamaForCausalLM"],
        "hidden_size": _WIDTH,
        "vocab_size": len(TOKENS),
    }
    config |= {"intermediate_size": _HIDDEN, "num_hidden_layers": _LAYERS, "num_attention_heads": 2}
    vocabulary = {token: at for at, token in enumerate(TOKENS)}
    descriptions = {
        "config.json": config | {"tie_word_embeddings": True} | changes,
        "tokenizer.json": {
            "model": {"type": "BPE", "byte_fallback": True, "vocab": vocabulary, "merges": _MERGES},
            "added_tokens": [
                {"id": vocabulary[t], "content": t, "special": True} for t in _SPECIAL
            ],
        },
        "tokenizer_config.json": {"chat_template": CHATML, "eos_token": "<|im_end|>"},
    }
    files = {name: json.dumps(value).encode() for name, value in descriptions.items()}
    return files | {"model.safetensors": safetensors(tensors)}


def write_folder(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder
