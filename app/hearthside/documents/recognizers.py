"""Tells a file's format from its content. The table in `formats` is built from these tests."""

import codecs
import io
import re
import zipfile
from collections.abc import Callable

from hearthside.documents.source_file import SourceFile
from hearthside.documents.zip_files import IWORK_INDEXES, IWORK_SUFFIXES, is_newer_iwork

Recognizer = Callable[[SourceFile], bool]

_MANIFEST = "META-INF/manifest.xml"
_HTML = re.compile(
    r"\s*(<\?xml[^>]*>\s*|<!--.*?-->\s*)*<(!doctype html|html|head|body)\b", re.I | re.S
)
_CAPTIONS = re.compile(r"[\ufeff\s]*(?:WEBVTT\s|(\d+\s+)?(\d+:\d+:[\d.,]+) *--> *\d+:\d)")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")
_HEADER = re.compile(rb"^([A-Za-z][\w-]*):", re.M)
# Typed notes also start with From, To and Subject; only a mail program writes these.
_MAIL_HEADERS = {b"mime-version", b"message-id", b"received", b"content-type", b"return-path"}
_ENVELOPE = re.compile(rb"From \S+ +\w{3} \w{3} +\d+ \d\d:\d\d")
_LABELS_AND_TIME = re.compile(r"\s*(?:[^:：\n]{1,24}[:：].*\n){1,5}[^:：\n]{1,24}[:：].*\d[:.]\d\d")


def starts_with(pattern: bytes) -> Recognizer:
    """Recognizes a file whose first bytes match a regular expression."""
    return lambda file: bool(re.match(pattern, file.data, re.S))


def package(package_type: str) -> Recognizer:
    """Recognizes a zipped document by the type that it declares."""
    return lambda file: file.package_type == package_type


def zip_member(name: str) -> Recognizer:
    """Recognizes a zip file by a member that only one format has."""
    return lambda file: name in file.zip_members


def ole_stream(*names: str) -> Recognizer:
    """Recognizes a compound file by a stream that only one format has."""

    def has_stream(file: SourceFile) -> bool:
        if not file.is_ole:
            return False
        import olefile

        with olefile.OleFileIO(io.BytesIO(file.data)) as container:
            return any(map(container.exists, names))

    return has_stream


def text_named(*suffixes: str) -> Recognizer:
    """Recognizes a text file by its name, for formats that their content does not give away."""
    return lambda file: file.suffix in suffixes and is_text(file)


def text_starts_with(words: str) -> Recognizer:
    """Recognizes a text file by its first words, which are given in capitals."""
    return lambda file: file.text[:200].lstrip().upper().startswith(words)


def is_text(file: SourceFile) -> bool:
    """Tells whether it is text. Some binary files decode, but into many control characters."""
    sample = file.text[:200_000].rstrip("\0")
    return file.decoded is not None and len(_CONTROL.findall(sample)) <= len(sample) // 100 + 1


def is_locked(file: SourceFile) -> bool:
    """Tells whether it is an Office or OpenDocument file with a password."""
    if _MANIFEST not in file.zip_members:
        return ole_stream("EncryptedPackage")(file)
    with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
        return b"encryption-data" in archive.read(_MANIFEST)


def is_iwork(file: SourceFile) -> bool:
    """Tells whether it is a file of Pages, Numbers or Keynote, from any version."""
    names = file.zip_members
    if file.suffix in IWORK_SUFFIXES:
        return any(name.endswith(IWORK_INDEXES) for name in names)
    return is_newer_iwork(names)


def is_pdf(data: bytes) -> bool:
    """Tells whether it is a PDF. One may start after some junk, but a text may also mention one."""
    return data.startswith(b"%PDF-") or (b"%PDF-" in data[:1024] and b"startxref" in data[-2048:])


def is_mail(file: SourceFile) -> bool:
    start = file.data[:65536].removeprefix(codecs.BOM_UTF8)
    head = re.split(rb"\r?\n\r?\n", start, maxsplit=1)[0]
    if not (_HEADER.match(head) or head.startswith(b"From ")):
        return False
    names = {name.lower() for name in _HEADER.findall(head)}
    is_from_a_program = names & _MAIL_HEADERS and names & {b"from", b"mime-version"}
    is_mailbox = _ENVELOPE.match(head) and b"from" in names
    return file.suffix in (".eml", ".mbox") or bool(is_from_a_program or is_mailbox)


def may_be_thread(file: SourceFile) -> bool:
    """Tells whether a text starts with labels and a time, as an email that was saved as text."""
    return is_text(file) and bool(_LABELS_AND_TIME.match(file.text[:2000]))


def is_captions(file: SourceFile) -> bool:
    """Tells whether it is WebVTT, by its first word, or SubRip, by its first cue."""
    found = _CAPTIONS.match(file.text[:4096])
    if not found or "-->" not in file.text:
        return False
    # A cue with no number may be a line of a timetable.
    return not found[2] or bool(found[1]) or file.suffix in (".vtt", ".srt")


def is_html(file: SourceFile) -> bool:
    return file.suffix in (".html", ".htm", ".xhtml") or bool(_HTML.match(file.text[:4096]))
