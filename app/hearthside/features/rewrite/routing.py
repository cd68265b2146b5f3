"""Tells a typed request for a rewrite from a question, and finds what it is to work on."""

import re
from collections.abc import Sequence
from dataclasses import replace

from hearthside.chat.rendering import is_letter
from hearthside.chat.tasks.task import task_of
from hearthside.domain.messages import Message
from hearthside.features.rewrite.operations import TYPED_REQUESTS, match_request
from hearthside.features.rewrite.task import Rewrite, chosen_files
from hearthside.storage.settings import SavedPrompt, Settings

_NAMES_THE_FILE = re.compile(
    r"(?i)\b(?:files?|doc|documents?|attach\w+|original|slides|deck|presentation|(?:spread)?sheet"
    r"|contract|report|policy|recording|transcript|voicemail|audio)\b|\.(?:docx|pptx|xlsx|pdf)\b"
)


def route(path: Sequence[Message], settings: Settings) -> Rewrite | None:
    question = path[-1]
    rewrite = rewrite_asked_for(question.text, settings.saved_prompts)
    if rewrite and rewrite.accepts(question):
        return rewrite
    if not any(each.has_text for each in chosen_files(path)):
        return None
    if not rewrite or rewrite.text_in(question.text).strip():
        # Imported late: compiling its patterns would delay the window's start.
        from hearthside.features.rewrite.file_requests import asked_of_a_file

        rewrite = asked_of_a_file(question.text)
    if not (rewrite and _means_a_file(path, rewrite)):
        return None
    follows_another = not question.attachments and isinstance(task_of(path[-2]), Rewrite)
    return replace(rewrite, is_on_files=True, starts_afresh=follows_another)


def _means_a_file(path: Sequence[Message], rewrite: Rewrite) -> bool:
    """Tells whether "it" is a file, or what the model has just written."""
    if path[-1].attachments or _NAMES_THE_FILE.search(path[-1].text):
        return True
    asked, reply = path[-3:-1]
    task = task_of(reply)
    if isinstance(task, Rewrite):
        return not task.text_in(asked.text).strip()
    if task and asked.attachments and asked.text == task.request_text(len(asked.attachments)):
        return True  # The files were only dropped.
    if rewrite.operation == "translate" and all(each.is_recording for each in chosen_files(path)):
        return not is_letter(reply)
    # Nobody has a model check its own spelling, unless that is about to be sent.
    wants_the_letter = re.search(r"(?i)\bletter\b", path[-1].text)
    return not is_letter(reply) and bool(rewrite.operation == "proofread" or wants_the_letter)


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
