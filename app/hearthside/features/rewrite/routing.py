"""Tells a typed request for a rewrite from a question, by the words that it begins with."""

import re
from collections.abc import Sequence

from hearthside.domain.messages import Message
from hearthside.features.rewrite.operations import TYPED_REQUESTS, match_request
from hearthside.features.rewrite.task import Rewrite
from hearthside.storage.settings import SavedPrompt, Settings


def route(path: Sequence[Message], settings: Settings) -> Rewrite | None:
    rewrite = rewrite_asked_for(path[-1].text, settings.saved_prompts)
    return rewrite if rewrite and rewrite.accepts(path[-1]) else None


def rewrite_asked_for(message: str, saved: Sequence[SavedPrompt] = ()) -> Rewrite | None:
    for own in (Rewrite("own", prompt.request) for prompt in saved if prompt.by_paragraph):
        if message.startswith(own.heading):
            return own
    for operation in TYPED_REQUESTS:
        if found := match_request(operation, message):
            language = found.groupdict().get("language", "")
            return Rewrite(operation, language.title() if language.islower() else language)
    # In a message that is being edited, a language may have any name: "Chinese (Simplified)".
    found = re.match(r"Translate this into ([^\n:]{1,40}):", message)
    return Rewrite("translate", found[1]) if found else None
