import os
import sys
import threading

import pytest
from hypothesis import HealthCheck, settings

from hearthside.app.task_kinds import TASK_KINDS
from hearthside.common.cancellation import check_cancelled
from hearthside.config.folders import Folders
from hearthside.documents.speech.transcriber import Transcriber
from hearthside.model_library.catalog import HELPER_ROLES
from hearthside.runtime.helper_models import HelperModels
from hearthside.storage.crash_records import CrashRecords
from support import downloads
from support.driving import Client, install_model
from support.hub import Hub
from support.office import OfficeMock
from support.scripted import Script
from support.tiny_models import write_tiny_model
from support.toy_task import GLOSSARY

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if sys.platform == "win32":
    # There, the screenless platform looks for fonts only in this folder.
    os.environ.setdefault("QT_QPA_FONTDIR", rf"{os.environ['SYSTEMROOT']}\Fonts")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def folders(tmp_path, monkeypatch):
    """Every test has a home of its own, with a name that is not ASCII."""
    monkeypatch.setenv("HEARTHSIDE_HOME", str(tmp_path / "домашняя 家"))
    return Folders.locate()


@pytest.fixture(autouse=True)
def other_programs(tmp_path, monkeypatch):
    """The home in which other programs' models are looked for. The real one is never read."""
    monkeypatch.setattr("hearthside.model_library.other_programs._home", lambda: tmp_path / "user")
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "user/hub"))
    monkeypatch.setenv("OLLAMA_MODELS", str(tmp_path / "user/ollama"))
    return tmp_path / "user"


@pytest.fixture(autouse=True)
def no_helper_downloads(monkeypatch):
    """Neither a command nor the window gets or offers the helper models."""
    monkeypatch.setenv("HEARTHSIDE_FETCH_HELPERS", "0")


@pytest.fixture(autouse=True)
def keys(monkeypatch):
    """In place of the system's keyring, which commands go without."""
    kept = {}
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.fail.Keyring")
    monkeypatch.setattr("keyring.get_password", lambda service, name: kept.get(name))
    monkeypatch.setattr("keyring.set_password", lambda service, name, key: kept.update({name: key}))
    monkeypatch.setattr("keyring.delete_password", lambda service, name: kept.pop(name))
    return kept


@pytest.fixture
def office():
    server = OfficeMock()
    yield server
    server.stop()


@pytest.fixture
def policy(tmp_path, monkeypatch):
    """Call it with a policy file's text."""

    def write(text):
        (tmp_path / "policy.toml").write_text(text, "utf-8")
        monkeypatch.setenv("HEARTHSIDE_POLICY", str(tmp_path / "policy.toml"))

    return write


@pytest.fixture
def script():
    script = Script()
    yield script
    script.release_everything()


@pytest.fixture(scope="session")
def tiny_model(tmp_path_factory):
    return write_tiny_model(tmp_path_factory.mktemp("models") / "tiny.gguf")


@pytest.fixture(scope="session")
def smollm2_135m():
    return downloads.real_model("smollm2-135m")


@pytest.fixture(scope="session")
def smollm2_360m():
    return downloads.real_model("smollm2-360m")


@pytest.fixture(scope="session")
def encoders(tmp_path_factory):
    """The real helper models."""
    models = {role: downloads.real_helper(role) for role in HELPER_ROLES}
    helpers = HelperModels(models.get, CrashRecords(tmp_path_factory.mktemp("helpers")))
    yield helpers
    helpers.close()


@pytest.fixture
def helpers(folders, monkeypatch):
    """Installs the real helper models in the test's home. Ask for it before the application."""
    # Their trial in a child process has tests of its own, and would add seconds to every other.
    monkeypatch.setattr("hearthside.runtime.helper_models.check_helper", lambda *given: None)
    downloads.install_helpers(folders)


@pytest.fixture(scope="session")
def whisper_base():
    return downloads.real_model("whisper-base")


@pytest.fixture
def whisper(folders, whisper_base):
    """Installs the real speech model in the test's home. Ask for it before the application."""
    return install_model(folders, whisper_base.path, whisper_base.id, whisper_base.name)


@pytest.fixture
def second_window(monkeypatch):
    """Holds each transcript back after its first window, until it is stopped or this is set."""
    is_due, transcribe = threading.Event(), Transcriber.transcribe

    def held(*arguments):
        for heard in transcribe(*arguments):
            yield heard
            while not is_due.wait(0.01):
                check_cancelled()

    monkeypatch.setattr(Transcriber, "transcribe", held)
    return is_due


@pytest.fixture
def hub(monkeypatch):
    hub = Hub()
    monkeypatch.setenv("HF_ENDPOINT", hub.address)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr("hearthside.model_library.download._RETRY_PAUSES_S", (0, 0))
    yield hub
    hub.stop()


@pytest.fixture
def hub_helpers(hub, tiny_model, monkeypatch):
    """A catalog of a chat model and two helpers on the loopback hub, which may be fetched."""
    monkeypatch.delenv("HEARTHSIDE_FETCH_HELPERS")
    monkeypatch.setattr("hearthside.features.models.manager.load_catalog", lambda: hub.catalog)
    for model_id, role in (("talker", "chat"), ("finder", "meaning"), ("checker", "checking")):
        hub.offer(model_id, tiny_model.read_bytes(), role=role)


@pytest.fixture
def client(folders, script, tiny_model):
    client = Client(folders, script.load, tiny_model)
    yield client
    script.release_everything()
    client.app.close()


@pytest.fixture
def chat(client):
    return client.app.chats.new()


@pytest.fixture
def toy_kind():
    """Registers the glossary, as a line in `app/task_kinds.py` would. Ask for it first."""
    TASK_KINDS.append(GLOSSARY)
    yield
    if GLOSSARY in TASK_KINDS:
        TASK_KINDS.remove(GLOSSARY)
