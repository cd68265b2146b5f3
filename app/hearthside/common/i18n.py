"""What people read, in their language and with their way of writing numbers and dates.

Qt's lupdate collects the calls to `tr`. Only the window sets a language: commands stay in English.
"""

import re
import string
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Language:
    # From a text, a remark on it and a count, to its translation; or to nothing.
    translate: Callable[[str, str, int], str] = lambda text, remark, count: ""
    thousands: str = ","
    decimal: str = "."
    moment: Callable[[float], str] = lambda at: time.strftime("%Y-%m-%d %H:%M", time.localtime(at))


_language = Language()


def set_language(language: Language) -> None:
    """Before any other module is imported, since some keep their words in constants."""
    global _language
    _language = language


def tr(text: str, remark: str = "", n: int = -1, /, **values: object) -> str:
    """Fills in `{name}`. With a count, `{n}` is that, and an English plural is written “(s)”."""
    values = {"n": n, **values}
    if translated := _language.translate(text, remark, n):
        # A translator's slip in a name must not stop the window.
        with suppress(LookupError, ValueError, AttributeError, TypeError):
            return _Filler().vformat(translated, (), values)
    english = text if n < 0 else text.replace("(s)", "s" * (n != 1))
    return _Filler().vformat(english, (), values)


def figure(value: float, layout: str = ",") -> str:
    marks = {",": _language.thousands, ".": _language.decimal}
    return re.sub("[,.]", lambda mark: marks[mark[0]], format(value, layout))


def moment(timestamp: float) -> str:
    return _language.moment(timestamp)


class _Filler(string.Formatter):
    def format_field(self, value: Any, layout: str) -> str:
        return figure(value, layout) if isinstance(value, int | float) else format(value, layout)
