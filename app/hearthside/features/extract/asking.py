"""Has the model find a field that no label gives. Its answer counts only if it is in the file."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from hearthside.chat.answers.retrieval import fenced
from hearthside.chat.tasks.plan import TaskPrompt
from hearthside.common.i18n import tr
from hearthside.documents.analysis.terms import TermExtractor
from hearthside.domain.encoders import EntailmentModel
from hearthside.engine.turns import Turn
from hearthside.features.extract.paper import Paper
from hearthside.features.extract.task import Entry, Field
from hearthside.features.extract.values import Value

_ABSENT = "not stated"
_LONGEST_ANSWER = 24
_MOST_CHOICES = 40
# From this likelihood on, the checking model takes a value to be the field's.
_LIKELY = 0.5
_TERMS = TermExtractor("English")
_PICKED = tr("The model picked this, and the file does not call it that.")


@dataclass(frozen=True, kw_only=True)
class FieldPrompt(TaskPrompt):
    copies_text = True

    def has_said_enough(self, text: str, token_count: int) -> bool:
        return '"' in text or "\n" in text


def choices_for(paper: Paper, field: Field) -> list[Value]:
    """Lists the values that a field of this type could have."""
    found: Sequence[Value] = paper.days if field.type == "date" else paper.amounts
    if field.type == "money":
        found = [each for each in paper.amounts if each.is_money]
    return list(found[:_MOST_CHOICES])


def prompt_for(paper: Paper, field: Field) -> FieldPrompt:
    """The text comes first, so that a file's later fields find it in the KV cache."""
    text = "\n".join(each.text.strip() for each in paper.lines)
    request = (
        f"What is the {field.name}? Copy it exactly from the text."
        f' If it is not there, say "{_ABSENT}".'
    )
    grammar = ""
    if field.type != "text":
        options = dict.fromkeys([*(each.text for each in choices_for(paper, field)), _ABSENT])
        grammar = "root ::= " + " | ".join(f'"{each}\\""' for each in options)
    return FieldPrompt(
        turns=(Turn("user", f"{fenced(text)}\n{request}"),),
        max_tokens=_LONGEST_ANSWER,
        opening=f'The {field.name} is "',
        grammar=grammar,
    )


def entry_from(answer: str, paper: Paper, field: Field, judge: EntailmentModel | None) -> Entry:
    said = (
        answer.removeprefix(f'The {field.name} is "')
        .lstrip('" ')
        .partition('"')[0]
        .partition("\n")[0]
        .strip(" .,")
    )
    if len(said) < 2 - said.isdecimal() or _ABSENT in said.casefold():
        return Entry()
    if field.type == "text":
        words = r"\s+".join(map(re.escape, said.split()))
        pattern = re.compile(rf"(?<!\w){words}(?!\w)", re.I)
        places = ((at, pattern.search(each.text)) for at, each in enumerate(paper.lines))
        values = [Value(at, found.start(), found[0]) for at, found in places if found]
    else:
        values = [each for each in choices_for(paper, field) if each.text.strip(" .,") in said]
        values = [each for each in values if len(each.text) == max(len(v.text) for v in values)]
    named = set(_TERMS(field.name)) - {"date", "name", "number", "amount"}
    if not values or (set(_TERMS(said)) <= set(_TERMS(field.name)) and field.type == "text"):
        return Entry()

    def context(value: Value) -> str:
        """Gives the sentence that a value is in."""
        line = paper.lines[value.line].text
        before = re.split(r"(?<=[a-z)])\. ", line[: value.start])[-1]
        after = re.split(r"(?<=[a-z)\d])\. ", line[value.start :])[0]
        return before + after

    best = max(values, key=lambda each: len(named & set(_TERMS(context(each)))))
    is_money = field.type == "money"
    is_named = bool(named & set(_TERMS(context(best))))
    # A letter or a CV begins or ends with whose it is.
    is_own_name = not named and field.type == "text" and best.line in (0, 1, len(paper.lines) - 1)
    statement = f"The {field.name} is {best.text}."
    verdict = judge.judge([(context(best), statement)])[0] if judge else None
    if is_own_name or (verdict.entailment >= _LIKELY if verdict else is_named):
        return paper.entry(best, is_money=is_money)
    # A small model picks something whatever the file has.
    is_at_odds = verdict and verdict.contradiction >= _LIKELY and not is_named
    return Entry() if is_at_odds else paper.entry(best, _PICKED, is_money)
