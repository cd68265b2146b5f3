"""Makes text from outside safe to store, and safe to read."""

import re
import unicodedata

# Unicode's direction marks, embeddings, overrides and isolates, as the inside of a pattern's [].
DIRECTION_CONTROLS = "\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"
_DIRECTION_CONTROL = re.compile(f"[{DIRECTION_CONTROLS}]")
_RIGHT_TO_LEFT_SCRIPTS = (
    "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
)
_LEFT_TO_RIGHT = rf"(?:\d|[^\W{_RIGHT_TO_LEFT_SCRIPTS}])"
# A number, or a word that runs left to right. A date's parts are apart, since Arabic orders them
# with marks.
_WORD = re.compile(rf"{_LEFT_TO_RIGHT}(?:[^\w\s/:-]*+{_LEFT_TO_RIGHT})+")
_OVERRIDES_TO_EMBEDDINGS = str.maketrans("\u202d\u202e", "\u202a\u202b")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def storable(text: str) -> str:
    """Replaces lone surrogates, which UTF-8 cannot encode.

    Text from a clipboard or a shell can hold them.
    """
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def one_line(text: str) -> str:
    """Makes a name or a title storable, with one space between its words and none around it."""
    return " ".join(storable(text).split())


def xml_safe(text: str, filler: str = "\ufffd") -> str:
    """Replaces the characters that no XML file can hold."""
    return _NOT_IN_XML.sub(filler, text)


def without_overrides(text: str, filler: str = "") -> str:
    """Removes the invisible controls that can draw “009” as “900”, or “fdp.exe” as “exe.pdf”.

    A line with right-to-left letters needs such controls to order its phrases. It keeps those that
    are outside its numbers and left-to-right words, with each override weakened to an embedding,
    which never reverses characters. A `filler` takes the place of each control that is removed.
    """
    if not _DIRECTION_CONTROL.search(text):
        return text
    return "\n".join(_line_without_overrides(line, filler) for line in text.split("\n"))


def _line_without_overrides(line: str, filler: str) -> str:
    letters = filter(str.isalpha, set(line))
    if not any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in letters):
        return _DIRECTION_CONTROL.sub(filler, line)
    line = _WORD.sub(lambda word: _DIRECTION_CONTROL.sub(filler, word[0]), line)
    return line.translate(_OVERRIDES_TO_EMBEDDINGS)
