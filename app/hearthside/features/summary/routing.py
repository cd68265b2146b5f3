"""Tells a typed request for a summary from a question."""

import re
from collections.abc import Sequence

from hearthside.domain.messages import Message
from hearthside.features.summary.task import Length, Summary
from hearthside.storage.settings import Settings

_ASKS = re.compile(
    r"summari[sz]e|summary|summaries|\bsum (?:it |this |them |these )?up|tl;?dr|overview|gist"
    r"|(?:key|main) (?:points|takeaways)|(?<=[a-z]) about\W*$"
    r"|zusammenfass\w+|\bfass\w*\b(?=.*\bzusammen)|résum\w+|resum[aei]\w*|总结|摘要|概括|要約"
)
_LENGTHS: dict[Length, re.Pattern[str]] = {
    "short": re.compile(r"\b(?:short|brief|briefly|quick|quickly|concise|tl;?dr|gist)\b"),
    "long": re.compile(r"\b(?:long|longer|detail|detailed|thorough|full)\b"),
}
_MINUTES = re.compile(r"\b(?:in|within) (\d{1,3}|a|one) min(?:ute)?s?\b")
# The words that may surround a request for a summary. Any other word makes the message a question,
# or some other task.
_PADDING = frozenset(
    """a all an are attached attachment attachments both can could do doc document documents each
    file files for get give hi i in is it just like make me medium need of pdf pdfs please provide
    s thank thanks that the them these this to us very want what whole with would write you again
    report contract letter email emails paper article text transcript minutes presentation slides
    deck spreadsheet sheet meeting agreement lease invoice invoices book story notes policy folder
    bitte das den die dies dieses diesen dokument datei eine mir zusammen
    ce de du fais fichier le moi plaît te un il vous del documento el este favor haz por texto
    """.split()  # noqa: SIM905
)
# In English, a “résumé” is no summary.
_CURRICULUM_VITAE = re.compile(r"\b(?:an?|write|make|give|get)(?: \w+)? r[eé]sum[eé]s?\b")
_UNSPACED_PADDING = re.compile("请|帮我|一下|这[份个篇]|文件|文档|この|文書|を|して|ください")
_FOCUS = re.compile(
    r",? (?:and )?(?:focus(?:s?ing|ed)?|with (?:a|the) focus|concentrat\w+) on (.{2,200}?)\W*$",
    re.I,
)
_PLEASE = r"\W*(?:(?:please|pls|ok|so|can you|could you) )*"
# What the outline of each kind of document is itself the answer to.
_ASKS_FOR_AN_OUTLINE = {
    "meeting": re.compile(
        rf"{_PLEASE}(?:(?:(?:re-?)?(?:write|draft|do|make)|update|give me|list|pull out|what are"
        r"|what were|i need|(?:can|could) i (?:have|get))(?: up| out| me)? )?"
        r"(?=.*\b(?:minutes|notes|actions?|decisions|tasks|to.?dos?|next steps|follow.?ups)\b)"
        r"(?:(?:minutes|notes|actions?|decisions|tasks|to.?dos?|next steps|follow.?ups|items?"
        r"|points|list|an?|the|some|all|meeting|recording|call|with|and|their|owners?|dates"
        r"|deadlines|for|from|of|this|please|again)\b\W*)+(?<=\w{4})\W*"
        r"|(?=.{0,60}$)[^?]*\b(?:every(?:one|body)'s|our|the)"
        r" (?:to.?do list|action (?:items|points))"
        r"(?: after (?:this|that|the meeting)| now)?\W*"
        rf"|{_PLEASE}(?:what (?:was|did (?:we|they)) (?:decided?|agreed?)|who(?:'s| is| has to"
        r"| needs to)? do(?:ing|es)? what)"
        r"(?: and)?(?: by when)?\W*"
    ),
    "thread": re.compile(
        rf"{_PLEASE}(?:what (?:do|have|should|must) (?:i|we)(?: need to| have to| got to"
        r"| actually need to)? do"
        r"|what(?:'s| is)(?: being)? (?:asked|needed|expected) (?:of|from) (?:me|us)"
        r"|(?:is there )?anything (?:for me to|i need to) do|(?:what are|list) (?:my"
        r"|the) (?:actions|tasks|to.?dos)"
        r"|who(?:'s| is| has to| needs to)? do(?:ing|es)? what|where (?:do things|does (?:this"
        r"|it)) stand"
        r"|what(?:'s| is) the latest|catch me up)(?: (?:here|now|next|and|by when|on this"
        r"|please))*\W*"
    ),
}


def route(path: Sequence[Message], settings: Settings) -> Summary | None:
    """Returns the summary that the last message asks for, if it asks for one.

    Files that are sent with no words ask for one, and so does a typed request to summarize the
    chat's files.
    """
    question = path[-1]
    if not question.text:
        return Summary() if any(each.has_text for each in question.attachments) else None
    genres = {each.genre for each in Summary().files_in(path) if each.has_text}
    for genre, asks in _ASKS_FOR_AN_OUTLINE.items():
        if genres == {genre} and asks.fullmatch(question.text.casefold().replace("’", "'")):
            # A thread's short outline leaves out its history.
            return Summary("short" if genre == "thread" else "medium")
    summary = summary_asked_for(question.text)
    return summary if summary and any(each.has_text for each in summary.files_in(path)) else None


def summary_asked_for(text: str) -> Summary | None:
    """Parses a typed request for a summary, with its length and any time limit."""
    focus = _FOCUS.search(text[:400])
    words = (text[: focus.start()] if focus else text).casefold().replace("’", "'")
    if len(words) > 200 or not _ASKS.search(_CURRICULUM_VITAE.sub("", words)):
        return None
    minutes = _MINUTES.search(words)
    length: Length = next((name for name, asks in _LENGTHS.items() if asks.search(words)), "medium")
    for pattern in (_ASKS, _MINUTES, _UNSPACED_PADDING, *_LENGTHS.values()):
        words = pattern.sub(" ", words)
    if not _PADDING.issuperset(re.findall(r"\w+", words)):
        return None
    within = minutes and 60.0 * (int(minutes[1]) if minutes[1].isdigit() else 1)
    return Summary(length, within or None, focus=focus[1] if focus else "")
