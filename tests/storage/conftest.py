import pytest

from support.driving import Client


@pytest.fixture
def visit(folders, script, tiny_model):
    """Call it for one run of Hearthside."""

    def start(home=folders):
        client = Client(home, script.load, tiny_model)
        client.app.client = client
        return client.app

    return start
