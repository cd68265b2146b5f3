"""Writes a tokenizer from tokenizer.json into a GGUF file."""

import base64
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import gguf

from hearthside.common.errors import ModelError
from hearthside.common.i18n import tr
from hearthside.model_library.safetensors_model import FIND_A_GGUF, read_json

# llama.cpp has its own code for each way of cutting text into words, and wants its name.
_LLAMA_3_CUTS = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n]*"
    r"|\s*[\r\n]+|\s+(?!\S)|\s+"
)
_WAYS_OF_CUTTING = {
    ("ByteLevel",): "gpt-2",
    ("Digits", "ByteLevel"): "smollm",
    (_LLAMA_3_CUTS, "ByteLevel"): "llama-bpe",
}
_BYTE = re.compile(r"<0x[0-9A-F]{2}>")
_UNMERGED_SCORE = -1e9


def describe_tokenizer(writer: gguf.GGUFWriter, folder: Path, size: int) -> None:
    tokenizer = read_json(folder / "tokenizer.json")
    settings = read_json(folder / "tokenizer_config.json")
    with _refusing_damage():
        _describe(writer, tokenizer, settings, size)
        template = settings.get("chat_template")
        if (folder / "chat_template.jinja").exists():
            template = (folder / "chat_template.jinja").read_text("utf-8")
        elif isinstance(template, list):
            template = {each["name"]: each["template"] for each in template}.get("default")
        if isinstance(template, str):
            writer.add_chat_template(template)


def describe_encoder_tokenizer(writer: gguf.GGUFWriter, folder: Path, size: int) -> None:
    """Writes RoBERTa's byte-level tokenizer, or XLM-RoBERTa's Unigram one."""
    tokenizer = read_json(folder / "tokenizer.json")
    with _refusing_damage():
        if tokenizer["model"].get("type") == "Unigram":
            _describe_unigram(writer, tokenizer, size)
        else:
            _describe(writer, tokenizer, {"bos_token": "<s>", "eos_token": "</s>"}, size)


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise ModelError(
            tr("The model's tokenizer is damaged."), tr("Get its files again.")
        ) from error


def _describe(
    writer: gguf.GGUFWriter, tokenizer: dict[str, Any], settings: dict[str, Any], size: int
) -> None:
    model, added = tokenizer["model"], tokenizer.get("added_tokens", [])
    if model.get("type", "BPE") != "BPE":
        raise _unknown()
    ids = {**model["vocab"], **{each["content"]: each["id"] for each in added}}
    if not all(text and type(at) is int and 0 <= at < size for text, at in ids.items()):
        raise ValueError("ids")
    texts = {at: text for text, at in ids.items()}
    # Makers round the number of rows up.
    tokens = [texts.get(at, f"[unused {at}]") for at in range(size)]
    merges = [each.split(" ") if isinstance(each, str) else each for each in model["merges"]]
    kind = gguf.TokenType
    kinds = [kind.NORMAL if at in texts else kind.UNUSED for at in range(size)]
    for each in added:
        kinds[each["id"]] = kind.CONTROL if each["special"] else kind.USER_DEFINED
    if model.get("byte_fallback"):
        byte_ids = [at for at, text in enumerate(tokens) if _BYTE.fullmatch(text)]
        if len(byte_ids) != 256:
            raise ValueError("bytes")
        for at in byte_ids:
            kinds[at] = kind.BYTE
        # SentencePiece joins the pair that scores best, which is the one that is merged first.
        scores = {left + right: -float(rank) for rank, (left, right) in [*enumerate(merges)][::-1]}
        writer.add_tokenizer_model("llama")
        writer.add_token_scores([scores.get(text, _UNMERGED_SCORE) for text in tokens])
        writer.add_add_space_prefix(settings.get("add_prefix_space") is not False)
    else:
        writer.add_tokenizer_model("gpt2")
        writer.add_tokenizer_pre(_way_of_cutting(tokenizer))
        writer.add_token_merges([f"{left} {right}" for left, right in merges])
    writer.add_token_list(tokens)
    writer.add_token_types(kinds)
    for role in ("bos", "eos", "unk"):
        named = settings.get(f"{role}_token")
        if text := named["content"] if isinstance(named, dict) else named:
            getattr(writer, f"add_{role}_token_id")(ids[text])
    # Llama 3 says that it wants one only in its post-processor.
    leads = "SpecialToken" in str(tokenizer.get("post_processor"))
    writer.add_add_bos_token(bool(settings.get("add_bos_token", leads)))


def _describe_unigram(writer: gguf.GGUFWriter, tokenizer: dict[str, Any], size: int) -> None:
    model, kind = tokenizer["model"], gguf.TokenType
    tokens = [text for text, _ in model["vocab"]]
    if len(tokens) != size:
        raise ValueError("size")
    kinds = [kind.NORMAL] * size
    for each in tokenizer["added_tokens"]:
        kinds[each["id"]] = kind.UNKNOWN if each["id"] == model["unk_id"] else kind.CONTROL
    writer.add_tokenizer_model("t5")
    writer.add_token_list(tokens)
    writer.add_token_scores([float(score) for _, score in model["vocab"]])
    writer.add_token_types(kinds)
    writer.add_bos_token_id(tokens.index("<s>"))
    writer.add_eos_token_id(tokens.index("</s>"))
    writer.add_unk_token_id(model["unk_id"])
    writer.add_pad_token_id(tokens.index("<pad>"))
    writer.add_add_space_prefix(True)
    writer.add_remove_extra_whitespaces(True)
    # SentencePiece's table for normalizing. Without it, full-width letters and ligatures are lost.
    steps = {step["type"]: step for step in tokenizer["normalizer"]["normalizers"]}
    writer.add_precompiled_charsmap(base64.b64decode(steps["Precompiled"]["precompiled_charsmap"]))


def _way_of_cutting(tokenizer: dict[str, Any]) -> str:
    cutter = tokenizer["pre_tokenizer"]
    steps = cutter.get("pretokenizers", [cutter])
    named = tuple(step.get("pattern", {}).get("Regex", step["type"]) for step in steps)
    if named not in _WAYS_OF_CUTTING:
        raise _unknown()
    return _WAYS_OF_CUTTING[named]


def _unknown() -> ModelError:
    """Refuses an unknown tokenizer. With a guess, the model would load and quietly answer worse."""
    return ModelError(
        tr("This model cuts text into tokens in a way that is not known."), FIND_A_GGUF
    )
