"""The operations that a rewrite can do, and the words by which a message asks for each."""

import re
from typing import Literal

# "own" is a prompt that the user has saved.
Operation = Literal["proofread", "shorten", "formal", "plain", "translate", "own"]

# The model sees these headings in later turns, so they are not translated.
_HEADINGS: dict[Operation, str] = {
    "proofread": "Proofread this",
    "shorten": "Shorten this",
    "formal": "Make this formal",
    "plain": "Make this plain",
    "translate": "Translate this into {}",
    "own": "{}",
}
_IT = r"(?: (?:it|this|these|the following|the|my)(?: (?:text|files?|documents?|email|letter))?)?"
TYPED_REQUESTS: dict[Operation, str] = {
    "proofread": rf"proof-?read{_IT}",
    "shorten": rf"shorten{_IT}",
    "formal": rf"make{_IT} (?:more )?formal",
    "plain": rf"make{_IT} plain(?:er)?",
    "translate": rf"translate{_IT} (?:in)?to (?P<language>[^\W\d_]+(?: [^\W\d_]+)??)",
}
_OPENING = r"(?i)(?:(?:can|could) you )?(?:please )?"
_END = r"(?:,? please)?(?::[ \t]*|[.?]?[ \t]*(?:\n|$))"


def heading_for(operation: Operation, detail: str) -> str:
    words = _HEADINGS[operation].format(detail)
    return words if words.endswith((".", ":", "?", "!")) else f"{words}:"


def match_request(operation: Operation, message: str) -> re.Match[str] | None:
    """Matches a request for the operation at the start of a typed message."""
    request = TYPED_REQUESTS.get(operation)
    return re.match(_OPENING + request + _END, message) if request else None
