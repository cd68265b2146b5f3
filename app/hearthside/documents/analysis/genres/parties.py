"""Finds a contract's parties and its reference number."""

import re
from dataclasses import dataclass

from hearthside.documents.analysis.text import Text

_OPENING_SENTENCES = 40
_NAME_WORD = r"(?:[A-ZÀ-Þ][\w.'’&-]*|&|\(\w+\))"
_COMPANY_FORM = r"(?i:inc|llc|llp|l\.?p|ltd|limited|plc|corp|gmbh|s\.?a|n\.?v)\b\.?"
_PARTY = re.compile(
    r"(?:(?i:between):?|\(\w\)|^\d[.)]|(?:^|[,;)] )(?i:and)|^)\s*(?:\(\w\) |\d[.)] )?"
    rf"(?P<name>{_NAME_WORD}(?: (?:of |for |and )?{_NAME_WORD})*?(?:,? {_COMPANY_FORM})?)"
    r"(?P<details>(?:,| \(| of \w*\d| of (?:Unit|Flat|Suite)| whose| with| having| trading| located"
    r"| of (?=[^,]+,))[^\"“”]{0,260}?|)"
    r" ?\((?:herein\w* )?(?:called |referred to as )?(?:the )?[\"“‘'](?:the )?"
    r"(?P<role>[^\"”’']{2,30})[\"”’']",
    re.M,
)
_NOT_A_PARTY = re.compile(
    r"\b(?:agreement|contract|lease|date|premises|site|term|part(?:y|ies))\b", re.I
)
_ADDRESS = re.compile(
    r"(?:\b(?:at|of) |^, (?!of ))(?P<address>(?:(?! at ).)*?\d(?:(?! at ).)*?)[ ,]*$"
)
_REFERENCE = re.compile(
    r"\b(?i:ref(?:erence)?|(?:contract|agreement|account|order) (?:no|number))(?i: no| number)?"
    r"[.:# ]+(?P<number>(?=[\w/-]*\d)[A-Z\d][A-Z\d/-]{2,}[A-Z\d])\b"
)


@dataclass(frozen=True)
class Party:
    name: str
    # What the contract calls it, such as "Supplier".
    role: str
    address: str
    sentence: int


def parties_to(text: Text) -> list[Party]:
    """Lists the parties that a contract's opening defines, or none unless it has two or more."""
    parties: list[Party] = []
    for at, sentence in enumerate(text.sentences[:_OPENING_SENTENCES]):
        if parties[1:] and at > parties[-1].sentence + 1:
            break
        # A title and its date come before "between", and would pass for a name.
        between = re.search(r"(?i)\bbetween\b", sentence.text)
        for found in _PARTY.finditer(sentence.text[between.start() if between else 0 :]):
            if not _NOT_A_PARTY.search(f"{found['name']} {found['role']}"):
                address = _ADDRESS.search(found["details"].rpartition(")")[2])
                parties.append(
                    Party(found["name"], found["role"], address["address"] if address else "", at)
                )
    return parties if parties[1:] else []


def reference_of(text: Text) -> str:
    """Returns the number by which a document asks to be known, or "" if it has none."""
    found = (_REFERENCE.search(each.text) for each in text.sentences)
    return next((each["number"] for each in found if each), "")
