from dataclasses import replace

import pytest

from engine.remote.ollama_mock import OllamaMock
from hearthside.runtime.loader import load_engine
from hearthside.runtime.office_server import api_address
from support.driving import Client


@pytest.fixture
def connect(folders, tiny_model):
    """Call it with an address and a model's name, for a client that uses that server."""
    client = Client(folders, load_engine, tiny_model)

    def use(address, model="", **settings):
        address = api_address(address)
        client.app.change_settings(server_address=address, server_model=model, **settings)
        client.options = replace(client.app.options(client.app.models.server), seed=1)
        return client

    with client.app:
        yield use


@pytest.fixture
def ollama_mock():
    server = OllamaMock()
    yield server
    server.stop()
