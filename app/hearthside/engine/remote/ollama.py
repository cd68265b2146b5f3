"""Speaks Ollama's own protocol.

Through OpenAI's, Ollama neither tells its context size nor can be stopped from cutting a prompt.
No request sets `num_ctx`: a size of our own would make a shared server reload the model for us, and
again for the next person.
"""

import re
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from hearthside.common.errors import ContextOverflowError, ServerError
from hearthside.common.http import Interrupter
from hearthside.common.i18n import tr
from hearthside.engine.generation import Request
from hearthside.engine.remote.api import MALFORMED, ReplyUpdate, as_count, as_text, messages_of
from hearthside.engine.remote.client import ConnectionLostError, ServerClient

# What Ollama holds unless it has been told otherwise, for versions too old to say.
_USUAL_CONTEXT = 4096
# Older versions ignore `truncate` and `shift`.
_FIRST_TO_REFUSE = (0, 12, 6)
# Later versions reload the model whenever `shift` differs from the last client's.
_LAST_WITH_FREE_SHIFT = (0, 24, 0)
# Ollama ends a reply that repeats one token this often, and sends no last line.
_MOST_REPEATS = 30
_VERSION = re.compile(r"(\d{1,9})\.(\d{1,9})\.(\d{1,9})")


def recognize(client: ServerClient, names: Sequence[str]) -> "OllamaServer | None":
    """Returns the server as an Ollama if it is one, and if its own routes can be reached."""
    with suppress(ServerError, *MALFORMED):
        version = _VERSION.match(client.ask("/api/version")["version"])
        tags = {each["name"]: each for each in client.ask("/api/tags")["models"]}
        # Other servers imitate some of these routes, but not with the same names in both lists.
        if version and all(name in tags for name in names):
            forwarded = {name for name in names if tags[name].get("remote_host")}
            # A proxy in front of it may pass only the routes that read lists.
            for name in [name for name in names if name not in forwarded][:1]:
                client.ask("/api/show", {"model": name})
            return OllamaServer(client, tuple(map(int, version.groups())), names, forwarded)
    return None


class OllamaServer:
    def __init__(
        self,
        client: ServerClient,
        version: tuple[int, ...],
        names: Sequence[str],
        forwarded: set[str],
    ) -> None:
        """`forwarded` names the cloud models, whose prompts Ollama passes on to another host."""
        self._client, self._version, self._forwarded = client, version, forwarded
        self.names = names

    def chat_models(self) -> Iterator[str]:
        for name in self.names:
            try:
                if name not in self._forwarded and _can(self._details(name), "completion"):
                    yield name
            except ConnectionLostError:
                raise
            except ServerError:
                continue  # One damaged model must not hide the others.

    def open(self, name: str, interrupter: Interrupter) -> "OllamaModel":
        host = self._client.host
        if name in self._forwarded:
            raise ServerError(
                tr(
                    "{host} would pass your text on to another server for the model “{name}”.",
                    host=host,
                    name=name,
                ),
                tr("Choose one of the models that it runs itself."),
            )
        details = self._details(name)
        if not _can(details, "completion"):
            raise ServerError(
                tr("The model “{name}” on {host} is not a chat model.", host=host, name=name),
                tr("Choose another of its models."),
            )
        model = OllamaModel(self._client, name, self._version, details)
        model.load(interrupter)
        return model

    def _details(self, name: str) -> Mapping[str, Any]:
        details = self._client.ask("/api/show", {"model": name})
        if not isinstance(details, dict):
            raise self._client.not_understood()
        return details


class OllamaModel:
    def __init__(
        self, client: ServerClient, name: str, version: tuple[int, ...], details: Mapping[str, Any]
    ) -> None:
        self._client, self.name = client, name
        self._can_think = _can(details, "thinking")
        self._architecture, self._trained_context = _architecture_and_context(details)
        self._weights = _weights(details)
        own_size = re.search(r"(?m)^num_ctx\s+(\d{1,7})$", str(details.get("parameters")))
        self.context_size = self._at_most_trained(int(own_size[1]) if own_size else _USUAL_CONTEXT)
        self.refuses_overflow = version >= _FIRST_TO_REFUSE
        self._base: dict[str, object] = {"model": name, "truncate": False}
        if version <= _LAST_WITH_FREE_SHIFT:
            self._base["shift"] = False

    def load(self, interrupter: Interrupter) -> None:
        """Has Ollama load the model, since it only then settles on a context size."""
        # Even if it is loaded: that may be with another client's size, which ours will not get.
        self._client.ask("/api/chat", self._base | {"messages": []}, slow=interrupter)
        self.context_size = self._loaded_context() or self.context_size

    def reply(self, request: Request, interrupter: Interrupter) -> Iterator[ReplyUpdate]:
        latest: deque[str] = deque(maxlen=_MOST_REPEATS)
        try:
            for event in self._client.stream_lines("/api/chat", self._body(request), interrupter):
                message = event.get("message") or {}
                answer = as_text(message.get("content"))
                reasoning = as_text(message.get("thinking"))
                latest.append((answer + reasoning).strip())
                yield ReplyUpdate(answer, reasoning)
                if event.get("done"):
                    yield _ending(event)
                    return
        except ContextOverflowError as error:
            # The server may have been restarted with another size.
            error.context_size = error.context_size or self._loaded_context()
            raise
        except MALFORMED:
            raise self._client.not_understood() from None
        if len(latest) < _MOST_REPEATS or len(set(latest)) > 1:
            raise self._client.broke_off()
        yield ReplyUpdate(ending="looping")

    def _body(self, request: Request) -> dict[str, object]:
        sampling = request.sampling
        options = {"num_predict": request.max_tokens, "temperature": sampling.temperature}
        if sampling.seed is not None:
            options["seed"] = sampling.seed
        if not sampling.temperature:
            # Greedy replies copy names and figures, which Ollama's usual penalties work against.
            options |= {"repeat_penalty": 1.0, "presence_penalty": 0.0}
        think: bool | str = request.prompt.thinking and self._can_think
        if not think and self._architecture in ("gptoss", "gpt-oss"):
            think = "low"  # It takes only a level, and has none for off.
        messages = messages_of(request.prompt)
        return self._base | {"messages": messages, "think": think, "options": options}

    def _loaded_context(self) -> int:
        """Returns the context size that the model is running with, or 0 if Ollama does not say."""
        with suppress(ServerError, *MALFORMED):
            loaded = {each["name"]: each for each in self._client.ask("/api/ps")["models"]}
            # Models that share their weights run as one, under the name that was loaded first.
            twins = (each for name, each in loaded.items() if self._shares_weights_with(name))
            running: Mapping[str, Any] = loaded.get(self.name) or next(twins, {})
            return self._at_most_trained(as_count(running.get("context_length")))
        return 0

    def _shares_weights_with(self, name: str) -> bool:
        theirs = _weights(self._client.ask("/api/show", {"model": name}))
        return bool(theirs) and theirs == self._weights

    def _at_most_trained(self, size: int) -> int:
        return min(size, self._trained_context or size)


def _can(details: Mapping[str, Any], capability: str) -> bool:
    listed = details.get("capabilities")
    # Versions before 0.6.4 list none.
    return capability in (listed if isinstance(listed, list) else ["completion"])


def _weights(details: Mapping[str, Any]) -> str:
    """Returns the path of a model's file on the server, or "" if that is not given."""
    found = re.search(r"(?m)^FROM (.+)$", str(details.get("modelfile")))
    return found[1] if found else ""


def _architecture_and_context(details: Mapping[str, Any]) -> tuple[str, int]:
    with suppress(*MALFORMED):
        metadata = details["model_info"]
        architecture = as_text(metadata["general.architecture"])
        return architecture, as_count(metadata.get(f"{architecture}.context_length"))
    return "", 0


def _ending(event: Mapping[str, Any]) -> ReplyUpdate:
    load_ns = event.get("load_duration")
    return ReplyUpdate(
        ending="stop" if event.get("done_reason") == "stop" else "length",
        prompt_size=as_count(event.get("prompt_eval_count")),
        output_size=as_count(event.get("eval_count")),
        load_s=load_ns / 1e9 if type(load_ns) is int and 0 < load_ns < 2**63 else 0.0,
    )
