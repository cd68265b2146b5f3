"""Colours code, a line at a time."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from hearthside.chat.markdown import Span, Spans

if TYPE_CHECKING:
    from pygments.lexer import Lexer

# Beyond this, colouring would hold up the window; the code is shown plain.
_LONGEST_COLOURED = 12_000
# Colours by the start of Pygments' name for a kind of token. The first match wins.
_COLORS = {
    "Token.Comment": "muted",
    "Token.Keyword": "purple",
    "Token.Operator.Word": "purple",
    "Token.Literal.String": "green",
    "Token.Literal.Number": "gold",
    "Token.Name.Function": "blue",
    "Token.Name.Class": "blue",
    "Token.Name.Builtin": "blue",
    "Token.Name.Tag": "blue",
    "Token.Name.Attribute": "gold",
    "Token.Generic.Inserted": "green",
    "Token.Generic.Deleted": "danger",
}

# Importing a lexer and compiling its patterns takes tens of milliseconds.
_loader = ThreadPoolExecutor(max_workers=1, thread_name_prefix="lexers")


def is_ready(language: str) -> bool:
    """Says whether the language's lexer has loaded, and starts loading it if need be."""
    return not language or _lexer(language).done()


def highlight(code: str, language: str) -> list[Spans]:
    """Splits code into lines of coloured spans. They are plain until the lexer has loaded."""
    if len(code) > _LONGEST_COLOURED or not language or not is_ready(language):
        return _plain(code)
    # While code streams in, only its last line changes from one frame to the next.
    whole_lines, line_end, last_line = code.rpartition("\n")
    return [*(_lines(whole_lines, language) if line_end else ()), *_lines(last_line, language)]


@lru_cache(maxsize=64)
def _lexer(language: str) -> "Future[Lexer | None]":
    return _loader.submit(_load, language.split()[0])


def _load(name: str) -> "Lexer | None":
    from pygments.lexers import get_lexer_by_name
    from pygments.util import ClassNotFound

    try:
        return get_lexer_by_name(name)
    except ClassNotFound:
        return None


def _plain(code: str) -> list[Spans]:
    return [(Span(line),) for line in code.split("\n")]


@lru_cache(maxsize=256)
def _lines(code: str, language: str) -> list[Spans]:
    lexer = _lexer(language).result() if is_ready(language) else None
    # Lexers expect a final line end.
    pieces = list(lexer.get_tokens_unprocessed(code + "\n")) if lexer else []
    if "".join(text for _, _, text in pieces) != code + "\n":
        return _plain(code)  # No lexer, or one that does not give its input back.
    lines: list[list[Span]] = [[]]
    for _, kind, text in pieces:
        for number, part in enumerate(text.split("\n")):
            if number:
                lines.append([])
            if part:
                lines[-1].append(Span(part, color=_color(kind)))
    return [tuple(line) for line in lines[:-1]]


@cache
def _color(kind: object) -> str:
    return next((color for name, color in _COLORS.items() if str(kind).startswith(name)), "")
