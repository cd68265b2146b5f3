"""Reads Outlook's items, from a .msg file or a winmail.dat, and those attached to them."""

import struct
from collections.abc import Iterator
from datetime import datetime
from email.message import EmailMessage
from email.parser import HeaderParser
from email.policy import default
from functools import partial

from compressed_rtf import decompress

from hearthside.common.i18n import tr
from hearthside.documents.document import Finding, Unread, check_depth
from hearthside.documents.encoding import decode
from hearthside.documents.readers.inner_files import ONLY_A_LINK
from hearthside.documents.readers.mail import mapi
from hearthside.documents.readers.mail.internet import (
    SEALED,
    header,
    parse_email,
    stated_time,
)
from hearthside.documents.readers.mail.letters import Email, plain_lines
from hearthside.documents.readers.mail.mapi import Item
from hearthside.documents.readers.mail.outlook_fields import fields_of, kind_of, person, recipients
from hearthside.documents.readers.mail.rtf_body import add_rtf
from hearthside.documents.readers.mail.threads import read_emails
from hearthside.documents.source_file import SourceFile
from hearthside.domain.locations import MailAttachment, MailMessage, Region

# The values of PidTagAttachMethod that keep the content in the message. The others are links.
_BY_VALUE, _EMBEDDED_ITEM, _OLE_OBJECT = 1, 5, 6
_TRANSPORT_HEADERS, _SHORT_FILE_NAME, _MIME_TYPE, _CONTENT_ID = 0x007D, 0x3704, 0x370E, 0x3712
_IS_CONTACT_PHOTO, _FLAGS, _IS_UNSENT = 0x7FFF, 0x0E07, 8
# What RTF can show and the plain copy cannot.
_RICHER = (b"\\fromhtml", b"\\trowd", b"\\strike", b"\\super")


def read_msg(file: SourceFile) -> Iterator[Finding]:
    return _read_item(mapi.unpack_msg(file.data), file, depth=0)


def read_winmail(file: SourceFile) -> Iterator[Finding]:
    item, is_whole = mapi.unpack_tnef(file.data)
    yield from _read_item(item, file, depth=0)
    if not is_whole:
        yield Unread(Region("the end"), tr("The file is cut short."))


def _read_item(item: Item, file: SourceFile, depth: int) -> Iterator[Finding]:
    check_depth(depth)
    kind, subject = kind_of(item), item.text(mapi.SUBJECT)
    sent = None if kind else _sent(item)
    headers = (
        {kind: subject or "(no title)"}
        if kind
        else {
            "From": _sender(item),
            "To": recipients(item, 1),
            "Cc": recipients(item, 2),
            "Bcc": recipients(item, 3),
            "Date": f"{sent:%Y-%m-%d %H:%M %Z}" if sent else "",
            "Subject": subject,
            "Draft": "not sent" if (item.get(_FLAGS) or 0) & _IS_UNSENT and not sent else "",
        }
    )
    email = Email(headers, sent.isoformat() if sent else "")
    try:
        for fields in fields_of(item):
            headers |= {label: value for label, value in fields.items() if value}
    except (ValueError, LookupError, TypeError, OverflowError, struct.error):
        email.remarks.append(
            Unread(MailMessage(), tr("Some of its dates or details could not be read."))
        )
    if item.text(mapi.CLASS).lower().startswith("ipm.note.smime") and item.attachments:
        _add_signed(email, item.attachments[0], file)
    else:
        _add_body(email, item, file)
        for attachment in item.attachments:
            _add_attachment(email, attachment, file, depth)
    return read_emails([email])


def _sender(item: Item) -> str:
    # On whose behalf it was sent comes first, as Outlook shows it.
    for name, *addresses in (
        (0x0042, 0x5D02, 0x0065),
        (mapi.SENDER_NAME, 0x5D01, mapi.SENDER_ADDRESS),
    ):
        if sender := person(item.text(name), item.text(*addresses)):
            return sender
    return header(_as_it_travelled(item), "From")


def _sent(item: Item) -> datetime | None:
    """Returns the time by the sender's clock if that is known, since in UTC the day may differ."""
    moment, stated = item.time(mapi.SENT), stated_time(_as_it_travelled(item))
    return moment.astimezone(stated.tzinfo) if moment and stated and stated.tzinfo else moment


def _as_it_travelled(item: Item) -> EmailMessage:
    return HeaderParser(policy=default).parsestr(item.text(_TRANSPORT_HEADERS))


def _add_signed(email: Email, wrapper: Item, file: SourceFile) -> None:
    """Adds the content of a signed email, which Outlook keeps whole as its one attachment."""
    if wrapper.text(_MIME_TYPE).lower() != "multipart/signed":
        email.remarks.append(SEALED)
        return
    signed = parse_email(wrapper.get(mapi.ATTACHED) or b"", file)
    email.body, email.attachments, email.pictures = signed.body, signed.attachments, signed.pictures
    email.remarks += signed.remarks


def _add_body(email: Email, item: Item, file: SourceFile) -> None:
    page, plain, packed = item.get(mapi.HTML), item.text(mapi.BODY), item.get(mapi.RTF)
    if isinstance(page, bytes):
        charset = mapi.charset_of(item.get(mapi.INTERNET_CODE_PAGE))
        page, findings = decode(page.rstrip(b"\0"), charset) or ("", [])
        email.remarks += findings
    email.add_html(page or "")
    if packed and not email.body:
        try:
            rtf = decompress(packed)
            if not plain or any(mark in rtf for mark in _RICHER):
                add_rtf(email, rtf, file)
        except Exception:  # The library raises nothing narrower.
            if not plain:
                email.remarks.append(Unread(MailMessage(), tr("Its text is damaged.")))
    email.body = email.body or plain_lines(plain)


def _add_attachment(email: Email, attachment: Item, file: SourceFile, depth: int) -> None:
    name = attachment.text(mapi.FILE_NAME, mapi.NAME, _SHORT_FILE_NAME) or "unnamed"
    content, method = attachment.get(mapi.ATTACHED), attachment.get(mapi.METHOD)
    if isinstance(content, Item) or method == _EMBEDDED_ITEM:
        name = name if name.lower().endswith((".msg", ".eml")) else f"{name}.msg"
        email.attachments.append((name, partial(_read_item, content, file, depth + 1)))
    elif method == _OLE_OBJECT:
        email.remarks.append(
            Unread(MailAttachment(name), tr("It is an object of another program."))
        )
    elif method != _BY_VALUE and not content:
        email.remarks.append(Unread(MailAttachment(name), ONLY_A_LINK))
    elif not attachment.get(_IS_CONTACT_PHOTO):
        is_picture = attachment.text(_MIME_TYPE).startswith("image/")
        email.attach(name, content or b"", file, is_picture and bool(attachment.text(_CONTENT_ID)))
