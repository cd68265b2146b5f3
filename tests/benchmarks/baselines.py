"""What other apps do in place of a whole summary."""

import hashlib

from hearthside.runtime.loader import load_engine
from hearthside.runtime.options import ModelChoice
from support.driving import generate, turns

_TOKENS_PER_WORD = 1.4
_PROMPT_OVERHEAD = 80


def opening(text, words):
    return " ".join(text.split()[:words])


def one_prompt(model, text, words, kept_in):
    """As much of the text as the default context holds. It takes minutes, so it is kept."""
    request = f"Summarize the text above in about {words} words."
    kept = kept_in / hashlib.sha256(f"{model.id}\n{request}\n{text}".encode()).hexdigest()
    if not kept.exists():
        engine = load_engine(ModelChoice(model.name, model.path), lambda fraction: True)
        reply_tokens = round(words * _TOKENS_PER_WORD)
        room = engine.info.context_size - reply_tokens - _PROMPT_OVERHEAD
        while (size := engine.count(text)) > room:
            text = text[: len(text) * room // size - 1]
        summary = generate(engine, turns(f"{text}\n\n{request}"), reply_tokens).reply.answer
        engine.close()
        kept_in.mkdir(parents=True, exist_ok=True)
        kept.write_text(summary, "utf-8")
    return kept.read_text("utf-8")
