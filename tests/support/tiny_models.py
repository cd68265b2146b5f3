"""Real GGUF files with random weights, one for each kind of cache in the catalog."""

import gguf
import numpy as np

from support.scripted import CHATML

ORDINARY, SLIDING_WINDOW, HYBRID = "llama", "gemma4", "qwen35"
_WIDTH, _HEADS, _HEAD, _HIDDEN, _LAYERS, _STATE = 64, 2, 32, 128, 4, 32
_CONTROL = ["<unk>", "<s>", "</s>", "<|im_start|>", "<|im_end|>"]
_TOKENS = [*_CONTROL, *(f"<0x{byte:02X}>" for byte in range(256)), "\u2581"]


def write_tiny_model(path, architecture=ORDINARY, template=CHATML, context=4096, **splitting):
    writer = gguf.GGUFWriter(path, architecture, **splitting)
    writer.add_context_length(context)
    writer.add_embedding_length(_WIDTH)
    writer.add_block_count(_LAYERS)
    writer.add_feed_forward_length(_HIDDEN)
    writer.add_head_count(_HEADS)
    writer.add_head_count_kv(_HEADS)
    writer.add_key_length(_HEAD)
    writer.add_value_length(_HEAD)
    writer.add_rope_dimension_count(_HEAD)
    writer.add_layer_norm_rms_eps(1e-5)
    _add_vocabulary(writer, template)
    shapes = {"token_embd": (len(_TOKENS), _WIDTH), "output_norm": (_WIDTH,)}
    shapes["output"] = shapes["token_embd"]
    shapes |= {ORDINARY: _ordinary, SLIDING_WINDOW: _sliding, HYBRID: _hybrid}[architecture](writer)
    random = np.random.default_rng(7)
    for name, shape in shapes.items():
        values = random.normal(0, shape[-1] ** -0.5, shape) if shape[1:] else np.ones(shape)
        if name == "output":
            # Only printable ASCII gets a say, so that replies are text and never end early.
            printable = np.arange(len(_TOKENS)) - len(_CONTROL)
            values[(printable < 33) | (printable > 126)] = 0
        elif name.endswith("ssm_a"):
            values *= -0.02  # A slow decay: old tokens must matter to the state.
        elif name.endswith("q_norm"):
            values *= 0.2
        whole_name = name if name.endswith(("ssm_a", ".bias")) else f"{name}.weight"
        writer.add_tensor(whole_name, values.astype(np.float32))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return path


def _add_vocabulary(writer, template):
    kind = gguf.TokenType
    writer.add_tokenizer_model("llama")
    writer.add_token_list(_TOKENS)
    writer.add_token_scores([0.0] * len(_TOKENS))
    writer.add_token_types([kind.UNKNOWN, *[kind.CONTROL] * 4, *[kind.BYTE] * 256, kind.NORMAL])
    writer.add_eos_token_id(_CONTROL.index("<|im_end|>"))
    writer.add_add_space_prefix(False)
    if template:
        writer.add_chat_template(template)


def _layers(shapes_of):
    common = {
        "attn_norm": (_WIDTH,),
        "ffn_gate": (_HIDDEN, _WIDTH),
        "ffn_up": (_HIDDEN, _WIDTH),
        "ffn_down": (_WIDTH, _HIDDEN),
    }
    return {
        f"blk.{layer}.{name}": shape
        for layer in range(_LAYERS)
        for name, shape in (common | shapes_of(layer)).items()
    }


_ATTENTION = {f"attn_{part}": (_WIDTH, _WIDTH) for part in ("q", "k", "v", "output")}
_HEAD_NORMS = {"attn_q_norm": (_HEAD,), "attn_k_norm": (_HEAD,)}


def _ordinary(writer):
    return _layers(lambda layer: _ATTENTION | {"ffn_norm": (_WIDTH,)})


def _sliding(writer):
    writer.add_sliding_window(32)
    writer.add_array("gemma4.attention.sliding_window_pattern", [True, False] * (_LAYERS // 2))
    writer.add_uint32("gemma4.embedding_length_per_layer_input", 0)
    for key in (
        "attention.key_length_swa",
        "attention.value_length_swa",
        "rope.dimension_count_swa",
    ):
        writer.add_uint32(f"gemma4.{key}", _HEAD)
    norms = dict.fromkeys(("ffn_norm", "post_attention_norm", "post_ffw_norm"), (_WIDTH,))
    return _layers(lambda layer: _ATTENTION | _HEAD_NORMS | norms) | {"rope_freqs": (_HEAD // 2,)}


def _hybrid(writer):
    writer.add_array("qwen35.rope.dimension_sections", [6, 5, 5, 0])
    writer.add_uint32("qwen35.full_attention_interval", 2)
    writer.add_ssm_conv_kernel(4)
    writer.add_ssm_inner_size(_STATE * _HEADS)
    writer.add_ssm_state_size(_STATE)
    writer.add_ssm_time_step_rank(_HEADS)
    writer.add_ssm_group_count(_HEADS)
    inner = _STATE * _HEADS
    recurrent = {
        "attn_qkv": (3 * inner, _WIDTH),
        "attn_gate": (inner, _WIDTH),
        "ssm_conv1d": (3 * inner, 4),
        "ssm_dt.bias": (_HEADS,),
        "ssm_a": (_HEADS,),
        "ssm_beta": (_HEADS, _WIDTH),
        "ssm_alpha": (_HEADS, _WIDTH),
        "ssm_norm": (_STATE,),
        "ssm_out": (_WIDTH, inner),
    }
    gated = _ATTENTION | _HEAD_NORMS | {"attn_q": (2 * _WIDTH, _WIDTH)}
    norm = {"post_attention_norm": (_WIDTH,)}
    return _layers(lambda layer: norm | (gated if layer % 2 else recurrent))
