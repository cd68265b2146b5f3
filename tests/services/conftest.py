import pytest

from support.driving import Client


@pytest.fixture
def client(folders, script, tiny_model):
    client = Client(folders, script.load, tiny_model)
    yield client
    script.release_everything()
    client.app.close()


@pytest.fixture
def chat(client):
    return client.app.chats.new()
