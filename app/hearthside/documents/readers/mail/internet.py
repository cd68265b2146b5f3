"""Reads emails and mailboxes in the Internet's format, and their attachments like any file."""

import codecs
import re
from collections.abc import Iterator
from datetime import datetime
from email import message_from_bytes, policy
from email.errors import CloseBoundaryNotFoundDefect
from email.header import decode_header, make_header
from email.headerregistry import HeaderRegistry
from email.message import EmailMessage
from email.utils import collapse_rfc2231_value, parsedate_to_datetime
from functools import lru_cache
from itertools import pairwise
from typing import cast

from hearthside.common.i18n import tr
from hearthside.documents.document import Finding, Unread
from hearthside.documents.encoding import decode
from hearthside.documents.readers.mail.letters import Email, html_lines, plain_lines
from hearthside.documents.readers.mail.threads import read_emails
from hearthside.documents.source_file import SourceFile
from hearthside.domain.locations import MailMessage, Region

_HEADERS = ("From", "To", "Cc", "Bcc", "Date", "Subject")
# As Outlook, Thunderbird and Gmail's export mark one.
_DRAFT_MARKS = {"X-Unsent": "1", "X-Mozilla-Draft-Info": ".", "X-Gmail-Labels": "(^|,)Drafts?(,|$)"}
_ENCODING = "Content-Transfer-Encoding"
_EMAILS = ("message/rfc822", "message/global")
_CALENDARS = ("text/calendar", "application/ics")
# Not content: a signature that only a mail program can check.
_SIGNATURES = (
    "application/pkcs7-signature",
    "application/x-pkcs7-signature",
    "application/pgp-signature",
)
_SEALED = ("application/pkcs7-mime", "application/x-pkcs7-mime", "multipart/encrypted")
_BODY_IS_NOT_TEXT = Unread(MailMessage(), tr("Some of it is not text."))
SEALED = Unread(
    MailMessage(),
    tr("It is encrypted or sealed. Open it in your mail program, and save it as a PDF."),
)
# Some programs do not escape "From " in a body, so the line must have a time and headers after it.
_ENVELOPE = re.compile(rb"^From (?:[^\n]{0,200}\d:\d\d[^\n]{0,40}|-? ?\r?)\n(?=[!-9;-~]+:)", re.M)
_ESCAPE = re.compile(rb"^>(?=>*From )", re.M)


class _Headers(HeaderRegistry):
    """Remembers parsed headers, which the library would parse again at each use."""

    __call__ = lru_cache(maxsize=256)(HeaderRegistry.__call__)


_POLICY = policy.default.clone(header_factory=_Headers())


def read_eml(file: SourceFile) -> Iterator[Finding]:
    return read_emails(_parsed(data, file) for data in _messages(file.data))


def _messages(data: bytes) -> Iterator[bytes]:
    data = data.removeprefix(codecs.BOM_UTF8)
    if not data.startswith(b"From "):
        yield data
        return
    starts = sorted({0, *(found.start() for found in _ENVELOPE.finditer(data))})
    for start, end in pairwise([*starts, len(data)]):
        yield _ESCAPE.sub(b"", data[start:end])


def _parsed(data: bytes, file: SourceFile) -> Email:
    try:
        return parse_email(data, file)
    except Exception:  # The parser raises anything at a damaged message, and others may follow.
        return Email({}, remarks=[Unread(MailMessage(), tr("It is damaged."))])


def parse_email(data: bytes, file: SourceFile) -> Email:
    message = message_from_bytes(data, policy=_POLICY)
    headers, sent = {name: header(message, name) for name in _HEADERS}, stated_time(message)
    if any(re.search(value, _raw(message, name)) for name, value in _DRAFT_MARKS.items()):
        headers["Draft"] = "not sent"
    email = Email(headers, sent.isoformat() if sent else "")
    calendars = set()
    for part in _leaves(message):
        kind, name = part.get_content_type(), part.get_filename()
        if encoding := part[_ENCODING]:
            # With a space after it, the parser would hand base64 over as if it were the text.
            part.replace_header(_ENCODING, encoding.strip().lower())
        if kind in _SEALED:
            email.remarks.append(SEALED)
            continue
        is_enclosed = part.get_content_maintype() == "message"
        content = _enclosed(part) if is_enclosed else cast(bytes, part.get_payload(decode=True))
        if kind in ("text/plain", "text/html") and not (name or part.is_attachment()):
            _add_body(email, part, content)
            continue
        if kind in _SIGNATURES:
            continue
        if kind in _CALENDARS:
            if decoded := decode(content, part.get_content_charset()):
                content = decoded.text.strip().encode()
            if content in calendars:
                continue  # Google sends an invitation twice.
            calendars.add(content)
        is_in_text = kind.startswith("image/") and not part.is_attachment()
        email.attach(name or _usual_name(part), content, file, is_in_text)
    if any(
        isinstance(d, CloseBoundaryNotFoundDefect) for part in message.walk() for d in part.defects
    ):
        email.remarks.append(Unread(Region("the end"), tr("The file is cut short.")))
    return email


def header(message: EmailMessage, name: str) -> str:
    try:
        return str(message[name] or "")
    except Exception:  # The strict parser raises anything at a malformed address.
        return str(make_header(decode_header(_raw(message, name))))


def _raw(message: EmailMessage, name: str) -> str:
    return next((value for key, value in message.raw_items() if key.lower() == name.lower()), "")


def stated_time(message: EmailMessage) -> datetime | None:
    try:
        return parsedate_to_datetime(_raw(message, "Date"))
    except (ValueError, OverflowError):
        return None


def _usual_name(part: EmailMessage) -> str:
    kind, subtype = part.get_content_type(), part.get_content_subtype()
    if part.get_content_maintype() == "message":
        return "message.eml" if kind in _EMAILS else f"{subtype}.txt"
    return "invitation.ics" if kind in _CALENDARS else f"unnamed.{subtype}"


def _add_body(email: Email, part: EmailMessage, content: bytes) -> None:
    if not content.strip():
        return
    text, findings = decode(content, part.get_content_charset()) or ("", [_BODY_IS_NOT_TEXT])
    email.remarks += findings
    if part.get_content_type() == "text/html":
        email.add_html(text)
    else:
        form, spaces = (collapse_rfc2231_value(part.get_param(n, "")) for n in ("format", "delsp"))
        email.body += plain_lines(text, form.lower() == "flowed", spaces.lower() == "yes")


def _enclosed(part: EmailMessage) -> bytes:
    """Returns the content of a "message/…" part, which the parser has taken for emails."""
    blocks = cast(list[EmailMessage], part.get_payload())
    # The standard forbids encoding such a part, but mail programs do, also for Outlook's files.
    if part[_ENCODING] == "base64" and not blocks[0].keys():
        blocks[0][_ENCODING] = "base64"
        return cast(bytes, blocks[0].get_payload(decode=True))
    return b"".join(block.as_bytes() for block in blocks)


def _leaves(part: EmailMessage) -> Iterator[EmailMessage]:
    """Yields every part with content, and only one of a set of alternatives."""
    is_container = part.get_content_maintype() == "multipart" and part.is_multipart()
    if not is_container or part.get_content_type() in _SEALED:
        yield part
        return
    children = [child for child in part.iter_parts() if isinstance(child, EmailMessage)]
    if part.get_content_subtype() == "alternative":
        # The richest: the plain one may only say "view this in a browser", and loses tables.
        bodies = [c for c in children if c.get_content_type() not in _CALENDARS]
        best = next((each for each in reversed(bodies) if _has_words(each)), None)
        # A page with no words may hold a picture that says it all.
        children = [
            each
            for each in children
            if best in (None, each)
            or each not in bodies
            or (each.is_multipart() and not _has_words(each))
        ]
    for child in children:
        yield from _leaves(child)


def _has_words(part: EmailMessage) -> bool:
    if part.get_content_maintype() == "text" and part.get_content_subtype() not in (
        "plain",
        "html",
    ):
        return False  # Such as the short version for a watch.
    page = part.get_body(("html",))
    content = page.get_payload(decode=True) if page else None
    return not isinstance(content, bytes) or bool(html_lines(content.decode("latin-1")))
