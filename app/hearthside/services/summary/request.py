"""Telling a request for a summary from a question."""

import re

from hearthside.storage.records import Length, Summary

_ASKS = re.compile(
    r"summari[sz]e|summary|summaries|\bsum (?:\w+ )?up|tl;?dr|overview|(?:key|main) points|gist"
    r"|what(?:'s| is| are) (?:\w+ ){1,2}about|zusammenfass\w+|résum\w+|resum[aei]\w*|总结|摘要|要約"
)
_LENGTHS: dict[Length, re.Pattern[str]] = {
    "short": re.compile(r"\b(?:short|brief|briefly|quick|quickly|concise|tl;?dr|gist)\b"),
    "long": re.compile(r"\b(?:long|longer|detail|detailed|thorough|full)\b"),
}
_MINUTES = re.compile(r"\b(?:in|within) (\d{1,3}|a|one) min(?:ute)?s?\b")
# Any other word makes it a question, or a task, of its own.
_PADDING = frozenset(
    """a all an are attached attachment attachments both can could do doc document documents each
    file files for get give hi i in is it just like make me medium need of pdf pdfs please provide
    s thank thanks that the them these this to us very want what whole with would write you
    report contract letter email paper article text transcript minutes""".split()  # noqa: SIM905
)


def summary_asked_for(text: str) -> Summary | None:
    words = text.casefold().replace("’", "'")
    if len(words) > 200 or not _ASKS.search(words):
        return None
    minutes = _MINUTES.search(words)
    length: Length = next((name for name, asks in _LENGTHS.items() if asks.search(words)), "medium")
    for pattern in (_ASKS, _MINUTES, *_LENGTHS.values()):
        words = pattern.sub(" ", words)
    if not _PADDING.issuperset(re.findall(r"\w+", words)):
        return None
    within = minutes and 60.0 * (int(minutes[1]) if minutes[1].isdigit() else 1)
    return Summary(length, within or None)
