"""Picks who a bill is from and to, its number, and a document's contact details."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from hearthside.common.i18n import tr
from hearthside.documents.money import CURRENCY
from hearthside.features.extract.paper import Paper
from hearthside.features.extract.task import Entry
from hearthside.features.extract.values import DATE, Value, labels_of

_FORM = (
    r"Ltd\.?|Limited|LLP|LLC|PLC|plc|Inc\.?|Corp\.?|Co\.|GmbH|AG|KG|SARL|SAS|S\.L\.|S\.A\.|B\.V\."
    r"|N\.V\.|Pty|S\.r\.l\.|Sdn\.? Bhd\.?|SDN\.? BHD\.?|BHD"
)
_COMPANY = re.compile(
    rf"[A-ZÀ-Þ][\w&'’.-]*(?:,? (?:[A-ZÀ-Þ(][\w&'’.)-]*|&|and|de|du|van))*?,? (?:{_FORM})(?![\w])"
)
_FROM = (
    r"from|supplier|vendor|seller|sold by|issued by|remit to|datos del emisor|lieferant|fournisseur"
)
_TO = (
    r"(?:bill(?:ed)?|invoice|sold|credit|charge)(?: \w+){0,2} to(?: address)?|billing address"
    r"|customer(?: name)?|client|to|for|attn"
    r"|guest name|sres|datos del cliente|cliente|à l.attention de|facturer à|kunde|rechnung an"
    r"|factuur aan"
)
_TITLE = re.compile(
    r"\b(?:(?:original|tax|sales|service|retail|vat|payment|freight|cash|simplified) )*"
    r"(?:invoices?|receipt|bill|credit note|statement|rechnung|facture|factuur|factura|quote"
    r"|welcome to)\b",
    re.I,
)
_NOT_A_NAME = re.compile(
    r"\d{2}|^\W*\d|[@:\[]|www\.|\b(?:page|date|number|road|street|lane|avenue|thank|dear|description|amount|qty|total)\b",
    re.I,
)
_REFERENCE = (
    r"(?P<value>(?:(?-i:[A-Z]{2,3}) (?=\d{3}))?(?=[\w/-]*\d)[A-Za-z0-9][\w/-]*(?<=\w))(?![.,]\d)"
)
_NUMBER_SIGN = r"(?:numbers?|no|nr|num|nº|n°|núm|nummer|ref(?:erence)?|id|#)"
_NUMBERED = [
    rf"(?:credit note|invo[il]ce|inv\.?|factur[ae]|factuur|rechnungs?)[ -]?{_NUMBER_SIGN}"
    r"|n[º°o]\.? de factur[ae]",
    rf"(?:bill|receipt|document|doc|beleg|bon|honoraires|honorarios)[ -]?{_NUMBER_SIGN}",
    r"invoice|receipt|credit note|rechnung|factur[ae]|factuur|bon|(?<=\| )number(?=:)|^number(?=:)",
]
_ORDERED = [
    rf"(?:p\.?o\.?|(?:purchase |your )?order)[ -]?{_NUMBER_SIGN}|purchase order|your order",
    r"p\.?o\.?(?![\d-])|order",
]
_EMAIL = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+")
_PHONE = re.compile(
    r"(?<![\w/.-])(?:\+\d{1,3}[ -]?|\(\d{3,5}\) ?|0\d|\d{3}-(?=\d{3}-))[\d ()-]{6,14}\d(?![\w/])"
)
_SOMEONE_ELSE = re.compile(r"\b(?:referees?|references?|recruitment|fax)\b", re.I)
_SUPPLIER_ROLE = "Supplier|(?:Service )?Provider|Contractor|Vendor|Seller|Consultant|Auftragnehmer"
_CUSTOMER_ROLE = "Customer|Client|Buyer|Purchaser|Auftraggeber"
_TOP_LINES = 8


def supplier_of(paper: Paper) -> Entry:
    """Takes a labelled name, else the letterhead's, else a company that is not the customer."""
    customer = next(_labelled(paper, _TO), None)
    named = next((each for each in _labelled(paper, _FROM) if "remit" not in each.label), None)
    companies = [
        Value(number, found.start(), found[0])
        for number, line in enumerate(paper.lines)
        for found in _COMPANY.finditer(line.text)
        if not (customer and found[0].casefold() in customer.text.casefold())
    ]
    head = next(
        (each for each in _names(paper) if not customer or each.line != customer.line), None
    )
    if named:
        return paper.entry(named)
    is_scan = paper.document.parts[0].location.innermost.is_picture
    if is_scan and companies and companies[0].line < _TOP_LINES:
        return paper.entry(companies[0])
    if head and head.line < 2:
        first = head.text.split()[0].casefold()
        fuller = (each for each in companies if each.text.casefold().startswith(first))
        best = next(fuller, head)
        if best is head and len(head.text.split()) == 1:
            return paper.entry(head, tr("This may be only part of the name."))
        # Where a firm's name is in its logo, the customer comes first, and the firm at the foot.
        foot = [
            each
            for each in companies
            if each.line >= len(paper.lines) - 3 and each.text != best.text
        ]
        if (
            foot
            and best is not head
            and all(first not in each.text.casefold() for each in paper.lines[head.line + 1 :])
        ):
            return paper.entry(foot[0], tr("The file names another company at its top."))
        return paper.entry(best)
    guess = next(iter(companies), head)
    return (
        paper.entry(guess, tr("The file does not say plainly who it is from."))
        if guess
        else Entry()
    )


def customer_of(paper: Paper) -> Entry:
    if named := next(_labelled(paper, _TO), None):
        return paper.entry(named)
    supplier = supplier_of(paper).cell.text.casefold().split()[:1]
    for number, line in enumerate(paper.lines[: 2 * _TOP_LINES]):
        is_a_person = re.match(r"(?:Mrs?|Ms|Miss|Dr)\.? [A-Z]", line.text)
        if (
            is_a_person
            and paper.lines[number + 1 :]
            and not re.search(r"\d", paper.lines[number + 1].text)
        ):
            # Under the addressee's name comes their firm's.
            return paper.entry(
                Value(number + 1, 0, paper.lines[number + 1].text),
                tr("The file does not say plainly who it is to."),
            )
        if (is_a_person or _COMPANY.fullmatch(line.text.strip())) and line.text.casefold().split()[
            :1
        ] != supplier:
            return paper.entry(Value(number, 0, line.text))
    return Entry()


def party_of(paper: Paper, is_supplier: bool) -> Entry | None:
    """Finds a contract's party by the role in brackets after its name."""
    role = _SUPPLIER_ROLE if is_supplier else _CUSTOMER_ROLE
    # An address may stand between them, and a company number in brackets.
    gap = r"[^()]{0,160}(?:\([^()]*\d[^()]*\)[^()]{0,160})?"
    pattern = re.compile(rf"({_COMPANY.pattern}){gap}\((?:the )?\W?(?:{role})\W?\)")
    for number, line in enumerate(paper.lines[: 5 * _TOP_LINES]):
        if found := pattern.search(line.text):
            return paper.entry(Value(number, found.start(1), found[1]))
    return None


def number_of(paper: Paper) -> Entry:
    return _reference(paper, _NUMBERED)


def order_of(paper: Paper) -> Entry:
    return _reference(paper, _ORDERED)


def _reference(paper: Paper, labels: Sequence[str]) -> Entry:
    """Finds a reference beside or under a label. The last label is a bare word, such as a title."""
    for label in labels:
        beside = re.compile(
            rf"(?<![^\W\d])(?<!original )(?:{label})(?![^\W\d])[\s.:#|]*{_REFERENCE}", re.I
        )
        for number, line in enumerate(paper.lines):
            for found in beside.finditer(line.text):
                if not DATE.match(line.text, found.start("value")):
                    return paper.entry(Value(number, found.start("value"), found["value"]))
            for start, cell in line.cells():
                heading = labels_of(paper.lines, number, 0, start)[1].strip(" .:")
                is_a_reference = re.fullmatch(_REFERENCE, cell.strip()) and not DATE.search(cell)
                is_labelled = label != labels[-1] or line.cells()[1:]
                if is_a_reference and is_labelled and re.fullmatch(label, heading):
                    return paper.entry(Value(number, start, cell))
    return Entry()


def currency_of(paper: Paper) -> Entry:
    found = _first(paper, re.compile(CURRENCY))
    return paper.entry(found) if found and paper.currency else Entry()


def email_of(paper: Paper) -> Entry:
    return _contact(paper, _EMAIL)


def phone_of(paper: Paper) -> Entry:
    return _contact(paper, _PHONE)


def labelled_text(paper: Paper, label: str) -> Value | None:
    """Finds what follows a label and its colon, or stands in the next cell."""
    return next(_after_label(paper, label, or_below=False), None)


def _contact(paper: Paper, pattern: re.Pattern[str]) -> Entry:
    own = [
        Value(number, found.start(), found[0])
        for number, line in enumerate(paper.lines)
        for found in pattern.finditer(line.text)
        if not _SOMEONE_ELSE.search(
            f"{paper.lines[number - 1].text[:12] * bool(number)} {line.text[: found.end()]}"
        )
        if not DATE.search(found[0])
        and not re.search(
            r"VAT|IBAN|[Aa]ccount|Reg|Licen", line.text[max(0, found.start() - 20) : found.start()]
        )
    ]
    has_several = len({each.text for each in own}) > 1
    return paper.entry(own[0], tr("The file has several.") * has_several) if own else Entry()


def _first(paper: Paper, pattern: re.Pattern[str]) -> Value | None:
    matches = ((number, pattern.search(line.text)) for number, line in enumerate(paper.lines))
    return next(
        (Value(number, found.start(), found[0]) for number, found in matches if found), None
    )


def _labelled(paper: Paper, label: str) -> Iterator[Value]:
    for value in _after_label(paper, label, or_below=True):
        if name := _name_in(value):
            yield name


def _after_label(paper: Paper, label: str, or_below: bool) -> Iterator[Value]:
    pattern = re.compile(rf"\W*(?:{label})\.?\s*(?::\s*(.*)|$)", re.I)
    for number, line in enumerate(paper.lines):
        cells = line.cells()
        for at, (start, cell) in enumerate(cells):
            if not (found := pattern.match(cell)):
                continue
            if found[1]:
                yield Value(number, start + found.start(1), found[1], cell.casefold())
            elif (
                cells[at + 1 :]
                and cells[at + 1][1].strip()
                and (
                    ":" in cell
                    or not or_below
                    or (
                        len(cells) == 2
                        and not re.fullmatch(rf"(?i)(?:{_TO}|{_FROM}|ship to)\W*", cells[-1][1])
                    )
                )
            ):
                yield Value(number, *cells[at + 1], cell.casefold())
            elif (
                or_below
                and number + 1 < len(paper.lines)
                and at < len(below := paper.lines[number + 1].cells())
            ):
                yield Value(number + 1, *below[at], cell.casefold())


def _names(paper: Paper) -> Iterator[Value]:
    """Yields the lines at the top that may be a firm's name."""
    for number, line in enumerate(islice(paper.lines, _TOP_LINES)):
        for start, cell in line.cells() if len(line.cells()) < 3 or not number else ():
            untitled = _TITLE.sub(lambda found: " " * len(found[0]), cell)
            is_a_label = re.fullmatch(rf"(?i)\W*(?:{_TO}|{_FROM})\W*", cell)
            if not is_a_label and (name := _name_in(Value(number, start, untitled))):
                yield name


def _name_in(value: Value) -> Value | None:
    """Cuts a name from the address, or the mail address, that follows it."""
    text = re.sub(r"^\W*(?:ATTN:)?\W*", lambda found: " " * len(found[0]), value.text)
    start = len(text) - len(text.lstrip())
    company = _COMPANY.match(text, start)
    name = company[0] if company else re.split(r",| [-–·|<] ?| {2}", text[start:])[0].strip(" *")
    # A note in lower case, such as a name written on a receipt, is no letterhead.
    is_a_note = (name.islower() and " " in name) or "unreadable]" in name
    is_a_name = (
        re.search(r"[^\W\d]{3}", name)
        and len(name) < 60
        and not is_a_note
        and (company or not _NOT_A_NAME.search(name))
    )
    return Value(value.line, value.start + start, name, value.label) if is_a_name else None
