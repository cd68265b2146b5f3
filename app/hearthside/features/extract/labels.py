"""Fills in a field without the model, where the file's own labels or layout give it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from hearthside.documents.analysis.terms import TermExtractor
from hearthside.domain.grids import Cell
from hearthside.features.extract import bills, parties
from hearthside.features.extract.fields import Usual, usual_field
from hearthside.features.extract.paper import Paper
from hearthside.features.extract.task import Entry, Field
from hearthside.features.extract.values import Value

_FINDERS: dict[Usual, Callable[[Paper], Entry]] = {
    "date": bills.date_of,
    "due": bills.due_date_of,
    "total": bills.total_of,
    "owed": bills.owed_of,
    "order": parties.order_of,
    "net": bills.net_of,
    "tax": bills.tax_of,
    "number": parties.number_of,
    "supplier": parties.supplier_of,
    "customer": parties.customer_of,
    "currency": parties.currency_of,
    "email": parties.email_of,
    "phone": parties.phone_of,
}
# In a contract or a report, the name at the top is not the supplier's.
_ONLY_ON_BILLS = ("supplier", "customer")
_TERMS = TermExtractor("English")
_LONGEST_TEXT = 160
_LONGEST_LABEL_WORDS = 5


def labelled_entry(paper: Paper, field: Field) -> Entry | None:
    """Returns None if only the model could find it."""
    usual = usual_field(field)
    if usual and (paper.attachment.is_bill or usual not in _ONLY_ON_BILLS):
        entry = _FINDERS[usual](paper)
        if (
            entry.cell.text
            or paper.attachment.is_bill
            or usual in ("email", "phone", "currency", "tax", "net")
        ):
            return _as_type(entry, field)
    elif usual and (party := parties.party_of(paper, is_supplier=usual == "supplier")):
        return party
    if field.type == "text":
        value = parties.labelled_text(paper, r"\s+".join(map(re.escape, field.name.split())))
        return paper.entry(value) if value and len(value.text) <= _LONGEST_TEXT else None
    values: Sequence[Value] = paper.days if field.type == "date" else paper.amounts
    wanted = set(_TERMS(field.name))
    for each in values:
        words = each.label or each.heading
        if wanted and wanted <= set(_TERMS(words)) and len(words.split()) <= _LONGEST_LABEL_WORDS:
            is_money = field.type == "money"
            if not is_money or getattr(each, "is_money", False):
                return paper.entry(each, is_money=is_money)
    return None


def _as_type(entry: Entry, field: Field) -> Entry:
    return replace(entry, cell=Cell(entry.cell.text)) if field.type == "text" else entry
