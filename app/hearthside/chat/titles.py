"""Makes a chat's title from its first message, which costs the model no time."""

import re
from collections.abc import Sequence

from hearthside.common.i18n import tr
from hearthside.domain.documents import Attachment
from hearthside.domain.messages import Message

_LONGEST = 60
_CODE_BLOCK = re.compile(r"^```.*?^```", re.M | re.S)
_GREETING = re.compile(r"^(hi|hello|hey|good (morning|afternoon|evening))( there)?[,.!]+\s*", re.I)
_POLITE_OPENING = re.compile(r"^(please,? |(can|could|would) you (please )?)", re.I)
# A full stop after a short word is more likely "Mr." or "no." than a sentence's end.
_SENTENCE_END = re.compile(r"(?<=[?!])\s|(?<=[。？！])|(?<=\w{4})\.\s|\n")


def title_for(text: str) -> str:
    """Makes a title from a message's first sentence, without its greeting or any code."""
    text = (_CODE_BLOCK.sub("", text).strip() or text.strip())[:1000]
    request = _POLITE_OPENING.sub("", _GREETING.sub("", text)).lstrip("#>*-` \n") or text
    title = " ".join(_SENTENCE_END.split(request, maxsplit=1)[0].split()).rstrip(".:") or text
    if len(title) > _LONGEST:
        whole_words = title[:_LONGEST].rpartition(" ")[0]
        title = (whole_words if len(whole_words) > _LONGEST // 2 else title[: _LONGEST - 1]) + "…"
    return " ".join((title[0].upper() + title[1:]).split())


def title_of(question: Message) -> str:
    """Names a chat after its first question, and its file, without which many would be alike."""
    title = title_for(question.text)
    if not question.attachments or question.attachments[0].name in question.text:
        return title
    return f"{title_for_files(question.attachments)}: {title}"


def title_for_files(attachments: Sequence[Attachment]) -> str:
    """Makes a title from the first readable file's name, and the number of other files."""
    first = min(attachments, key=lambda each: not each.has_text).name
    others = len(attachments) - 1
    return tr("{named} and {n:,} more", "", others, named=first) if others else first
