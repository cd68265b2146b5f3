"""Counts the items of lists with several levels, as word processors do."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from hearthside.documents.readers.numbering import numeral
from hearthside.documents.readers.office.content import Content, Missed
from hearthside.documents.readers.symbol_fonts import to_unicode

_SLIDE_STYLES = {
    "alphaLc": "lowerLetter",
    "alphaUc": "upperLetter",
    "romanLc": "lowerRoman",
    "romanUc": "upperRoman",
}
_MARKS = dict(zip("☐□❑❏❒☒☑✓✔✗✘✖", "☐☐☐☐☐☒☒✓✓✗✗✗", strict=True))


@dataclass(frozen=True)
class Level:
    # One of Word's names, such as "lowerRoman" or "bullet".
    style: str = "decimal"
    # "%1.%2" stands for the numbers of the first two levels.
    pattern: str = ""
    start: int = 1
    font: str = ""
    # How many of the top levels make it start again. By default, all that are above it.
    restarted_by: int = 99
    # Whether it shows the levels above it in digits, as "Section 2.01" under "Article II".
    is_legal: bool = False


@dataclass
class Count:
    """Holds how far one list has come at each level."""

    content: Content
    numbers: dict[int, int] = field(default_factory=dict)

    def next_label(self, levels: Mapping[int, Level], depth: int, start: int | None = None) -> str:
        """Counts an item and returns its number or bullet. `start` sets its number."""
        if (level := levels.get(depth)) is None:
            return ""
        for other, each in levels.items():
            if other < depth:
                self.numbers.setdefault(other, each.start)
            elif other > depth and depth < each.restarted_by:
                self.numbers.pop(other, None)
        following = self.numbers.get(depth, level.start - 1) + 1
        self.numbers[depth] = following if start is None else start
        if level.style == "bullet":
            return bullet(level.font, level.pattern)

        def written(mark: re.Match[str]) -> str:
            shown = levels.get(at := int(mark[1]) - 1, Level())
            if shown.style in ("none", "bullet") or at > depth:
                return ""
            number = self.numbers.get(at, shown.start)
            style = "decimal" if level.is_legal and shown.style != "decimalZero" else shown.style
            if (text := numeral(style, number)) is None:
                self.content.missed[Missed.NUMBER] += 1
            return text or "?"

        return re.sub(r"%(10|\d)", written, level.pattern).strip()


def bullet(font: str, text: str) -> str:
    """Returns a dash, unless the bullet is a box, a tick or a cross, which say something."""
    shown = to_unicode(font, text).strip()
    return _MARKS.get(shown, "-") if shown else ""


@dataclass
class SlideCount:
    """Counts as PowerPoint does: any other paragraph at a list's depth, or above it, ends it."""

    # For each depth, the scheme and start of its list, and the last number.
    lists: dict[int, tuple[tuple[str, int], int]] = field(default_factory=dict)

    def next_label(self, depth: int, numbering: tuple[str, int] | None) -> str:
        """Counts a paragraph. `numbering` has a scheme such as "alphaLcParenR", and its start."""
        kind, last = self.lists.get(depth, (None, 0))
        self.lists = {at: each for at, each in self.lists.items() if at < depth}
        if numbering is None:
            return ""
        scheme, start = numbering
        self.lists[depth] = numbering, (number := last + 1 if kind == numbering else start)
        mark = numeral(_SLIDE_STYLES.get(scheme[:7], "decimal"), number)
        if scheme.endswith("ParenBoth"):
            return f"({mark})"
        return (
            f"{mark}{')' if scheme.endswith('ParenR') else '' if scheme.endswith('Plain') else '.'}"
        )
