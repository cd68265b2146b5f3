"""Tells what kind of document a text is."""

import re

from hearthside.documents.analysis.genres.parties import parties_to
from hearthside.documents.analysis.text import Text, once_for_each_text
from hearthside.documents.cell_values import CELL_SEPARATOR
from hearthside.domain.documents import Genre
from hearthside.domain.locations import Cells, MailMessage, Moment, Rows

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
_BILL = re.compile(
    r"\b(?:(?:tax |sales )?invoice|receipt|bill|credit note|rechnung|quittung|facture|factuur"
    r"|factura|fattura|honoraires)\b",
    re.I,
)
_TOTAL = re.compile(
    r"\b(?:total|totaal|summe|to pay|payable|amount due|balance due|you paid|à payer)", re.I
)
_PRICE = re.compile(r"\d[.,]\d\d(?![\d./])|(?:[$€£¥₹]|\bRs\.?) ?\d")
_LONGEST_BILL, _LONGEST_CAPTION = 1500, 120
# The mean length of a table's cells, with their separators. Longer ones are prose to be read.
_LONGEST_ENTRY = 30


@once_for_each_text
def genre_of(text: Text) -> Genre:
    first = text.document.parts[0].location.innermost
    if isinstance(first, MailMessage):
        return "thread"
    if _is_a_table(text):
        return "table"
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


def is_a_bill(text: Text) -> bool:
    """Tells an invoice or a receipt: short lines, amounts, and its name or a total."""
    if text.total_words > _LONGEST_BILL or genre_of(text) not in ("general", "thread"):
        return False
    lines = [line for part in text.document.parts for line in part.text.split("\n")]
    if _CONTRACT.search(lines[0]):
        return False
    priced = [line for line in lines if _PRICE.search(line)]
    is_named = any(_BILL.search(line) for line in lines if len(line) < _LONGEST_CAPTION)
    return (
        bool(priced)
        and (is_named or any(_TOTAL.search(line) for line in priced))
        and (sum(len(line) < _LONGEST_CAPTION for line in lines) > 0.7 * len(lines))
    )


def _is_a_table(text: Text) -> bool:
    """Tells a spreadsheet of figures or short entries from one of prose, or an invoice in cells."""
    parts = text.document.parts
    own = [each.text for each in parts if isinstance(each.location, Cells | Rows)]
    size = sum(map(len, own))
    if size < 0.8 * sum(len(each.text) for each in parts) or not size:
        return False
    rows = [line.split(CELL_SEPARATOR) for line in own[0].split("\n")[:_TITLE_SENTENCES]]
    if any(
        _BILL.fullmatch(cell.strip()) for row in rows for cell in row if sum(map(bool, row)) < 3
    ):
        return False
    cells = sum(each.count(CELL_SEPARATOR) + each.count("\n") + 1 for each in own)
    return size / cells < _LONGEST_ENTRY and sum(each.count("\n") for each in own) > 1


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
