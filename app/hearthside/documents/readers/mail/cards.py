"""Reads vCard files, of versions 2.1 to 4: each contact is a part."""

import quopri
import re
from collections.abc import Iterator

from hearthside.documents.encoding import decode
from hearthside.documents.outline import part_of, section_under
from hearthside.documents.source_file import SourceFile
from hearthside.domain.parts import Part

_LABELS = {
    "FN": "Contact",
    "N": "Name",
    "NICKNAME": "Nickname",
    "ORG": "Company",
    "ROLE": "Role",
    "TITLE": "Job title",
    "TEL": "Phone",
    "EMAIL": "Email",
    "ADR": "Address",
    "URL": "Web page",
    "BDAY": "Birthday",
    "ANNIVERSARY": "Anniversary",
    "IMPP": "Chat",
    "LABEL": "Address",
    "CATEGORIES": "Categories",
    "NOTE": "Notes",
}
_USES = {"work": "work", "home": "home", "cell": "mobile", "fax": "fax", "pager": "pager"}
# A line goes on after a break and a space, or in quoted-printable after "=" and a break.
_PROPERTY = re.compile(
    r'^(?:[\w-]+\.)?([\w-]++)((?:[^:"\n]|"[^"\n]*")*+):((?:=\n(?![A-Z-]{3,}[:;])|.)*)', re.M
)


def read_cards(file: SourceFile) -> Iterator[Part]:
    for card in re.split(r"(?im)^BEGIN:VCARD", re.sub(r"\n[ \t]", "", file.text))[1:]:
        fields = [(n.upper(), given.lower(), value) for n, given, value in _PROPERTY.findall(card)]
        names = {name for name, *_ in fields}
        lines, title = [], ""
        for name, given, value in fields:
            is_repeat = (name == "N" and "FN" in names) or (name == "LABEL" and "ADR" in names)
            if name in _LABELS and not is_repeat and (text := _value(name, given, value)):
                uses = ", ".join(_USES[w] for w in re.findall(r"\w+", given) if w in _USES)
                lines.append(f"{_LABELS[name]}{f' ({uses})' if uses else ''}: {text}")
                title = text if name in ("FN", "N") else title
        yield part_of(section_under(title or "contact"), lines)


def _value(name: str, parameters: str, value: str) -> str:
    if "quoted-printable" in parameters:
        charset = re.search(r"charset=([\w-]+)", parameters)
        decoded = decode(quopri.decodestring(value.encode()), charset[1] if charset else "cp1252")
        value = decoded.text if decoded else value
    pieces = re.split(r"(?<!\\);", value) if name in ("N", "ADR", "ORG") else [value]
    if name == "N":  # It is stored as family, given, middle, prefix and suffix.
        pieces = [" ".join(filter(None, pieces[3:4] + pieces[1:3] + pieces[:1] + pieces[4:]))]
    text = ", ".join(filter(None, map(str.strip, pieces))).removeprefix("tel:")
    if name in ("BDAY", "ANNIVERSARY"):
        text = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", text)
        if "omit-year" in parameters:  # Apple stores the year 1604 for none.
            text = f"-{text[4:]}"
    return re.sub(r"\\([nN,;:\\])", lambda found: "\n" if found[1] in "nN" else found[1], text)
