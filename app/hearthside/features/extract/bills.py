"""Picks a bill's total, tax and dates by their labels, in six languages, and by its arithmetic."""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from hearthside.common.i18n import tr
from hearthside.features.extract.paper import Paper
from hearthside.features.extract.task import Entry
from hearthside.features.extract.values import Amount, Day


def _any(words: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![^\W\d])(?:{words})")


_TAX = r"vat\b|gst\b|hst\b|tax\b|mwst|ust\b|\w*steuer|tva\b|btw\b|iva\b|value added"
_IS_TAX = _any(_TAX)
# A scan often has one letter of "total" or "incl" wrong.
_TOTAL = _any(r"[tf]ota+l|gesamt|summe|\w*betrag|importe|montant|bedrag")
_WHOLE = _any(
    r"(?:grand|invoice|order|bill|gross) total|total (?:for this|invoice|factur|ttc|amount|credit"
    r"|charges)"
    r"|[tf]otal.{0,12}(?:[il1]n[cg]l?|inc\b|gross|brutto)|round\w*\W+(?:\w )?total"
    r"|total.{0,9}(?:rounded|after)"
    r"|(?:rechnungs|gesamt|end|brutto)betrag|factuurbedrag|ttc\b"
)
_DUE = _any(
    r"(?:amount|balance|total|now|sum) (?:now )?(?:due|payable|to be paid|owing)|to pay|please pay"
    r"|pay this"
    r"|zu zahlen|zahlbetrag|[àa] payer|a pagar|te betalen|da pagare|betaalt u|you paid"
)
_NET = _any(
    r"sub.?tota|zwischensumme|sous.?total|net(?:to)?\b(?! [àa] payer)|\bht\b|base imponible"
    r"|imponibile|exc?l|ex\.? (?:vat|tax)|before (?:vat|tax)|goods total"
)
_NOT_THE_TOTAL = _any(
    r"cash\b|change\b|tender|qty|quantity|items?\b|discount|saving|previous|forward|received|deposit|includes"
    r"|rounding|weight|gegeben|rückgeld|vorige|points|projected|last (?:bill|month)|original"
)
_TENDERED, _CHANGE = (
    _any(r"cash|tender|gegeben|contant|espèces"),
    _any(r"change|rückgeld|wisselgeld|rendu"),
)
_CREDIT_NOTE = re.compile(
    r"^\W*(?:credit (?:note|memo)|gutschrift|avoir|creditnota)\b", re.I | re.M
)

_ISSUED = _any(
    r"(?:invoice|bill|billing|issue|receipt|statement|document|transaction|note|tax) date"
    r"|date of (?:issue|invoice)"
    r"|tax point|issued|rechnungsdatum|belegdatum|factuurdatum|date de factur|émise"
    r"|fecha de (?:exp|emi|fac)"
    r"|(?:factur|factuur|rechnung|invoice).{0,20}\b(?:du|van|vom|dated)\W*$"
)
_DATED = _any(r"date|datum|fecha|data\b|placed")
_DUE_ON = _any(
    r"due\b|(?:pay(?:able)?|settle|check|cheque) (?:by|before)|no later than|by\W*$|zahlbar|fällig"
    r"|échéance|date limite|régler|vencimiento|vence"
    r"|vervaldatum|betaaldatum|betalen voor|scadenza"
)
_OTHER_DAY = _any(
    r"order|deliver|ship|pick.?up|period|from\b|until|valid|expir|next|previous|received|check.?(?:in|out)"
    r"|birth|service|event|invoiced on|original|auftrag|liefer|leistung|anreise|abreise|commande"
    r"|livraison|devis|pedido|albar|\btot\b"
)
_CENT = Decimal("0.011")
_MOST_WEIGHED = 300


def total_of(paper: Paper) -> Entry:
    amounts = _money_in(paper)
    scores = {each: score for each in amounts if (score := _as_total(each))}
    for each in scores:
        # Net and tax that add up to it, or cash less change, confirm it.
        scores[each] += _is_confirmed(each, amounts) + 0.4 * each.is_last_in_line
        scores[each] += 0.2 * min(2, sum(other.number == each.number for other in amounts) - 1)
    if not scores:
        # Where a scan has spoilt the total's line, the subtotal is the nearest thing.
        subtotals = [
            each
            for each in amounts
            if re.search(r"sub.?total", each.label) and each.is_last_in_line
        ]
        is_scan = paper.document.parts[0].location.innermost.is_picture
        doubt = tr("No total could be read, so this is the subtotal.")
        return paper.entry(subtotals[-1], doubt) if subtotals and is_scan else Entry()
    best = max(scores, key=lambda each: (round(scores[each], 1), abs(each.number), each.line))
    rivals = [each for each in scores if each.number != best.number and each.is_last_in_line]
    doubt = ""
    if owed := [each for each in rivals if _DUE.search(each.label) and each.line > best.line]:
        is_rounding = abs(owed[0].number - best.number) < Decimal("0.05")
        left = tr("It says that {amount} is left to pay.", amount=owed[0].text)
        doubt = "" if is_rounding else left
    elif any(scores[best] - scores[each] < 0.5 for each in rivals):
        doubt = tr("Another amount in the file could be the total.")
    if re.search(r"(?<![\d.,])\d{1,3} $", paper.lines[best.line].text[: best.start]) and re.match(
        r"\d{3}\b", best.text
    ):
        doubt = tr("The figure in front of it may be its thousands.")
    return paper.entry(_signed(paper, best), doubt)


def owed_of(paper: Paper) -> Entry:
    """Takes what is left to pay, after any deposit, where a bill says so."""
    labelled = [each for each in _money_in(paper) if _DUE.search(each.label or each.heading)]
    owed = [each for each in labelled if each.is_last_in_line and not _CHANGE.search(each.label)]
    return paper.entry(_signed(paper, owed[-1])) if owed else Entry()


def tax_of(paper: Paper) -> Entry:
    return _tax_within(paper, total_of(paper))


def _tax_within(paper: Paper, whole: Entry) -> Entry:
    total, amounts = abs(Decimal(whole.cell.number or "Infinity")), _money_in(paper)
    taxes = [each for each in amounts if abs(each.number) < total / 3 and _is_tax(each)]
    others = {abs(each.number) for each in amounts}
    fitting = [
        each
        for each in taxes
        if each.number and any(abs(total - abs(each.number) - net) < _CENT for net in others)
    ]
    if best := max(fitting or taxes, key=lambda each: abs(each.number), default=None):
        is_partial = not fitting and len({each.number for each in taxes} - {0}) > 1
        if is_partial and sum({each.number for each in taxes}) != 2 * best.number:
            return paper.entry(
                _signed(paper, best), tr("The file has more than one amount of tax.")
            )
        return paper.entry(_signed(paper, best))
    return Entry()


def net_of(paper: Paper) -> Entry:
    whole = total_of(paper)
    total, tax = (
        abs(Decimal(each.cell.number or 0)) for each in (whole, _tax_within(paper, whole))
    )
    amounts = _money_in(paper)
    labelled = [each for each in amounts if _NET.search(each.label) and each.is_last_in_line]
    fitting = [
        each
        for each in (*labelled, *reversed(amounts))
        if tax and abs(total - tax - abs(each.number)) < _CENT
    ]
    best = next(iter(fitting or labelled[-1:]), None)
    return paper.entry(_signed(paper, best)) if best else Entry()


def date_of(paper: Paper) -> Entry:
    scores = {each: score for each in paper.days if (score := _as_issued(each, paper)) > 0}
    if not scores:
        return Entry()
    best = max(scores, key=lambda each: (scores[each], -each.line))
    has_rival = any(
        scores[each] == scores[best] == 1 and each.readings != best.readings for each in scores
    )
    return paper.entry(
        best, tr("The file has several dates, and labels none as its own.") * has_rival
    )


def due_date_of(paper: Paper) -> Entry:
    due = (each for each in paper.days if _DUE_ON.search(_words_by(each)))
    found = next(
        (each for each in due if not re.search(r"next|\bmot\b|service", _words_by(each))), None
    )
    return paper.entry(found) if found else Entry()


def _money_in(paper: Paper) -> list[Amount]:
    """Lists the amounts of money. A bill in whole numbers has them only by their labels."""
    found = [each for each in paper.amounts if each.is_money]
    found = found or [each for each in paper.amounts if each.is_last_in_line and _as_total(each)]
    return found if len(found) <= _MOST_WEIGHED else found[:50] + found[50 - _MOST_WEIGHED :]


def _as_total(amount: Amount) -> float:
    """Scores how surely an amount's label says that it is the whole bill."""
    is_labelled = re.search(r"[^\W\d]{3}", amount.label) and not _is_only_figures(amount.label)
    words = amount.label if is_labelled else amount.heading
    if not amount.number or (
        _NOT_THE_TOTAL.search(words) and not re.match(r"\W*total amount", words)
    ):
        return 0
    if re.fullmatch(r"\W*gross\W*", words) and is_labelled:
        return 3
    if _NET.search(words) or (
        is_labelled and not amount.is_last_in_line and _NET.search(amount.heading)
    ):
        return 0
    if _WHOLE.search(words):
        return 4
    if _is_tax(amount):
        return 0
    if _DUE.search(words):
        return 3
    # Under a column's heading, "Total" is only a line's.
    return (3 if is_labelled else 1.5) if _TOTAL.search(words) else 0


def _is_only_figures(label: str) -> bool:
    return not re.search(r"[^\W\d]{4}|vat|tax|gst|net|sum|pay|btw|iva|tva|ust", label)


def _is_tax(amount: Amount) -> bool:
    if (
        _WHOLE.search(amount.label)
        or _NET.search(amount.label)
        or re.search(r"\bno vat|\b[il]nc\w*\W+(?:of )?\w+\W*$", amount.label)
    ):
        return False
    in_column = bool(_IS_TAX.search(amount.heading)) and not re.search(
        r"^\W*%|\w%|incl|excl|code", amount.heading
    )
    is_a_sum_row = _TOTAL.search(amount.label) or _is_only_figures(amount.label)
    # "Payroll and VAT return" is a line of work.
    is_named = _IS_TAX.search(amount.label) and not re.search(r"return|advice|disc\b", amount.label)
    return bool(is_named and amount.is_last_in_line) or bool(in_column and is_a_sum_row)


def _is_confirmed(total: Amount, amounts: Sequence[Amount]) -> bool:
    numbers = {each.number for each in amounts}
    taxes = {each.number for each in amounts if each.number and _is_tax(each)}
    paid = [each.number for each in amounts if _TENDERED.search(each.label)]
    change = [each.number for each in amounts if _CHANGE.search(each.label)]
    return any(total.number - tax in numbers for tax in taxes) or any(
        a - b == total.number for a in paid for b in change
    )


def _signed(paper: Paper, amount: Amount) -> Amount:
    """A credit note's amounts come off the others, though it may print them with no sign."""
    is_credit = _CREDIT_NOTE.search("\n".join(each.text for each in paper.lines[:8]))
    return replace(amount, number=-abs(amount.number)) if is_credit else amount


def _as_issued(day: Day, paper: Paper) -> float:
    words, line = _words_by(day), paper.lines[day.line].text
    if _ISSUED.search(words):
        return 4
    is_a_range = re.match(
        r"\s*(?:[-–]|to\b|bis\b|au\b)\s*\w", line[day.start + len(day.text) :]
    ) or re.search(r"(?:\d[./]\d+\W*[-–]|\bto|\bbis|\bau)\s*$", line[: day.start])
    if _DUE_ON.search(words) or is_a_range:
        return 0
    # A till prints the time of the sale beside its date.
    if re.match(r" \d\d?:\d\d", line[day.start + len(day.text) :]) and len(paper.days) == 1:
        return 2
    if _OTHER_DAY.search(words):
        return 0.5 * bool(re.search(r"order date|date of order", words))
    if _DATED.search(day.label):
        return 3
    is_alone = len(line.strip()) - len(day.text) < 25 and "|" not in line
    return 2 if is_alone or (_DATED.search(words) and len(paper.days) < 3) else 1


def _words_by(day: Day) -> str:
    return day.label if re.search(r"[^\W\d]{2}", day.label) else day.heading
