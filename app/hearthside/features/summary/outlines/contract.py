"""Outlines a contract or a lease."""

import re
from datetime import timedelta

from dateutil.relativedelta import relativedelta

from hearthside.chat.calculator.dates import first_date_in
from hearthside.common.cancellation import cancellable
from hearthside.common.date_words import day_in_words
from hearthside.common.i18n import tr
from hearthside.documents.analysis import figures
from hearthside.documents.analysis.claims import figures_in
from hearthside.documents.analysis.genres.clauses import Topic, clause_vectors, topics
from hearthside.documents.analysis.genres.genre import title_of
from hearthside.documents.analysis.genres.parties import parties_to
from hearthside.documents.analysis.meaning import MeaningIndex
from hearthside.documents.analysis.text import Text
from hearthside.domain.encoders import Embedder
from hearthside.features.summary.outlines.item import OVERVIEW, Item, listed, quoting

_HEADINGS = {
    "subject": OVERVIEW,
    "term": tr("Term and renewal"),
    "money": tr("Money"),
    "duties": tr("Duties"),
    "ending": tr("How to end it"),
    "liability": tr("Liability"),
}
_DIARY = tr("Dates for the diary")
# The least cosine between a passage and a topic's clause, and how much nearer another topic may be.
_WITH_A_CUE, _BY_MEANING_ALONE = (0.68, 0.04), (0.75, 0.01)
_FIGURES = {"money": [figures.MONEY], "time": [figures.PERIOD, figures.DATE]}
_LEAST_WORDS = 6
_LATENESS_COST = 0.3
# A figure is worth this much cosine, and each word past a readable length costs that much.
_FIGURE_BONUS, _WORD_COST, _READABLE_WORDS = 0.03, 0.0004, 60
_MOST_DATES = 3
_STARTS = re.compile(r"\b(?:commenc|start|begin|effect)\w* (?:on|from)\b|\b(?:months|years) from\b")
_IS_OPEN_ENDED = re.compile(
    r"\b(?:days?|weeks?|months?|years?)\W{0,3}(?:\w+ ){0,3}notice|\bnotice (?:period )?of\b"
    r"|\b(?:within|every|each|minimum|at least|probation\w*)\b"
)
_RENEWS = re.compile(r"\brenew\w*\b.*\bunless\b.*\bnotice\b")


def contract_outline(
    text: Text, rank: int, meaning: MeaningIndex | None, embedder: Embedder | None
) -> list[Item]:
    """Without an index of the text's meaning, it gives only the parties."""
    items = _what_it_is(text)
    if not (meaning and embedder and meaning.passages):
        return items
    clauses = _clauses(meaning, embedder, rank)
    for group, heading in _HEADINGS.items():
        own = [sentences for topic, sentences in clauses if topic.group == group]
        shown = sorted(own)[: 1 if heading == OVERVIEW else None]
        items += [quoting(text, heading, sentences) for sentences in shown]
    term = [at for topic, sentences in clauses if topic.group == "term" for at in sentences]
    cited = {at for item in items for at in item.sentences}
    dated = [at for at in text.everything if at not in cited and _is_for_the_diary(text, at)]
    diary = [quoting(text, _DIARY, [at]) for at in dated[: _MOST_DATES * (rank - 1)]]
    return items + _term_dates(text, term) + diary


def _what_it_is(text: Text) -> list[Item]:
    title, parties = title_of(text), parties_to(text)
    name = "" if title is None else text.sentences[title].text.rstrip(".")
    top = () if title is None else (title,)
    if not parties:
        opening = text.everything[:20]
        said = [
            at
            for at in opening
            if re.search(r"(?i)\b(?:between|zwischen|entre)\b.{20}", text.sentences[at].text)
        ]
        return [quoting(text, OVERVIEW, [at]) for at in (*top, *said[:1])]
    names = listed(
        each.name if each.role.casefold() in each.name.casefold() else f"{each.name} ({each.role})"
        for each in parties
    )
    if name:
        wording = tr("“{title}” is between {parties}.", title=name, parties=names)
    else:
        wording = tr("This is a contract between {parties}.", parties=names)
    return [
        Item(
            OVERVIEW,
            wording.replace("..", "."),
            tuple(dict.fromkeys((*(p.sentence for p in parties), *top))),
        )
    ]


def _clauses(meaning: MeaningIndex, embedder: Embedder, rank: int) -> list[tuple[Topic, list[int]]]:
    """Finds the sentence that states each topic best. Those on the weightiest topics come first."""
    text = meaning.text
    cosines = meaning.vectors @ clause_vectors(embedder).T
    is_english = text.language in ("English", None)
    least, slack = _WITH_A_CUE if is_english else _BY_MEANING_ALONE
    is_near = cosines >= (cosines.max(axis=1, keepdims=True) - slack).clip(min=least)
    found, taken = [], set[int]()
    for column, topic in sorted(enumerate(topics()), key=lambda pair: pair[1].rank):
        if not topic.group or topic.rank > rank:
            continue
        scores = {}
        for row in cancellable(map(int, is_near[:, column].nonzero()[0])):
            at = meaning.passages[row][-1]
            if at not in taken and _may_state(topic, text, at, is_english):
                scores[at] = float(cosines[row, column]) + _form_bonus(text, at, topic)
        # A long summary has room for a second clause on the weightiest topics.
        for at in sorted(scores, key=lambda at: -scores[at])[: 1 + (rank - topic.rank > 1)]:
            taken.add(at)
            found.append((topic, [at]))
    return found


def _may_state(topic: Topic, text: Text, at: int, is_english: bool) -> bool:
    words = text.sentences[at].text.casefold()
    if text.words[at] < _LEAST_WORDS or (is_english and not re.search(topic.cue, words)):
        return False
    return not topic.needs or any(pattern.search(words) for pattern in _FIGURES[topic.needs])


def _form_bonus(text: Text, at: int, topic: Topic) -> float:
    """Favours a short sentence with a figure, and for the contract's subject an early one."""
    words = text.sentences[at].text.casefold()
    has_figure = any(each.search(words) for patterns in _FIGURES.values() for each in patterns)
    bonus = -_WORD_COST * max(0, text.words[at] - _READABLE_WORDS)
    if topic.group == "subject":
        return bonus - _LATENESS_COST * at / len(text.sentences)
    return bonus + _FIGURE_BONUS * has_figure


def _is_for_the_diary(text: Text, at: int) -> bool:
    words = text.sentences[at].text.casefold()
    is_due = re.search(
        rf"\b(?:on|by|before|until|from|than) (?:the )?(?:{figures.DAY_AND_MONTH})", words
    )
    return bool(is_due and re.search(r"\b(?:shall|must|may|will|due)\b", words))


def _term_dates(text: Text, term: list[int]) -> list[Item]:
    """Works out when the term ends and notice is due, where the clauses leave only one reading."""
    for at in term:
        words = text.sentences[at].text.casefold()
        start, lengths = first_date_in(words), _periods_in(words)
        if not (start and _STARTS.search(words) and len(lengths) == 1):
            continue
        if len(figures.DATE.findall(words)) > 1 or _IS_OPEN_ENDED.search(words):
            continue  # It may give the end itself, or its one period may be that of a notice.
        end = start + lengths[0] - timedelta(1)
        wording = tr("{date}: the last day of the first term (worked out).", date=day_in_words(end))
        items = [Item(_DIARY, wording, (at,), is_computed=True)]
        for other in term:
            renewal = text.sentences[other].text.casefold()
            notice = _periods_in(renewal.partition("unless")[2]) if _RENEWS.search(renewal) else []
            if len(notice) == 1 and not re.search("business|working", renewal):
                wording = tr(
                    "Before {date}: give notice, if it is not to renew (worked out).",
                    date=day_in_words(end - notice[0]),
                )
                items.insert(0, Item(_DIARY, wording, (other, at), is_computed=True))
        return items
    return []


def _periods_in(words: str) -> list[relativedelta]:
    found = (re.fullmatch(r"(\d{1,3}) (day|week|month|year)", each) for each in figures_in(words))
    return [relativedelta(**{f"{each[2]}s": int(each[1])}) for each in found if each]  # type: ignore[arg-type]
