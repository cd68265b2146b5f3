"""Writes a number in one section of a format: its digits, and the signs and words around them."""

import re
from collections.abc import Callable, Sequence
from decimal import MAX_PREC, ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

# A format's code in lower case, or "" for literal text; and the text as it was written.
Token = tuple[str, str]
_Writer = Callable[[Decimal], str]

_ROUNDING = Context(prec=MAX_PREC, rounding=ROUND_HALF_UP)
_PLACES = ("0", "#", "?")
_MOST_DECIMALS = 12


def general(number: Decimal) -> str:
    """Writes a number in full, as a column that is wide enough shows it."""
    text = str(number)
    if "E" in text:
        if not -10 < number.adjusted() < 21:
            return f"{float(number):.15G}" if number else "0"
        text = f"{number:f}"
    return text.rstrip("0").rstrip(".") if "." in text else text


def number_writer(tokens: Sequence[Token], needs_minus: bool, rounds: bool) -> _Writer:
    # One character for each token, so that a pattern's positions are the tokens'.
    shape = "".join(map(_shape, tokens))
    body = re.search(r"G|\.?0(?:.*0)?(?:(?<=0)[ 9]*/ *9[09]*)?\.?,*", shape)
    if body is None:
        words = _text(tokens).strip()
        return lambda number: "-" + words if needs_minus and number < 0 else words
    before, after = _text(tokens[: body.start()]).lstrip(), _text(tokens[body.end() :]).rstrip()
    inside, shape_inside = tokens[body.start() : body.end()], body[0]
    power = 2 * shape.count("%") - 3 * sum(map(len, re.findall(r"(?<=0),+(?![,0])", shape_inside)))
    if shape_inside == "G":
        write: _Writer = general
    elif "E" in shape_inside:
        write = _scientific(inside, shape_inside.index("E"))
    elif parts := re.fullmatch(r"(?:([0,]+)[ 9]+)?(0+) */ *([09]+)", shape_inside):
        write = _fraction(_text(inside[parts.start(3) :]), _text(inside[: max(parts.end(1), 0)]))
    else:
        write = _decimal(inside, rounds)

    def with_signs(number: Decimal) -> str:
        digits = write(abs(number.scaleb(power) if power else number))
        # What rounds to nothing has no sign.
        is_signed = needs_minus and number < 0 and re.match("[^/]*[1-9]", digits)
        return f"{'-' if is_signed else ''}{before}{digits}{after}"

    return with_signs


def _shape(token: Token) -> str:
    code, text = token
    if code in _PLACES:
        return "0"
    if code in (".", ",", "%", "/"):
        return code
    return {"general": "G", "e+": "E", "e-": "E"}.get(code, "9" if text.isdecimal() else " ")


def _text(tokens: Sequence[Token]) -> str:
    return "".join(text for _, text in tokens)


def _decimal(tokens: Sequence[Token], rounds: bool = True) -> _Writer:
    point = next((at for at, (code, _) in enumerate(tokens) if code == "."), len(tokens))
    separator = "," * bool(re.search(r"0,+0", "".join(map(_shape, tokens[:point]))))
    whole = [token for token in tokens[:point] if token[0] != ","]
    fraction = [token for token in tokens[point + 1 :] if token[0] != ","]
    whole_places, places = (
        "".join(code for code, _ in each if code in _PLACES) for each in (whole, fraction)
    )
    least_digits, least_decimals = len(whole_places.lstrip("#?")), len(places.rstrip("#?"))
    step = Decimal(1).scaleb(-(len(places) if rounds else max(len(places), _MOST_DECIMALS)))
    has_only_digits = len(whole) + len(fraction) == len(whole_places + places)
    if rounds and has_only_digits and least_digits == 1 and least_decimals == len(places):
        # Nearly every format, and twice as quick.
        return lambda number: format(_ROUNDING.quantize(number, step), separator + "f")

    def write(number: Decimal) -> str:
        digits, _, decimals = f"{_ROUNDING.quantize(number, step):f}".partition(".")
        digits = digits.lstrip("0").zfill(least_digits)
        decimals = decimals.rstrip("0").ljust(least_decimals, "0")
        if separator:
            digits = re.sub(r"(?<=\d)(?=(?:\d{3})+$)", ",", digits)
        else:
            digits = _filled(whole[::-1], digits[::-1], backwards=True)[::-1]
        return digits + "." * bool(decimals) + _filled(fraction, decimals)

    return write


def _filled(tokens: Sequence[Token], digits: str, backwards: bool = False) -> str:
    """Puts digits in their places among literal text, as in 000-0000. The last takes the rest."""
    remaining = iter(digits)
    step = -1 if backwards else 1
    placed = [next(remaining, "") if code in _PLACES else text[::step] for code, text in tokens]
    return "".join([*placed, *remaining])


def _scientific(tokens: Sequence[Token], at: int) -> _Writer:
    write_mantissa, write_exponent = _decimal(tokens[:at]), _decimal(tokens[at + 1 :])
    whole, _, decimals = "".join(map(_shape, tokens[:at])).partition(".")
    # ##0.0E+0 keeps to powers of a thousand.
    period, step = max(whole.count("0"), 1), Decimal(1).scaleb(-decimals.count("0"))
    letter, plus = tokens[at][1][0], tokens[at][1][1].strip("-")

    def write(number: Decimal) -> str:
        exponent = number.adjusted() // period * period if number else 0
        if _ROUNDING.quantize(number.scaleb(-exponent), step) >= 10**period:
            exponent += period
        power = ("-" if exponent < 0 else plus) + write_exponent(Decimal(abs(exponent)))
        return write_mantissa(number.scaleb(-exponent)) + letter + power

    return write


def _fraction(denominator: str, whole_places: str) -> _Writer:
    fixed = int(denominator) if denominator.isdecimal() else 0

    def write(number: Decimal) -> str:
        if fixed:
            above, below = int(_ROUNDING.to_integral_value(number * fixed)), fixed
        else:
            nearest = Fraction(number).limit_denominator(10 ** len(denominator) - 1)
            above, below = nearest.as_integer_ratio()
        if not whole_places:
            return f"{above}/{below}"
        whole, above = divmod(above, below)
        figure = format(whole, "," * ("," in whole_places))
        if not above:
            return figure
        return f"{figure} {above}/{below}" if whole or "0" in whole_places else f"{above}/{below}"

    return write
