"""The check that every statement gets, whether it is an answer, a point of a summary or a user's.

Rules compare its figures and names with the closest sentences. If there is an entailment model and
the text is English, that then judges whether those sentences say the same or the opposite.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from hearthside.common.errors import ModelError
from hearthside.common.i18n import tr
from hearthside.documents.analysis.claims import as_written, evidence_in, figures_in, names_in
from hearthside.documents.analysis.finder import Finder
from hearthside.documents.analysis.grounding import CONTRADICTION, Grounds
from hearthside.documents.analysis.text import Passage, Text
from hearthside.domain.encoders import EntailmentModel

# A statement is contradicted if that is this much likelier than that it follows, and unfounded if
# it is less likely than this to follow.
_CONTRADICTION_MARGIN, _LEAST_ENTAILMENT = 0.15, 0.1
# From this likelihood on, it is taken to follow.
SURE = 0.6
# With no model to judge, a passage with this cosine to a statement is on its subject.
_SAME_SUBJECT = 0.8
_NEAREST = 4
_SEARCHED_WHOLE = 300
_MATCHES = 12
_LONGEST_NAMED = 90


@dataclass(frozen=True)
class Verdict:
    """Holds what checking one statement has found."""

    statement: str
    # The sentences that it rests on, the closest first, and the index of their text.
    sentences: tuple[int, ...] = ()
    text: int = 0
    # Its figures and names that those sentences lack, as it wrote them.
    unsourced: tuple[str, ...] = ()
    is_on_subject: bool = False
    is_contradicted: bool = False
    # How likely it is to follow from the text. None if no model has judged that.
    entailment: float | None = None
    # Its cosine to the nearest passage, or 0 if that is not known.
    similarity: float = 0.0
    # It follows only from several passages together, which the model may have joined wrongly.
    is_pieced_together: bool = False

    @property
    def holds(self) -> bool:
        return self.is_on_subject and not (self.unsourced or self.is_contradicted)

    @property
    def reason(self) -> str:
        """Says what is in doubt, and names it."""
        if self.unsourced:
            details = ", ".join(f"“{each}”" for each in self.unsourced)
            if len(self.unsourced) == 1:
                return tr("{details} was not found in what the text says on this.", details=details)
            return tr("{details} were not found in what the text says on this.", details=details)
        if self.is_contradicted:
            return tr("The text seems to disagree with “{statement}”", statement=self.opening)
        if not self.is_on_subject:
            return tr("No support was found for “{statement}”", statement=self.opening)
        return tr("Its figures and names are in the text, and no disagreement was found.")

    @property
    def opening(self) -> str:
        if len(self.statement) <= _LONGEST_NAMED:
            return self.statement
        return re.sub(r"\W+\w*$", "", self.statement[:_LONGEST_NAMED]) + "…"


def check(
    statement: str,
    grounds: Grounds,
    judge: EntailmentModel | None,
    question: str = "",
    nearest: Sequence[Passage] = (),
    similarity: float = 0.0,
) -> Verdict:
    """Checks a statement against some sentences. `nearest` is those closest to it in meaning."""
    text = grounds.text
    support = grounds.support(statement, question)
    details = support.missing - {CONTRADICTION}
    sentences = support.sentences or tuple(nearest[0] if nearest else ())
    verdict = Verdict(
        statement,
        sentences,
        unsourced=tuple(as_written(statement, details)) if details else (),
        is_on_subject=bool(sentences) and (support.on_subject or similarity >= _SAME_SUBJECT),
        is_contradicted=CONTRADICTION in support.missing,
        similarity=similarity,
    )
    if not (judge and sentences and text.language in ("English", None)):
        return verdict
    *_, wide = premises = _premises(text, sentences, nearest)
    contradiction = entailment = 0.0
    for premise in dict.fromkeys(premises):
        wording = " ".join(text.wording(premise, labels_cells=True).split())
        try:
            [judged] = judge.judge([(wording, statement)])
        except ModelError:
            return verdict  # It has failed or been removed, which must not cost the reply.
        contradiction = max(contradiction, judged.contradiction)
        entailment = max(entailment, judged.entailment)
        if entailment >= SURE:
            break
    else:
        is_opposed = contradiction - entailment > _CONTRADICTION_MARGIN
        # It calls whatever is unrelated a contradiction.
        is_contradicted = verdict.is_contradicted or (is_opposed and verdict.is_on_subject)
        is_founded = entailment >= _LEAST_ENTAILMENT and not is_opposed
        return replace(
            verdict,
            is_on_subject=is_founded,
            is_contradicted=is_contradicted,
            entailment=entailment,
        )
    # The quote should be of what says so, and all of that counts as a source of figures.
    terms = set(text.terms_of(statement))
    touched = [at for at in premise if terms.intersection(text.terms[at])]
    quoted = [at for at in sentences if at in premise]
    first = quoted or touched or list(premise)
    is_scattered = premise[-1] - premise[0] >= len(premise)
    if nearest and details:
        details -= evidence_in(text.wording(wide), spells_numbers_out=True)
    return replace(
        verdict,
        sentences=tuple(dict.fromkeys((*first, *sentences))),
        unsourced=tuple(as_written(statement, details)) if details else (),
        is_on_subject=True,
        entailment=entailment,
        is_pieced_together=is_scattered or (premise != premises[0] and bool(quoted[1:])),
    )


def check_against_all(
    statement: str, finder: Finder, judge: EntailmentModel | None, question: str = ""
) -> Verdict:
    """Checks a statement against whichever of some texts comes closest to it."""
    matches = finder.find_like(statement)[:_MATCHES]
    verdicts: list[Verdict] = []
    for number in dict.fromkeys(match.text for match in matches[:_NEAREST]):
        text = finder.texts[number]
        own = [match for match in matches if match.text == number]
        sentences: Sequence[int] = text.everything
        if len(sentences) > _SEARCHED_WHOLE:
            spans = (sentences[max(0, m.passage.start - 2) : m.passage.stop + 2] for m in own)
            sentences = sorted({at for span in spans for at in span})
        verdict = check(
            statement,
            Grounds(text, sentences, reads_spelt_numbers=True),
            judge,
            question,
            _with_its_details_first(statement, text, [match.passage for match in own])[:_NEAREST],
            max(match.similarity for match in own),
        )
        if verdict.holds:
            return replace(verdict, text=number)
        verdicts.append(replace(verdict, text=number))
    if not verdicts:
        return Verdict(statement)
    # A statement that compares two files has some of its figures from each.
    nowhere = [each for each in verdicts[0].unsourced if all(each in v.unsourced for v in verdicts)]
    return replace(verdicts[0], unsourced=tuple(nowhere))


def _premises(
    text: Text, quoted: Sequence[int], nearest: Sequence[Passage]
) -> list[tuple[int, ...]]:
    """Lists ever wider premises: a sentence may depend on others, while too many distract."""
    first = nearest[0] if nearest else quoted[:1]
    beside = text.everything[max(0, first[0] - 1) : first[-1] + 2]
    groups = [[quoted], [quoted, beside]]
    if nearest:
        groups = [[first], [beside], [*nearest[:2]], [quoted, *nearest]]
    return [tuple(sorted({at for each in group for at in each})) for group in groups]


def _with_its_details_first(statement: str, text: Text, passages: list[Passage]) -> list[Passage]:
    """Moves up the nearest passage that has all of a statement's figures and names.

    They say where it came from, but weigh next to nothing in its meaning.
    """
    details = figures_in(statement) | names_in(statement, text.common_words)
    holders = (each for each in passages if details <= evidence_in(text.wording(each), True))
    best = next(holders, passages[0])
    return [best, *(each for each in passages if each != best)]
