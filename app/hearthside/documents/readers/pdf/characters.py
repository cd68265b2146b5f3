"""Gets a PDF page's characters as they look, each at its own index in PDFium's text layer."""

import re

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from hearthside.documents.outline import TICKED, UNTICKED
from hearthside.documents.readers.pdf.drawings import address_of
from hearthside.documents.readers.symbol_fonts import to_unicode

# Stands for a hyphen at the end of a line, in place of the line break too.
LINE_END_HYPHEN = "\ufffe"
_PLAIN_FORMS = {
    **dict.fromkeys(map(ord, "❏❐❑❒□◻"), UNTICKED),
    **dict.fromkeys(map(ord, "☑⊠"), TICKED),
    # Word's bullets, as LibreOffice draws them in a font of its own.
    0xF0B7: "•",
    # Adobe's private codes for old-style digits and small capitals.
    **{0xF700 + code: chr(code) for code in (*range(0x30, 0x3A), *range(0x61, 0x7B))},
}
_ARABIC_PAIR = re.compile("(?=[\u0621-\u064a]{2})")


def characters_of(layer: pdfium.PdfTextPage, symbol_fonts: dict[int, str]) -> str:
    text: str = layer.get_text_range(errors="replace")
    if len(text) != (count := layer.count_chars()):
        # The quick call leaves some characters out, and joins the halves of others.
        codes = (raw.FPDFText_GetUnicode(layer, at) for at in range(count))
        text = "".join(LINE_END_HYPHEN if code == 2 else chr(code or 0xFFFD) for code in codes)
    if symbol_fonts:
        text = "".join(_as_drawn(layer, at, each, symbol_fonts) for at, each in enumerate(text))
    return text if text.isascii() else _turn_ligatures(layer, text).translate(_PLAIN_FORMS)


def _as_drawn(layer: pdfium.PdfTextPage, at: int, character: str, fonts: dict[int, str]) -> str:
    font = fonts.get(address_of(raw.FPDFText_GetTextObject(layer, at)), "")
    # PDFium has already translated the signs of Symbol, where the file says what they mean.
    is_sign = "symbol" in font.lower() and "\x80" <= character < "\uf000"
    return character if is_sign else to_unicode(font, character)


def _turn_ligatures(layer: pdfium.PdfTextPage, text: str) -> str:
    """Restores right-to-left ligatures, whose letters PDFium reverses with all the others."""
    letters, end = list(text), 0
    for pair in _ARABIC_PAIR.finditer(text):
        start = pair.start()
        if start >= end:
            box, end = layer.get_charbox(start), start + 1
            while end < len(text) and text[end].isalpha() and layer.get_charbox(end) == box:
                end += 1
            letters[start:end] = letters[start:end][::-1]
    return "".join(letters)
