"""A whole task kind in one module: a glossary, with one definition for each word that is typed."""

from dataclasses import dataclass, replace

from hearthside.chat.tasks.kinds import TaskKind
from hearthside.chat.tasks.plan import Plan, TaskPrompt
from hearthside.chat.tasks.task import Task
from hearthside.engine.turns import Turn

_HEADING = "Glossary:"
_PROMPT_TOKENS, _REPLY_TOKENS = 20, 40


@dataclass(frozen=True)
class Glossary(Task):
    kind = "glossary"

    words: tuple[str, ...]
    definitions: tuple[str, ...] = ()

    def request_text(self, file_count):
        return " ".join([_HEADING, *self.words])

    def render(self, page, is_finished):
        entries = zip(self.words, self.definitions, strict=False)
        page.bullets(page.words(f"{word}: {definition}") for word, definition in entries)

    @property
    def fraction_done(self):
        return len(self.definitions) / len(self.words)


class GlossaryPlan(Plan):
    def __init__(self, glossary, given, model):
        self._glossary = glossary
        self._model = model

    def steps(self):
        for word in self._words_left():
            prompt = TaskPrompt(turns=(Turn("user", f"Define {word}."),), max_tokens=_REPLY_TOKENS)
            [answer] = yield [prompt]
            definitions = (*self._glossary.definitions, answer.text)
            self._glossary = replace(self._glossary, definitions=definitions)

    def result(self):
        return self._glossary

    def seconds_left(self):
        return len(self._words_left()) * self._model.pace.seconds(_PROMPT_TOKENS, _REPLY_TOKENS)

    def _words_left(self):
        return self._glossary.words[len(self._glossary.definitions) :]


def route(path, settings):
    heading, *words = path[-1].text.split() or [""]
    return Glossary(tuple(words)) if heading == _HEADING and words else None


GLOSSARY = TaskKind(Glossary, GlossaryPlan, route)
