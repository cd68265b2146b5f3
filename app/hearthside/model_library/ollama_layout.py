"""Recognizes the GGUF files that only Ollama can run.

Ollama converts some families of models in a way of its own, and translates them as it loads them
(`llama/compat` in its source). Each sign here makes llama.cpp refuse a file or misread it, so a
file that merely passed through Ollama is not caught.
"""

from collections.abc import Mapping

from hearthside.common.errors import ModelError
from hearthside.common.i18n import tr

OLLAMA_ADDRESS = "http://localhost:11434"
# llama.cpp has other names for these, or does not have them.
OWN_ARCHITECTURES = (
    "deepseekocr",
    "glm4moelite",
    "glmocr",
    "gptoss",
    "mllama",
    "nemotron_h_omni",
    "olmo3",
    "qwen25vl",
)
# Vision, sound and multi-token prediction, which llama.cpp keeps elsewhere.
_OWN_TENSOR_STARTS = ("v.", "a.", "mm.", "mtp.", "model.vision_tower.")
_OWN_TENSOR_ENDS = (".ssm_dt", ".ffn_latent_in.weight")
# Position settings that llama.cpp would pass over, and then give worse answers.
_OWN_KEYS = ("gemma3.rope.global.freq_base", "mistral3.rope.scaling_beta")


class OllamaOnlyError(ModelError):
    """The file is sound, but only Ollama can run it."""

    def __init__(self) -> None:
        super().__init__(
            tr("This model's file is in Ollama's own format, which only Ollama can run."),
            tr(
                "Choose another model. Or start Ollama, and add {address} as an office server.",
                address=OLLAMA_ADDRESS,
            ),
        )


def needs_ollama(metadata: Mapping[str, object], shapes: Mapping[str, tuple[int, ...]]) -> bool:
    """Says whether a chat model with this header is in Ollama's own layout."""
    architecture = str(metadata.get("general.architecture"))
    if (
        architecture in OWN_ARCHITECTURES
        or any(key in metadata for key in _OWN_KEYS)
        or any(name.startswith(_OWN_TENSOR_STARTS) for name in shapes)
        or any(name.endswith(_OWN_TENSOR_ENDS) for name in shapes)
    ):
        return True
    match architecture:
        case "gemma3":
            return "gemma3.attention.layer_norm_rms_epsilon" not in metadata
        case "gemma3n":
            tables = ("token_embd.weight", "per_layer_token_embd.weight")
            return len({shapes[name][1:] for name in tables if name in shapes}) > 1
        case "gemma4":
            # The vocabulary is Gemma 4's, but is labelled as another kind.
            kind = metadata.get("tokenizer.ggml.pre"), metadata.get("tokenizer.ggml.model")
            return kind == ("gemma4", "llama")
        case "lfm2":
            return "output_norm.weight" in shapes and "token_embd_norm.weight" not in shapes
        case "qwen35" | "qwen35moe" | "qwen3vl" | "qwen3vlmoe":
            sections = metadata.get(f"{architecture}.rope.dimension_sections")
            return isinstance(sections, list) and len(sections) == 3
    return False
