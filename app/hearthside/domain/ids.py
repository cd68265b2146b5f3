"""Creates the ids of chats, messages and attachments."""

import secrets

_PRIVATE = "private-"


def new_id() -> str:
    """Random, so that two processes can add to one store without asking it first."""
    return secrets.token_hex(6)


def new_private_id() -> str:
    return _PRIVATE + new_id()


def is_private(chat_id: str) -> bool:
    """Such a chat is kept in memory alone."""
    return chat_id.startswith(_PRIVATE)
