"""Keeps secrets: an office server's key in the system's keyring, and the local API's own key."""

import logging
import os
import secrets
from contextlib import suppress
from pathlib import Path

from hearthside.common.errors import UserError, file_errors
from hearthside.common.i18n import tr

_SERVICE = "Hearthside"
_log = logging.getLogger(__name__)
# The keys that the keyring would not take, by address. They are never written anywhere else.
_for_this_run: dict[str, str] = {}


def checked_key(key: str) -> str:
    """Strip a key of white space, and refuse one that is not printable ASCII."""
    key = key.strip()
    if not (key.isascii() and key.isprintable()):
        raise UserError(tr("The key has a character that no key can have."), tr("Copy it again."))
    return key


def key_from_environment() -> str:
    return checked_key(os.environ.get("HEARTHSIDE_SERVER_KEY", ""))


def server_key(address: str) -> str:
    """Return the key for a server, or an empty string if there is none.

    This may wait for the user to unlock the keyring.
    """
    if key := _for_this_run.get(address) or key_from_environment():
        return key
    import keyring

    try:
        return keyring.get_password(_SERVICE, address) or ""
    except Exception as error:  # Each system's keyring fails in its own way.
        _log.info("The keyring could not be read: %s", type(error).__name__)
        return ""


def keep_server_key(address: str, key: str) -> bool:
    """Store a server's key in the keyring.

    Returns False if the keyring refused, and the key will last only until Hearthside is closed.
    """
    import keyring

    _for_this_run.pop(address, None)
    try:
        keyring.set_password(_SERVICE, address, key)
    except Exception as error:
        _log.warning("The keyring would not take a key: %s", type(error).__name__)
        _for_this_run[address] = key
    return address not in _for_this_run


def forget_server_key(address: str) -> None:
    import keyring

    _for_this_run.pop(address, None)
    with suppress(Exception):  # There may never have been one.
        keyring.delete_password(_SERVICE, address)


def api_key(home: Path) -> str:
    """Return the local API's key, making one on first use.

    It is the same at each start, so that programs need be given it only once.
    """
    if key := checked_key(os.environ.get("HEARTHSIDE_API_KEY", "")):
        return key
    file = home / "api-key"
    with file_errors(tr("Could not keep the key in {file}", file=file)):
        file.touch(mode=0o600)
        if not (key := checked_key(file.read_text("utf-8", "replace"))):
            file.write_text(key := f"hs-{secrets.token_urlsafe(24)}", "utf-8")
    return key
