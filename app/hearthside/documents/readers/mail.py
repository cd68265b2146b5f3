"""Reads an email, and its attachments like any other file."""

import codecs
import email
import email.policy
from collections.abc import Iterator, Mapping
from email.errors import CloseBoundaryNotFoundDefect
from email.message import EmailMessage
from functools import partial
from typing import cast

from hearthside.documents.document import Finding, Unread
from hearthside.documents.encoding import decode
from hearthside.documents.outline import text_of
from hearthside.documents.readers.embedded import SMALLEST_PICTURE_BYTES
from hearthside.documents.readers.html import html_blocks
from hearthside.documents.readers.inner_files import inner_file
from hearthside.documents.source_file import SourceFile
from hearthside.domain.locations import MailAttachment, MailMessage, Region
from hearthside.domain.parts import Part

_HEADERS = ("From", "To", "Cc", "Date", "Subject")
_ENCODING = "Content-Transfer-Encoding"
_EMAILS = ("message/rfc822", "message/global")
# Not content: a signature that only a mail program can check.
_SIGNATURES = (
    "application/pkcs7-signature",
    "application/x-pkcs7-signature",
    "application/pgp-signature",
)
_BODY_IS_NOT_TEXT = Unread(MailMessage(), "Some of it is not text.")


def read_eml(file: SourceFile) -> Iterator[Finding]:
    message = email.message_from_bytes(
        file.data.removeprefix(codecs.BOM_UTF8), policy=email.policy.default
    )
    bodies, attachments = [], []
    for part in _leaves(message):
        kind, name = part.get_content_type(), part.get_filename()
        if encoding := part[_ENCODING]:
            # With a space after it, the parser would hand base64 over as if it were the text.
            part.replace_header(_ENCODING, encoding.strip().lower())
        if part.get_content_maintype() == "message":
            usual = "message.eml" if kind in _EMAILS else f"{part.get_content_subtype()}.txt"
            attachments.append((name or usual, _enclosed(part)))
            continue
        content = part.get_payload(decode=True)
        assert isinstance(content, bytes)
        if kind in ("text/plain", "text/html") and not (name or part.is_attachment()):
            text, findings = decode(content, part.get_content_charset()) or (
                "",
                [_BODY_IS_NOT_TEXT],
            )
            yield from findings
            bodies.append(from_html(text) if kind == "text/html" else text)
        elif (
            kind.startswith("image/")
            and not part.is_attachment()
            and len(content) < SMALLEST_PICTURE_BYTES
        ):
            continue  # A logo in the sender's signature.
        elif kind not in _SIGNATURES:
            attachments.append((name or f"unnamed.{part.get_content_subtype()}", content))
    yield letter({name: str(message[name] or "") for name in _HEADERS}, "\n".join(bodies))
    for name, data in attachments:
        yield from inner_file(MailAttachment, name, partial(file.read_inner, name, data))
    if any(
        isinstance(d, CloseBoundaryNotFoundDefect) for part in message.walk() for d in part.defects
    ):
        yield Unread(Region("the end"), "The file is cut short.")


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
    if part.get_content_maintype() != "multipart" or not part.is_multipart():
        yield part
        return
    children = [child for child in part.iter_parts() if isinstance(child, EmailMessage)]
    if part.get_content_subtype() == "alternative":
        # The richest: the plain one may only say "view this in a browser", and loses tables.
        bodies = [c for c in children if c.get_content_type() != "text/calendar"]
        worded = [each for each in bodies if not _is_wordless_page(each)]
        children = worded[-1:] + [child for child in children if child not in bodies]
    for child in children:
        yield from _leaves(child)


def _is_wordless_page(part: EmailMessage) -> bool:
    page = part.get_body(("html",))
    content = page.get_payload(decode=True) if page else None
    return isinstance(content, bytes) and not from_html(content.decode("latin-1")).strip()


def from_html(text: str) -> str:
    return "\n".join(map(text_of, html_blocks(text)))


def letter(headers: Mapping[str, str], body: str) -> Part:
    head = "\n".join(f"{name}: {value}" for name, value in headers.items() if value)
    return Part(MailMessage(), f"{head}\n\n{body}")
