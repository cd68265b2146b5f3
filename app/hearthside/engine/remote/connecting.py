"""Finds out what kind of server is at an address, and makes one of its models ready."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait

from hearthside.common.errors import CancelledError, ServerError
from hearthside.common.http import Interrupter
from hearthside.common.i18n import tr
from hearthside.engine.remote import ollama
from hearthside.engine.remote.api import Server, ServerModel
from hearthside.engine.remote.client import ConnectionLostError, ServerClient
from hearthside.engine.remote.openai import OpenAiServer
from hearthside.engine.remote.sleep import WakeRetries

_LOOK_EVERY_S = 0.05


def chat_models(client: ServerClient) -> tuple[str, ...]:
    """Lists a server's models for chat, the likeliest choice first. There is at least one."""
    if names := tuple(_identify(client).chat_models()):
        return names
    raise _no_chat_model(client)


def listed_name(wanted: str, names: Sequence[str]) -> str:
    """Returns the name under which a model is listed, or "" if it is not.

    People leave out Ollama's `:latest`, and the maker before a slash.
    """
    forms = (wanted, f"{wanted}:latest")
    found = [name for name in names if name in forms]
    found = found or [name for name in names if name.rpartition("/")[2] in forms]
    return found[0] if len(found) == 1 else wanted if wanted in found else ""


def open_model(client: ServerClient, wanted: str, is_wanted: Callable[[], bool]) -> ServerModel:
    """Makes the named model ready, or else the first for chat, unless `is_wanted` turns false."""
    opened: Future[ServerModel] = Future()
    interrupter, stopped = Interrupter(), threading.Event()

    def work() -> None:
        nonlocal interrupter
        retries = WakeRetries()
        while not (opened.done() or stopped.is_set()):
            try:
                opened.set_result(_open(client, wanted, interrupter))
            except Exception as error:
                pause = retries.next_pause() if isinstance(error, ConnectionLostError) else None
                if pause is None:
                    opened.set_exception(error)
                else:
                    interrupter = Interrupter()
                    stopped.wait(pause)

    threading.Thread(target=work, name="server", daemon=True).start()
    while not wait([opened], _LOOK_EVERY_S).done:
        if not is_wanted():
            stopped.set()
            interrupter.interrupt()
            raise CancelledError
    return opened.result()


def _open(client: ServerClient, wanted: str, interrupter: Interrupter) -> ServerModel:
    server = _identify(client)
    name = listed_name(wanted, server.names) if wanted else next(server.chat_models(), "")
    if name:
        return server.open(name, interrupter)
    if offered := list(server.chat_models()):
        raise ServerError(
            tr("{host} has no model called “{name}”.", host=client.host, name=wanted),
            tr("Choose one of its models: {names}.", names=", ".join(offered[:8])),
        )
    raise _no_chat_model(client)


def _identify(client: ServerClient) -> Server:
    contexts = client.models()
    # Ollama's list gives no context sizes, so a server that does is asked nothing more.
    found = None if any(contexts.values()) else ollama.recognize(client, tuple(contexts))
    return found or OpenAiServer(client, contexts)


def _no_chat_model(client: ServerClient) -> ServerError:
    return ServerError(
        tr("{host} has no model for chat.", host=client.host), tr("Ask your IT department.")
    )
