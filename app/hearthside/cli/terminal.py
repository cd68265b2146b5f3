"""Makes text safe for a terminal. File names, documents and models can all hold its commands."""

import json
import re
import unicodedata

# Control characters, and the two overrides of direction that show “009” as “900”.
_OBEYED = r"\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202d\u202e"
# These can hide or reorder text too, but ordinary files have them, so they go without a trace.
_INVISIBLE = r"\r\u061c\u200e\u200f\u202a-\u202c\u2066-\u2069"


def printable(text: str) -> str:
    """Returns the text without what a terminal would obey, but for line breaks and tabs."""
    return re.sub(f"[{_OBEYED}]", "\ufffd", re.sub(f"[{_INVISIBLE}]", "", text))


def printable_json(value: object) -> str:
    """Returns JSON in which those characters are escapes, so that it holds the same text."""
    text = json.dumps(value, ensure_ascii=False)
    return re.sub(f"[{_OBEYED}{_INVISIBLE}]", lambda found: f"\\u{ord(found[0]):04x}", text)


def one_line(text: str, columns: int) -> str:
    """Returns printable text on one line that takes no more than `columns`."""
    line = " ".join(printable(text).split())[: columns + 1]
    if width(line) <= columns:
        return line
    while line and width(line) >= columns:
        line = line[:-1]
    return f"{line}…"


def width(text: str) -> int:
    """Counts the columns that text takes. A Chinese or Japanese character takes two."""
    return sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in text)
