"""Warns of the kinds of reply that a model often gets wrong, where no file can check them."""

import re
from collections.abc import Callable
from dataclasses import replace

from hearthside.chat.answers import notes
from hearthside.chat.calculator.sums import is_mental_arithmetic
from hearthside.common.i18n import tr
from hearthside.documents.analysis.claims import as_written, evidence_in, figures_in
from hearthside.documents.analysis.language import LANGUAGE_NAMES
from hearthside.domain.messages import Basis, Message

_OTHER_LANGUAGE = re.compile(
    rf"\b(?:in|into|to) ({'|'.join(sorted(LANGUAGE_NAMES - {'English'}))})\b"
    r"(?=\W*(?:please|too|as well|now)?\W*$|:)",
    re.I,
)
# In a longer message, the figures and the languages may be those of a pasted text.
_LONGEST_REQUEST = 500


def with_cautions(reply: Message, request: str, is_given: Callable[[str], bool]) -> Message:
    """`is_given` tells whether a number comes from the user or the calculator."""
    basis, warnings = reply.basis or Basis(), []
    if len(request) > _LONGEST_REQUEST or basis.is_withheld or reply.finish != "stop":
        return reply
    if not reply.sums and is_mental_arithmetic(request, reply.text, is_given):
        warnings.append(
            tr(
                "The calculator was not used, and the model's own sums are often wrong. To be sure,"
                " type the sum itself, such as 950 * 12 / 52."
            )
        )
    if language := _OTHER_LANGUAGE.search(request):
        warnings.append(translation_caution(language[1].title()))
    if basis.is_letter and notes.READ_IT_FIRST not in basis.notes:
        basis = replace(basis, notes=(notes.READ_IT_FIRST, *basis.notes))
        warnings += figures_left_out(request, reply.text)
    basis = replace(basis, warnings=(*basis.warnings, *warnings))
    return reply if basis == Basis() else replace(reply, basis=basis)


def figures_left_out(request: str, letter: str) -> list[str]:
    """Returns a warning that names the request's figures which the letter lacks, if any."""
    wanted = figures_in(request) - evidence_in(letter, True)
    return [notes.left_out(as_written(request, wanted))] if wanted else []


def translation_caution(language: str) -> str:
    return tr(
        "A model's translation can change the meaning and still read well. Have it read by"
        " someone who knows {language}.",
        language=language,
    )
