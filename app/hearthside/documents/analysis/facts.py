"""Finding the decisions, amounts, deadlines and obligations that a small model would drop."""

import re
from collections import Counter

from hearthside.documents.analysis import figures
from hearthside.documents.analysis.language import HESITATIONS
from hearthside.documents.analysis.terms import words_of
from hearthside.documents.analysis.text import Text

# Each holds English, then German, French, Spanish, Portuguese, Italian, Dutch, Russian and
# Chinese or Japanese, as far as they differ.
_DECISION = re.compile(
    r"\b(?:decid(?:e[ds]?)|decision|agree[ds]|approv(?:e[ds]|al)|resolved|voted|authori[sz]e[ds]"
    r"|awarded|signed|ratified|adopted|rejected|cancel+ed|postponed|deferred|appointed|allocated"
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
    r"|moet|moeten|verplicht|должен|обязан)\b)|必须|应当|须|なければ|ものとする"
)
_PLAN = re.compile(r"\bwill\b|\bwird\b|\bsera\b|将")
_DEADLINE = re.compile(
    r"\b(?:no later than|not later than|deadline|due|within|expir\w+|effective|with effect"
    r"|notice|commenc\w+|renew\w*|starting|(?:by|before|until) (?:the end|the \d|\d|next|q\d"
    rf"|{figures.MONTH}|\w+day)\w*|bis|spätestens|frist|fällig|innerhalb|avant le|au plus tard"
    r"|délai|échéance|antes del?|plazo|prazo|até|entro|scadenza|uiterlijk|binnen|срок|не позднее)\b"
    r"|截止|之前|日前|以内|までに|期限"
)
_SUM_OWED = re.compile(
    r"\b(?:total|balance|pay\w*|paid|budget\w*|fees?|rent|price|costs?|salary|deposit|contract"
    r"|invoice|gesamt\w*|summe|betrag|miete|montant|loyer|importe|totale|totaal|итого)\b"
    r"|合计|总计|合計|预算|予算"
)
_FINAL_SUM = re.compile(
    r"\b(?:total|amount due|balance due|gesamt\w*|totale|totaal|итого)\b|合[计計]"
)
_DOUBT = re.compile(r"\b(?:maybe|perhaps|might|would|i think|i guess|suppose|for example)\b")
# A first look, which lets most sentences skip the rest.
_HAS_FIGURE = re.compile(rf"\d|\b(?:{'|'.join(figures.NUMBER_WORDS)}|{figures.SCALE}|\w+day)\b")
# "By June 1348" is history, not a deadline.
_LONG_AGO = re.compile(rf"(?:{figures.MONTH})(?: \d\d?)?,? 1[0-8]\d\d\b")
_FIGURE = re.compile(r"[\d.,]+")

# A sum with a date, or a duty with either, is enough. A bare date or a bare "must" is not.
_ENOUGH = 3.5
_LONGEST_WORDS = 90


def key_facts(text: Text) -> list[int]:
    """The sentences that qualify, the weightiest first."""
    weights = {at: weight for at in text.everything if (weight := _weight(text, at)) >= _ENOUGH}
    # One of a hundred rows that differ only in their figures is not news.
    kinds = {at: _FIGURE.sub("#", text.sentences[at].text) for at in weights}
    seen: Counter[str] = Counter()
    for at in weights:
        weights[at] -= min(2, 0.2 * seen[kinds[at]])
        seen[kinds[at]] += 1
    return sorted(weights, key=lambda at: -weights[at])


def _weight(text: Text, at: int) -> float:
    sentence = text.sentences[at]
    words = sentence.text.casefold()
    if sentence.shape not in ("sentence", "line") or words.rstrip("\"”’'").endswith(("?", "？")):
        return 0
    decision, obligation = bool(_DECISION.search(words)), bool(_OBLIGATION.search(words))
    if not (decision or obligation or _HAS_FIGURE.search(words)):
        return 0
    money, quantity = figures.MONEY.search(words), figures.QUANTITY.search(words)
    date, period = figures.DATE.search(words), figures.PERIOD.search(words)
    weight = 2.5 if decision else 2.0 if obligation else 1.0 if _PLAN.search(words) else 0.0
    weight += 2.5 if money else 1.0 if quantity else 0.0
    weight += 1.5 if date else 0.5 if period else 0.0
    weight += 0.5 * (decision and obligation)
    if (date or period) and _DEADLINE.search(words) and not _LONG_AGO.search(words):
        weight += 2.0 if date or sentence.shape == "line" else 1.5
    if money or quantity:
        weight += 0.5 * bool(_SUM_OWED.search(words))
        weight += 2.0 * (sentence.shape == "line" and bool(_FINAL_SUM.search(words)))
    elif decision and _is_minuted(words):
        weight += 1.0
    if weight < _ENOUGH:
        return weight
    weight -= 0.75 * bool(_DOUBT.search(words))
    weight -= 0.5 * min(3, sum(word in HESITATIONS for word in words_of(words)))
    # Of two that weigh the same, the shorter leaves room for more.
    size = len(words.split())
    return weight - max(0, size - 30) / 40 - 2 * (size > _LONGEST_WORDS)


_MINUTED = re.compile(
    r"\b(?:we|it was|board|committee|council|team|group|members|parties|meeting|management)"
    r"(?: \w+){0,2} (?:decided|agreed|approved|resolved|voted|rejected)\b(?: \S+){4}"
    r"|^\W*(?:decision|resolved|agreed|action(?: item)?):"
)


def _is_minuted(words: str) -> bool:
    """A body's decision counts even with no figure in it; a character's in a story does not."""
    return bool(_MINUTED.search(words))
