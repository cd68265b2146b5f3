"""Text that a person or a script has saved, and that must not be guessed at."""

import codecs


def decode_unicode(data: bytes) -> str:
    """UTF-8, or the UTF-16 that Windows PowerShell writes unless it is told otherwise."""
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if is_utf16 else "utf-8-sig")
