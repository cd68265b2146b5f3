"""Telling a text job from a question, by the words that a message begins with."""

import re
from collections.abc import Sequence

from hearthside.domain.messages import Rewrite, TextTask
from hearthside.storage.settings import SavedPrompt

# They are for the model too, and so are not translated.
_HEADINGS: dict[TextTask, str] = {
    "proofread": "Proofread this",
    "shorten": "Shorten this",
    "formal": "Make this formal",
    "plain": "Make this plain",
    "translate": "Translate this into {}",
    "own": "{}",
}
_IT = r"(?: (?:it|this|these|the following|the|my)(?: (?:text|files?|documents?|email|letter))?)?"
_ASKS: dict[TextTask, str] = {
    "proofread": rf"proof-?read{_IT}",
    "shorten": rf"shorten{_IT}",
    "formal": rf"make{_IT} (?:more )?formal",
    "plain": rf"make{_IT} plain(?:er)?",
    "translate": rf"translate{_IT} (?:in)?to (?P<language>[^\W\d_]+(?: [^\W\d_]+)??)",
}
_END = r"(?:,? please)?(?::[ \t]*|[.?]?[ \t]*(?:\n|$))"


def heading(wanted: Rewrite) -> str:
    words = _HEADINGS[wanted.task].format(wanted.detail)
    return words if words.endswith((".", ":", "?", "!")) else f"{words}:"


def text_under(message: str, wanted: Rewrite) -> str:
    """What the job is to work on. Empty if that is in the message's files."""
    if message.startswith(heading(wanted)):
        return message.removeprefix(heading(wanted)).lstrip(" ").lstrip("\r\n")
    found = _match(wanted.task, message) if wanted.task in _ASKS else None
    return (message[found.end() :] if found else message).lstrip("\r\n")


def rewrite_asked_for(
    message: str, has_files: bool, saved: Sequence[SavedPrompt] = ()
) -> Rewrite | None:
    """There must be a text or files. With both, the text is more likely a remark on the files."""
    own = (Rewrite("own", each.request) for each in saved if each.by_paragraph)
    wanted = next((each for each in own if message.startswith(heading(each))), None)
    for task in () if wanted else _ASKS:
        if found := _match(task, message):
            language = found.groupdict().get("language", "")
            wanted = Rewrite(task, language.title() if language.islower() else language)
    # As the button writes it, a language may have any name: "Chinese (Simplified)".
    if not wanted and (found := re.match(r"Translate this into ([^\n:]{1,40}):", message)):
        wanted = Rewrite("translate", found[1])
    return wanted if wanted and bool(text_under(message, wanted).strip()) != has_files else None


def _match(task: TextTask, message: str) -> re.Match[str] | None:
    return re.match(rf"(?i)(?:(?:can|could) you )?(?:please )?{_ASKS[task]}{_END}", message)
