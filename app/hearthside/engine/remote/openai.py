"""Speaks OpenAI's chat protocol, as llama-server, vLLM, LM Studio and most gateways do."""

from collections.abc import Iterator, Mapping
from typing import Any

from hearthside.common.http import Interrupter
from hearthside.engine.generation import Request
from hearthside.engine.remote.api import MALFORMED, ReplyUpdate, as_count, as_text, messages_of
from hearthside.engine.remote.client import BadRequestError, ServerClient


class OpenAiServer:
    def __init__(self, client: ServerClient, contexts: Mapping[str, int]) -> None:
        self._client, self._contexts = client, contexts
        self.names = tuple(contexts)

    def chat_models(self) -> Iterator[str]:
        # The protocol does not say what a model is for, so a name only decides the order.
        yield from sorted(self.names, key=lambda name: "embed" in name.lower())

    def open(self, name: str, interrupter: Interrupter) -> "OpenAiModel":
        return OpenAiModel(self._client, name, self._contexts[name])


class OpenAiModel:
    def __init__(self, client: ServerClient, name: str, context_size: int) -> None:
        self._client, self.name, self.context_size = client, name, context_size
        # llama-server and vLLM name their context, refuse what exceeds it, and obey the template's
        # switch for reasoning. A server that names none may be a gateway to Ollama, which cuts
        # prompts, and obeys only `reasoning_effort`.
        self.refuses_overflow = bool(context_size)
        self._sends_effort = not context_size

    def reply(self, request: Request, interrupter: Interrupter) -> Iterator[ReplyUpdate]:
        bodies = self._bodies(request)
        for body in bodies:
            try:
                yield from self._updates(body, interrupter)
            except BadRequestError:
                if body is bodies[-1]:
                    raise
            else:
                if "reasoning_effort" in bodies[0] and body is not bodies[0]:
                    self._sends_effort = False
                return

    def _bodies(self, request: Request) -> list[dict[str, object]]:
        """Lists the forms of a request to try. The last has only what every server accepts."""
        prompt, sampling = request.prompt, request.sampling
        plain = {"model": self.name, "messages": messages_of(prompt), "stream": True}
        plain |= {"max_tokens": request.max_tokens, "temperature": sampling.temperature}
        usual = plain | {
            "stream_options": {"include_usage": True},
            "chat_template_kwargs": {"enable_thinking": prompt.thinking},
        }
        if prompt.begun.answer:
            usual |= {"continue_final_message": True, "add_generation_prompt": False}
        if sampling.seed is not None:
            usual["seed"] = sampling.seed
        if self._sends_effort and not prompt.thinking:
            return [usual | {"reasoning_effort": "none"}, usual, plain]
        return [usual, plain]

    def _updates(self, body: dict[str, object], interrupter: Interrupter) -> Iterator[ReplyUpdate]:
        reason, usage = None, dict[str, Any]()
        try:
            for event in self._client.stream(body, interrupter):
                usage = event.get("usage") or usage
                for choice in (event.get("choices") or [])[:1]:
                    delta, reason = choice.get("delta") or {}, choice.get("finish_reason") or reason
                    reasoning = delta.get("reasoning_content") or delta.get("reasoning")
                    yield ReplyUpdate(as_text(delta.get("content")), as_text(reasoning))
            ending = ReplyUpdate(
                ending="stop" if reason == "stop" else "length",
                prompt_size=as_count(usage.get("prompt_tokens")),
                reused=as_count((usage.get("prompt_tokens_details") or {}).get("cached_tokens")),
                output_size=as_count(usage.get("completion_tokens")),
            )
        except MALFORMED:
            raise self._client.not_understood() from None
        if reason is None:
            raise self._client.broke_off()
        yield ending
