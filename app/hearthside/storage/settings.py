"""Stores the user's settings, one to a row, so that two processes can change different ones."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, get_type_hints
from urllib.parse import urlsplit

from hearthside.storage.database import Database
from hearthside.storage.serialization import unpack

DeviceChoice = Literal["auto", "cpu", "gpu"]
ThemeChoice = Literal["system", "light", "dark"]
# The model id that stands for the office server.
SERVER_ID = "office-server"


@dataclass(frozen=True)
class OfficeServer:
    # Up to, but without, "/chat/completions".
    address: str
    # Empty for the first that it lists.
    model: str = ""

    @property
    def host(self) -> str:
        return urlsplit(self.address).netloc


@dataclass(frozen=True)
class SavedPrompt:
    name: str
    # On one line.
    request: str
    # Otherwise it only opens an ordinary message.
    by_paragraph: bool = True


@dataclass(frozen=True)
class Settings:
    """Holds the user's settings. None leaves the choice to the model or to Hearthside."""

    model: str | None = None
    device: DeviceChoice = "auto"
    context: int | None = None
    max_tokens: int = 2048
    temperature: float | None = None
    reasoning: bool = False
    # An idle model gives its memory back after this long; None is never.
    unload_after_s: float | None = 30 * 60
    # The path of a model to load in spite of the memory warning.
    oversized_model: str | None = None
    # Where models are kept, if they have been moved.
    models_folder: str | None = None
    # Whether the window has made its one offer of the helper models.
    helpers_offered: bool = False
    # Whether the user has paused the reading of remembered folders.
    folders_paused: bool = False
    server_address: str | None = None
    server_model: str = ""
    # Who the user is, if they choose to say.
    user_name: str = ""
    user_role: str = ""
    user_organization: str = ""
    # What a new chat starts with.
    instructions: str = ""
    saved_prompts: tuple[SavedPrompt, ...] = ()
    # The last one that was translated into.
    language: str = ""
    theme: ThemeChoice = "system"
    zoom: int = 100
    meters_folded: bool = False
    # Where the window was left.
    last_chat: str | None = None
    geometry: str = ""


def load_settings(database: Database, defaults: Settings) -> Settings:
    kinds = get_type_hints(Settings)
    rows = database.rows("SELECT name, value FROM settings")
    return replace(
        defaults, **{name: unpack(value, kinds[name]) for name, value in rows if name in kinds}
    )


def save_settings(database: Database, changes: Mapping[str, object]) -> None:
    with database.transaction() as connection:
        connection.executemany(
            "INSERT OR REPLACE INTO settings VALUES (?, ?)",
            [(name, json.dumps(value, default=vars)) for name, value in changes.items()],
        )
