"""Tells what kind of document a text is."""

import re

from hearthside.documents.analysis.genres.parties import parties_to
from hearthside.documents.analysis.text import Text, once_for_each_text
from hearthside.domain.documents import Genre
from hearthside.domain.locations import MailMessage, Moment

_TITLE_SENTENCES = 6
_TITLE_WORDS = 16
_SAMPLED_SENTENCES = 2000
_CONTRACT = re.compile(
    r"\b(?:agreement|contract|lease|licen[cs]e|deed|terms (?:and|&|of) |order form|tenancy"
    r"|contrat|contratto|contrato|convention|overeenkomst)|vertrag|договор|合同|契約",
    re.I,
)
_POLICY = re.compile(r"\b(?:policy|procedure|handbook|code of|rules|guidelines|richtlinie)\b", re.I)
_DUTY = re.compile(
    r"\b(?:shall|must|may not|agrees? to|will (?:pay|not|provide)|muss|verpflichtet|hat .* zu|doit"
    r"|s'engage|deberá|dovrà|zal|обязан\w*)\b|必须|应当|ものとする"
)
_REPORT_HEADING = re.compile(
    r"[\W\d]*(?:\w+ )?(?:abstract|summary|purpose|findings|results|conclusions?"
    r"|recommendations?)\b",
    re.I,
)


@once_for_each_text
def genre_of(text: Text) -> Genre:
    first = text.document.parts[0].location.innermost
    if isinstance(first, MailMessage):
        return "thread"
    if isinstance(first, Moment) or text.is_transcript:
        return "meeting"
    sample = text.sentences[:_SAMPLED_SENTENCES]
    duties = sum(bool(_DUTY.search(each.text)) for each in sample)
    titles = " ".join(text.sentences[at].text for at in title_lines(text))
    if duties >= 3 and (_CONTRACT.search(titles) or parties_to(text)):
        return "contract"
    headings = (each.text for each in sample if each.shape == "line" and len(each.text) < 60)
    if sum(bool(_REPORT_HEADING.match(each)) for each in headings) >= 2 and not (
        _POLICY.search(titles) and duties > len(sample) / 10
    ):
        return "report"
    return "policy" if _POLICY.search(titles) else "general"


def title_lines(text: Text) -> list[int]:
    """Lists the short lines at the top of a text, among which is its title."""
    top = text.everything[:_TITLE_SENTENCES]
    return [
        at for at in top if text.sentences[at].shape == "line" and text.words[at] <= _TITLE_WORDS
    ]


def title_of(text: Text) -> int | None:
    """Finds the line that names a document: one that says what it is, or else the first."""
    lines = title_lines(text)
    kinds = re.compile(rf"{_CONTRACT.pattern}|{_POLICY.pattern}|\b(?:report|review|study)\b", re.I)
    named = (at for at in lines if kinds.search(text.sentences[at].text))
    is_first_a_title = 0 in lines and not re.search(r"\d", text.sentences[0].text)
    return next(named, 0 if is_first_a_title else None)
