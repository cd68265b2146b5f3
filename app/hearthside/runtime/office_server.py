"""Presents an office server as a model, and connects to it with its key."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from hearthside.common.errors import ServerError, ServerKeyError, UserError
from hearthside.common.i18n import tr
from hearthside.config import api_keys
from hearthside.config.policy import Policy, is_web_address
from hearthside.engine.backend import Sampling
from hearthside.engine.costs import guessed_profile
from hearthside.engine.devices import Placement
from hearthside.engine.interface import Engine, EngineInfo
from hearthside.model_library.model_store import InstalledModel
from hearthside.runtime.options import DEFAULT_CONTEXT, SMALLEST_CONTEXT, ModelChoice
from hearthside.runtime.speed_estimates import SpeedEstimates
from hearthside.storage.settings import SERVER_ID, OfficeServer, Settings

if TYPE_CHECKING:
    from hearthside.engine.remote.client import ServerClient

# Until a first reply has been timed, a server is taken to be like a small model on a laptop.
_GUESSED_BYTES = 2**30
_GUESSED_CORES = 8


@dataclass(frozen=True)
class Contact:
    """The address and models of a server that has answered."""

    address: str
    models: tuple[str, ...]
    # False if the server's key will be forgotten when Hearthside closes.
    keeps_key: bool = True

    def named(self, model: str) -> str:
        """Returns the server's own name for a model, or "" if it has no such model."""
        from hearthside.engine.remote.connecting import listed_name

        return listed_name(model, self.models)


def api_address(typed: str) -> str:
    """Returns the API's base address, from whichever of a server's addresses the user typed."""
    address = typed.strip().rstrip("/").removesuffix("/chat/completions").removesuffix("/models")
    address = re.sub(r"(?<!/)/api/(chat|generate|tags)$", "/v1", address)  # Ollama's own routes.
    if not is_web_address(address) or set(address) & set("@?#"):
        raise UserError(
            tr("That is not a server's address."),
            tr(
                "It begins with https:// or http://, and has no name, password or question mark in"
                " it."
            ),
        )
    return address if urlsplit(address).path else f"{address}/v1"


def configured(settings: Settings, policy: Policy) -> InstalledModel | None:
    """Returns the server that the settings or the policy name, if the policy allows one."""
    address = policy.office_server or settings.server_address
    if not (address and policy.allows_server):
        return None
    address = api_address(address)
    own_model = settings.server_model if address == settings.server_address else ""
    return as_model(
        OfficeServer(address, policy.office_server_model or own_model), bool(policy.office_server)
    )


def as_model(server: OfficeServer, is_provided: bool = False) -> InstalledModel:
    name = (
        tr("{short_name} on {host}", short_name=short_name(server.model), host=server.host)
        if server.model
        else tr("Office server {host}", host=server.host)
    )
    return InstalledModel(SERVER_ID, name, Path(), 0, "", is_provided, server=server)


def short_name(model: str) -> str:
    """Shortens a model's name for display. llama-server gives its file's whole path."""
    name = model.replace("\\", "/").rpartition("/")[2]
    return " ".join(name.removesuffix(".gguf").removesuffix(":latest").split())[:60]


def permitted(typed: str, policy: Policy) -> str:
    """Returns the API's base address for what was typed, or raises if the policy forbids it."""
    address = api_address(typed)
    policy.require_server(is_the_fixed_one=address == api_address(policy.office_server or address))
    return address


def contact(typed: str, key: str, policy: Policy) -> Contact:
    """Asks a server for its models, and saves a key that works.

    If no key is given, it tries the saved one.
    """
    from hearthside.engine.remote.client import ConnectionLostError
    from hearthside.engine.remote.connecting import chat_models

    address, key = permitted(typed, policy), api_keys.checked_key(key)
    try:
        models = chat_models(_client(OfficeServer(address), key))
    except (ServerKeyError, ConnectionLostError):
        raise
    except ServerError as error:
        if policy.office_server or address.endswith("/v1"):
            raise
        # Ollama's manual gives its address with "/api", and a proxy may put it under any path.
        address = f"{address.removesuffix('/api')}/v1"
        try:
            models = chat_models(_client(OfficeServer(address), key))
        except ServerError:
            raise error from None
    return Contact(address, models, not key or api_keys.keep_server_key(address, key))


def is_encrypted(server: OfficeServer) -> bool:
    return server.address.startswith("https:")


def warning(server: OfficeServer) -> str:
    """Tells the user where their text goes, and whether it goes unencrypted."""
    if is_encrypted(server):
        return tr(
            "Your messages and documents are sent to the office server {host}.", host=server.host
        )
    return tr(
        "Your messages and documents are sent to the office server {host}, without encryption.",
        host=server.host,
    )


def connect(
    model: ModelChoice,
    speeds: SpeedEstimates | None,
    on_progress: Callable[[float], bool] = lambda fraction: True,
) -> Engine:
    """Connects to the office server, and returns an engine for the chosen model.

    The server may have to load the model first. `on_progress` returns False to stop waiting.
    """
    from hearthside.engine.remote.connecting import open_model
    from hearthside.engine.remote.engine import RemoteEngine

    server = model.server
    assert server
    opened = open_model(_client(server), server.model, lambda: on_progress(0.0))
    name, wanted = opened.name, model.context or DEFAULT_CONTEXT
    context = max(SMALLEST_CONTEXT, min(wanted, opened.context_size or wanted))
    note = tr(
        "The office server {host} holds {context:,} tokens at most, so that is used.",
        host=server.host,
        context=context,
    )
    notes = (note,) if model.context and context < model.context else ()
    info = EngineInfo(context, Placement(server=server.host), Sampling(), notes, setup=name)
    guess = guessed_profile(_GUESSED_BYTES, _GUESSED_CORES, on_gpu=True)
    profile = speeds.profile(model, info.placement.device, name) if speeds else None
    return RemoteEngine(opened, info, profile or guess)


def _client(server: OfficeServer, key: str = "") -> "ServerClient":
    from hearthside.engine.remote.client import ServerClient

    return ServerClient(server, key or api_keys.server_key(server.address))
