"""A model's chat template, which lays out a conversation without ever seeing its text."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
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
        self._has_system_role = self._lays_out([Turn("system", "s"), *_SAMPLE_CHAT])

    def lay_out(self, turns: Sequence[Turn], thinking: bool) -> list[Piece]:
        """Render the conversation, up to the point where the model's reply begins."""
        try:
            return self._render(turns, thinking, self._has_system_role)
        except Exception as error:  # A template is a stranger's program, and can raise anything.
            raise ModelError(
                tr("This model's chat format refused the conversation ({error}).", error=error),
                tr("Start a new chat, or choose another model."),
            ) from error

    def _guess(self, vocabulary: Vocabulary) -> None:
        for marker, family, source in _GUESSES:
            if len(vocabulary.tokenize(marker, markers=True)) == 1:
                guess = f"the {family} format"
                self._adopt(source)
                break
        else:
            guess = "a plain one"
            self.stop_text = "\nUser:"
            self._adopt(_PLAIN)
        fault = "has a chat format that does not work"
        self.note = (
            f"This model's file {fault if vocabulary.chat_template else 'names no chat format'},"
            f" so Hearthside guessed {guess}. If replies look odd, choose another model."
        )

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
        return self._lays_out(_SAMPLE_CHAT)

    def _lays_out(self, turns: Sequence[Turn]) -> bool:
        """Whether every turn comes through: some templates drop a role without complaint."""
        try:
            pieces = self._render(turns, thinking=False, system_role=True)
        except Exception:
            return False
        return {turn.text for turn in turns} <= {
            piece.text for piece in pieces if piece.source != "template"
        }

    def _render(self, turns: Sequence[Turn], thinking: bool, system_role: bool) -> list[Piece]:
        messages: list[dict[str, str]] = []
        for index, turn in enumerate(turns):
            role = "user" if turn.role == "system" and not system_role else turn.role
            # The white space around it stays outside, where a template can trim it.
            core = turn.text.strip()
            before, _, after = turn.text.partition(core) if core else ("", "", "")
            content = before + _PLACEHOLDER.format(index) + after
            if messages and messages[-1]["role"] == role:
                # Many templates insist that roles alternate.
                messages[-1]["content"] += "\n\n" + content
            else:
                messages.append({"role": role, "content": content})
        text = self._compiled.render(
            messages=messages,
            add_generation_prompt=True,
            enable_thinking=thinking,
            tools=None,
            **self._names,
        )
        return [
            Piece(turns[int(part)].text.strip(), turns[int(part)].role) if odd % 2 else Piece(part)
            for odd, part in enumerate(_PLACEHOLDERS.split(text))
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
