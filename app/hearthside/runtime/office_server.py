"""Presents an office server as a model, and connects to it with its key."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from hearthside.common.errors import ServerError, UserError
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


def api_address(typed: str) -> str:
    """Returns the API's base address, from whichever of a server's addresses the user typed."""
    address = typed.strip().rstrip("/").removesuffix("/chat/completions").removesuffix("/models")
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
    return " ".join(model.replace("\\", "/").rpartition("/")[2].removesuffix(".gguf").split())[:60]


def permitted(typed: str, policy: Policy) -> str:
    """Returns the API's base address for what was typed, or raises if the policy forbids it."""
    address = api_address(typed)
    policy.require_server(is_the_fixed_one=address == api_address(policy.office_server or address))
    return address


def contact(typed: str, key: str, policy: Policy) -> Contact:
    """Asks a server for its models, and saves a key that works.

    If no key is given, it tries the saved one.
    """
    server = OfficeServer(permitted(typed, policy))
    key = api_keys.checked_key(key)
    models = tuple(_client(server, key).models())
    return Contact(server.address, models, not key or api_keys.keep_server_key(server.address, key))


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


def connect(model: ModelChoice, speeds: SpeedEstimates | None) -> Engine:
    """Connects to the office server, and returns an engine for the chosen model."""
    from hearthside.engine.remote.engine import RemoteEngine

    server = model.server
    assert server
    client = _client(server)
    offered = client.models()
    name = server.model or next(iter(offered))
    if name not in offered:
        raise ServerError(
            tr("{host} has no model called “{name}”.", host=server.host, name=name),
            tr("Choose one of its models: {names}.", names=", ".join(list(offered)[:8])),
        )
    context = model.context or DEFAULT_CONTEXT
    context = max(SMALLEST_CONTEXT, min(context, offered[name] or context))
    info = EngineInfo(context, Placement(server=server.host), Sampling(), setup=name)
    guess = guessed_profile(_GUESSED_BYTES, _GUESSED_CORES, on_gpu=True)
    profile = speeds.profile(model, info.placement.device, name) if speeds else None
    return RemoteEngine(client, name, info, profile or guess)


def _client(server: OfficeServer, key: str = "") -> "ServerClient":
    from hearthside.engine.remote.client import ServerClient

    return ServerClient(server, key or api_keys.server_key(server.address))
