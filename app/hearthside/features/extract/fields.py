"""Tells from a field's name what type it is, and whether it is one that any bill has."""

import re
from collections.abc import Sequence
from typing import Literal

from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.features.extract.task import Field, FieldType

Usual = Literal[
    "date",
    "due",
    "total",
    "owed",
    "order",
    "net",
    "tax",
    "number",
    "supplier",
    "customer",
    "currency",
    "email",
    "phone",
]

MOST_FIELDS = 20
_LONGEST_NAME = 60
_BILL = r"(?:(?:invoice|inv|bill|receipt|document)(?:'s)? )?"
_USUAL: dict[Usual, tuple[str, FieldType]] = {
    "date": (
        rf"{_BILL}date(?: issued| of (?:issue|invoice|purchase))?|issue date|dated|when",
        "date",
    ),
    "due": (
        r"(?:payment )?due(?: date| by| on)?|date due|pay by(?: date)?|when (?:it's |its )?due",
        "date",
    ),
    "total": (
        rf"{_BILL}(?:grand )?(?:total|amount|gross|sum|value|cost|price|how much)"
        r"(?: amount| due| payable| to pay| paid| owed| cost| inc\w* (?:vat|tax))?",
        "money",
    ),
    "owed": (r"balance(?: due)?|(?:amount )?(?:outstanding|still owed|left to pay)", "money"),
    "order": (r"(?:po|purchase order|order)(?: ?(?:number|no|#|ref\w*|id))?", "text"),
    "net": (
        r"net(?: amount| total)?|sub-? ?total|(?:amount|total) (?:before|ex\w*) (?:vat|tax)",
        "money",
    ),
    "tax": (r"(?:total )?(?:vat|gst|(?:sales )?tax)(?: amount| charged| paid)?", "money"),
    "number": (
        r"(?:invoice|inv|bill|receipt|document) ?(?:number|no|num|nr|#|ref\w*|id)|number|ref\w*",
        "text",
    ),
    "supplier": (
        r"(?:supplier|vendor|seller|company|merchant|shop|store|issuer|firm|payee)(?: name)?"
        r"|who(?:'s| is)? it(?:'s| is)? from|from",
        "text",
    ),
    "customer": (r"(?:customer|client|buyer)(?: name)?|bill(?:ed)? to", "text"),
    "currency": (r"currency", "text"),
    "email": (r"e-?mail(?: address)?", "text"),
    "phone": (r"(?:tele)?phone(?: number| no)?|mobile(?: number)?|tel", "text"),
}
_TYPES: dict[FieldType, str] = {
    "date": r"\b(?:date|deadline|expiry|birthday|dob)\b",
    "number": r"\b(?:how many|number of|quantity|qty|count|hours|miles|weight)\b",
    "money": (
        r"\b(?:total|amount|price|cost|fees?|rent|salary|vat|tax|balance|deposit|premium|value"
        r"|charges?|discount)$"
    ),
}


def field_named(name: str) -> Field:
    """Makes a field of the type that its name suggests."""
    name = " ".join(name.split())
    if usual := usual_field(Field(name), any_type=True):
        return Field(name, _USUAL[usual][1])
    return Field(
        name, next((t for t, words in _TYPES.items() if re.search(words, name, re.I)), "text")
    )


def usual_field(field: Field, any_type: bool = False) -> Usual | None:
    name = field.name.casefold().replace("’", "'").replace("_", " ").replace(".", "")
    for usual, (pattern, kind) in _USUAL.items():
        is_typed = (
            any_type or field.type in (kind, "text") or {field.type, kind} == {"money", "number"}
        )
        if is_typed and re.fullmatch(pattern, name):
            return usual
    return None


def checked(fields: Sequence[Field]) -> tuple[Field, ...]:
    names = [each.name.casefold() for each in fields]
    if len(fields) > MOST_FIELDS:
        raise UserError(
            tr("A table takes {most} fields at most.", most=MOST_FIELDS), tr("Make two tables.")
        )
    if not all(0 < len(name) <= _LONGEST_NAME for name in names):
        raise UserError(
            tr("A field needs a name, of up to {most} characters.", most=_LONGEST_NAME),
            tr("Give one such as “due date”."),
        )
    if len(set(names)) < len(names):
        raise UserError(tr("A field is named twice."), tr("Name each field once."))
    return tuple(fields)
