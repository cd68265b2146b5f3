"""Exact arithmetic on fractions, within limits that keep every answer instant."""

import math
import re
from decimal import Decimal, localcontext
from fractions import Fraction

MOST_CHARACTERS = 400
MOST_DIGITS = 100
_DEEPEST_NESTING = 30
_SHOWN_DECIMALS = 6
_ROOT_DIGITS = 40
# Fractions of up to this many bits are carried exactly, though no number so long is shown.
_MOST_BITS = 40_000
_TOKEN = re.compile(r"\s*([0-9]+\.?[0-9]*|\.[0-9]+|[-+*/^%()√])")
_PRECEDENCE = {"+": 1, "-": 1, "*": 2, "/": 2, "^": 4}
_SIGN_PRECEDENCE = 3


class NotASumError(Exception):
    """The text is not an arithmetic expression."""


class RefusedSumError(Exception):
    """The expression has no answer, or an absurd one. The message says which."""


def evaluate(expression: str) -> Fraction:
    """Work out an expression of numbers, + - * / ^ √ and brackets.

    As on a desk calculator, 80 + 25% is 100.
    """
    if len(expression) > MOST_CHARACTERS:
        raise RefusedSumError("it is too long")
    if _TOKEN.sub("", expression).strip():
        raise NotASumError
    return _Parser(_TOKEN.findall(expression)).whole()


def in_decimals(value: Fraction) -> tuple[str, bool]:
    """Write a value in decimal digits, and say whether those are exact."""
    for decimals in range(21):
        if (value * 10**decimals).denominator == 1:
            return _digits(value, decimals), True
    decimals = _SHOWN_DECIMALS
    while abs(value) * 10**decimals < 1000:
        decimals += 1
    return _digits(value, decimals), False


def _digits(value: Fraction, decimals: int) -> str:
    figures = str(math.floor(abs(value) * 10**decimals + Fraction(1, 2))).rjust(decimals + 1, "0")
    point = len(figures) - decimals
    return f"{'-' * (value < 0)}{figures[:point]}.{figures[point:]}".rstrip("0").rstrip(".")


class _Parser:
    """Evaluates a list of tokens by precedence climbing."""

    def __init__(self, tokens: list[str]) -> None:
        self._tokens = ["", *reversed(tokens)]

    def whole(self) -> Fraction:
        value, _ = self._expression(0, 0)
        if self._tokens != [""]:
            raise NotASumError
        return value

    def _expression(self, precedence: int, depth: int) -> tuple[Fraction, bool]:
        """Evaluate the operators whose precedence is above `precedence`.

        Returns the value, and whether it is a bare percentage.
        """
        if depth > _DEEPEST_NESTING:
            raise RefusedSumError("it is too long")
        value = _within_limits(self._operand(depth))
        if is_percentage := self._tokens[-1] == "%":
            self._tokens.pop()
            value /= 100
        while _PRECEDENCE.get(self._tokens[-1], 0) > precedence:
            operator = self._tokens.pop()
            # Powers are worked from the right.
            right, is_share = self._expression(_PRECEDENCE[operator] - (operator == "^"), depth + 1)
            if operator in "+-" and is_share and not is_percentage:
                right *= value
            value = _within_limits(_apply(operator, value, right))
            is_percentage &= is_share and operator in "+-"
        return value, is_percentage

    def _operand(self, depth: int) -> Fraction:
        token = self._tokens.pop() if self._tokens[1:] else ""
        if token in ("-", "+"):
            return self._expression(_SIGN_PRECEDENCE, depth + 1)[0] * (-1 if token == "-" else 1)
        if token == "√":
            return _power(self._expression(_PRECEDENCE["^"], depth + 1)[0], Fraction(1, 2))
        if token == "(":
            value, _ = self._expression(0, depth + 1)
            if self._tokens[-1] != ")":
                raise NotASumError
            self._tokens.pop()
            return value
        if not any(map(str.isdigit, token)):
            raise NotASumError
        return Fraction(token)


def _apply(operator: str, left: Fraction, right: Fraction) -> Fraction:
    if operator == "^":
        return _power(left, right)
    if operator == "/" and not right:
        raise RefusedSumError("nothing can be divided by zero")
    if operator in "+-":
        return left + right if operator == "+" else left - right
    return left * right if operator == "*" else left / right


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if not base and exponent < 0:
        raise RefusedSumError("nothing can be divided by zero")
    if not base or base == 1:
        return base if exponent else Fraction(1)
    # Check the size before working it out, which for 9^9^9 would take hours.
    if abs(exponent) * _bits(base) > _MOST_BITS:
        raise _too_large()
    if exponent.denominator == 1:
        return base**exponent.numerator
    if base < 0:
        raise RefusedSumError("a negative number has no such root")
    with localcontext(prec=_ROOT_DIGITS + 10) as context:
        result = _decimal(base) ** _decimal(exponent)
        context.prec = _ROOT_DIGITS
        return Fraction(+result)


def _decimal(value: Fraction) -> Decimal:
    return Decimal(value.numerator) / value.denominator


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _within_limits(value: Fraction) -> Fraction:
    is_in_range = Fraction(1, 10**MOST_DIGITS) < abs(value) < 10**MOST_DIGITS
    if value and not (is_in_range and _bits(value) <= _MOST_BITS):
        raise _too_large()
    return value


def _too_large() -> RefusedSumError:
    return RefusedSumError(f"it needs a number of more than {MOST_DIGITS} digits")
