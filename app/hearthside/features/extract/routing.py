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
_ASKS = re.compile(
    rf"{_PLEASE}(?:(?:(?:make|create|build|give|do|put|turn|get|prepare|draw|produce|show)\b.{{0,40}}?)?"
    r"(?:an? )?\b(?:table|spreadsheet|sheet|csv|excel(?: file| sheet)?|list)\b"
    r"|(?:extract|pull(?: out)?|tabulate|list|get|grab|collect|give me))"
    r"(?P<rest>.*)",
    re.I | re.S,
)
_TABLE = r"(?:an? |one )?(?:table|spreadsheet|sheet|csv|excel(?: file| sheet)?)"
# What surrounds the list of fields.
_AROUND = re.compile(
    r"\b(?:with )?(?:a|one) row (?:for|per) (?:each |every )?\w+|\b(?:of|from|for|in|on|out of"
    rf"|across) {_THEM}(?![\w'’])"
    rf"|\b(?:and put (?:it|them) )?(?:into|in|as) {_TABLE}\b|\b(?:please|thanks|for me)\b",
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
    r"\badds? (?:\w+ ){0,3}up\b|\b(?:come|comes) to\b|\b(?:altogether|in all|in total)\b"
    r"|\b(?:total|sum) (?:\w+ )?(?:of|for|across) (?:all|these|them|the \w+s)\b|^\W*what(?:'s"
    r"| is) the total\W*$",
    re.I,
)
_NOT_A_FIELD = re.compile(
    r"\b(?:why|which|what|where|that|are|is|over|under|than|by|per)\b(?! date)", re.I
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
    if earlier and (found := _ADDS.fullmatch(text)) and not _ASKS_FOR_A_SUM.search(text):
        known = {each.name.casefold() for each in earlier.fields}
        added = [each for each in _fields_in(found["rest"]) if each.name.casefold() not in known]
        # Its rows come along, with the user's corrections, and are filled in from the files.
        fields = (*earlier.fields, *added)[:MOST_FIELDS]
        return Extraction(fields, kept=earlier.rows) if added or path[-1].attachments else None
    if found := _ASKS.fullmatch(text):
        fields = _fields_in(found["rest"])
        names_a_table = re.search(rf"\b{_TABLE}\b|\b(?:extract|tabulate)\b", text, re.I)
        are_usual = fields[1:] and all(map(usual_field, fields))
        # Of one file, "a table of the deadlines" wants a row for each deadline.
        is_for_each = files[1:] and (
            names_a_table or (re.search(rf"\b{_THEM}\b", text, re.I) and fields[1:])
        )
        is_bare = not _LEAD.sub("", _AROUND.sub("", found["rest"]), count=1).strip(" .?!")
        if (
            fields
            and (is_for_each or (are_usual and are_bills))
            and not (earlier and not names_a_table)
        ):
            return Extraction(fields)
        if names_a_table and are_bills and files[1:] and is_bare:
            return Extraction(_OF_BILLS)
    is_a_pile = are_bills and files[1:] and (not earlier or path[-1].attachments)
    if is_a_pile and _ASKS_FOR_A_SUM.search(text):
        return Extraction(earlier.fields, kept=earlier.rows) if earlier else Extraction(_OF_BILLS)
    return None


def _fields_in(listed: str) -> tuple[Field, ...]:
    """Splits a list of fields, or returns none if any of it is not a field's name."""
    pieces = re.split(r"[,;:\n]|\b(?:and|plus)\b|&| / | - ", _AROUND.sub(",", listed), flags=re.I)
    names = [_LEAD.sub("", each, count=1).strip(" .?!\"'“”") for each in pieces]
    fields = {each.casefold(): field_named(each) for each in names if each}
    are_names = all(
        usual_field(each) or (len(name.split()) <= _MOST_WORDS and not _NOT_A_FIELD.search(name))
        for name, each in fields.items()
    )
    return tuple(fields.values()) if are_names and len(fields) <= MOST_FIELDS else ()
