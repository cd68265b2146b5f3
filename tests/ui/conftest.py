import pytest

from hearthside.runtime.loader import load_engine
from support.driving import install_model
from support.prose import faithful
from ui.driver import User


@pytest.fixture
def newcomer(qtbot, folders, script):
    """Has no model, and has not started the window."""
    user = User(folders, script)
    yield user
    script.release_everything()
    user.quit()


@pytest.fixture
def user(newcomer, folders, tiny_model):
    install_model(folders, tiny_model, "scripted", "Scripted")
    return newcomer.start()


@pytest.fixture
def real_user(newcomer, folders, smollm2_135m):
    install_model(folders, smollm2_135m.path, "smollm2-135m", "SmolLM2 135M")
    return newcomer.start(load_engine)


@pytest.fixture
def user_with_360m(newcomer, folders, smollm2_360m):
    install_model(folders, smollm2_360m.path, "smollm2-360m")
    return newcomer.start(load_engine)


@pytest.fixture
def file(tmp_path):
    """Call it with a name and text or bytes, to write a file."""

    def write(name, content):
        (path := tmp_path / name).write_bytes(
            content.encode() if isinstance(content, str) else content
        )
        return path

    return write


@pytest.fixture
def summarizing(script):
    script.context, script.respond = 8192, faithful
