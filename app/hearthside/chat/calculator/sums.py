"""Finds the arithmetic in a question, and checks the arithmetic in a reply."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import cache, lru_cache

from hearthside.chat.calculator.arithmetic import (
    NotASumError,
    RefusedSumError,
    evaluate,
    in_decimals,
)
from hearthside.chat.calculator.wording import HIDDEN, NUMBER, in_symbols
from hearthside.common.i18n import tr
from hearthside.domain.messages import Sum

_MOST_SUMS = 12
_MOST_GIVEN = 20_000
# In a longer message the question is at one end, and the rest is something that was pasted.
_LONGEST_QUESTION = 1200
_EXPRESSION = re.compile(r"\[?[-(√]*\.?\d[\d.+\-*/^%()√ ]*\]?")
_ASKS = re.compile(
    r"(?:\b(?:what(?: is|'s|’s|s| does| are)|how much is|calculate|compute|work out|solve|evaluate)"
    r"|^)[ :]*$"
)
# Unless the question plainly asks for them, these are a range, a score, a fraction or a date.
_AMBIGUOUS = re.compile(
    rf"\(?(?:{NUMBER}%?(?: ?- ?{NUMBER}%?|(?:/{NUMBER})+)|\d+/\d+ ?- ?\d+/\d+)\)?"
)
_LONGEST_BARE_QUESTION = 300
_ASKS_FOR_SOMETHING = re.compile(r"(?i)\b(?:what['’]?s?|how (?:much|many)|work out|calculate)\b")
_WANTS_MORE = re.compile(
    r"\b(?:write|draft|explain|show|why|steps?|how (?:do|to|can)|letter|email|note|list|than|or)\b"
    r"|^\W*(?:is|are|does|do)\b"
)
# The reply is begun with these words. Without them a small model often says that it cannot do sums,
# with the result in front of it.
_OPENING = "The answer is"
_REFUSED = "was not worked out"
_IDIOMS = ("24/7", "50/50", "9/11")
_ROUGHLY = r"(?:(?:about|approximately|around|roughly) )"
_CLAIM = re.compile(rf" ?(?:=|≈|is equal to|equals|is) ?{_ROUGHLY}?(-?{NUMBER})(%?)")
_CLAIMS = re.compile(r"[=≈]|\b(?:is|equals)\b")
_CLAIM_CONTINUES = re.compile(
    rf" ?(?:[-+*/^] ?[\d(]|r\b|,? (?:with a )?remainder|cents?\b|pence\b|{HIDDEN}|\d+/)"
)
_MARKUP = re.compile(r"\*\*(?=\S)|(?<=\S)\*\*|\\[()\[\]$]|\\(?=%)|^ *(?:[-*+]|\d+[.)]) ", re.M)


@lru_cache(maxsize=2048)
def sums_in(question: str) -> tuple[Sum, ...]:
    """Find the sums in a question, and work each out."""
    if len(question) > _LONGEST_QUESTION:
        ends = (question.partition("\n")[0], question.rpartition("\n")[2])
        question = "\n".join(end for end in ends if len(end) <= _LONGEST_QUESTION)
    text = in_symbols(question)
    lines = []
    for expression, start, end in _expressions(text):
        before = text[:start].rpartition("\n")[2]
        after = text[end:].partition("\n")[0]
        is_asked = _ASKS.search(before) and re.match(r" *(?:[?=.]|$|equal)", after)
        is_alone = not (before + after).strip() and "\n" in text
        is_plain = is_asked and not is_alone and expression not in _IDIOMS
        if is_plain or not _AMBIGUOUS.fullmatch(expression):
            lines.append(worked_out(expression))
    return tuple(map(Sum, dict.fromkeys(filter(None, lines))))[:_MOST_SUMS]


def corrections_to(reply: str, is_given: Callable[[str], bool] = bool) -> tuple[Sum, ...]:
    """Return a correction for each “a × b = c” in a reply that is out by more than rounding.

    A sum of numbers that are not all given gets no result: that would make them look checked.
    """
    # A sum lies within one sentence, and the patterns would crawl through a long run of digits.
    sentences = re.split(r"\n|(?<=[a-z])\. ", reply)
    reply = "\n".join(s for s in sentences if len(s) <= _LONGEST_QUESTION and _CLAIMS.search(s))
    text = reply.replace(r"\times", "×").replace(r"\cdot", "×").replace(r"\div", "÷")
    text = in_symbols(_MARKUP.sub("", text))
    # A right result may be used in the next step.
    lines, derived = [], {"1", "100"}
    for expression, _, end in _expressions(text):
        claim = _CLAIM.match(text, end)
        if not claim or _CLAIM_CONTINUES.match(text, claim.end()) or len(claim[1]) > 100:
            continue
        if "=" not in claim[0] and _AMBIGUOUS.fullmatch(expression):
            continue
        try:
            value = evaluate(expression.strip("[]"))
        except (NotASumError, RefusedSumError):
            continue
        is_rough = bool(re.search(f"≈|{_ROUGHLY}", claim[0]))
        meant = (value, value * 100) if claim[2] else (value,)
        is_sourced = all(
            each in derived or is_given(each) for each in re.findall(NUMBER, expression)
        )
        if any(_rounds_to(each, claim[1], is_rough) for each in meant):
            derived |= {claim[1]} if is_sourced else set()
        elif is_sourced:
            lines.append(Sum(f"{worked_out(expression)}, not {claim[1]}{claim[2]}", "correction"))
        else:
            lines.append(unsourced_correction(claim[1] + claim[2]))
    return tuple(dict.fromkeys(lines))


def is_mental_arithmetic(question: str, reply: str, is_given: Callable[[str], bool]) -> bool:
    """Tell whether a reply to a short question with figures has an amount that nothing gave it."""
    if len(question) > _LONGEST_BARE_QUESTION or not _ASKS_FOR_SOMETHING.search(question):
        return False
    if len(re.findall(NUMBER, in_symbols(question))) < 2:
        return False
    amounts = re.findall(NUMBER, in_symbols(_MARKUP.sub("", reply[:_LONGEST_QUESTION])))
    return not all(map(is_given, amounts))


def unsourced_correction(result: str) -> Sum:
    line = tr("{result} is wrong, and its sum has figures with no source", result=result)
    return Sum(line, "correction")


def given_in(texts: Iterable[str]) -> Callable[[str], bool]:
    """Return a test of whether a number is, whole, in one of some texts."""
    ends = (each for text in texts for each in {text[:_MOST_GIVEN], text[-_MOST_GIVEN:]})
    lines = (line for each in ends for line in each.splitlines() if re.search(r"\w", line))
    # The rewrite is slow, and is needed only where numbers may be spelt out.
    plain = (
        in_symbols(line) if len(line) <= _LONGEST_QUESTION else line.replace(",", "")
        for line in lines
    )
    known = cache(lambda: {Decimal(each) for line in plain for each in re.findall(NUMBER, line)})
    return lambda number: not known().isdisjoint({Decimal(number), Decimal(number) * 100})


def worked_out(expression: str) -> str:
    """Write an expression with its result, as in “6 × 7 = 42”, or with why it has none.

    Returns an empty string if it is no sum after all.
    """
    unit = "%" * expression.startswith("[")
    expression = expression.strip("[]")
    shown = re.sub(r"(?<=[\d)%]) ?([-+*/]) ?", r" \1 ", expression).replace("% *", "% of")
    shown = shown.translate(str.maketrans("*/", "×÷"))
    try:
        digits, is_exact = in_decimals(evaluate(expression))
    except NotASumError:
        return ""
    except RefusedSumError as refusal:
        return f"{shown[:60]}{'…' * (len(shown) > 60)} {_REFUSED}: {refusal}"
    is_rooted = "√" in expression or "^" in expression
    # A root is rounded when it is computed, so a long one is not exact even if its digits end.
    sign = "=" if is_exact and not (is_rooted and len(digits) > 35 and "." in digits) else "≈"
    return f"{shown} {sign} {digits}{unit}"


def opening_for(question: str, sums: Sequence[Sum]) -> str:
    """Return the words to begin the reply with, if the question asks only for one sum's result."""
    if len(sums) != 1 or len(question) > _LONGEST_BARE_QUESTION or _REFUSED in sums[0].line:
        return ""
    if sums[0].origin == "model":
        return _OPENING
    text = in_symbols(question)
    rest = next((text[:start] + text[end:] for _, start, end in _expressions(text)), text)
    is_bare = not re.search(rf"[\d{HIDDEN}]", rest) and not _WANTS_MORE.search(rest)
    return _OPENING * is_bare


def _expressions(text: str) -> Iterator[tuple[str, int, int]]:
    """Yield each arithmetic expression in the text, with its start and end."""
    for run in _EXPRESSION.finditer(text):
        start = run.start()
        expression = run[0].rstrip(" .(")
        while expression.count(")") > expression.count("(") and expression.endswith(")"):
            expression = expression[:-1].rstrip(" .")
        while expression.count("(") > expression.count(")") and expression.startswith("("):
            start = start + 1
            expression = expression[1:]
        end = start + len(expression)
        # Skip a part of a longer expression, which would give the wrong answer: 2 * 3 in "x + 2 *
        # 3", or in "2 * 3k".
        is_joined = re.search(rf"(?:[-+*/^] ?|[\w{HIDDEN}])$", text[max(0, start - 2) : start])
        is_listed = re.search(r"(?:^|\n) *[-*] $", text[max(0, start - 8) : start])
        if (is_joined and not is_listed) or re.match(rf"[\w{HIDDEN}!]", text[end : end + 1]):
            continue
        if re.search(r"[\d)%] ?[-+*/^]|√", expression):
            yield expression, start, end


def _rounds_to(value: Fraction, claimed: str, is_rough: bool) -> bool:
    """Whether the claimed number is the value, rounded or cut short at the claim's last digit.

    In "about 64,000" the last digit is the 4.
    """
    decimals = len(claimed.partition(".")[2])
    if is_rough and not decimals:
        decimals = len(claimed.rstrip("0")) - len(claimed)
    return abs(value - Fraction(claimed)) < Fraction(10) ** -decimals
