"""Reads Outlook's .msg files, and the Outlook items that are attached to them."""

import io
import struct
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from olefile import OleFileIO
from oxmsg import Message
from oxmsg.attachment import Attachment
from oxmsg.domain import constants as tags
from oxmsg.storage import Storage

from hearthside.documents.document import Finding, Unread, check_depth
from hearthside.documents.readers.inner_files import inner_file
from hearthside.documents.readers.mail import from_html, letter
from hearthside.documents.source_file import SourceFile
from hearthside.domain.locations import MailAttachment, MailMessage

# The values of PidTagAttachMethod that keep the content in the message. The others are links.
_BY_VALUE, _EMBEDDED_ITEM, _OLE_OBJECT = 1, 5, 6
_EMBEDDED_STORAGE = "__substg1.0_3701000D"
_PROPERTIES = "__properties_version1.0"
# An embedded item's table of properties has a header that is this much shorter than a file's.
_MISSING_HEADER = bytes(8)
# A property's type, id, flags and value.
_PROPERTY = struct.Struct("<HHIq")


def read_msg(file: SourceFile) -> Iterator[Finding]:
    with OleFileIO(io.BytesIO(file.data)) as container:
        root = Storage.from_ole(container)
    return _read_item(root, file, depth=0)


def _read_item(storage: Storage, file: SourceFile, depth: int) -> Iterator[Finding]:
    storage = _with_code_page_handed_down(storage)
    message = Message(storage)
    headers = {
        "From": message.sender or "",
        "To": ", ".join(f"{each.name} <{each.email_address}>" for each in message.recipients),
        "Date": f"{message.sent_date:%Y-%m-%d %H:%M %Z}" if message.sent_date else "",
        "Subject": message.subject,
    }
    body = from_html(message.html_body or "") or message.body or ""
    yield letter(headers, body.replace("\r\n", "\n"))
    if message.body is None and message.html_body is None:
        yield Unread(
            MailMessage(), "Its text is in a form that only Outlook reads. Save it as a PDF."
        )
    for holder in storage.iter_attachment_storages():
        attachment = Attachment(holder)
        name = _name_of(attachment)
        method = attachment.properties.int_prop_value(tags.PID_ATTACH_METHOD)
        if method == _EMBEDDED_ITEM:
            name = name if name.lower().endswith((".msg", ".eml")) else f"{name}.msg"
            yield from inner_file(
                MailAttachment, name, partial(_read_embedded, holder, file, depth + 1)
            )
        elif method == _BY_VALUE or attachment.file_bytes:
            yield from inner_file(
                MailAttachment, name, partial(file.read_inner, name, attachment.file_bytes or b"")
            )
        elif method == _OLE_OBJECT:
            yield Unread(MailAttachment(name), "It is an object of another program.")
        else:
            yield Unread(MailAttachment(name), "It is only a link. Save that file, and add it.")


def _name_of(attachment: Attachment) -> str:
    kinds = (tags.PID_ATTACH_LONG_FILENAME, tags.PID_DISPLAY_NAME, tags.PID_ATTACH_FILENAME)
    names = ((attachment.properties.str_prop_value(kind) or "").strip("\0 ") for kind in kinds)
    return next(filter(None, names), "unnamed")


def _read_embedded(holder: Storage, file: SourceFile, depth: int) -> Iterator[Finding]:
    """Reads an attached item, which oxmsg can do once it is laid out like a file of its own."""
    check_depth(depth)
    (item,) = (each for each in holder.storages if each.name == _EMBEDDED_STORAGE)
    return _read_item(_padded(item, before=_MISSING_HEADER), file, depth)


def _with_code_page_handed_down(storage: Storage) -> Storage:
    """Gives a message's code page to its recipients and attachments, which oxmsg reads alone."""
    page = Message(storage).properties.int_prop_value(tags.PID_MESSAGE_CODEPAGE)
    if not page:
        return storage
    # It goes last in each table, where it counts only if that has no code page of its own.
    entry = _PROPERTY.pack(tags.PTYP_INTEGER_32, tags.PID_MESSAGE_CODEPAGE, 0, page)

    def handed_down(parent: Storage) -> Storage:
        children = (handed_down(_padded(child, after=entry)) for child in parent.storages)
        return replace(parent, storages=tuple(children))

    return handed_down(storage)


def _padded(storage: Storage, before: bytes = b"", after: bytes = b"") -> Storage:
    """Returns a storage with more bytes around its table of properties."""
    streams = (
        replace(each, bytes_=before + each.bytes_ + after) if each.name == _PROPERTIES else each
        for each in storage.streams
    )
    return replace(storage, streams=tuple(streams))
