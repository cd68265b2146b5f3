"""A model's chat template, which lays out a conversation without ever seeing its text."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from typing import Literal, NoReturn

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment

from hearthside.common.errors import ModelError
from hearthside.common.i18n import tr
from hearthside.engine.backend import Vocabulary
from hearthside.engine.turns import Turn

# The template gets a placeholder in place of each message's text. So a pasted marker cannot steer
# its logic, and the output shows which parts are the template's own.
_PLACEHOLDER = "\ue000{}\ue001"
_PLACEHOLDERS = re.compile("\ue000([0-9]+)\ue001")
# A tag that marks text for training, and means nothing here.
_TRAINING_TAG = re.compile(r"(\{%-?\s*)(end)?generation(\s*-?%\})")


def _each_turn(turn: str, opening: str) -> str:
    return "{% for m in messages %}" + turn + "{% endfor %}{{ '" + opening + "' }}"


# Templates for a file that has none, each with the marker in a vocabulary that identifies its
# family.
_GUESSES: list[tuple[str, str, str]] = [
    (
        "<|im_start|>",
        "ChatML",
        _each_turn(
            "<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n", "<|im_start|>assistant\n"
        ),
    ),
    (
        "<|start_header_id|>",
        "Llama 3",
        _each_turn(
            "<|start_header_id|>{{ m.role }}<|end_header_id|>\n\n{{ m.content }}<|eot_id|>",
            "<|start_header_id|>assistant<|end_header_id|>\n\n",
        ),
    ),
    (
        "<|turn>",
        "Gemma 4",
        _each_turn(
            "<|turn>{{ m.role | replace('assistant', 'model') }}\n{{ m.content }}<turn|>\n",
            "<|turn>model\n",
        ),
    ),
    (
        "<start_of_turn>",
        "Gemma",
        _each_turn(
            "{% if m.role == 'system' %}{{ raise_exception('no system role') }}{% endif %}"
            "<start_of_turn>{{ m.role | replace('assistant', 'model') }}\n"
            "{{ m.content }}<end_of_turn>\n",
            "<start_of_turn>model\n",
        ),
    ),
    (
        "<|assistant|>",
        "Phi",
        _each_turn("<|{{ m.role }}|>\n{{ m.content }}<|end|>\n", "<|assistant|>\n"),
    ),
]
_PLAIN = _each_turn("{{ m.role | capitalize }}: {{ m.content }}\n\n", "Assistant:")
_SAMPLE_CHAT = [Turn("user", "a"), Turn("assistant", "b"), Turn("user", "c")]

_Messages = list[dict[str, str]]


class ChatFormatError(ModelError):
    """The model's template refuses this conversation, though it takes others."""


@dataclass(frozen=True)
class Piece:
    """A part of a laid-out prompt. Only the template's own text may hold markers."""

    text: str
    source: Literal["template", "system", "user", "assistant"] = "template"


class ChatTemplate:
    """Renders the model's Jinja template, or a guessed one if that is missing or broken."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._names = {
            f"{name}_token": vocabulary.info(token).piece.decode(errors="replace")
            for name, token in (("bos", vocabulary.bos), ("eos", vocabulary.eos))
            if token is not None
        }
        # Shown to the user when the layout is a guess.
        self.note = ""
        # With no markers, a model ends its reply by starting the user's next line.
        self.stop_text = ""
        if not self._adopt(vocabulary.chat_template or ""):
            self._guess(vocabulary)

    def lay_out(self, turns: Sequence[Turn], thinking: bool) -> list[Piece]:
        """Render the conversation, up to the point where the model's reply begins."""
        reasons = []
        for messages in _ways_to_send(turns):
            try:
                return self._render(turns, messages, thinking)
            # A template is a stranger's program, and can raise anything.
            except Exception as error:
                reasons.append(str(error))
        raise ChatFormatError(
            tr("This model's chat format refused the conversation ({error}).", error=reasons[0]),
            tr("Start a new chat, or choose another model."),
        )

    def _guess(self, vocabulary: Vocabulary) -> None:
        for marker, family, source in _GUESSES:
            if len(vocabulary.tokenize(marker, markers=True)) == 1:
                guess = family
                self._adopt(source)
                break
        else:
            guess = ""
            self.stop_text = "\nUser:"
            self._adopt(_PLAIN)
        self.note = _guess_note(guess, bool(vocabulary.chat_template))

    def _adopt(self, source: str) -> bool:
        """Use this template from now on, and say whether it works."""
        self.source = source
        try:
            self._compiled = _environment().from_string(
                _TRAINING_TAG.sub(
                    lambda tag: tag[1] + ("endif" if tag[2] else "if true") + tag[3], source
                )
            )
        except jinja2.TemplateError:
            return False
        try:
            self.lay_out(_SAMPLE_CHAT, thinking=False)
        except ChatFormatError:
            return False
        return True

    def _render(self, turns: Sequence[Turn], messages: _Messages, thinking: bool) -> list[Piece]:
        text = self._compiled.render(
            messages=messages,
            add_generation_prompt=True,
            enable_thinking=thinking,
            tools=None,
            **self._names,
        )
        parts = _PLACEHOLDERS.split(text)
        # Some templates drop a role without complaint.
        if len(set(parts[1::2])) < len(turns):
            raise jinja2.TemplateError(tr("it leaves a message out"))
        return [
            Piece(turns[int(part)].text.strip(), turns[int(part)].role) if odd % 2 else Piece(part)
            for odd, part in enumerate(parts)
        ]


def _ways_to_send(turns: Sequence[Turn]) -> Iterator[_Messages]:
    """Yield the turns as a template's messages: as they are, and then to suit stricter templates.

    Qwen3.5's takes a system message only at the start, and Gemma 2's takes none, and wants the
    user to speak first.
    """
    leading = next((at for at, turn in enumerate(turns) if turn.role != "system"), len(turns))
    messages: _Messages = []
    for system_before in (len(turns), leading, 0):
        roles = [
            "user" if turn.role == "system" and at >= system_before else turn.role
            for at, turn in enumerate(turns)
        ]
        before, messages = messages, _as_messages(turns, roles)
        if messages != before:
            yield messages
    if turns[0].role == "assistant":
        yield [{"role": "user", "content": ""}, *messages]


def _as_messages(turns: Sequence[Turn], roles: Sequence[str]) -> _Messages:
    def content(index: int) -> str:
        # The white space around it stays outside, where a template can trim it.
        text = turns[index].text
        before, _, after = text.partition(core) if (core := text.strip()) else ("", "", "")
        return before + _PLACEHOLDER.format(index) + after

    # Turns of one role are joined, since many templates insist that roles alternate.
    return [
        {"role": role, "content": "\n\n".join(map(content, indexes))}
        for role, indexes in groupby(range(len(turns)), roles.__getitem__)
    ]


def _environment() -> jinja2.Environment:
    def refuse(reason: str) -> NoReturn:
        raise jinja2.TemplateError(reason)

    environment = ImmutableSandboxedEnvironment(
        trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
    )
    environment.globals["raise_exception"] = refuse
    environment.globals["strftime_now"] = lambda layout: datetime.now().strftime(layout)
    # Jinja's own tojson escapes for HTML, which is not what the model was trained on.
    environment.filters["tojson"] = lambda value, **options: json.dumps(
        value, **{"ensure_ascii": False, **options}
    )
    return environment


def _guess_note(family: str, has_template: bool) -> str:
    """Says which chat format was guessed. A plain one has no family."""
    if has_template and family:
        guess = tr(
            "This model's file has a chat format that does not work, so Hearthside"
            " guessed the {family} format.",
            family=family,
        )
    elif has_template:
        guess = tr(
            "This model's file has a chat format that does not work, so Hearthside"
            " guessed a plain one."
        )
    elif family:
        guess = tr(
            "This model's file names no chat format, so Hearthside guessed the {family} format.",
            family=family,
        )
    else:
        guess = tr("This model's file names no chat format, so Hearthside guessed a plain one.")
    return " ".join((guess, tr("If replies look odd, choose another model.")))
