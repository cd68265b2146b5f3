"""Parses a chat completion request, and writes its responses, in OpenAI's JSON."""

import json
import secrets
import time
from dataclasses import dataclass, field
from typing import Any, Literal

from hearthside.common.text import storable
from hearthside.engine.turns import Turn

_ROLES: dict[str, Literal["system", "user", "assistant"]] = {
    "system": "system",
    "developer": "system",
    "user": "user",
    "assistant": "assistant",
}
# Parameters that are not supported. Each would change the answer, so only the value that changes
# nothing is accepted.
_UNSUPPORTED: dict[str, tuple[object, ...]] = {
    "n": (1,),
    "tools": ([],),
    "functions": ([],),
    "logprobs": (False,),
    "logit_bias": ({},),
    "frequency_penalty": (0,),
    "response_format": ({"type": "text"},),
}
_SAMPLING = {
    "temperature": (float, 0, 5),
    "top_p": (float, 0, 1),
    "top_k": (int, 0, 10_000),
    "presence_penalty": (float, -2, 2),
    "seed": (int, -(2**63), 2**64),
}
_MOST_STOPS = 16


class ApiError(Exception):
    """A refusal or failure, with the HTTP status and error code that the client gets."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status = status
        self.code = code

    def as_json(self) -> dict[str, object]:
        kind = "invalid_request_error" if self.status < 500 else "server_error"
        return {"error": {"message": str(self), "type": kind, "param": None, "code": self.code}}


@dataclass(frozen=True)
class Completion:
    """A chat completion request that has been parsed and checked."""

    turns: tuple[Turn, ...]
    # The start of the reply, if the last message is the assistant's.
    begun: str = ""
    # Changes to the model's own sampling.
    sampling: dict[str, Any] = field(default_factory=dict)
    max_tokens: int | None = None
    stops: tuple[str, ...] = ()
    streams: bool = False
    reports_usage: bool = False


@dataclass(frozen=True)
class Piece:
    """The next part of a reply's text. The last piece is the one that has a `finish`."""

    answer: str = ""
    reasoning: str = ""
    finish: Literal["stop", "length"] | None = None
    prompt_tokens: int = 0
    reused_tokens: int = 0
    output_tokens: int = 0


def parse(body: bytes) -> Completion:
    """Read a request's body, and raise ApiError if it is invalid or unsupported."""
    try:
        asked = json.loads(body)
    except (ValueError, RecursionError):
        asked = None
    if not isinstance(asked, dict):
        raise _invalid("The body must be a JSON object.")
    asked = {name: value for name, value in asked.items() if value is not None}
    for name, harmless in _UNSUPPORTED.items():
        if asked.get(name, harmless[0]) not in harmless:
            raise ApiError(400, "unsupported_parameter", f"Hearthside does not support “{name}”.")
    turns = _turns(asked.get("messages"))
    begun = turns.pop().text if turns[-1].role == "assistant" else ""
    if not any(turn.role == "user" for turn in turns):
        raise _invalid("“messages” must have one from the user.")
    stops = asked.get("stop", [])
    stops = [stops] if isinstance(stops, str) else stops
    if not isinstance(stops, list) or stops[_MOST_STOPS:] or {*map(type, stops)} - {str}:
        raise _invalid(f"“stop” must be a string, or a list of up to {_MOST_STOPS}.")
    longest = next((name for name in ("max_completion_tokens", "max_tokens") if name in asked), "")
    options = asked.get("stream_options")
    return Completion(
        tuple(turns),
        begun,
        {name: _number(asked, name, *rule) for name, rule in _SAMPLING.items() if name in asked},
        _number(asked, longest, int, 1, 2**31) if longest else None,
        tuple(filter(None, stops)),
        asked.get("stream") is True,
        isinstance(options, dict) and options.get("include_usage") is True,
    )


class ResponseWriter:
    """Writes the JSON of one response, either whole or as streamed chunks."""

    def __init__(self, model_id: str) -> None:
        self._common = {
            "id": f"chatcmpl-{secrets.token_hex(12)}",
            "created": int(time.time()),
            "model": model_id,
        }

    def whole(self, pieces: list[Piece]) -> dict[str, object]:
        message = {"role": "assistant", "content": "".join(piece.answer for piece in pieces)}
        if reasoning := "".join(piece.reasoning for piece in pieces):
            message["reasoning_content"] = reasoning
        choice = {"index": 0, "message": message, "finish_reason": pieces[-1].finish}
        return {
            **self._common,
            "object": "chat.completion",
            "choices": [choice],
            "usage": _usage(pieces[-1]),
        }

    def chunk(self, piece: Piece, is_first: bool) -> dict[str, object]:
        delta = {"role": "assistant", "content": ""} if is_first else {}
        texts = (("content", piece.answer), ("reasoning_content", piece.reasoning))
        delta |= {name: text for name, text in texts if text}
        return self._chunk([{"index": 0, "delta": delta, "finish_reason": piece.finish}])

    def usage_chunk(self, last: Piece) -> dict[str, object]:
        return self._chunk([]) | {"usage": _usage(last)}

    def _chunk(self, choices: list[dict[str, object]]) -> dict[str, object]:
        return {**self._common, "object": "chat.completion.chunk", "choices": choices}


def _usage(last: Piece) -> dict[str, object]:
    return {
        "prompt_tokens": last.prompt_tokens,
        "completion_tokens": last.output_tokens,
        "total_tokens": last.prompt_tokens + last.output_tokens,
        "prompt_tokens_details": {"cached_tokens": last.reused_tokens},
    }


def _turns(messages: object) -> list[Turn]:
    if not (isinstance(messages, list) and messages):
        raise _invalid("“messages” must be a list with at least one message.")
    turns = []
    for message in messages:
        role = _ROLES.get(str(message.get("role"))) if isinstance(message, dict) else None
        if role is None:
            raise _invalid(f"Each message's role must be one of {', '.join(_ROLES)}.")
        parts = message.get("content")
        if not isinstance(parts, list):
            parts = [{"text": parts}]
        if not all(isinstance(part, dict) and isinstance(part.get("text"), str) for part in parts):
            raise _invalid("A message's content must be text.")
        turns.append(Turn(role, storable("\n".join(part["text"] for part in parts))))
    return turns


def _number(asked: dict[str, Any], name: str, kind: type, least: int, most: int) -> Any:
    value = asked[name]
    if type(value) not in (int, kind) or not least <= value <= most:
        whole = "a whole" if kind is int else "a"
        raise _invalid(f"“{name}” must be {whole} number from {least} to {most}.")
    return kind(value)


def _invalid(message: str) -> ApiError:
    return ApiError(400, "invalid_request", message)
