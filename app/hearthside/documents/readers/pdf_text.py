"""Reads a PDF page's text layer, with the faults of its order put right."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import pypdfium2 as pdfium
import pypdfium2.raw as raw

_LINE = re.compile(r"[^\r\n]+")
_DIGITS = re.compile(r"\d{2,}")
_FIGURE = re.compile(r"[-+(]?[$€£¥]?\d[\d.,]*%?\)?")
_ARABIC_PAIR = re.compile("(?=[\u0621-\u064a]{2})")
# Longer lines are prose, which a stray figure (a page number, an axis) must not be mixed into.
_LONGEST_LABEL_WORDS = 10


@dataclass(frozen=True)
class _Stretch:
    text: str
    start: int
    left: float
    bottom: float
    right: float
    top: float


def page_text(layer: pdfium.PdfTextPage) -> str:
    text: str = layer.get_text_range(errors="replace")
    # Otherwise positions in the text are not PDFium's, and nothing can be looked up.
    if len(text) == layer.count_chars():
        text = _rejoin_rows(layer, _turn_ligatures(layer, text))
    # U+FFFE stands where a word was hyphenated at a line's end. In a name or a code, it stays.
    text = re.sub("\ufffe(?=[A-Z0-9])|(?<=[0-9])\ufffe", "-", text)
    return re.sub(r" *\r\n?", "\n", text).replace("\ufffe", "")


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


def _rejoin_rows(layer: pdfium.PdfTextPage, text: str) -> str:
    """Puts a table's figures back in their rows. Some programs store them apart from labels."""
    found = [each for line in _LINE.finditer(text) for each in _unjoined(layer, line)]
    if sum(bool(_FIGURE.fullmatch(line.strip())) for line, _ in found) < 4:
        return "\n".join(line for line, _ in found)
    lines = [_stretch(layer, *line) for line in found]
    labels = [line for line in lines if _is_label(line)]
    rows: defaultdict[_Stretch, list[_Stretch]] = defaultdict(list)
    for figure in (line for line in lines if _FIGURE.fullmatch(line.text.strip())):
        middle = (figure.bottom + figure.top) / 2
        beside = (
            each for each in labels if each.bottom < middle < each.top and each.left < figure.left
        )
        if label := max(beside, key=lambda each: each.left, default=None):
            rows[label].append(figure)
    rewritten: dict[_Stretch, str] = {}
    for label, figures in rows.items():
        # A label that runs on past some figures shows where the table ends and a chart begins.
        figures = [each for each in figures if each.right <= label.right] or figures
        if len(figures) > 1:
            words = [
                _stretch(layer, w[0], label.start + w.start())
                for w in re.finditer(r"\S+", label.text)
            ]
            rewritten |= dict.fromkeys(figures, "")
            ordered = sorted(words + figures, key=lambda each: each.left)
            rewritten[label] = " ".join(each.text.strip() for each in ordered)
    return "\n".join(filter(None, (rewritten.get(line, line.text) for line in lines)))


def _unjoined(layer: pdfium.PdfTextPage, line: re.Match[str]) -> Iterator[tuple[str, int]]:
    """Separates digits that are not level. PDFium makes 41 of 4 over 1, and 5001 of 500¹."""

    def middle(at: int) -> tuple[float, float]:
        _, bottom, _, top = layer.get_charbox(at, loose=True)
        return (bottom + top) / 2, top - bottom

    text, start, cut = "", line.start(), line.start()
    for number in _DIGITS.finditer(line.string, line.start(), line.end()):
        (first, height), (last, _) = middle(number.start()), middle(number.end() - 1)
        if (
            abs(last - first) < height / 8
            or raw.FPDFText_GetCharAngle(layer, number.start()) > 0.01
        ):
            continue
        for at in range(number.start() + 1, number.end()):
            (before, height), (after, size) = middle(at - 1), middle(at)
            if after < before - height / 2:
                yield text + line.string[cut:at], start
                text, start, cut = "", at, at
            elif after > before + height / 8 and size < height:
                text, cut = f"{text}{line.string[cut:at]}^", at
    yield text + line.string[cut : line.end()], start


def _is_label(line: _Stretch) -> bool:
    words = line.text.split()
    runs_left_to_right = line.right - line.left > line.top - line.bottom
    has_figures = any(map(_FIGURE.fullmatch, words))
    return 0 < len(words) <= _LONGEST_LABEL_WORDS and runs_left_to_right and not has_figures


def _stretch(layer: pdfium.PdfTextPage, text: str, start: int) -> _Stretch:
    # A ^ that was put in has no position of its own.
    end = start + len(text.replace("^", "").rstrip()) - 1
    inked = (start + len(text) - len(text.lstrip()), end)
    last_known = layer.count_chars() - 1
    first, last = (layer.get_charbox(min(max(at, start), last_known), loose=True) for at in inked)
    return _Stretch(text, start, first[0], min(first[1], last[1]), last[2], max(first[3], last[3]))
