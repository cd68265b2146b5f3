"""Finds the files in what was dropped or pasted."""

import mimetypes
import os
import struct
import sys
from pathlib import Path
from urllib.parse import unquote_to_bytes

from PySide6.QtCore import QBuffer, QMimeData, QUrl
from PySide6.QtGui import QImage, QPixmap

from hearthside.attachments.input_files import InputFile
from hearthside.common.errors import DocumentError, UserError
from hearthside.common.i18n import tr

_WINDOWS = 'application/x-qt-windows-mime;value="{}"'
# Outlook's attachments: a count, then a FILEDESCRIPTORW for each, of which these are the flags,
# the size and the name.
_DESCRIPTORS = _WINDOWS.format("FileGroupDescriptorW")
_DESCRIPTOR = struct.Struct("<I60xII520s")
_HAS_SIZE = 0x40
_DOCUMENT_TYPES = (
    "application/pdf",
    "application/msword",
    "application/vnd.",
    "application/epub",
    "application/zip",
    "application/octet-stream",
    "message/rfc822",
)
# A file manager's token, and not a document.
_PORTAL = "application/vnd.portal"
_NAMES = {"application/x-moz-file-promise-dest-filename": "utf-16-le", "XdndDirectSave0": "utf-8"}

NOTHING_HANDED_OVER = UserError(
    tr("The other program did not hand over a file or any text."),
    tr(
        "This happens with the new Outlook and with web pages. Save the attachment or the message"
        " to a folder, then drag it here from there."
    ),
)
WEB_ADDRESS = UserError(
    tr("That is a link, and Hearthside does not fetch anything from the web."),
    tr("Download the file, or save the page as a PDF, then drop that here."),
)


def holds_files(data: QMimeData, pasted: bool = False) -> bool:
    """Tells whether the data is files, or stands for files.

    Text from Word, with its picture of itself, is not.
    """
    if any(url.isLocalFile() for url in data.urls()) or data.hasFormat(_DESCRIPTORS):
        return True
    if pasted and data.hasText():
        return False
    if data.hasUrls() and not data.urls():
        # Chromium, and so the new Outlook, offers a list of files that stays empty until the drag
        # is over. Only Windows' asynchronous drop, which Qt lacks, can then fetch them.
        return True
    return bool(_document_type(data)) or (
        data.hasImage() and (data.hasUrls() or not data.hasText())
    )


def files_in(data: QMimeData) -> list[InputFile]:
    """Returns the files in the data, which may be none. A web address is never fetched."""
    if paths := [_path_of(url) for url in data.urls() if url.isLocalFile()]:
        return list(map(InputFile.from_path, paths))
    if data.hasFormat(_DESCRIPTORS):
        return _from_outlook(data)
    if (kind := _document_type(data)) and (content := _bytes(data, kind)):
        names = (_bytes(data, each).decode(coding, "replace") for each, coding in _NAMES.items())
        name = next(filter(None, (name.strip("\0") for name in names)), None)
        return [
            InputFile(
                name
                or tr("Attachment{extension}", extension=mimetypes.guess_extension(kind) or ""),
                content,
            )
        ]
    # A picture that Qt could not decode comes as bytes, and QImage would crash on those.
    picture = data.imageData()
    buffer = QBuffer()
    if isinstance(picture, QImage | QPixmap) and picture.save(buffer, "PNG"):  # type: ignore[call-overload]
        return [InputFile("Picture.png", bytes(buffer.data().data()))]
    return []


def _path_of(url: QUrl) -> Path:
    if sys.platform != "linux" or url.host():
        return Path(url.toLocalFile())
    # A name on Linux need not be UTF-8, and Qt's decoding would lose it.
    encoded = url.path(QUrl.ComponentFormattingOption.FullyEncoded)
    return Path(os.fsdecode(unquote_to_bytes(encoded)))


def _document_type(data: QMimeData) -> str | None:
    kinds = (kind for kind in data.formats() if not kind.startswith(_PORTAL))
    return next((kind for kind in kinds if kind.startswith(_DOCUMENT_TYPES)), None)


def _from_outlook(data: QMimeData) -> list[InputFile]:
    table, files = _bytes(data, _DESCRIPTORS), []
    count = min(int.from_bytes(table[:4], "little"), (len(table) - 4) // _DESCRIPTOR.size)
    for index in range(count):
        flags, _, size, letters = _DESCRIPTOR.unpack_from(table, 4 + index * _DESCRIPTOR.size)
        name = letters.decode("utf-16-le", "replace").partition("\0")[0]
        kind = _WINDOWS.format("FileContents")
        content = _bytes(data, f"{kind};index={index}") or (b"" if index else _bytes(data, kind))
        refusal = DocumentError(
            tr("The mail program did not hand {name} over.", name=name),
            tr("Save it to a folder, then drop it here."),
        )
        # Windows may pad the block of memory that the content comes in.
        content = content[:size] if flags & _HAS_SIZE and size else content
        files.append(InputFile(name, content, refusal=None if content else refusal))
    return files


def _bytes(data: QMimeData, kind: str) -> bytes:
    return bytes(data.data(kind).data())
