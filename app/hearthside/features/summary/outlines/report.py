"""Outlines a report or a paper, and a policy, by their headings and their kinds of sentence."""

import re
from collections.abc import Iterable, Iterator

from hearthside.common.cancellation import cancellable
from hearthside.common.i18n import tr
from hearthside.documents.analysis import figures
from hearthside.documents.analysis.genres.genre import title_of
from hearthside.documents.analysis.salience import ranked
from hearthside.documents.analysis.text import Text
from hearthside.features.summary.outlines.item import OVERVIEW, Item, left_out, quoting
from hearthside.features.summary.statements import starts_with_pronoun

_FINDINGS, _ADVICE = tr("Findings"), tr("Recommendations")
_AUTHOR = re.compile(
    r"(?i:from|authors?|prepared by|written by|owner|issued by):? (?P<who>[A-Z][^|]{2,80})"
)
_PURPOSE = re.compile(
    r"\b(?:this|the present) (?:report|paper|review|study|note|policy|procedure|document)(?: \w+)? "
    r"(?:sets|examines|reviews|presents|describes|assesses|looks|reports|applies|covers|explains"
    r"|summari[sz]es|evaluates|considers|outlines|updates)|\b(?:purpose|aim|objective) of\b"
    r"|\bwe (?:present|propose|examine|investigate|were asked)\b",
    re.I,
)
_ADVICE_HEADING = re.compile(r"(?i)(?<!not )recommendation|next steps|proposals?\b|actions?\b")
_OTHER_HEADING = re.compile(
    r"(?i)method|what we did|approach|appendix|references|not recommended|scope"
)
_ADVISES = re.compile(
    r"\b(?:we|it is|is) (?:therefore )?recommend|\bis asked to\b|\bwe propose\b", re.I
)
_FORBIDS = re.compile(
    r"\b(?:(?:must|may|shall|will) not|not (?:allowed|permitted)|cannot|never|prohibited"
    r"|forbidden)\b"
    r"|^(?:do not|nobody|no one)\b",
    re.I,
)
_OBLIGES = re.compile(r"\b(?:must|shall|required|needs?|should|responsible|entitled|may)\b", re.I)
_MOST_UNDER_A_HEADING = {1: 3, 2: 6, 3: 20}
_HEADING_WORDS, _LEAST_WORDS, _LONGEST_WORDS = 8, 3, 70


def report_outline(text: Text, rank: int) -> list[Item]:
    items, most = _what_it_is(text), _MOST_UNDER_A_HEADING[rank]
    cited = {at for item in items for at in item.sentences}
    findings, advice = list[int](), list[list[int]]()
    for at, heading in _under_headings(text):
        sentence = text.sentences[at]
        if (
            _ADVICE_HEADING.search(heading)
            and advice
            and advice[-1][-1] == at - 1
            and not sentence.opens_paragraph
        ):
            advice[-1].append(at)
        elif _ADVICE_HEADING.search(heading) or _ADVISES.search(sentence.text):
            advice.append([at])
        elif (
            at not in cited and _has_an_amount(sentence.text) and not _OTHER_HEADING.search(heading)
        ):
            findings.append(at)
    items += _best(text, _FINDINGS, findings, most)
    return items + left_out(
        _ADVICE, [quoting(text, _ADVICE, each[:3]) for each in advice], 2 * most
    )


def policy_outline(text: Text, rank: int) -> list[Item]:
    items = _what_it_is(text)
    cited = {at for item in items for at in item.sentences}
    groups: dict[str, list[int]] = {}
    for at, _ in _under_headings(text):
        words = text.sentences[at].text
        lower = words.casefold()
        kinds = {
            tr("Money"): figures.MONEY.search(lower) or re.search(r"\dp\b", lower),
            tr("Time allowed, and dates"): figures.PERIOD.search(lower)
            or figures.DATE.search(lower),
            tr("Not allowed"): _FORBIDS.search(words),
            tr("Duties and rights"): _OBLIGES.search(words),
        }
        for heading in kinds:
            groups.setdefault(heading, [])
        if at not in cited and (heading := next((h for h, found in kinds.items() if found), "")):
            groups[heading].append(at)
    most = _MOST_UNDER_A_HEADING[rank]
    return items + [item for each in groups.items() for item in _best(text, *each, most)]


def _what_it_is(text: Text) -> list[Item]:
    items, top = [], text.everything[:12]
    if (title := title_of(text)) is not None:
        name = text.sentences[title].text
        authors = ((at, _AUTHOR.match(text.sentences[at].text)) for at in top)
        at, author = next(((at, found) for at, found in authors if found), (title, None))
        if author:
            wording = tr("“{title}”, from {author}.", title=name, author=author["who"].rstrip(". "))
        else:
            wording = f"“{name}”."
        items.append(Item(OVERVIEW, wording, tuple(dict.fromkeys((title, at)))))
    purposes = (at for at in text.everything[:60] if _PURPOSE.search(text.sentences[at].text))
    purpose = next((at for at in purposes if text.sentences[at].shape == "sentence"), None)
    return items if purpose is None else [*items, quoting(text, OVERVIEW, [purpose])]


def _under_headings(text: Text) -> Iterator[tuple[int, str]]:
    """Yields each sentence that could be quoted, with the heading above it."""
    heading = ""
    for at, sentence in enumerate(cancellable(text.sentences)):
        is_bare = sentence.shape == "line" and not re.match(r"[-*•▪◦]", sentence.text)
        is_whole = sentence.shape in ("sentence", "line") and not is_bare
        if is_bare and text.words[at] <= _HEADING_WORDS and not _has_an_amount(sentence.text):
            heading = sentence.text
        elif is_whole and _LEAST_WORDS <= text.words[at] <= _LONGEST_WORDS:
            yield at, heading


def _has_an_amount(words: str) -> bool:
    lower = words.casefold()
    return bool(
        figures.MONEY.search(lower)
        or figures.QUANTITY.search(lower)
        or re.search(r"\s\d{2,3} [a-z]", words)
    )


def _best(text: Text, heading: str, sentences: Iterable[int], most: int) -> list[Item]:
    """Quotes the most central of some sentences, in the text's order."""
    order = ranked(text, list(sentences))
    order.sort(key=lambda at: starts_with_pronoun(text.sentences[at].text))
    order = sorted(order[:most]) + order[most:]
    return left_out(heading, [quoting(text, heading, [at]) for at in order], most)
