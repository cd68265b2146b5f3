"""Finds key facts: the decisions, amounts, deadlines and duties that a small model would drop."""

import re
from collections import Counter

from hearthside.common.cancellation import cancellable
from hearthside.documents.analysis import figures
from hearthside.documents.analysis.sentences import Sentence
from hearthside.documents.analysis.stop_words import FILLER_WORDS
from hearthside.documents.analysis.terms import split_words
from hearthside.documents.analysis.text import Text

# Each pattern holds English, then German, French, Spanish, Portuguese, Italian, Dutch, Russian and
# Chinese or Japanese, as far as they differ.
_DECISION = re.compile(
    r"\b(?:decid(?:e[ds]?)|decision|agree[ds]|approv(?:e[ds]|al)|resolved|voted|authori[sz]e[ds]"
    r"|awarded|signed|ratified|adopted|rejected|declined|carried|cancel+ed|postponed|deferred|appointed|allocated"
    r"|earmarked|committed|confirmed|accepted|settled on|chose|ordered|granted|pledged|set aside"
    r"|go-ahead|action(?: item)?:|(?:motion|proposal) (?:was )?(?:carried|passed)"
    r"|beschl[ou]ss|beschließt|genehmig|vereinbart|entschied|bewillig|décid|approuv|convenu|adopté"
    r"|aprob|acord[óao]|aprov|decis[oa]\b|deliber|approvat|besl[ou]|goedgekeurd|решил|утверд)"
    r"|决定|批准|同意|決定|承認|合意"
)
_OBLIGATION = re.compile(
    r"\b(?:(?:must|shall|required to|obliged|obligated|responsible for|liable|undertakes?|may not"
    r"|(?:is|are|has|have) to|agrees? to|entitled to|prohibited|penalty|terminat\w+"
    r"|muss|müssen|verpflichtet|doit|doivent|devra|s'engage|debe|deberá|deve|deverá|dovrà"
    r"|moet|moeten|verplicht|должен|обязан)\b)|必须|应当|应在|须|なければ|ものとする"
)
_PLAN = re.compile(r"\bwill\b|\bwird\b|\bsera\b|将")
_DEADLINE = re.compile(
    r"\b(?:no later than|not later than|deadline|due|within|expir\w+|effective|with effect"
    r"|closes?|at the latest|notice|commenc\w+|renew\w*|starting"
    r"|(?:by|before|until) (?:the end|the \d|\d|next|q\d"
    rf"|{figures.MONTH}|\w+day)\w*|bis|spätestens|frist|fällig|innerhalb|avant le|au plus tard"
    r"|délai|échéance|antes del?|plazo|prazo|até|entro|scadenza|uiterlijk|binnen|срок|не позднее)\b"
    r"|截止|之前|日前|日内|以内|までに|期限"
)
_SUM_OWED = re.compile(
    r"\b(?:total|balance|pay\w*|paid|budget\w*|fees?|rent|price|costs?|salary|deposit|contract"
    r"|invoice|amount|liabilit\w+|capped|charge\w*|worth|fund\w*|grant|beträgt|gesamt\w*|summe|betrag|miete|montant|loyer|importe|totale|totaal|итого)\b"
    r"|合计|总计|合計|预算|予算"
)
_FINAL_SUM = re.compile(
    r"\b(?:total|amount due|balance due|gesamt\w*|totale|totaal|итого)\b|合[计計]"
)
_HEDGE = re.compile(
    r"\b(?:maybe|perhaps|might|would|i think|i guess|suppose|for example|you know|kind of)\b"
)
_BOILERPLATE = re.compile(
    r"intended recipient|received this (?:\S+ )?in error|\bminutes of .* approved"
)
_BINDING = re.compile(r"\b(?:shall|must|may not|muss|verpflichtet|doit|deberá)\b|必须|应当")
_FORMAL_DECISION = re.compile(
    r"\b(?:we|it was|board|committee|council|team|group|members|parties|meeting|management"
    r"|trustees|directors)(?: \w+){0,2}"
    r" (?:decided|agreed|approved|resolved|voted|rejected|declined)\b(?: \S+){3}"
    r"|^\W*(?:decision:|resolved\b|agreed:|action(?: item)?:)|\bmotion\b.*\bcarried\b"
    r"|\bhat beschlossen|\bbeschließt|\ba décidé|\bacordó"
)
_TOTAL_OR_DECISION = re.compile(f"{_FINAL_SUM.pattern}|{_FORMAL_DECISION.pattern}")
# A quick test that spares most sentences the slower patterns.
_HAS_FIGURE = re.compile(
    rf"\d|\b(?:{'|'.join(figures.NUMBER_WORDS)}|{figures.SCALE}|\w+day)\b|[十百千万日]"
)
# "By June 1348" is history, not a deadline.
_HISTORICAL_DATE = re.compile(rf"(?:{figures.MONTH})(?: \d\d?)?,? 1[0-8]\d\d\b")
_FIGURE = re.compile(r"[\d.,]+")

# A sum with a date reaches this weight, as does a duty with either. A bare date does not.
_MIN_WEIGHT = 3.5
_LONGEST_WORDS = 90
# With this share of its sentences saying "shall" or "must", a text is a contract or a rule book.
_BINDING_SHARE = 0.05
# Weighing this many sentences takes about five seconds.
MOST_WEIGHED = 20_000


def key_facts(text: Text, most_weighed: int = MOST_WEIGHED) -> list[int]:
    """Returns the indexes of the sentences that state key facts, the most important first.

    If over `most_weighed` sentences might, as in a ledger, it chooses among a sample of them.
    """
    duties = sum(bool(_BINDING.search(each.text)) for each in cancellable(text.sentences))
    is_formal = not (text.is_transcript or text.is_story)
    is_binding = is_formal and duties > max(1, len(text.sentences) * _BINDING_SHARE)
    weights = {
        at: weight
        for at in cancellable(_candidates(text, most_weighed))
        if (weight := _weight(text.sentences[at], is_binding)) >= _MIN_WEIGHT
    }
    # Rows that differ only in their figures weigh less with each repeat.
    templates = {at: _FIGURE.sub("#", text.sentences[at].text) for at in weights}
    seen: Counter[str] = Counter()
    for at in weights:
        # Of two that weigh the same, the shorter leaves room for more.
        size = len(text.sentences[at].text.split())
        weights[at] -= max(0, size - 30) / 40 + 2 * (size > _LONGEST_WORDS)
        weights[at] -= min(2, 0.2 * seen[templates[at]])
        seen[templates[at]] += 1
    return sorted(weights, key=lambda at: -weights[at])


def tells_of_a_decision(sentence: str) -> bool:
    return bool(_DECISION.search(sentence.casefold()))


def _candidates(text: Text, most: int) -> list[int]:
    """Lists the sentences to weigh. Of too many, totals and formal decisions have first claim."""
    found = [at for at, each in enumerate(cancellable(text.sentences)) if _may_be_a_fact(each)]
    if len(found) <= most:
        return found
    folded = ((at, text.sentences[at].text.casefold()) for at in cancellable(found))
    first = [at for at, words in folded if _TOTAL_OR_DECISION.search(words)]
    first = _evenly(first, most // 2)
    return sorted({*first, *_evenly(found, most - len(first))})


def _evenly(items: list[int], most: int) -> list[int]:
    return items[:: len(items) // most + 1] if len(items) > most else items


def _may_be_a_fact(sentence: Sentence) -> bool:
    words = sentence.text.casefold()
    if sentence.shape not in ("line", "sentence") or words.rstrip("\"”’'").endswith(("?", "？")):
        return False
    return any(pattern.search(words) for pattern in (_HAS_FIGURE, _DECISION, _OBLIGATION))


def _weight(sentence: Sentence, is_binding: bool) -> float:
    """Scores a sentence as a key fact, or returns 0. `is_binding` is true in a contract."""
    words, is_line = sentence.text.casefold(), sentence.shape == "line"
    decision, obligation = bool(_DECISION.search(words)), bool(_OBLIGATION.search(words))
    money, quantity = figures.MONEY.search(words), figures.QUANTITY.search(words)
    date, period = figures.DATE.search(words), figures.PERIOD.search(words)
    weight = 2.5 if decision else 2.0 if obligation else 1.0 if _PLAN.search(words) else 0.0
    weight += 2.5 if money else 1.0 if quantity else 0.0
    weight += 1.5 if date else 0.5 if period else 0.0
    weight += 0.5 * (decision and obligation)
    if (date or period) and _DEADLINE.search(words) and not _HISTORICAL_DATE.search(words):
        weight += 2.0 if date or is_line else 3.0 if is_binding else 1.5
    if (money or quantity) and _SUM_OWED.search(words):
        weight += (1.0 if money else 0.25) + 2.0 * (is_line and bool(_FINAL_SUM.search(words)))
    # A committee's decision counts even with no figure in it; a story character's does not.
    if (decision and _FORMAL_DECISION.search(words)) or (is_binding and _BINDING.search(words)):
        weight = max(_MIN_WEIGHT, weight + 0.5)
    if weight < _MIN_WEIGHT or _BOILERPLATE.search(words):
        return 0
    fillers = sum(word in FILLER_WORDS for word in split_words(words))
    return weight - 0.75 * bool(_HEDGE.search(words)) - 0.5 * min(3, fillers)
