"""Telling what a file is from its content, and handing it to its reader."""

import io
import re
import zipfile
from collections.abc import Iterator
from functools import partial
from pathlib import PurePath

from hearthside.common.errors import DocumentError
from hearthside.documents.document import Finding, Note, Part, check_size, damaged, is_pdf
from hearthside.documents.encoding import decode

_IMAGE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|BM....\0{4}", re.S)
_OLE = b"\xd0\xcf\x11\xe0"
# By a stream or a member that only that format has.
_OLE_STREAMS = {
    "EncryptedPackage": "locked",
    "__properties_version1.0": "msg",
    "WordDocument": "doc",
    "Workbook": "xls",
    "Book": "xls",
    "PowerPoint Document": "ppt",
}
_MOST_UNPACKED_BYTES = 2**30
_HTML = re.compile(
    r"\s*(<\?xml[^>]*>\s*|<!--.*?-->\s*)*<(!doctype html|html|head|body)\b", re.I | re.S
)
_HEADER = re.compile(r"^([A-Za-z][\w-]*):", re.M)
# Typed notes also start with From, To and Subject; only a mail program writes these.
_MAIL_HEADERS = {"mime-version", "message-id", "received", "content-type", "return-path"}
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f\ud800-\udfff\ufffe\uffff]")
_BINARY_SUFFIXES = {".pdf", ".doc", ".docx", ".xls", ".xlsx", ".ppt", ".pptx", ".odt", ".ods"}
_BINARY_SUFFIXES |= {".odp", ".epub", ".msg", ".png", ".jpg", ".jpeg", ".tif", ".tiff"}


def read_any(name: str, data: bytes, password: str | None, depth: int = 0) -> Iterator[Finding]:
    """`depth` counts the emails that the file is inside. An empty part is a sign of life."""
    check_size(name, len(data))
    for finding in _read(name, data, password, depth):
        if isinstance(finding, Part):
            text = _NOT_TEXT.sub("", finding.text).strip("\n").rstrip()
            finding = Part(_NOT_TEXT.sub("", finding.place), text)
        yield finding


def _read(name: str, data: bytes, password: str | None, depth: int) -> Iterator[Finding]:
    # Each reader is imported when it is needed: together they take seconds.
    match kind := _binary_kind(name, data):
        case "pdf":
            from hearthside.documents.readers.pdf import read_pdf

            yield from read_pdf(name, data, password)
        case "image":
            from hearthside.documents.readers.ocr import read_image

            yield from read_image(name, data)
        case "doc" | "docx" | "ppt" | "pptx":
            from hearthside.documents.readers.office import read_office

            yield from read_office(name, data, kind)
        case "xls" | "xlsx" | "xlsb" | "ods":
            from hearthside.documents.readers.sheets import read_workbook

            yield from read_workbook(data, kind)
        case "odt" | "odp" | "rtf" | "epub":
            from hearthside.documents.readers.open_formats import read_open_format

            yield from read_open_format(name, data, kind)
        case "msg":
            from hearthside.documents.readers.mail import read_msg

            yield from read_msg(data, partial(read_any, password=password, depth=depth + 1), depth)
        case "locked":
            raise DocumentError(
                f"{name} is protected by a password, and only a PDF can be opened with one.",
                "Open it in its own program, and save a copy with no password.",
            )
        case _:
            yield from _read_text(name, data, password, depth)


def _binary_kind(name: str, data: bytes) -> str | None:
    if data.startswith(b"PK\x03\x04"):
        return _zip_kind(name, data)
    if data.startswith(_OLE):
        import olefile

        with olefile.OleFileIO(io.BytesIO(data)) as container:
            kinds = [kind for stream, kind in _OLE_STREAMS.items() if container.exists(stream)]
        if not kinds:
            raise _unsupported(name)
        return kinds[0]
    if is_pdf(data):
        return "pdf"
    if data[:64].lstrip().startswith(b"{\\rtf"):
        return "rtf"
    return "image" if _IMAGE.match(data) else None


def _zip_kind(name: str, data: bytes) -> str:
    import anydoc

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > _MOST_UNPACKED_BYTES:
            raise DocumentError(
                f"{name} unpacks to more than 1 GB.", "Split it into smaller files."
            )
        names = set(archive.namelist())
        manifest = "META-INF/manifest.xml"
        if manifest in names and b"encryption-data" in archive.read(manifest):
            return "locked"
    if "xl/workbook.bin" in names:
        return "xlsb"
    if kind := anydoc.format_from_bytes(data):
        return kind
    if PurePath(name).suffix.lower() in _BINARY_SUFFIXES:
        raise damaged(name)
    raise DocumentError(
        f"{name} is an archive, not a document.", "Unpack it, and choose its files."
    )


def _read_text(name: str, data: bytes, password: str | None, depth: int) -> Iterator[Finding]:
    from hearthside.documents.readers import html, plain

    suffix = PurePath(name).suffix.lower()
    if _is_mail(data, suffix):
        from hearthside.documents.readers.mail import read_eml

        yield from read_eml(data, partial(read_any, password=password, depth=depth + 1), depth)
        return
    decoded = decode(data, html.declared_encoding(data))
    if decoded is None:
        raise damaged(name) if suffix in _BINARY_SUFFIXES else _unsupported(name)
    text, findings = decoded
    yield from findings
    is_html = suffix in (".html", ".htm", ".xhtml") or _HTML.match(text[:4096])
    # Web applications export a bare HTML table and name it .xls.
    if is_html or (suffix in _BINARY_SUFFIXES and text.lstrip().startswith("<")):
        kind, parts = "a web page", html.read_html(text)
    elif suffix in (".csv", ".tsv"):
        kind, parts = "a table", plain.read_csv(text)
    else:
        kind, parts = "plain text", plain.read_text(text, markdown=suffix in (".md", ".markdown"))
    if suffix in _BINARY_SUFFIXES:
        yield Note(f"In spite of its name, {name} holds {kind}, and was read as that.")
    yield from parts


def _is_mail(data: bytes, suffix: str) -> bool:
    start = data[:65536].removeprefix(b"\xef\xbb\xbf").decode("latin-1")
    head = re.split(r"\r?\n\r?\n", start, maxsplit=1)[0]
    if not (_HEADER.match(head) or head.startswith("From ")):
        return False
    names = {name.lower() for name in _HEADER.findall(head)}
    return suffix == ".eml" or bool(names & _MAIL_HEADERS and names & {"from", "mime-version"})


def _unsupported(name: str) -> DocumentError:
    return DocumentError(
        f"{name} is not a kind of file that Hearthside can read.",
        "Save it as a PDF, a Word document or text, and try again.",
    )
