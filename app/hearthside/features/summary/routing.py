"""Telling a request for a summary from a question."""

import re

from hearthside.domain.messages import Length, Summary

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
# Any other word makes it a question, or a task, of its own.
_PADDING = frozenset(
    """a all an are attached attachment attachments both can could do doc document documents each
    file files for get give hi i in is it just like make me medium need of pdf pdfs please provide
    s thank thanks that the them these this to us very want what whole with would write you
    report contract letter email emails paper article text transcript minutes presentation slides
    deck spreadsheet sheet meeting agreement lease invoice invoices book story notes policy folder
    bitte das den die dies dieses diesen dokument datei eine mir zusammen
    ce de du fais fichier le moi plaît te un il vous del documento el este favor haz por texto
    """.split()  # noqa: SIM905
)
_UNSPACED_PADDING = re.compile("请|帮我|一下|这[份个篇]|文件|文档|この|文書|を|して|ください")


def summary_asked_for(text: str) -> Summary | None:
    words = text.casefold().replace("’", "'")
    if len(words) > 200 or not _ASKS.search(words):
        return None
    minutes = _MINUTES.search(words)
    length: Length = next((name for name, asks in _LENGTHS.items() if asks.search(words)), "medium")
    for pattern in (_ASKS, _MINUTES, _UNSPACED_PADDING, *_LENGTHS.values()):
        words = pattern.sub(" ", words)
    if not _PADDING.issuperset(re.findall(r"\w+", words)):
        return None
    within = minutes and 60.0 * (int(minutes[1]) if minutes[1].isdigit() else 1)
    return Summary(length, within or None)
