"""Recognizes currencies, and writes amounts."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal

from hearthside.common.i18n import figure

# Sums are exact up to this many digits.
EXACT = Context(prec=80, rounding=ROUND_HALF_UP)

# The other ways of writing a currency. One that is not here is known by its code.
_SIGNS = {
    "GBP": "£",
    "EUR": "€",
    "USD": "$",
    "US$": "$",
    "INR": "₹",
    "Rs": "₹",
    "JPY": "¥",
    "RM": "MYR",
    "A$": "AUD",
    "AU$": "AUD",
    "C$": "CAD",
    "CA$": "CAD",
    "NZ$": "NZD",
    "S$": "SGD",
    "HK$": "HKD",
    "R$": "BRL",
    "zł": "PLN",
    "RMB": "CNY",
}
# Not those that are also words or common initials, such as ALL, PEN and TOP.
_CODES = """AED ARS AUD BDT BGN BRL CAD CHF CLP CNY CZK DKK EGP GHS HKD HUF IDR ILS ISK JOD KES KRW
KWD LKR MXN MYR NGN NOK NZD OMR PHP PKR PLN QAR RON RSD RUB SAR SEK SGD THB TRY TWD TZS UAH UGX VND
XAF XOF ZAR kr"""
CURRENCY = (
    rf"(?<![^\W\d])(?:{'|'.join(map(re.escape, (*_SIGNS, *_CODES.split())))})(?![^\W\d])"
    r"|[$€£¥₹₩₽₺]"
)
_CURRENCY = re.compile(CURRENCY)


def currencies_in(text: str) -> list[str]:
    """Lists the currencies that a text names, each in its one usual spelling."""
    return [_SIGNS.get(each, each) for each in _CURRENCY.findall(text)]


def currency_in(text: str) -> str:
    return next(iter(currencies_in(text)), "")


def written(amount: Decimal, places: int = 0, unit: str = "") -> str:
    """Writes an amount to `places`, or to two if it needs more. `unit` is a currency or “%”."""
    if amount != _rounded(amount, places):
        places = max(places, 2, min(1 - amount.adjusted(), 12))
    amount = _rounded(amount, places)
    digits = figure(amount.copy_abs(), ",f")
    if unit == "%":
        digits += unit
    elif unit:
        digits = f"{unit}{' ' * unit.isalpha()}{digits}"
    return "-" * (amount < 0) + digits


def _rounded(amount: Decimal, places: int) -> Decimal:
    room = Context(prec=max(EXACT.prec, amount.adjusted() + places + 2), rounding=ROUND_HALF_UP)
    return amount.quantize(Decimal(1).scaleb(-places), context=room)
