"""The users' models at their real size, geometry and quantization, with random weights.

Speed and memory do not depend on the weights' values, and these files need no download.
"""

import re
from functools import partial

import gguf
import numpy as np
from gguf import GGMLQuantizationType as Type

from hearthside.model_library.catalog import load_catalog
from setup_steps import cache_folder, say
from support.downloads import llama_source

# Where a block keeps its 16-bit scales, and the spread of its values when the first scale is 1.
# A second scale, where there is one, takes the values' mean away.
_BLOCKS = {
    Type.Q4_0: ({0: 1}, 4.6),
    Type.Q8_0: ({0: 1}, 74),
    Type.Q4_K: ({0: 1, 2: 7.5}, 260),
    Type.Q5_K: ({0: 1, 2: 15.5}, 530),
    Type.Q6_K: ({208: 1}, 1370),
}
_PLAIN_WORD = re.compile("[Ġ▁][a-z]{2,}")
_QWEN_TOKENS = 248_320


def full_size_model(model_id):
    """Written once, and kept outside the checkout."""
    path = cache_folder() / "full-size" / f"{model_id}.gguf"
    if not path.exists():
        say(f"Writing a stand-in for {model_id}, with random weights.")
        path.parent.mkdir(exist_ok=True)
        architecture, describe = FULL_SIZE[model_id]
        writer = gguf.GGUFWriter(unfinished := path.with_suffix(".part"), architecture)
        _write(writer, *describe(writer))
        real = load_catalog().find(model_id).download_bytes
        assert abs(unfinished.stat().st_size / real - 1) < 0.05, "it is not the real file's size"
        unfinished.replace(path)
    return path


def _qwen35(writer, layers, width, hidden, heads, value_heads, mixing, out):
    kv_heads, head, state, groups = heads // 4, 256, 128, 16
    inner, mixed = state * value_heads, state * (2 * groups + value_heads)
    _add_numbers(
        writer,
        {
            "block_count": layers,
            "context_length": 262_144,
            "embedding_length": width,
            "feed_forward_length": hidden,
            "full_attention_interval": 4,
            "attention.head_count": heads,
            "attention.head_count_kv": kv_heads,
            "attention.key_length": head,
            "attention.value_length": head,
            "attention.layer_norm_rms_epsilon": 1e-6,
            "rope.dimension_count": 64,
            "rope.dimension_sections": [11, 11, 10, 0],
            "rope.freq_base": 1e7,
            "ssm.conv_kernel": 4,
            "ssm.state_size": state,
            "ssm.group_count": groups,
            "ssm.time_step_rank": value_heads,
            "ssm.inner_size": inner,
        },
    )
    tensors = {"token_embd": (Type.Q6_K, _QWEN_TOKENS, width), "output_norm": (Type.F32, width)}
    for layer in range(layers):
        # Q4_K_M gives more bits to the first and last eighth of the layers, and every third.
        is_edge = not layers // 8 <= layer < layers * 7 // 8
        finer = Type.Q6_K if is_edge or (layer - layers // 8) % 3 == 2 else Type.Q4_K
        block = {
            "attn_norm": (Type.F32, width),
            "post_attention_norm": (Type.F32, width),
            "ffn_gate": (Type.Q4_K, hidden, width),
            "ffn_up": (Type.Q4_K, hidden, width),
            "ffn_down": (finer, width, hidden),
        }
        if layer % 4 == 3:
            block |= {
                "attn_q": (Type.Q4_K, 2 * heads * head, width),
                "attn_k": (Type.Q4_K, kv_heads * head, width),
                "attn_v": (finer, kv_heads * head, width),
                "attn_output": (Type.Q4_K, width, heads * head),
                "attn_q_norm": (Type.F32, head),
                "attn_k_norm": (Type.F32, head),
            }
        else:
            block |= {
                "attn_qkv": (mixing, mixed, width),
                "attn_gate": (Type.Q4_K, inner, width),
                "ssm_out": (out, width, inner),
                "ssm_conv1d": (Type.F32, mixed, 4),
                "ssm_alpha": (Type.Q8_0, value_heads, width),
                "ssm_beta": (Type.Q8_0, value_heads, width),
                "ssm_dt.bias": (Type.F32, value_heads),
                "ssm_a": (Type.F32, value_heads),
                "ssm_norm": (Type.F32, state),
            }
        tensors |= {f"blk.{layer}.{name}": each for name, each in block.items()}
    return _add_qwen_vocabulary(writer), tensors


def _add_qwen_vocabulary(writer):
    """llama.cpp's test vocabulary is the older and smaller one, so it is padded."""
    source = _vocabulary("qwen35")
    count = source["tokens"].index("<|im_end|>") + 1
    tokens = [*source["tokens"][:count], "<think>", "</think>"]
    kinds = [*source["token_type"][:count], *[int(gguf.TokenType.USER_DEFINED)] * 2]
    kinds += [int(gguf.TokenType.UNUSED)] * (_QWEN_TOKENS - len(tokens))
    tokens += [f"[PAD{number}]" for number in range(len(tokens), _QWEN_TOKENS)]
    source |= {"tokens": tokens, "token_type": kinds, "eos_token_id": count - 1}
    return _add_vocabulary(writer, source, "Qwen3.5-4B")


def _gemma4_e2b(writer):
    layers, with_cache, width, heads, per_layer = 35, 15, 1536, 8, 256
    sliding = [layer % 5 != 4 for layer in range(layers)]
    hidden = [6144 if layer < with_cache else 12_288 for layer in range(layers)]
    _add_numbers(
        writer,
        {
            "block_count": layers,
            "context_length": 131_072,
            "embedding_length": width,
            "embedding_length_per_layer_input": per_layer,
            "feed_forward_length": hidden,
            "final_logit_softcapping": 30.0,
            "attention.head_count": heads,
            "attention.head_count_kv": 1,
            "attention.key_length": 512,
            "attention.value_length": 512,
            "attention.key_length_swa": 256,
            "attention.value_length_swa": 256,
            "attention.layer_norm_rms_epsilon": 1e-6,
            "attention.shared_kv_layers": layers - with_cache,
            "attention.sliding_window": 512,
            "attention.sliding_window_pattern": sliding,
            "rope.dimension_count": 512,
            "rope.dimension_count_swa": 256,
            "rope.freq_base": 1e6,
            "rope.freq_base_swa": 1e4,
        },
    )
    tokens = _add_vocabulary(writer, _vocabulary("gemma-4"), "google-gemma-4-31B-it")
    tensors = {
        "token_embd": (Type.Q6_K, len(tokens), width),
        "per_layer_token_embd": (Type.Q6_K, len(tokens), per_layer * layers),
        "per_layer_model_proj": (Type.F16, per_layer * layers, width),
        "per_layer_proj_norm": (Type.F32, per_layer),
        "output_norm": (Type.F32, width),
        "rope_freqs": (Type.F32, 256),
    }
    norms = ("attn_norm", "post_attention_norm", "ffn_norm", "post_ffw_norm", "post_norm")
    for layer in range(layers):
        head = 256 if sliding[layer] else 512
        block = dict.fromkeys(norms, (Type.F32, width)) | {
            "attn_q": (Type.Q4_0, heads * head, width),
            "attn_q_norm": (Type.F32, head),
            "attn_output": (Type.Q4_0, width, heads * head),
            "ffn_gate": (Type.Q4_0, hidden[layer], width),
            "ffn_up": (Type.Q4_0, hidden[layer], width),
            "ffn_down": (Type.Q4_0, width, hidden[layer]),
            "inp_gate": (Type.Q4_0, per_layer, width),
            "proj": (Type.Q4_0, width, per_layer),
            "layer_output_scale": (Type.F32, 1),
        }
        if layer < with_cache:
            block |= dict.fromkeys(("attn_k", "attn_v"), (Type.Q4_0, head, width))
            block["attn_k_norm"] = (Type.F32, head)
        tensors |= {f"blk.{layer}.{name}": each for name, each in block.items()}
    return tokens, tensors


def _vocabulary(family):
    fields = gguf.GGUFReader(llama_source() / f"models/ggml-vocab-{family}.gguf").fields
    prefix = "tokenizer.ggml."
    return {
        key.removeprefix(prefix): field.contents()
        for key, field in fields.items()
        if key.startswith(prefix)
    }


def _add_vocabulary(writer, vocabulary, template):
    for key, value in vocabulary.items():
        _add(writer, f"tokenizer.ggml.{key}", value)
    path = llama_source() / f"models/templates/{template}.jinja"
    writer.add_chat_template(path.read_text("utf-8"))
    return vocabulary["tokens"]


def _add_numbers(writer, numbers):
    for key, value in numbers.items():
        _add(writer, f"{writer.arch}.{key}", value)


def _add(writer, key, value):
    if type(value) is int:
        writer.add_uint32(key, value)
    else:
        writer.add_key_value(key, value, gguf.GGUFValueType.get_type(value))


def _write(writer, tokens, tensors):
    """A tensor at a time, so that the whole file is never in memory."""
    for name, (kind, *shape) in tensors.items():
        block, block_bytes = gguf.GGML_QUANT_SIZES[kind]
        whole_name = name if name.endswith(("ssm_a", ".bias")) else f"{name}.weight"
        size = int(np.prod(shape)) // block * block_bytes
        writer.add_tensor_info(whole_name, shape, np.dtype(np.float32), size, kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()
    random = np.random.default_rng(7)
    # Plain words get the most say, so that a reply is text that the window can paint as usual.
    say_of = np.array([[0.5] if _PLAIN_WORD.fullmatch(token) else [0.1] for token in tokens])
    for name, (kind, *shape) in tensors.items():
        spread = shape[-1] ** -0.5 * (say_of if name == "token_embd" else 1)
        if kind in _BLOCKS:
            values = _random_blocks(random, kind, shape, spread)
        elif shape[1:]:
            values = random.normal(0, spread, shape).astype(f"f{gguf.GGML_QUANT_SIZES[kind][1]}")
        else:
            constant = -0.02 if name.endswith("ssm_a") else 0.06 if "q_norm" in name else 1
            values = np.full(shape, constant, np.float32)
        writer.write_tensor_data(values)
    writer.close()


def _random_blocks(random, kind, shape, spread):
    (rows, columns), (block, block_bytes) = shape, gguf.GGML_QUANT_SIZES[kind]
    halves = random.integers(0, 2**16, (rows, columns // block, block_bytes // 2), np.uint16)
    scales, spread_at_one = _BLOCKS[kind]
    signs = np.where(halves[:, :, 2] % 2, np.float32(1), np.float32(-1))
    for offset, factor in scales.items():
        halves.view(np.float16)[:, :, offset // 2] = signs * (factor * spread / spread_at_one)
    return halves.view(np.uint8)


_QWEN_2B = {"layers": 24, "width": 2048, "hidden": 6144, "heads": 8, "value_heads": 16}
_QWEN_4B = {"layers": 32, "width": 2560, "hidden": 9216, "heads": 16, "value_heads": 32}
# The recurrent layers' types are those that give each file the size that the catalog records.
FULL_SIZE = {
    "qwen3.5-2b": ("qwen35", partial(_qwen35, **_QWEN_2B, mixing=Type.Q6_K, out=Type.Q8_0)),
    "qwen3.5-4b": ("qwen35", partial(_qwen35, **_QWEN_4B, mixing=Type.Q5_K, out=Type.Q5_K)),
    "gemma-4-e2b": ("gemma4", _gemma4_e2b),
}
