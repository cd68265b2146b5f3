"""Lists the file formats, and hands each file to its format's reader. Runs in the child process."""

import pkgutil
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from hearthside.common.i18n import tr
from hearthside.documents.document import Finding, Note, check_depth, check_size
from hearthside.documents.picture_note import with_picture_note
from hearthside.documents.recognizers import (
    Recognizer,
    is_captions,
    is_html,
    is_iwork,
    is_locked,
    is_mail,
    is_pdf,
    is_text,
    may_be_thread,
    ole_stream,
    package,
    starts_with,
    text_named,
    text_starts_with,
    zip_member,
)
from hearthside.documents.source_file import Limits, SourceFile
from hearthside.documents.zip_files import Allowance
from hearthside.domain.locations import Location
from hearthside.domain.parts import Part

_ANY_LENGTH = Limits()
_PAGED = Limits(most_pages=2000)
_IMAGE = rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|BM....\0{4}"
# 7z, rar, gzip, bzip2, xz, cab, tar, and the first piece of a split zip.
_ARCHIVE = (
    rb"7z\xbc\xaf|Rar!\x1a|\x1f\x8b\x08|BZh\d1AY&SY|\xfd7zXZ|MSCF\0|.{257}ustar(\0|  \0)"
    rb"|PK\x07\x08"
)
# HEIC and AVIF, by the brand of their container.
_PHONE_PHOTO = rb"....ftyp(hei[cxms]|hev[cx]|m[is]f1|avi[fs])"
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Format:
    """Describes one file format: how it is recognized, its reader and its limits."""

    name: str
    recognizes: Recognizer
    # "module:function" in `readers`, from a `SourceFile` to its findings. It is named and not
    # imported, since together the readers take seconds to load.
    reader: str
    # A file that has one of these but is in no binary format is damaged or misnamed.
    binary_suffixes: tuple[str, ...] = ()
    limits: Limits = _ANY_LENGTH
    # For a format that is read from `SourceFile.text`: what to call it in a misnamed file's note.
    text_description: str = ""
    # Whether the store keeps the file itself: to draw its pages, or to save it with new wording.
    keeps_original: bool = False


def _is_web_page(file: SourceFile) -> bool:
    # Web applications export a bare HTML table and name it .xls.
    return is_text(file) and (
        is_html(file) or (_has_binary_suffix(file) and file.text.lstrip().startswith("<"))
    )


def _is_teams_transcript(file: SourceFile) -> bool:
    # Only reading it tells, so the test is beside the reader.
    test = "hearthside.documents.readers.transcripts.teams:is_transcript"
    return file.package_type == "docx" and bool(pkgutil.resolve_name(test)(file))


def _is_archive(file: SourceFile) -> bool:
    return file.is_zip and (file.suffix == ".zip" or not _has_binary_suffix(file))


# The first row that recognizes a file reads it, so a general row goes below the particular ones.
FORMATS: tuple[Format, ...] = (
    Format("locked", is_locked, "refusals:refuse_locked"),
    # Zip files.
    Format("xlsb", zip_member("xl/workbook.bin"), "sheets.xlsb:read_xlsb"),
    Format("xlsx", package("xlsx"), "sheets.xlsx:read_xlsx", (".xlsx",), keeps_original=True),
    Format("ods", package("ods"), "sheets.ods:read_ods", (".ods",)),
    Format("teams", _is_teams_transcript, "transcripts.teams:read_transcript"),
    Format("docx", package("docx"), "office.docx:read_docx", (".docx",), keeps_original=True),
    Format(
        "pptx", package("pptx"), "office.pptx:read_pptx", (".pptx",), _PAGED, keeps_original=True
    ),
    Format("odt", package("odt"), "office.odf:read_odf", (".odt",)),
    Format("odp", package("odp"), "office.odf:read_odf", (".odp",)),
    Format("epub", package("epub"), "office.epub:read_epub", (".epub",)),
    Format("iwork", is_iwork, "iwork.documents:read_iwork", (".pages", ".numbers"), _PAGED),
    Format("zip", _is_archive, "archives:read_zip", (".zip",)),
    Format("other zip", lambda file: file.is_zip, "refusals:refuse_damaged"),
    # Compound files.
    Format("msg", ole_stream("__properties_version1.0"), "mail.outlook:read_msg", (".msg",)),
    Format("doc", ole_stream("WordDocument"), "office.legacy.doc:read_doc", (".doc",)),
    Format("xls", ole_stream("Workbook", "Book"), "sheets.xls:read_xls", (".xls",)),
    Format(
        "ppt", ole_stream("PowerPoint Document"), "office.legacy.ppt:read_ppt", (".ppt",), _PAGED
    ),
    Format("other compound file", lambda file: file.is_ole, "refusals:refuse_unsupported"),
    # Files with a signature of their own.
    Format(
        "pdf",
        lambda file: is_pdf(file.data),
        "pdf.pages:read_pdf",
        (".pdf",),
        _PAGED,
        keeps_original=True,
    ),
    Format("rtf", starts_with(rb"\s{0,59}\{\\rtf"), "office.legacy.rtf:read_rtf"),
    Format(
        "image",
        starts_with(_IMAGE + b"|" + _PHONE_PHOTO),
        "scans.ocr:read_image",
        (".png", ".jpg", ".jpeg", ".tif", ".tiff", ".heic", ".heif", ".avif"),
        _PAGED,
        keeps_original=True,
    ),
    Format("other archive", starts_with(_ARCHIVE), "refusals:refuse_archive"),
    Format("winmail", starts_with(rb"\x78\x9f\x3e\x22"), "mail.outlook:read_winmail"),
    Format("eml", is_mail, "mail.internet:read_eml"),
    Format("ics", text_starts_with("BEGIN:VCALENDAR"), "mail.calendars:read_calendar"),
    Format(
        "vcf", text_starts_with("BEGIN:VCARD"), "mail.cards:read_cards", text_description="contacts"
    ),
    # Text.
    Format(
        "captions", is_captions, "transcripts.captions:read_captions", text_description="subtitles"
    ),
    Format("html", _is_web_page, "html:read_web_page", text_description="a web page"),
    Format(
        "csv", text_named(".csv", ".tsv", ".xls"), "plain:read_table", text_description="a table"
    ),
    Format(
        "markdown",
        text_named(".md", ".markdown"),
        "plain:read_markdown",
        text_description="plain text",
    ),
    Format("link", text_named(".gdoc", ".gsheet", ".gslides"), "refusals:refuse_unsupported"),
    Format(
        "saved thread",
        may_be_thread,
        "mail.saved_text:read_saved_thread",
        text_description="plain text",
    ),
    Format("text", is_text, "plain:read_plain", text_description="plain text"),
    # Everything else.
    Format("damaged", lambda file: _has_binary_suffix(file), "refusals:refuse_damaged"),
    Format("unknown", lambda file: True, "refusals:refuse_unsupported"),
)


def open_file(
    name: str, data: bytes, password: str | None, depth: int = 0, allowance: Allowance | None = None
) -> tuple[Format, Iterator[Finding]]:
    """Recognizes a file, and returns its format and an iterator that reads it.

    `depth` counts the files that it is inside. An empty part only shows that reading goes on.
    """
    check_size(name, len(data))
    allowance = allowance or Allowance()
    read_inner = partial(_read_inner, password, depth + 1, allowance)
    file = SourceFile(name, data, password, read_inner, allowance)
    found = next(each for each in FORMATS if each.recognizes(file))
    check_size(name, len(data), found.limits.most_bytes)
    file.format = found.name
    file.limits = found.limits
    findings = map(_cleaned, _read(found, file))
    return found, findings if depth else with_picture_note(findings)


def _read(found: Format, file: SourceFile) -> Iterator[Finding]:
    if found.text_description and file.decoded:
        yield from file.decoded.findings
        if _has_binary_suffix(file):
            yield _misnamed(file.name, found.text_description)
    yield from pkgutil.resolve_name(f"hearthside.documents.readers.{found.reader}")(file)


def _misnamed(name: str, text_description: str) -> Note:
    notes = {
        "a table": tr(
            "In spite of its name, {name} holds a table, and was read as that.", name=name
        ),
        "a web page": tr(
            "In spite of its name, {name} holds a web page, and was read as that.", name=name
        ),
        "contacts": tr(
            "In spite of its name, {name} holds contacts, and was read as that.", name=name
        ),
        "plain text": tr(
            "In spite of its name, {name} holds plain text, and was read as that.", name=name
        ),
        "subtitles": tr(
            "In spite of its name, {name} holds subtitles, and was read as that.", name=name
        ),
    }
    return Note(notes[text_description])


def _read_inner(
    password: str | None, depth: int, allowance: Allowance, name: str, data: bytes
) -> Iterator[Finding]:
    check_depth(depth)
    return open_file(name, data, password, depth, allowance)[1]


def _has_binary_suffix(file: SourceFile) -> bool:
    return any(file.suffix in each.binary_suffixes for each in FORMATS)


def _cleaned(finding: Finding) -> Finding:
    """Removes control characters from a part's text and location."""
    if not isinstance(finding, Part):
        return finding
    location = Location.from_json(_printable(finding.location.to_json()))
    text = _printable(finding.text).rstrip()
    blank_lines = len(text) - len(text.lstrip("\n"))
    tables = tuple(replace(each, first=each.first - blank_lines) for each in finding.tables)
    return Part(location, text[blank_lines:], tables)


def _printable(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_printable, value))
    return _NOT_TEXT.sub("", value) if isinstance(value, str) else value
