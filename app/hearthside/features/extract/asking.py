"""Has the model find a field that no label gives. Its answer counts only if it is in the file."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from hearthside.chat.answers.retrieval import fenced
from hearthside.chat.tasks.plan import TaskPrompt
from hearthside.common.i18n import tr
from hearthside.documents.analysis.sentences import Excerpt
from hearthside.documents.analysis.terms import TermExtractor
from hearthside.domain.encoders import EntailmentModel
from hearthside.engine.turns import Turn
from hearthside.features.extract.paper import Paper
from hearthside.features.extract.task import Entry, Field
from hearthside.features.extract.values import Value

_ABSENT = "not stated"
_LONGEST_ANSWER = 24
_MOST_CHOICES, _MOST_SENTENCES = 40, 3
_SENTENCE = re.compile(r"\S.*?(?:(?<=[a-z)\d][.;])(?= [A-Z])|$)")
# From this likelihood on, the checking model takes a value to be the field's.
_LIKELY = 0.5
_TERMS = TermExtractor("English")
_PICKED = tr("The model picked this, and the file does not call it that.")


@dataclass(frozen=True, kw_only=True)
class FieldPrompt(TaskPrompt):
    copies_text = True

    def has_said_enough(self, text: str, token_count: int) -> bool:
        return bool(re.search(r'["\n]', text.removeprefix(self.opening)))


def choices_for(paper: Paper, field: Field) -> list[Value]:
    """Lists the values that a field of this type could have."""
    found: Sequence[Value] = paper.days if field.type == "date" else paper.amounts
    if field.type == "money":
        found = [each for each in paper.amounts if each.is_money]
    return list(found[:_MOST_CHOICES])


def mentions(paper: Paper, field: Field) -> bool:
    return not _terms_of(field).isdisjoint(_TERMS(paper.text))


def naming_sentences(paper: Paper, field: Field) -> list[Excerpt]:
    """Finds the sentences that have the most of the field's own words, and at least half."""
    wanted, scored = _terms_of(field), []
    for line in paper.lines:
        for found in _SENTENCE.finditer(line.text):
            count = len(wanted.intersection(_TERMS(found[0])))
            excerpt = Excerpt(line.part, line.start + found.start(), line.start + found.end())
            # A heading has the words, and no value.
            if count and 2 * count >= len(wanted) and len(found[0].split()) > len(wanted) + 1:
                scored.append((count, excerpt))
    most = max((count for count, _ in scored), default=0)
    return [excerpt for count, excerpt in scored if count == most][:_MOST_SENTENCES]


def prompt_for(paper: Paper, field: Field, may_be_absent: bool) -> FieldPrompt:
    """The text comes first, so that a file's later fields find it in the KV cache.

    Offered a way out, a small model takes it for half of what is there.
    """
    text = "\n".join(each.text.strip() for each in paper.lines)
    request = f"What is the {field.name}? Copy it exactly from the text."
    request += f' If it is not there, say "{_ABSENT}".' * may_be_absent
    options = [each.text for each in choices_for(paper, field)] + [_ABSENT] * may_be_absent
    choices = " | ".join(f'"{each}\\""' for each in dict.fromkeys(options))
    return FieldPrompt(
        turns=(Turn("user", f"{fenced(text)}\n{request}"),),
        max_tokens=_LONGEST_ANSWER,
        opening=_opening(field),
        grammar="" if field.type == "text" else f"root ::= {choices}",
    )


def entry_from(answer: str, paper: Paper, field: Field, judge: EntailmentModel | None) -> Entry:
    """Finds the model's answer in the file. It is marked unless its sentence names the field."""
    said = re.split(r'["\n]', answer.removeprefix(_opening(field)).lstrip('" '))[0].strip(" .,")
    wanted = _terms_of(field)
    # A small model may only say the field's name again.
    if not set(_TERMS(said)) - set(_TERMS(f"{field.name} {_ABSENT}")):
        return Entry()
    sentences = {each: _sentence_of(each, paper) for each in _places_of(said, paper, field)}
    if not sentences:
        return Entry()
    best = max(sentences, key=lambda each: len(wanted.intersection(_TERMS(sentences[each]))))
    shared = wanted.intersection(_TERMS(sentences[best]))
    is_sure = bool(wanted) and shared == wanted
    if not wanted and field.type == "text":
        # A CV begins with whose it is, and a letter ends so.
        is_sure = best.line >= len(paper.lines) - 2 or (best.line < 2 and "Dear " not in paper.text)
    elif judge and not is_sure:
        [verdict] = judge.judge([(sentences[best], f"The {field.name} is {best.text}.")])
        if verdict.contradiction >= _LIKELY and not shared:
            return Entry()
        is_sure = bool(shared) and verdict.entailment >= _LIKELY
    return paper.entry(best, "" if is_sure else _PICKED, is_money=field.type == "money")


def _places_of(said: str, paper: Paper, field: Field) -> list[Value]:
    if field.type != "text":
        found = [each for each in choices_for(paper, field) if each.text.strip(" .,") in said]
        return [each for each in found if len(each.text) == max(len(e.text) for e in found)]
    pattern = re.compile(r"(?<!\w)" + r"\s+".join(map(re.escape, said.split())) + r"(?!\w)", re.I)
    places = ((at, pattern.search(each.text)) for at, each in enumerate(paper.lines))
    return [Value(at, match.start(), match[0]) for at, match in places if match]


def _sentence_of(value: Value, paper: Paper) -> str:
    line = paper.lines[value.line].text
    return next((each[0] for each in _SENTENCE.finditer(line) if each.end() > value.start), line)


def _terms_of(field: Field) -> set[str]:
    return set(_TERMS(field.name)) - set(_TERMS("date name number amount period"))


def _opening(field: Field) -> str:
    return f'The {field.name} is "'
