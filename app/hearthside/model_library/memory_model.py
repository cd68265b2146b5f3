"""Works out from a model's header how much memory it needs."""

import re

from hearthside.model_library.gguf_header import GgufHeader

# Compute buffers for a batch of 512 tokens, with room for the driver and the desktop.
_GPU_RESERVE = 768 * 2**20
# Python, the vocabulary and compute buffers.
WORKING_MEMORY = 110 * 2**20
# What the system and other programs can be squeezed into.
_SYSTEM_MEMORY = 3 * 2**30
# A first question and the usual longest reply. The context grows when a chat needs more.
SHORT_CHAT = 3072
_CACHE_VALUE_BYTES, _STATE_VALUE_BYTES = 2, 4
_BATCH = 512
# With one slot, a recurrent layer keeps this many states, so that a draft can be taken back.
_ROLLBACK_STATES = 4
# A chat keeps this many checkpoints, or as many as fit in these bytes, but never fewer than a turn
# takes: after the instructions, and on both sides of the question.
_CHECKPOINTS, _CHECKPOINT_BYTES, _TURN_CHECKPOINTS = 32, 128 * 2**20, 3
_TABLE = "per_layer_token_embd.weight"
_LAYER_NAME = re.compile(r"blk\.(\d+)\.")


def memory_needed(header: GgufHeader, context: int, slots: int, gpu_layers: int = 0) -> int:
    """Returns the main memory for `context` tokens a slot, with `gpu_layers` layers on the GPU."""
    layers = _layer_bytes(header, context, slots)
    cached = cache_bytes(header, context, slots) + slots * _TURN_CHECKPOINTS * state_bytes(header)
    whole = memory_for(sum(header.tensor_bytes.values()) - table_bytes(header), cached)
    return max(WORKING_MEMORY, whole - sum(layers[len(layers) - gpu_layers :]))


def memory_for(weight_bytes: int, cached_bytes: int) -> int:
    return weight_bytes + cached_bytes + WORKING_MEMORY


def table_bytes(header: GgufHeader) -> int:
    """Returns the size of a per-layer lookup table. It stays on disk: a token needs one row."""
    return header.tensor_bytes.get(_TABLE, 0)


def state_bytes(header: GgufHeader) -> int:
    """Returns a checkpoint's size: the recurrent layers' state and the sliding windows' cache."""
    window, count = header.number("attention.sliding_window"), header.number("block_count")
    sliding = header.by_layer("attention.sliding_window_pattern") or [0] * count
    windows = zip(sliding, _cache_bytes(header, window, 1), strict=False)
    recurrent = sum(_cache_bytes(header, 0, 1)) // _ROLLBACK_STATES
    return recurrent + sum(size for is_sliding, size in windows if is_sliding)


def most_checkpoints(header: GgufHeader) -> int:
    fitting = _CHECKPOINT_BYTES // max(1, state_bytes(header))
    return max(_TURN_CHECKPOINTS, min(_CHECKPOINTS, fitting))


def short_chat_bytes(header: GgufHeader, context: int) -> int:
    """Returns the memory that a short chat takes, apart from the weights."""
    cached = cache_bytes(header, min(context, SHORT_CHAT), 1)
    return cached + _TURN_CHECKPOINTS * state_bytes(header)


def peak_bytes(header: GgufHeader, context: int) -> int:
    """Returns the peak memory apart from the weights. A cache is held twice while it is saved."""
    return 2 * cache_bytes(header, context, 1) + most_checkpoints(header) * state_bytes(header)


def lanes_peak_bytes(header: GgufHeader, context: int, slots: int) -> int:
    """Returns the peak memory, apart from the weights, for requests that run side by side."""
    return 2 * cache_bytes(header, context, slots) + slots * state_bytes(header)


def most_memory(free_bytes: int, total_bytes: int) -> int:
    return max(free_bytes, total_bytes - _SYSTEM_MEMORY)


def busy_share(header: GgufHeader) -> float:
    """Returns the share of the weights that one token uses, less idle experts and lookup tables."""
    tensors, experts = header.tensor_bytes, header.number("expert_count") or 1
    idle_share = 1 - min(header.number("expert_used_count") or 1, experts) / experts
    idle = sum(size * idle_share for name, size in tensors.items() if "_exps." in name)
    idle += table_bytes(header)
    return 1 - idle / max(1, sum(tensors.values()))


def cache_bytes(header: GgufHeader, context: int, slots: int) -> int:
    return sum(_cache_bytes(header, context, slots))


def layer_count(header: GgufHeader) -> int:
    """Counts the layers as llama.cpp does for offloading, where the output is a layer too."""
    return header.number("block_count") + 1


def spare_gpu_bytes(header: GgufHeader, context: int, free_bytes: int) -> int:
    """Returns the GPU memory that is left when every layer is on the GPU."""
    return max(0, free_bytes - _GPU_RESERVE - sum(_layer_bytes(header, context, 1)))


def layers_that_fit(header: GgufHeader, context: int, slots: int, free_bytes: int) -> int:
    room, count = free_bytes - _GPU_RESERVE, 0
    # llama.cpp offloads from the output backwards.
    for needed in reversed(_layer_bytes(header, context, slots)):
        room -= needed
        if room < 0:
            break
        count += 1
    return count


def _layer_bytes(header: GgufHeader, context: int, slots: int) -> list[int]:
    layers = _cache_bytes(header, context, slots)
    tensors = header.tensor_bytes
    for name, size in tensors.items():
        if (match := _LAYER_NAME.match(name)) and int(match[1]) < len(layers):
            layers[int(match[1])] += size
    # Without output weights of its own, a model uses a second copy of its embeddings.
    return [*layers, tensors.get("output.weight") or tensors.get("token_embd.weight", 0)]


def _cache_bytes(header: GgufHeader, context: int, slots: int) -> list[int]:
    count, heads = header.number("block_count"), header.number("attention.head_count", 1) or 1
    kv_heads = header.by_layer("attention.head_count_kv")
    kv_heads = kv_heads or [header.number("attention.head_count_kv", heads)] * count
    sliding = header.by_layer("attention.sliding_window_pattern") or [0] * count
    window = min(context, header.number("attention.sliding_window") + _BATCH)
    head_size = header.number("attention.key_length", header.number("embedding_length") // heads)
    state = header.number("ssm.state_size") * header.number("ssm.inner_size")
    with_own_cache = count - header.number("attention.shared_kv_layers")

    def cache(layer: int) -> int:
        if layer >= with_own_cache:
            return 0
        if f"blk.{layer}.ssm_conv1d.weight" in header.tensor_bytes:
            return state * max(slots, _ROLLBACK_STATES) * _STATE_VALUE_BYTES
        size, tokens = head_size, context
        if sliding[layer]:
            size, tokens = header.number("attention.key_length_swa", head_size), window
        return 2 * kv_heads[layer] * size * tokens * slots * _CACHE_VALUE_BYTES

    return [cache(layer) for layer in range(count)]
