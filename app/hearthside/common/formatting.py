"""Writes figures in plain words, for both the window and the command line."""

from collections.abc import Callable

from hearthside.common.i18n import tr

# 500 words of English, at the 1.3 tokens a word that current tokenizers average.
TOKENS_PER_PAGE = 650
# Tokens a second at which a reply keeps up with a reader.
CONVERSATION_SPEED = 10.0
# Each noun has its own call to `tr`, so that a translator can give it its plural forms.
_COUNTED: dict[str, Callable[[int], str]] = {
    "chat": lambda n: tr("{n:,} chat(s)", "", n),
    "core": lambda n: tr("{n:,} core(s)", "", n),
    "file": lambda n: tr("{n:,} file(s)", "", n),
    "more file": lambda n: tr("{n:,} more file(s)", "", n),
    "page": lambda n: tr("{n:,} page(s)", "", n),
    "slide": lambda n: tr("{n:,} slide(s)", "", n),
    "user": lambda n: tr("{n:,} user(s)", "", n),
    "word": lambda n: tr("{n:,} word(s)", "", n),
}


def size(byte_count: float) -> str:
    if byte_count >= 999.5e6:
        return tr("{byte_count:.1f} GB", byte_count=byte_count / 1000000000.0)
    if byte_count >= 999.5e3:
        return tr("{byte_count:.0f} MB", byte_count=byte_count / 1000000.0)
    return tr("{byte_count:.0f} kB", byte_count=byte_count / 1000.0)


def duration(seconds: float) -> str:
    if seconds < 89.5:
        return tr("{seconds} s", seconds=max(1, round(seconds)))
    if seconds < 89.5 * 60:
        return tr("{seconds} min", seconds=round(seconds / 60))
    return tr("{seconds:.1f} h", seconds=seconds / 3600)


def estimated_duration(seconds: float, is_measured: bool) -> str:
    """Writes a forecast as an amount, such as “about 2 min”, that shows how sure it is."""
    if is_measured:
        return tr("about {duration}", duration=duration(seconds))
    return tr("at a first guess {duration}", duration=duration(seconds))


def pages(tokens: int) -> str:
    """Writes a count of tokens as an amount of pages, such as “about 3 pages”."""
    count = tokens / TOKENS_PER_PAGE
    if count < 0.4:
        return tr("less than half a page")
    if count < 0.8:
        return tr("about half a page")
    return tr("about 1 page") if count < 1.5 else tr("about {count:,} pages", count=round(count))


def capitalized(text: str) -> str:
    """Opens a text with a capital. `str.capitalize` would take German nouns' capitals away."""
    return text[:1].upper() + text[1:]


def counted(count: int, noun: str) -> str:
    """Writes a count with its noun, such as “3 files”. The noun must be in `_COUNTED`."""
    return _COUNTED[noun](count)


def reading(done: int, total: int, seconds_left: float | None) -> str:
    """Says how far the model has read a prompt, with the time left once that is known."""
    if seconds_left is None:
        return tr("Reading {done:,} of {n:,} tokens", "", total, done=done)
    left = duration(seconds_left)
    return tr(
        "Reading {done:,} of {n:,} tokens, about {left} left", "", total, done=done, left=left
    )


def pace(tokens_per_second: float) -> str:
    """Says how a speed compares with a person's reading."""
    if tokens_per_second >= 2 * CONVERSATION_SPEED:
        return tr("Faster than you can read")
    if tokens_per_second >= CONVERSATION_SPEED:
        return tr("Feels like conversation")
    if tokens_per_second >= CONVERSATION_SPEED / 2:
        return tr("About reading speed")
    return tr("Slower than you read")
