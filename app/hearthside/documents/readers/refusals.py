"""Refuses the files that cannot be read, each with its own advice."""

from typing import NoReturn

from hearthside.common.errors import DocumentError
from hearthside.documents.document import damaged, unsupported
from hearthside.documents.source_file import SourceFile

_PRINT_IT = "Open it in {}, print or export it as a PDF, and add that file."
# By suffix: what such a file is, and what to do about it.
_ADVICE = {
    "mp3 m4a wav wma aac ogg opus flac mp4 m4v mov avi wmv mkv webm": (
        "a recording",
        "Add its transcript instead. Teams, Zoom and Webex offer one to download beside it.",
    ),
    "pst ost olm": (
        "a whole Outlook mailbox",
        "In Outlook, drag the messages that you need to a folder, and add that folder.",
    ),
    "one onepkg onetoc2": ("a OneNote notebook", _PRINT_IT.format("OneNote")),
    "pub": ("a Publisher file", _PRINT_IT.format("Publisher")),
    "vsd vsdx": ("a Visio drawing", _PRINT_IT.format("Visio")),
    "mpp": ("a Project plan", _PRINT_IT.format("Project")),
    "xps oxps": ("an XPS document", _PRINT_IT.format("XPS Viewer")),
    "dwg odg psd indd": ("a drawing or a layout", _PRINT_IT.format("the program that made it")),
    "wpd wps": (
        "from an older word processor",
        "Open it in Word, choose File › Save As › Word Document, and add that file.",
    ),
    "mdb accdb": (
        "an Access database",
        "In Access, select a table, choose External Data › Excel, and add that file.",
    ),
    "gdoc gsheet gslides": (
        "only a link to a file in Google Drive",
        "Open it, choose File › Download and a Microsoft format, and add that file.",
    ),
    "lnk": ("only a shortcut", "Right-click it, choose Open file location, and add that file."),
}
_ADVICE_BY_SUFFIX = {f".{each}": words for some, words in _ADVICE.items() for each in some.split()}


def refuse_locked(file: SourceFile) -> NoReturn:
    raise DocumentError(
        f"{file.name} is protected by a password, and only a PDF can be opened with one.",
        "Open it in its own program, remove the password (in Office, under File › Info › Protect),"
        " and save a copy.",
    )


def refuse_archive(file: SourceFile) -> NoReturn:
    raise DocumentError(
        f"{file.name} is a kind of archive that Hearthside cannot open.",
        "Unpack it (on Windows right-click it and choose Extract All, on a Mac double-click it),"
        " and add the folder. If that fails, ask the sender for an ordinary zip file.",
    )


def refuse_damaged(file: SourceFile) -> NoReturn:
    raise damaged(file.name)


def refuse_unsupported(file: SourceFile) -> NoReturn:
    if file.suffix not in _ADVICE_BY_SUFFIX:
        raise unsupported(file.name)
    kind, advice = _ADVICE_BY_SUFFIX[file.suffix]
    raise DocumentError(f"{file.name} is {kind}, which Hearthside cannot read.", advice)
