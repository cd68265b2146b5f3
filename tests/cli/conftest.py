import pytest

from support.driving import install_model


@pytest.fixture(autouse=True)
def no_screen(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def installed(folders, smollm2_135m):
    return install_model(folders, smollm2_135m.path, "smollm2-135m")
