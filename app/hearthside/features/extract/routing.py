"""Tells a typed request for a table of some files, and finds its fields."""

import re
from collections.abc import Sequence

from hearthside.attachments.document_cache import attachments_in
from hearthside.chat.tasks.task import task_of
from hearthside.domain.messages import Message
from hearthside.features.extract.fields import MOST_FIELDS, field_named, usual_field
from hearthside.features.extract.task import Extraction, Field
from hearthside.storage.settings import Settings

_FILES = (
    r"(?:files?|documents?|invoices?|bills?|receipts?|pdfs?|contracts?|agreements?|letters?|cvs?"
    r"|forms?|applica\w+|e-?mails?|ones?)"
)
_THEM = (
    rf"(?:(?:all|each|every)(?: of)?(?: the| these| those| my| our)?(?: {_FILES}| them)?|(?:the"
    rf"|these|those|my|our|this) {_FILES}|these|those|them|it)"
)
_PLEASE = (
    r"\W*(?:(?:please|pls|ok|now|also|and|hi|can you|could you|would you|i need|i want"
    r"|i'd like)\W+)*"
)
_TABLE = r"(?:table|spreadsheet|sheet|csv|excel(?: file| sheet)?)"
# "The table" is one that a file already has.
_ASKS_FOR_A_TABLE = re.compile(
    rf"{_PLEASE}(?:(?:make|create|build|give|do|put|turn|get|prepare|draw|produce|show)\b.{{0,40}}?"
    rf"\b(?:an?|one|into|in)(?: \w+)? |an? )?{_TABLE}"
    r"(?P<rest>\W*|[:,].*| (?:of|with|showing|listing|giving|containing|for|from|please)\b.*)",
    re.I | re.S,
)
_ASKS_FOR_FIELDS = re.compile(
    rf"{_PLEASE}(?:extract|pull(?: out)?|tabulate|list|get|grab|collect|give me)\b(?P<rest>.*)",
    re.I | re.S,
)
_FOR_EACH = re.compile(
    rf"\b(?:for|of|from|in) (?:each|every)\b|\bper \w+|\b(?:into|in|as) an? {_TABLE}", re.I
)
# What surrounds the list of fields.
_AROUND = re.compile(
    r"\b(?:with )?(?:a|one) row (?:for|per) (?:each |every )?\w+|\b(?:of|from|for|in|on|out of"
    rf"|across) {_THEM}(?![\w'’])"
    rf"|\b(?:and put (?:it|them) )?(?:into|in|as) (?:an? |one )?{_TABLE}\b|\b(?:please|thanks"
    r"|for me)\b",
    re.I,
)
_LEAD = re.compile(
    r"(?:\W|\b(?:of|with|showing|listing|giving|containing|that shows|for|the|a|an|their|its"
    r"|columns?|fields|headings|i need|i want|just)\b)*",
    re.I,
)
_ADDS = re.compile(
    rf"{_PLEASE}(?:add|include)\b(?P<rest>.*?)(?:\b(?:columns?|too|as well|to (?:the table"
    r"|it))\b\W*)*",
    re.I,
)
_ASKS_FOR_A_SUM = re.compile(
    rf"{_PLEASE}(?:(?:what|how much)\b.*\b(?:adds? up|comes? to|altogether|in all|in total)\b.*"
    rf"|(?:add|total|sum) (?:up )?{_THEM}(?: all)?(?: up)?\W*(?:for me\W*)?"
    r"|(?:what(?:'s| is) )?(?:the )?(?:grand )?(?:total|sum)(?: \w+)?(?: (?:of|for"
    rf"|across) {_THEM}.*)?\W*)",
    re.I,
)
_NOT_A_FIELD = re.compile(
    r"\b(?:why|which|what|where|that|are|is|over|under|than|by|per|to|them|key|main)\b(?! date)",
    re.I,
)
_LONGEST_REQUEST, _MOST_WORDS = 400, 5
_OF_BILLS = tuple(map(field_named, ("supplier", "date", "total")))


def route(path: Sequence[Message], settings: Settings) -> Extraction | None:
    text = path[-1].text.replace("’", "'")
    files = [each for each in attachments_in(path) if each.has_text]
    # A spreadsheet is a table already, and is asked by query.
    if len(text) > _LONGEST_REQUEST or all(each.genre == "table" for each in files):
        return None
    earlier = next(
        (t for each in reversed(path) if isinstance(t := task_of(each), Extraction)), None
    )
    are_bills = 2 * sum(each.is_bill for each in files) > len(files)
    is_a_pile = are_bills and len(files) > 1
    if _ASKS_FOR_A_SUM.fullmatch(text):
        if not is_a_pile or (earlier and not path[-1].attachments):
            return None
        return Extraction(earlier.fields, kept=earlier.rows) if earlier else Extraction(_OF_BILLS)
    if earlier and (found := _ADDS.fullmatch(text)):
        known = {each.name.casefold() for each in earlier.fields}
        added = [each for each in _fields_in(found["rest"]) if each.name.casefold() not in known]
        is_of_columns = added and ("column" in text.lower() or all(map(_is_plainly_a_field, added)))
        if not (is_of_columns or path[-1].attachments):
            return None
        # Its rows come along, with the user's corrections, and are filled in from the files.
        fields = (*earlier.fields, *(added if is_of_columns else ()))
        return Extraction(fields, kept=earlier.rows) if len(fields) <= MOST_FIELDS else None
    table = _ASKS_FOR_A_TABLE.fullmatch(text)
    if not (found := table or _ASKS_FOR_FIELDS.fullmatch(text)):
        return None
    fields = _fields_in(found["rest"])
    if table and is_a_pile and not _names_in(found["rest"]):
        return Extraction(_OF_BILLS)
    # Of one file, "a table of the deadlines" wants a row for each deadline.
    is_for_each = files[1:] and (table or _FOR_EACH.search(text))
    # But a bill has only one supplier and one number.
    usual = list(map(usual_field, fields))
    is_of_the_bill = all(usual) or "supplier" in usual or "number" in usual
    are_usual = are_bills and is_of_the_bill and (files[1:] or fields[1:])
    # Once there is a table, "list the suppliers" is a question for it.
    is_new = table or not earlier or not {*fields} <= {*earlier.fields}
    return Extraction(fields) if fields and (is_for_each or are_usual) and is_new else None


def _is_plainly_a_field(field: Field) -> bool:
    return bool(usual_field(field)) or field.type != "text"


def _names_in(listed: str) -> list[str]:
    pieces = re.split(r"[,;:\n]|\b(?:and|plus)\b|&| / | - ", _AROUND.sub(",", listed), flags=re.I)
    return [name for each in pieces if (name := _LEAD.sub("", each, count=1).strip(" .?!\"'“”"))]


def _fields_in(listed: str) -> tuple[Field, ...]:
    """Splits a list of fields, or returns none if any of it is not a field's name."""
    fields = {each.casefold(): field_named(each) for each in _names_in(listed)}
    are_names = all(
        usual_field(each) or (len(name.split()) <= _MOST_WORDS and not _NOT_A_FIELD.search(name))
        for name, each in fields.items()
    )
    return tuple(fields.values()) if are_names and len(fields) <= MOST_FIELDS else ()
