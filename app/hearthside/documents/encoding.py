"""Bytes to text, in whatever encoding the file was saved."""

import codecs
import re
from contextlib import suppress

from hearthside.documents.document import Finding, Note, Unread

# UTF-32 first: its little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# What offices really produce. Left to choose among all, the detector takes a short text for
# something exotic.
_USUAL = (
    *(f"cp{page}" for page in (1252, 1250, 1251, 1253, 1254, 1255, 1256, 1257, 874, 850, 866)),
    *("iso8859-2", "koi8-r", "mac-roman", "cp932", "euc-jp", "gb18030", "big5", "cp949"),
)
# Files that claim the first were written in the second, which has more characters.
_SUPERSETS = {"iso8859-1": "cp1252", "ascii": "cp1252", "gb2312": "gb18030", "shift_jis": "cp932"}
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")
_NOT_ASCII = re.compile(rb"[\x80-\xff]")
_SAMPLE = 200_000


def decode(data: bytes, declared: str | None = None) -> tuple[str, list[Finding]] | None:
    """The text with plain line ends, and what the user should know. None if it is not text."""
    encoding, guessed = _choose(data, declared)
    text = data.decode(encoding, errors="replace").replace("\r\n", "\n").replace("\r", "\n")
    sample = text[:_SAMPLE].rstrip("\0")
    if len(_CONTROL.findall(sample)) > len(sample) // 100 + 1 or not sample.strip("\ufffd"):
        return None
    findings: list[Finding] = []
    if guessed:
        findings.append(Note(f"The text names no encoding, and was taken to be {encoding}."))
    if lost := text.count("\ufffd"):
        line = text.count("\n", 0, text.index("\ufffd")) + 1
        reason = f"Characters that are not valid text show as \ufffd ({lost:,} in all)."
        findings.append(Unread(f"line {line}", reason))
    return text, findings


def _choose(data: bytes, declared: str | None) -> tuple[str, bool]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding, False
    sample = data[:_SAMPLE].rstrip(b"\0")
    if sample.count(0) > len(sample) // 20:
        # UTF-16 with no mark: the zero halves of spaces and ASCII letters show the byte order.
        return "utf-16-le" if sample[1::2].count(0) > sample[::2].count(0) else "utf-16-be", False
    # Other encodings almost never make valid UTF-8, so this outranks a declaration, which an
    # editor leaves in place when it saves the page otherwise.
    as_utf8 = data.decode("utf-8", errors="replace")
    broken = as_utf8.count("\ufffd")
    beyond_ascii = len(as_utf8) - len(as_utf8.encode("ascii", errors="ignore"))
    if broken <= beyond_ascii // 5 and b"\x1b$" not in data:
        return "utf-8", False
    with suppress(LookupError, ValueError):
        name = codecs.lookup(declared or "").name
        if not name.startswith("utf"):
            data.decode(name := _SUPERSETS.get(name, name))
            return name, False
    if data.isascii():
        return "iso2022_jp", False

    import chardet

    # From the line with the first byte in doubt: the start of a long file may be all ASCII.
    doubt = _NOT_ASCII.search(data)
    start = data.rfind(b"\n", 0, doubt.start() if doubt else 0) + 1
    found = chardet.detect(data[start : start + _SAMPLE], include_encodings=_USUAL)["encoding"]
    return found or "Windows-1252", True
