import shutil
import subprocess
import sys
import zipfile

import pytest

import native_build
import qt_libraries
from hearthside.engine.llama import runtime
from setup_steps import ROOT, SetupError


@pytest.fixture
def computer(monkeypatch):
    """The programs on a made-up computer, each with what it prints."""
    programs = {}
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.delenv("CMAKE_ARGS", raising=False)
    monkeypatch.setattr(shutil, "which", lambda name, path=None: name if name in programs else None)
    monkeypatch.setattr(native_build, "output_of", lambda name, *rest: programs.get(name, ""))
    return programs


NVIDIA = {"nvcc": "", "nvidia-smi": "GPU 0: A card"}
VULKAN = {"glslc": "", "vulkaninfo": "deviceType = PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU"}


@pytest.mark.parametrize(
    ("programs", "expected"),
    [
        (NVIDIA | VULKAN, ["CUDA", "Vulkan"]),
        ({"nvcc": ""}, []),
        ({"nvidia-smi": "GPU 0: A card"}, []),
        (VULKAN | {"vulkaninfo": "deviceType = PHYSICAL_DEVICE_TYPE_CPU"}, []),
    ],
)
def test_a_gpu_build_needs_both_a_toolkit_and_a_real_device(computer, programs, expected):
    computer.update(programs)
    assert [name for name, _ in native_build.gpu_builds()] == expected


def test_a_failed_gpu_build_falls_back_to_the_processor(computer, monkeypatch, capsys):
    def build(python, name, flags):
        if flags:
            raise SetupError(f"{name} failed")
        return name

    computer.update(NVIDIA)
    monkeypatch.setattr(native_build, "_build", build)
    assert native_build.wheel(None) == "this processor"
    assert "without CUDA" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libEGL.so.1", "libegl1"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libxcb-cursor.so.0", "libxcb-cursor0"),
        ("libglib-2.0.so.0", "libglib2.0-0"),
    ],
)
def test_a_library_is_traced_to_its_debian_package(library, package):
    assert qt_libraries.package_for(library) == package


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has libraries unpacked for Qt")
def test_the_sound_librarys_private_folder_is_searched_too(tmp_path, monkeypatch):
    private = tmp_path / "usr/lib/x86_64-linux-gnu/pulseaudio"
    private.mkdir(parents=True)
    monkeypatch.setattr(qt_libraries, "_UNPACKED", tmp_path)
    searched = qt_libraries._variables()["LD_LIBRARY_PATH"].split(":")
    assert {str(private), str(private.parent)} <= set(searched)


def test_the_wheel_holds_everything_and_runs_outside_the_checkout(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(
        ROOT, source, ignore=shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build")
    )
    pip = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "-w", tmp_path, source], check=True, cwd=tmp_path)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)

    def files(folder):
        found = (file for file in folder.rglob("*.*") if "__pycache__" not in file.parts)
        # Translations are shipped compiled.
        return {file.relative_to(folder) for file in found if file.suffix != ".ts"}

    for name in ("assets", "models"):
        assert files(site / "hearthside" / name) == files(ROOT / name)
    assert files(site / "hearthside") >= files(ROOT / "app/hearthside")
    # With -m, the current folder comes first, ahead of the checkout's own install.
    listed = subprocess.check_output(
        [sys.executable, "-m", "hearthside", "models", "list"], cwd=site
    )
    assert b"smollm2-360m" in listed


def test_the_library_that_setup_built_has_the_patches():
    runtime.start()
    assert runtime.is_patched()
