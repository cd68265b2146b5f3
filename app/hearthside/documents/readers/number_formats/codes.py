"""Parses a format code, such as `#,##0.00;(#,##0.00)`, and shows values in it."""

import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import lru_cache

from hearthside.documents.cell_values import Value
from hearthside.documents.readers.number_formats.dates import date_writer
from hearthside.documents.readers.number_formats.digits import Token, general, number_writer

# From a stored number to what is shown, and to what it stands for, which may be a date.
Formatter = Callable[[Decimal], tuple[str, Value]]

_TOKEN = re.compile(
    r"""\[(?P<sign><>|[<>]=?|=)\s*(?P<limit>-?\d*\.?\d+(?:e[+-]?\d{1,3})?)\]
    | (?P<code>general|am/pm|a/p|e[+-]|\[(?:h+|m+|s+)\]|y+|m+|d+|h+|s+|[0\#?.,%/@;])
    | \[\$(?P<currency>[^\]-]*)[^\]]*\]
    | (?P<colour>\[[^\]]*\])
    | "(?P<quoted>[^"]*)"? | \\(?P<escaped>.) | [_*]. | (?P<plain>.)""",
    re.IGNORECASE | re.VERBOSE | re.DOTALL,
)
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}


@dataclass
class _Section:
    tokens: list[Token] = field(default_factory=list)
    condition: tuple[str, Decimal | int] | None = None
    colour: str = ""

    @property
    def literals(self) -> str:
        return "".join(text for code, text in self.tokens if not code).strip()


def stored_number(stored: str | float) -> Decimal:
    """Reads a number from a file. Excel keeps 15 digits; the rest is binary fractions' noise."""
    if isinstance(stored, str) and (len(stored) < 16 or stored.isdecimal()):
        return Decimal(stored)
    return Decimal(f"{float(stored):.15g}")


def hidden(text: str) -> str:
    """Marks what a file holds but does not show."""
    return f"[hidden: {text}]"


@lru_cache(maxsize=1024)
def formatter(code: str, is_1904: bool = False, rounds: bool = True) -> Formatter:
    """Compiles a format code. Without `rounds`, numbers keep decimals that it has no room for."""
    sections = [each for each in _sections(code)[:3] if ("@", "@") not in each.tokens]
    if not sections or code.lower() in ("", "general"):
        return lambda number: (general(number), number)
    # Without conditions, the sections are for positive numbers, negative ones and zero.
    if len(sections) > 1 and not sections[0].condition:
        sections[0].condition = (">=" if len(sections) == 2 else ">", 0)
    if len(sections) > 1 and not sections[1].condition:
        is_for_rest = len(sections) == 2 and sections[0].condition != (">=", 0)
        sections[1].condition = None if is_for_rest else ("<", 0)
    choices = [(each.condition, _writer(each, sections, is_1904, rounds)) for each in sections]

    def show(number: Decimal) -> tuple[str, Value]:
        for condition, write in choices:
            if number.is_finite() and (
                not condition or _COMPARISONS[condition[0]](number, condition[1])
            ):
                return write(number)
        return general(number), number

    return show


def shown_text(text: str, code: str) -> str:
    """Shows text with any words that a format puts around it, as `"Ref. "@` does."""
    return text.join(_around_text(code)) if text and "@" in code else text


@lru_cache(maxsize=1024)
def _around_text(code: str) -> Sequence[str]:
    pieces = [""]
    for mark, text in _sections(code)[-1].tokens:
        if mark == "@":
            pieces.append("")
        else:
            pieces[-1] += text
    return pieces if len(pieces) > 1 else ("", "")


def _sections(code: str) -> list[_Section]:
    sections = [_Section()]
    for found in _TOKEN.finditer(code):
        section = sections[-1]
        if found[0] == ";":
            sections.append(_Section())
        elif found["sign"]:
            section.condition = found["sign"], Decimal(found["limit"])
        elif found["colour"]:
            section.colour = found[0].lower()
        elif found["code"]:
            section.tokens.append((found[0].lower(), found[0]))
        elif found.lastgroup:
            section.tokens.append(("", found[found.lastgroup]))
    return sections


def _writer(section: _Section, sections: list[_Section], is_1904: bool, rounds: bool) -> Formatter:
    if write_date := date_writer(section.tokens, is_1904):
        return write_date
    write = number_writer(section.tokens, _needs_minus(section, sections), rounds)
    if not section.literals and not any(code for code, _ in section.tokens):
        return lambda number: (hidden(general(number)) if number else "", number)
    return lambda number: (write(number), number)


def _needs_minus(section: _Section, sections: list[_Section]) -> bool:
    """Tells whether a negative number gets a minus. A section for only those has its own mark."""
    first = sections[0]
    if section.literals == first.literals and section.colour != first.colour:
        # Only colour tells it from a positive number, and text has no colour.
        return True
    if section.condition is None:
        return first.condition not in ((">", 0), (">=", 0))
    sign, limit = section.condition
    if sign not in ("<", "<=", "=") or limit > 0:
        return True
    is_plain_negative = section is not first and limit == 0
    return not is_plain_negative and not any(mark in section.literals for mark in "-−(")
