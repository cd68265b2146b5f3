"""Creates the ids of chats, messages and attachments."""

import secrets

_PRIVATE = "private-"


def new_id() -> str:
    """Returns a random id, so that two processes can add to one store without asking it first."""
    return secrets.token_hex(6)


def new_private_id() -> str:
    return _PRIVATE + new_id()


def is_private(chat_id: str) -> bool:
    """Says whether a chat is private. A private chat is kept only in memory."""
    return chat_id.startswith(_PRIVATE)
