"""Recognizes the lines of a letter that are names, addresses and codes, which no job changes."""

import re

_TITLE = r"(?:Mrs?|Ms|Mx|Miss|Dr|Prof|Sir|Dame|Rev|Herr|Frau|Mme|Sra?)\.?"
_NAME_OR_ADDRESS = re.compile(
    rf"^{_TITLE} |\b(?:Ltd|Limited|LLP|LLC|PLC|plc|Inc|Corp|GmbH|SARL)\b\.?$"
    r"|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b|\b[A-Z]{2} \d{5}\b|\b[A-Z]\d[A-Z] \d[A-Z]\d\b"
    r"|^P\.?O\.? Box|^(?:(?:Unit|Flat|Suite) )?\d+\w?,? .*\b(?:Street|St|Road|Rd|Lane|Avenue|Ave"
    r"|Drive|Grove|Close|Court|Way|Place|Square|Terrace|Crescent|Gardens|Rise|Hill|Park|Parkway"
    r"|Boulevard|Blvd)\b"
)
_SMALL_WORDS = frozenset("a an and at by for in of on the to upon with plc".split())  # noqa: SIM905
# A web address, a mail address, or a code such as INV-2041.
_NOT_A_WORD = re.compile(r"\S*(?:://|@|www\.)\S*|\b[A-Z]+[-/]?\d\S*")


def has_words(text: str) -> bool:
    return bool(re.search(r"[^\W\d_]{2}", _NOT_A_WORD.sub("", text)))


def is_capitalized(line: str) -> bool:
    """Tells a line whose words begin with capitals, as a heading's or a name's do."""
    words = re.findall(r"[^\W\d_][\w'’]*", _NOT_A_WORD.sub("", line))
    return all(word[0].isupper() or word in _SMALL_WORDS for word in words)


def is_name_or_address(line: str) -> bool:
    """Tells "22 Elm Grove" from "22 December", and from a heading that names an address."""
    has_small_words = re.search(r" (?:at|for|to|with|by) |:", line)
    return is_capitalized(line) and not has_small_words and bool(_NAME_OR_ADDRESS.search(line))


def follows_a_title(text: str, start: int) -> bool:
    return bool(re.search(rf"\b(?:{_TITLE}|Dear|Hi|Hello) (?:[A-Z]\S* )*$", text[:start]))
