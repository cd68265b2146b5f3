"""Translates text, and writes numbers and dates in the user's own way.

Qt's lupdate collects the calls to `tr`. Only the window sets a language: commands stay in English.
"""

import re
import string
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

ENGLISH = "en"


@dataclass(frozen=True)
class Language:
    """One language's translations and its formats for numbers and dates. English by default."""

    # Takes a text, a remark for the translator and a count. Returns the translation, or "" if there
    # is none.
    translate: Callable[[str, str, int], str] = lambda text, remark, count: ""
    thousands: str = ","
    decimal: str = "."
    moment: Callable[[float], str] = lambda at: time.strftime("%Y-%m-%d %H:%M", time.localtime(at))
    # As in the name of its compiled file, such as "de".
    code: str = ENGLISH


_language = Language()
_meanwhile: ContextVar[Language | None] = ContextVar("language", default=None)


def set_language(language: Language) -> None:
    """Sets the language for the whole process.

    Call it before other modules are imported, since some keep translated text in constants.
    """
    global _language
    _language = language


def current_language() -> Language:
    return _meanwhile.get() or _language


@contextmanager
def in_language(language: Language) -> Iterator[None]:
    """Gives this thread another language meanwhile.

    Nothing may be imported meanwhile, or its constants would stay in that language.
    """
    token = _meanwhile.set(language)
    try:
        yield
    finally:
        _meanwhile.reset(token)


def in_english() -> AbstractContextManager[None]:
    """Keeps `tr` in English meanwhile, for text that is compared or goes into a prompt."""
    return in_language(Language())


def tr(text: str, remark: str = "", n: int = -1, /, **values: object) -> str:
    """Translates a text, and fills in each `{name}` from `values`.

    `remark` is a note for the translator. A count `n` fills in `{n}` and chooses the plural form,
    which in English is written “(s)”.
    """
    values = {"n": n, **values}
    if translated := current_language().translate(text, remark, n):
        # A placeholder that the translator mistyped must not stop the window.
        with suppress(LookupError, ValueError, AttributeError, TypeError):
            return _LocalizedFormatter().vformat(translated, (), values)
    english = text if n < 0 else text.replace("(s)", "s" * (n != 1))
    return _LocalizedFormatter().vformat(english, (), values)


def figure(value: float | Decimal, layout: str = ",") -> str:
    """Formats a number with the language's thousands separator and decimal mark."""
    language = current_language()
    marks = {",": language.thousands, ".": language.decimal}
    return re.sub("[,.]", lambda mark: marks[mark[0]], format(value, layout))


def moment(timestamp: float) -> str:
    """Formats a timestamp as a local date and time."""
    return current_language().moment(timestamp)


class _LocalizedFormatter(string.Formatter):
    def format_field(self, value: Any, layout: str) -> str:
        return figure(value, layout) if isinstance(value, int | float) else format(value, layout)
