"""Turns a document's bytes into text, in whatever encoding it was saved."""

import re
from typing import NamedTuple

import webencodings

from hearthside.common.i18n import tr
from hearthside.documents.document import Finding, Note, Unread
from hearthside.domain.locations import Lines

# The bytes themselves show these, so they are no guess and outrank a declaration, which an editor
# leaves in place when it saves a page otherwise.
_SELF_EVIDENT = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    "iso-2022-jp",
)
# What offices really produce. Left to choose among all, the detector takes a short text for
# something exotic.
_USUAL = (
    *(f"cp{page}" for page in (1252, 1250, 1251, 1253, 1254, 1255, 1256, 1257, 874, 850, 866)),
    *("iso8859-2", "koi8-r", "mac-roman", "cp932", "euc-jp", "gb18030", "big5", "cp949"),
)
# A page that could be read as single bytes is not UTF-16, and the other two stand for no charset.
_NOT_FOR_BYTES = ("utf-16le", "utf-16be", "replacement", "x-user-defined")
_DECLARATION = re.compile(
    rb"""<(?:meta|\?xml)[^>]*(?:charset|encoding)\s*=\s*["']?([\w-]+)""", re.I
)
_NOT_ASCII = re.compile(rb"[\x80-\xff]")
# chardet's statistics weigh no more than this.
_SAMPLE_BYTES = 16_384


class Decoded(NamedTuple):
    # With plain line ends.
    text: str
    # What the user should know of how it was decoded.
    findings: list[Finding]


def decode(data: bytes, declared: str | None = None) -> Decoded | None:
    """Decodes a file or an email's body, or returns None if it is not text.

    `declared` is the charset that a web page or an email names for itself.
    """
    import chardet

    found = chardet.detect(
        _sample(data), max_bytes=_SAMPLE_BYTES, include_encodings=_SELF_EVIDENT + _USUAL
    )
    if (encoding := found["encoding"]) is None:
        return None
    findings: list[Finding] = []
    if encoding.lower() not in _SELF_EVIDENT and not data.isascii():
        named = webencodings.lookup(declared or "")
        if named and named.name not in _NOT_FOR_BYTES:
            encoding = named.codec_info.name
        else:
            findings.append(
                Note(
                    tr(
                        "The text names no encoding, and was taken to be {encoding}.",
                        encoding=encoding,
                    )
                )
            )
    text = data.decode(encoding, errors="replace").replace("\r\n", "\n").replace("\r", "\n")
    if lost := text.count("\ufffd"):
        line = text.count("\n", 0, text.index("\ufffd")) + 1
        reason = tr("Characters that are not valid text show as � ({count:,} in all).", count=lost)
        findings.append(Unread(Lines(line, line), reason))
    return Decoded(text, findings)


def declared_in_markup(data: bytes) -> str | None:
    """Returns the charset that an HTML or XML file names at its start."""
    found = _DECLARATION.search(data[:4096])
    return found[1].decode() if found else None


def _sample(data: bytes) -> bytes:
    """Skips to just before the first byte that is not ASCII, which can come late in an export."""
    first = _NOT_ASCII.search(data)
    start = max(0, first.start() - 64) if first else 0
    # A multiple of four keeps UTF-16 and UTF-32 aligned.
    return data[start - start % 4 :]
