"""The full check of the installers. It needs root, apt, debootstrap and qemu-user."""

import os
import subprocess
import sys

import pytest

from hearthside import __version__
from setup_steps import ROOT


def pytest_addoption(parser):
    parser.addoption("--as-built", action="store_true", help="try what is in dist/ already")
    parser.addoption("--offline-model", default="smollm2-1.7b", metavar="ID")


@pytest.fixture(scope="session")
def build(request):
    """Given the installer command's words, returns a way to find a file in dist/."""

    def find(pattern):
        return next((ROOT / "dist").glob(pattern.format(version=__version__)))

    def run(*words):
        if not request.config.getoption("--as-built"):
            variables = os.environ | {"PYTHONPATH": str(ROOT / "packaging")}
            subprocess.run([sys.executable, "-m", "installers", *words], env=variables, check=True)
        return find

    return run


@pytest.fixture(scope="session")
def model_id(request, build):
    build("offline", chosen := request.config.getoption("--offline-model"))
    return chosen
