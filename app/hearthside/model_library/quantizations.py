"""Explains quantization labels such as Q4_K_M, and ranks them for a recommendation."""

import re
from collections.abc import Sequence

from hearthside.common.i18n import tr

_LABEL = re.compile(
    r"(?<![A-Z0-9])(?:UD-)?([IT]?Q\d(?:_[A-Z0-9]{1,3}){0,3}|MXFP4|B?F16|F32)(?![A-Z0-9])"
)
_BY_BITS = {
    1: tr("The smallest, and badly damaged by it."),
    2: tr("Very small, and makes many more mistakes."),
    3: tr("Small, and makes noticeably more mistakes."),
    4: tr("The usual balance: nearly as good as the original, at a third of the size."),
    5: tr("A little more exact than the usual, and larger and slower."),
    6: tr("Hard to tell from the original, and slower."),
    8: tr("As good as the original, at twice the usual size and half the speed."),
}
_ORIGINAL = tr("The original numbers. Far larger and slower, and no better in use.")
_FOR_PROCESSORS = tr("Nearly as good as the original, and the quickest kind on a processor.")
_USUAL = ("Q4_K_M", "Q4_K_XL", "Q4_K_S", "Q4_0", "IQ4_NL", "IQ4_XS")


def label_in(file_name: str) -> str:
    """Returns the quantization label in a file's name, or an empty string."""
    found = list(_LABEL.finditer(file_name.upper()))
    return found[-1][0] if found else ""


def explain(label: str) -> str:
    if not label:
        return tr("Its name does not say how it was made smaller.")
    return _FOR_PROCESSORS if label == "Q4_0" else _BY_BITS.get(_bits(label), _ORIGINAL)


def by_preference(labels: Sequence[str], on_gpu: bool) -> list[int]:
    """Ranks the labels by index: four bits, then a few more, then fewer, then the originals."""
    usual = _USUAL if on_gpu else ("Q4_0", *_USUAL)

    def rank(at: int) -> tuple[int, int]:
        label = labels[at].removeprefix("UD-")
        bits = _bits(label)
        distance = bits - 4 if 4 <= bits <= 8 else 10 - bits if bits < 4 else bits
        return distance, usual.index(label) if label in usual else len(usual)

    return sorted(range(len(labels)), key=rank)


def _bits(label: str) -> int:
    found = re.search(r"\d+", label)
    return int(found[0]) if found else 12
