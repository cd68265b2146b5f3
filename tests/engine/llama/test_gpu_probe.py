"""Tests broken graphics drivers, played by a backend that misbehaves as it is loaded."""

import subprocess
import sys
from pathlib import Path

import llama_cpp
import pytest

from hearthside.config.logs import log_path
from hearthside.engine.llama import gpu_probe
from support.commands import as_json

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="builds a Linux library")
LIBRARIES = Path(llama_cpp.__file__).parent / "lib"


def backend(file, statement):
    file.parent.mkdir(parents=True, exist_ok=True)
    source = "#include <stdlib.h>\n#include <unistd.h>\n"
    source += f"__attribute__((constructor)) static void start(void) {{ {statement}; }}"
    subprocess.run(
        ["cc", "-shared", "-fPIC", "-xc", "-", "-o", file], input=source.encode(), check=True
    )
    return file


@pytest.mark.parametrize("statement", ["abort()", "exit(0)"])
def test_a_driver_that_takes_its_process_down_means_the_processor(
    statement, tmp_path, tiny_model, folders, monkeypatch
):
    backend(tmp_path / "lib/gpu/libggml-vulkan.so", statement)
    for library in LIBRARIES.iterdir():
        (tmp_path / "lib" / library.name).symlink_to(library)
    monkeypatch.setenv("LLAMA_CPP_LIB_PATH", str(tmp_path / "lib"))
    reply = as_json("ask", "Hello", "--model", tiny_model, "--max-tokens", 2)
    assert reply["stats"]["output_tokens"] == 2
    assert "The graphics driver is not used" in log_path(folders).read_text("utf-8")


def test_a_driver_that_hangs_is_given_up(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(gpu_probe, "_TIME_LIMIT_S", 1)
    assert not gpu_probe.passes(LIBRARIES, backend(tmp_path / "hangs.so", "pause()"))
    assert "TimeoutExpired" in caplog.text
