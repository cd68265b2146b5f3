"""Decodes text that a person or a script has saved, and that must not be guessed at."""

import webencodings


def decode_unicode(data: bytes) -> str:
    """Decodes UTF-8, or the UTF-16 that Windows PowerShell writes, or raises `UnicodeError`."""
    text: str = webencodings.decode(data, "utf-8", errors="strict")[0]
    return text
