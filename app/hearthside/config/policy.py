"""Reads and enforces an organization's policy for everyone on this computer (docs/it.md)."""

import os
import sys
import tomllib
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

from hearthside.common.errors import PolicyError
from hearthside.common.i18n import tr
from hearthside.config.text_files import decode_unicode
from hearthside.storage.settings import SERVER_ID

_FILE = "policy.toml"


@dataclass(frozen=True)
class Policy:
    """An organization's rules. With its defaults, it forbids nothing."""

    file: Path | None = None
    # Why the file cannot be followed.
    fault: str = ""
    shared_models: Path | None = None
    mirror: str | None = None
    allowed_models: tuple[str, ...] | None = None
    downloads: bool = True
    keep_chats_days: int | None = None
    instructions: str = ""
    lock_instructions: bool = False
    updates: str | Literal[False] | None = None
    office_server: str | Literal[False] | None = None
    office_server_model: str = ""
    serve: bool = True
    # Each with its name.
    folders: tuple[tuple[str, Path], ...] = ()
    own_folders: bool = True

    @property
    def allows_server(self) -> bool:
        """Whether an office server may be used. `allowed_models` bars any not named here."""
        return self.allows(SERVER_ID) if self.office_server is None else bool(self.office_server)

    @property
    def problem(self) -> PolicyError | None:
        if not self.fault:
            return None
        return PolicyError(
            tr(
                "Your organization's settings for Hearthside cannot be used: {fault}.",
                fault=self.fault,
            ),
            tr(
                "No model will run until your IT department corrects {file}. Your chats can still"
                " be read.",
                file=self.file,
            ),
        )

    def allows(self, model_id: str | None) -> bool:
        """Tells whether a model may be used. None stands for a file that has no id."""
        return self.allowed_models is None or model_id in self.allowed_models

    def require_model(self, model_id: str | None, name: str) -> None:
        if not self.allows(model_id):
            raise self.problem or PolicyError(
                tr("Your organization does not allow the model {name}.", name=name),
                tr("Choose one of those that are listed, or ask your IT department."),
            )

    def require_downloads(self) -> None:
        if not self.downloads:
            raise self.problem or PolicyError(
                tr("Your organization has turned model downloads off."),
                tr("Use a model that is already here, or ask your IT department for one."),
            )

    def require_server(self, is_the_fixed_one: bool) -> None:
        if not (self.allows_server and is_the_fixed_one):
            raise self.problem or PolicyError(
                tr("Your organization allows only its own office server.")
                if self.allows_server
                else tr("Your organization allows no office server."),
                tr("Choose one of the models that are listed, or ask your IT department."),
            )

    def require_serving(self) -> None:
        if not self.serve:
            raise self.problem or PolicyError(
                tr("Your organization has turned the local API off."), tr("Ask your IT department.")
            )

    def require_own_folders(self) -> None:
        if not self.own_folders:
            raise self.problem or PolicyError(
                tr("Your organization chooses which folders are remembered."),
                tr("Drop the files on a chat instead, or ask your IT department."),
            )

    def require_own_instructions(self) -> None:
        if self.lock_instructions:
            raise PolicyError(
                tr("Your organization sets the instructions for every chat."),
                tr("Put yours in the message instead."),
            )


def is_web_address(value: object) -> bool:
    if not isinstance(value, str) or not value.isprintable() or " " in value:
        return False
    try:
        parts = urlsplit(value)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def _is_text(value: object) -> bool:
    return isinstance(value, str)


def _is_flag(value: object) -> bool:
    return isinstance(value, bool)


def _is_whole_path(value: object) -> bool:
    return isinstance(value, str) and Path(value).is_absolute() and value.isprintable()


# By key: the test of its value, and what that must be.
_KEYS: dict[str, tuple[Callable[[Any], bool], str]] = {
    "shared_models": (_is_whole_path, "a folder's whole path, in single quotes"),
    "mirror": (is_web_address, "an http or https address"),
    "allowed_models": (
        lambda value: isinstance(value, list) and all(map(_is_text, value)),
        "a list of model ids",
    ),
    "downloads": (_is_flag, "true or false"),
    "keep_chats_days": (
        lambda value: type(value) is int and 1 <= value <= 36_500,
        "a whole number from 1 to 36500",
    ),
    "instructions": (_is_text, "text in quotes"),
    "lock_instructions": (_is_flag, "true or false"),
    "updates": (
        lambda value: value is False or is_web_address(value),
        "an http or https address, or false",
    ),
    "office_server": (
        lambda value: value is False or (is_web_address(value) and not set(value) & set("@?#")),
        "an http or https address with no @, ? or # in it, or false",
    ),
    "office_server_model": (_is_text, "text in quotes"),
    "serve": (_is_flag, "true or false"),
    "folders": (
        lambda value: (
            isinstance(value, dict)
            and all(name.strip() and _is_whole_path(path) for name, path in value.items())
        ),
        "names with folders' whole paths, as in { Handbook = 'PATH' }",
    ),
    "own_folders": (_is_flag, "true or false"),
}


def machine_policy_file() -> Path:
    """Returns the policy's path. Only an administrator can write there, and nothing moves it."""
    if sys.platform == "win32":
        import winreg

        # Not ProgramData, where any user may create the file for all the others.
        key = r"SOFTWARE\Microsoft\Windows\CurrentVersion"
        with winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, key) as opened:
            return Path(winreg.QueryValueEx(opened, "CommonFilesDir")[0], "Hearthside", _FILE)
    if sys.platform == "darwin":
        return Path("/Library/Application Support/Hearthside", _FILE)
    return Path("/etc/hearthside", _FILE)


def load_policy() -> Policy:
    """Loads the machine's policy, or where it has none, the trial file in HEARTHSIDE_POLICY."""
    file = machine_policy_file()
    try:
        file.lstat()
    except (FileNotFoundError, NotADirectoryError):
        trial = os.environ.get("HEARTHSIDE_POLICY")
        policy = read_policy(Path(trial).absolute()) if trial else Policy()
        # Trying a file out must not cost the administrator their own chats.
        return (
            policy if os.environ.get("HEARTHSIDE_HOME") else replace(policy, keep_chats_days=None)
        )
    except OSError:
        pass  # It may be there, in a folder that is closed to this user.
    return read_policy(file)


def read_policy(file: Path) -> Policy:
    try:
        values = tomllib.loads(decode_unicode(file.read_bytes()))
    except OSError as error:
        return _closed(file, f"the file cannot be read ({error.strerror})")
    except UnicodeDecodeError:
        return _closed(file, "the file is not UTF-8 text")
    except (ValueError, RecursionError) as error:
        return _closed(file, f"the file is not valid TOML ({error})")
    for key, value in values.items():
        # A misspelt restriction must not pass for none.
        if key not in _KEYS:
            return _closed(file, f"“{key}” is not a setting")
        is_valid, wanted = _KEYS[key]
        if not is_valid(value):
            return _closed(file, f"{key} must be {wanted}")
    for key, kind in (("shared_models", Path), ("allowed_models", tuple)):
        if key in values:
            values[key] = kind(values[key])
    values["folders"] = tuple((name, Path(at)) for name, at in values.get("folders", {}).items())
    return Policy(file, **values)


def _closed(file: Path, fault: str) -> Policy:
    """Returns the policy for a broken file: nothing runs, is fetched or is deleted."""
    return Policy(
        file,
        fault,
        allowed_models=(),
        downloads=False,
        updates=False,
        office_server=False,
        serve=False,
        own_folders=False,
    )
