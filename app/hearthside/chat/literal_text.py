"""Parser rules for office text that Markdown would take for markup, and so change."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.rules_inline import StateInline

    BlockRule = Callable[[StateBlock, int, int, bool], bool]

_STAR_BETWEEN_DIGITS = re.compile(r"(?<=\d)\*{1,2}(?=\d)")
# A drive or a server, then a backslash before a letter. That is no escape, so text that Hearthside
# has escaped never holds it.
_PATH = re.compile(r"(?:\b[A-Za-z]:|\\\\[\w.$-]+)(?:\\[^\w\s\\][^\\\n]*|\\_[^\\\n]*)*\\[^\W_]")
_LONGEST_PATH = 260
# The rest of a path's word, without the stars and punctuation that may close its sentence.
_PATH_WORD = re.compile(r"\\[^\s`]{0,260}?(?=\*{0,3}[.,;:]?(?:[\s`]|$))")
_CURRENCY = "[$€£¥₹]"
_NOT_A_MARKER = re.compile(
    rf"""[+>][ ]?{_CURRENCY}?\d                                      # + 49 170…, > 500 units
    | -[ ](?:{_CURRENCY}\d[\d.,]*|\d[\d.,]*[.,]\d\d[ ]?{_CURRENCY}?)[ ]*$  # - 250.00
    | \#[ ]of[ ]                                                     # “# of staff”
    | (?:19|20)\d\d\.[ ]                                             # 2026. A good year
    """,
    re.VERBOSE,
)


def keep_literal_text(parser: "MarkdownIt") -> None:
    from markdown_it.rules_block import blockquote, heading, list_block

    parser.inline.ruler.before("escape", "windows_path", _windows_path)
    parser.inline.ruler.before("emphasis", "multiplication", _multiplication)
    # Replacing a rule also replaces the list of blocks that it can interrupt.
    interrupts = ["paragraph", "reference", "blockquote"]
    rules = parser.block.ruler
    rules.at("list", _unless_a_sign(list_block), {"alt": interrupts})
    rules.at("heading", _unless_a_sign(heading), {"alt": interrupts})
    rules.at("blockquote", _unless_a_sign(blockquote), {"alt": [*interrupts, "list"]})


def _unless_a_sign(rule: "BlockRule") -> "BlockRule":
    """Keeps a rule off a line whose first sign belongs to a figure."""

    def guarded(state: "StateBlock", line: int, end: int, silent: bool) -> bool:
        start = state.bMarks[line] + state.tShift[line]
        is_text = _NOT_A_MARKER.match(state.src, start, state.eMarks[line])
        return not is_text and rule(state, line, end, silent)

    return guarded


def _windows_path(state: "StateInline", silent: bool) -> bool:
    r"""Keeps the backslashes of S:\Team Docs\_old\*.xlsx, which Markdown takes for escapes."""
    source, at = state.src, state.pos
    if source[at] != "\\":
        return False
    before = source[max(0, at - _LONGEST_PATH) : at].rpartition("\n")[2]
    path = _PATH.search(before + source[at : at + _LONGEST_PATH])
    is_in_path = path and path.start() <= len(before)
    return _keep(_PATH_WORD.match(source, at, state.posMax) if is_in_path else None, state, silent)


def _multiplication(state: "StateInline", silent: bool) -> bool:
    """Keeps the stars of “2*3*4”, which the standard would turn into “234” with an italic 3."""
    return _keep(_STAR_BETWEEN_DIGITS.match(state.src, state.pos, state.posMax), state, silent)


def _keep(text: re.Match[str] | None, state: "StateInline", silent: bool) -> bool:
    if text:
        state.pending += "" if silent else text[0]
        state.pos = text.end()
    return bool(text)
