"""A chat as a file."""

import json
from dataclasses import asdict
from pathlib import Path

from hearthside.errors import UserError, file_errors
from hearthside.services.conversation import Conversation
from hearthside.storage.records import Message

_SPEAKERS = {"user": "You", "assistant": "Assistant"}


def public_finish(message: Message) -> str | None:
    """Scripts know a fixed set of endings; to them, a reply that the guard cut is cut short."""
    return "length" if message.finish == "looping" else message.finish


def as_json(conversation: Conversation) -> dict[str, object]:
    return {
        "id": conversation.id,
        "title": conversation.chat.title,
        "instructions": conversation.chat.instructions,
        "messages": [
            {
                "role": message.role,
                "text": message.text,
                "finish": public_finish(message),
                "reasoning": message.reasoning,
                "stats": asdict(message.stats) if message.stats else None,
            }
            for message in conversation.path()
        ],
    }


def as_text(conversation: Conversation, markdown: bool = False) -> str:
    title, heading = ("# {}", "## {}") if markdown else ("{}", "{}:")
    parts = [title.format(conversation.chat.title)]
    if conversation.chat.instructions:
        parts += [heading.format("Instructions"), conversation.chat.instructions]
    for message in conversation.path():
        unfinished = "" if message.finish in (None, "stop") else " (unfinished)"
        parts += [heading.format(_SPEAKERS[message.role] + unfinished), message.text]
    return "\n\n".join(parts) + "\n"


def export(conversation: Conversation, target: Path) -> None:
    kind = target.suffix.lower()
    if kind == ".json":
        text = json.dumps(as_json(conversation), ensure_ascii=False, indent=2) + "\n"
    elif kind in (".md", ".markdown", ".txt"):
        text = as_text(conversation, markdown=kind != ".txt")
    else:
        raise UserError(
            f"A chat cannot be saved as “{target.name}”.",
            "Choose a name that ends in .md, .txt or .json.",
        )
    # Written beside the target first, so that a full disk leaves an earlier file whole.
    unfinished = target.with_name(f".{target.name}.part")
    with file_errors(f"save {target}"):
        try:
            unfinished.write_text(text, "utf-8")
            unfinished.replace(target)
        finally:
            unfinished.unlink(missing_ok=True)
