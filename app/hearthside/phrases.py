"""Figures in plain words, shared by the window and the command line."""

# 500 words of English, at the 1.3 tokens a word that current tokenizers average.
TOKENS_PER_PAGE = 650
# Tokens a second at which a reply keeps up with a reader.
CONVERSATION_SPEED = 10.0


def size(byte_count: float) -> str:
    if byte_count >= 999.5e6:
        return f"{byte_count / 1e9:.1f} GB"
    if byte_count >= 999.5e3:
        return f"{byte_count / 1e6:.0f} MB"
    return f"{byte_count / 1e3:.0f} kB"


def duration(seconds: float) -> str:
    if seconds < 89.5:
        return f"{max(1, round(seconds))} s"
    if seconds < 89.5 * 60:
        return f"{round(seconds / 60)} min"
    return f"{seconds / 3600:.1f} h"


def time_left(seconds: float | None) -> str:
    """A clause to append to a progress line; empty until there is an estimate."""
    return "" if seconds is None else f", about {duration(seconds)} left"


def pages(tokens: int) -> str:
    count = tokens / TOKENS_PER_PAGE
    if count < 0.4:
        return "less than half a page"
    if count < 0.8:
        return "about half a page"
    return "about 1 page" if count < 1.5 else f"about {round(count):,} pages"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + "s" * (count != 1)


def reading(done: int, total: int, seconds_left: float | None) -> str:
    return f"Reading {done:,} of {total:,} tokens{time_left(seconds_left)}"


def pace(tokens_per_second: float) -> str:
    if tokens_per_second >= 2 * CONVERSATION_SPEED:
        return "Faster than you can read"
    if tokens_per_second >= CONVERSATION_SPEED:
        return "Feels like conversation"
    if tokens_per_second >= CONVERSATION_SPEED / 2:
        return "About reading speed"
    return "Slower than you read"
