"""Rewrites a file before parsing, where the parsers would run its text together."""

import io
import re
import zipfile
from collections.abc import Callable

from hearthside.documents.readers.embedded import is_picture

# Paragraphs that show where an OpenDocument slide, or its notes, begin.
SLIDE_MARK, NOTES_MARK = "\ue000slide", "\ue000notes"

_WINGDINGS = {b"F0FE": "☒", b"F0FD": "☒", b"F0FC": "✓", b"F0FB": "✗", b"F0A8": "☐", b"F06F": "☐"}
_RTF_TOKEN = re.compile(rb"\\([a-z]+)(-?\d*) ?|\\.|[{}]|[^\\{}]+", re.S)


def repaired_ooxml(data: bytes) -> bytes:
    """Repairs an Office file, and empties its pictures, which the tree would hold byte by byte."""
    return _rewritten(data, lambda name, xml: _word_xml(xml) if name.startswith("word/") else xml)


def repaired_open_document(data: bytes) -> bytes:
    return _rewritten(data, lambda name, xml: _open_xml(xml) if name == "content.xml" else xml)


def repaired_rtf(data: bytes) -> bytes:
    """Drops tracked deletions, and marks raised digits and no-break hyphens."""
    if not re.search(rb"\\(deleted|super|_)", data) or b"\\bin" in data:
        return data
    kept: list[bytes] = []
    states: list[tuple[bool, bool]] = []
    deleted = raised = False
    for token in _RTF_TOKEN.finditer(data):
        text, word, is_on = token[0], token[1], token[2] != b"0"
        if text == b"{":
            states.append((deleted, raised))
        elif text == b"}":
            deleted, raised = states.pop() if states else (False, False)
        elif word in (b"deleted", b"plain"):
            deleted = word == b"deleted" and is_on
        elif word in (b"super", b"nosupersub"):
            raised = word == b"super"
        elif deleted and word in (None, b"u", b"tab") and text != b"\\*":
            # The digits of a \'hh escape come as text, and go with it.
            text = b"{}"
        elif text == b"\\_":
            text = b"{-}"
        elif raised and not word and text.strip()[:1].isdigit() and kept[-1] != b"\\'":
            text, raised = b"{^}" + text, False
        kept.append(text)
    return b"".join(kept)


def _rewritten(data: bytes, change: Callable[[str, bytes], bytes]) -> bytes:
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
        for member in source.infolist():
            name, content = member.filename, b"" if is_picture(member) else source.read(member)
            target.writestr(name, change(name, content) if name.endswith(".xml") else content)
    return copy.getvalue()


def _word_xml(xml: bytes) -> bytes:
    xml = re.sub(rb"<w:ptab\b[^>]*/>", b"<w:tab/>", xml)
    xml = re.sub(
        rb'<w:sym\b(?=[^>]*"Wingdings")[^>]*w:char="(\w+)"[^>]*/>',
        lambda sym: f"<w:t>{_WINGDINGS.get(sym[1].upper(), '•')}</w:t>".encode(),
        xml,
    )
    # An equation's parts, or ½ would read as 12.
    for tag, before, after in ((b"num", b"(", b")/"), (b"den", b"(", b")"), (b"sup", b"^(", b")")):
        run = b"<m:r><m:t>%s</m:t></m:r>"
        xml = xml.replace(b"<m:%s>" % tag, b"<m:%s>" % tag + run % before)
        xml = xml.replace(b"</m:%s>" % tag, run % after + b"</m:%s>" % tag)
    # A row that starts some columns in.
    return re.sub(
        rb'<w:gridBefore w:val="(\d\d?)"/>(.*?</w:trPr>)',
        lambda row: row[2] + b"<w:tc><w:p/></w:tc>" * int(row[1]),
        xml,
        flags=re.S,
    )


def _open_xml(xml: bytes) -> bytes:
    raised = rb'style:name="([^"]+)"[^>]*><style:text-properties[^>]*text-position="(?:super|[1-9])'
    for style in re.findall(raised, xml):
        span = b'<text:span text:style-name="%s">' % re.escape(style)
        xml = re.sub(b"(%s)(?=[0-9])" % span, rb"\1^", xml)
    xml = re.sub(
        rb"<office:annotation(?: [^>]*)?>.*?</office:annotation>", _comment, xml, flags=re.S
    )
    xml = re.sub(rb"<text:page-number>[^<]*</text:page-number>", b"", xml)
    for tag, mark in ((b"draw:page", SLIDE_MARK), (b"presentation:notes", NOTES_MARK)):
        box = f"<draw:frame><draw:text-box><text:p>{mark}</text:p></draw:text-box></draw:frame>"
        xml = re.sub(b"(<%s(?: [^>]*)?(?<!/)>)" % tag, rb"\1" + box.encode(), xml)
    return xml


def _comment(annotation: re.Match[bytes]) -> bytes:
    paragraphs = re.findall(rb"<text:p(?: [^>]*)?>(.*?)</text:p>", annotation[0], re.S)
    return b" [comment: %s] " % re.sub(rb"<[^>]*>", b"", b" ".join(paragraphs))
