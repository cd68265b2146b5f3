"""The installers' parts, around a stand-in folder. tests/installed tries them whole."""

import compileall
import hashlib
import json
import plistlib
import shutil
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from importlib.metadata import distribution

import pytest
from PIL import Image

from hearthside.model_library.catalog import load_catalog
from installers import (
    binaries,
    bytecode,
    conda,
    linux,
    macos,
    notices,
    offline,
    python_packages,
    wheels,
    windows,
)
from installers.__main__ import main, record_checksums
from installers.targets import TARGETS
from setup_steps import ROOT, SetupError

pytestmark = pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="needs Debian's tools")


def compile_c(source, file, *options):
    file.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(
        ["cc", "-xc", "-", "-o", file, "-Wl,--no-as-needed", *options],
        input=source.encode(),
        check=True,
    )
    return file


@pytest.fixture
def folder(tmp_path):
    """A program that needs one library of its own, which needs one of the system's."""
    folder = tmp_path / "hearthside"
    compile_c("", tmp_path / "libEGL.so", "-shared", "-Wl,-soname,libEGL.so.1")
    compile_c("", folder / "lib/libown.so", "-shared", f"-L{tmp_path}", "-lEGL")
    compile_c("", folder / "lib/libunused.so", "-shared")
    compile_c("int main() {}", folder / "hearthside", f"-L{folder}/lib", "-lown").chmod(0o700)
    for name in (notices.FILE, "installation.json"):
        (folder / name).write_text("{}")
    return folder


def field(package, name):
    return subprocess.check_output(["dpkg-deb", "--field", package, name], text=True).strip()


@pytest.mark.parametrize("target", TARGETS.values(), ids=TARGETS)
def test_the_pinned_packages_satisfy_hearthside(target):
    pins = wheels.pins_for(target)
    assert len(wheels.hashed_requirements(target)) == len(pins)
    assert ("sspilib" in pins) == (target.name == "windows") != ("pacparser" in pins)
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert python_packages.unmet(target, wanted, pins) == []
    for name in ("huggingface-hub", "httpx2", "httpcore2", "anyio", "pyspnego"):
        assert name in pins
        assert python_packages.unmet(target, distribution(name).requires, pins) == []
    extra = ["numpy<1", "absent", f"absent-elsewhere; sys_platform != '{target.sys_platform}'"]
    assert python_packages.unmet(target, extra, pins) == ["absent", "numpy<1"]


def test_a_wheel_with_another_hash_is_refused(tmp_path, monkeypatch):
    with zipfile.ZipFile(wheel := tmp_path / "toy-1-py3-none-any.whl", "w") as archive:
        archive.writestr("toy-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: toy\nVersion: 1")
        archive.writestr("toy-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        archive.writestr("toy-1.dist-info/RECORD", "")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    monkeypatch.setattr(wheels, "PINS", tmp_path / "packages.txt")
    monkeypatch.setattr(wheels, "HASHES", tmp_path / "wheels.sha256")
    wheels.PINS.write_text("toy==1")
    wheels.record_hashes()
    wheels.install(TARGETS["windows"], tmp_path / "good")
    with zipfile.ZipFile(wheel, "a") as archive:
        archive.writestr("toy.py", "")
    with pytest.raises(SetupError):
        wheels.install(TARGETS["windows"], tmp_path / "bad")


def test_only_libraries_that_something_needs_are_kept(folder):
    available = binaries.by_name(binaries.binaries_in(folder / "lib"))
    assert binaries.needed_by([folder / "hearthside"], available) == {folder / "lib/libown.so"}


@pytest.mark.skipif(not shutil.which("xz"), reason="the archive needs xz-utils")
def test_the_debian_package_declares_what_its_libraries_need(folder, tmp_path):
    package, archive = linux.build(folder, tmp_path)
    assert set(field(package, "Depends").split(", ")) == {
        "libc6 (>= 2.34)",
        "libegl1",
        "ca-certificates",
        "fonts-dejavu-core",
    }
    contents = subprocess.check_output(["dpkg-deb", "--contents", package], text=True).splitlines()
    modes = {line.split()[5]: " ".join(line.split()[:2]) for line in contents}
    assert modes["./opt/hearthside/hearthside"] == "-rwxr-xr-x root/root"
    assert {"./usr/bin/hearthside", "./usr/share/applications/hearthside.desktop"} <= modes.keys()
    with tarfile.open(archive) as tar:
        assert tar.getmember("hearthside/hearthside").mode == 0o755


def test_the_setup_program_compiles_and_goes_through_the_signer(folder, tmp_path):
    signed, signer = tmp_path / "signed", tmp_path / "sign it.py"
    signer.write_text(
        f"import sys; print(open(sys.argv[1], 'rb').read(2), file=open({str(signed)!r}, 'a'))"
    )
    [setup] = windows.build(folder, tmp_path, f'"{sys.executable}" "{signer}"')
    assert b'level="asInvoker"' in setup.read_bytes(), "it must not ask for rights"
    assert signed.read_text().split() == ["b'MZ'"] * 2, "the uninstaller, then the setup program"
    with pytest.raises(SetupError, match="could not be made"):
        windows.build(folder, tmp_path, "false")


def test_the_mac_app_names_an_icon_that_is_there(tmp_path):
    (tmp_path / "Contents/Resources").mkdir(parents=True)
    macos.describe(tmp_path)
    properties = plistlib.loads((tmp_path / "Contents/Info.plist").read_bytes())
    with Image.open(tmp_path / "Contents/Resources" / properties["CFBundleIconFile"]) as icon:
        assert icon.convert("RGB").getpixel((100, 512)) == (0xB4, 0x49, 0x1B)


def test_notices_hold_each_licence_and_refuse_what_may_not_be_shipped():
    text = notices.render(map(notices.of_wheel, map(distribution, ["pypdfium2", "shiboken6"])))
    assert "PDFium Authors" in text and "LGPL-3.0-only" in text
    for licence in ("", "AGPL-3.0-only"):
        with pytest.raises(SetupError, match="reader has no licence"):
            notices.render([notices.Notice("reader", licence, "", ())])


def test_checksums_follow_the_files_that_are_there(tmp_path):
    for name, text in (("old", "1"), ("kept", "2"), ("new one", "3"), ("kept", "4")):
        (tmp_path / name).write_text(text)
        record_checksums([tmp_path / name])
        (tmp_path / "old").unlink(missing_ok=True)
    checked = subprocess.check_output(["sha256sum", "-c", "SHA256SUMS"], cwd=tmp_path, text=True)
    assert checked.splitlines() == ["kept: OK", "new one: OK"]


def test_the_offline_edition_falls_back_when_the_usual_model_is_refused(
    hub, tiny_model, tmp_path, monkeypatch, capsys
):
    assert offline.usual_model_id(load_catalog()) == "qwen3.5-4b"
    for model_id, memory_gb in (("large", 16), ("usual", 8), ("smollm2-1.7b", 4)):
        hub.offer(model_id, tiny_model.read_bytes(), memory_gb)
    hub.offer("finder", tiny_model.read_bytes(), role="meaning")
    hub.offer("listener", tiny_model.read_bytes(), role="speech")
    hub.refused = {"usual"}
    monkeypatch.setattr("hearthside.features.models.manager.load_catalog", lambda: hub.catalog)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    dist = tmp_path / "dist"
    assert main(["offline", "usual", "--output", str(dist)]) == 3
    assert main(["offline", "--output", str(dist)]) == 0
    assert "gets smollm2-1.7b instead" in capsys.readouterr().err
    digest = hashlib.sha256(tiny_model.read_bytes()).hexdigest()
    packages = [field(package, "Package") for package in dist.glob("*.deb")]
    for model_id in ("smollm2-1.7b", "finder", "listener"):
        assert f"{digest}  Hearthside-model-{model_id}.gguf" in (dist / "SHA256SUMS").read_text()
        assert f"hearthside-model-{model_id}" in packages


@pytest.mark.skipif(not shutil.which("micromamba"), reason="actionlint comes from conda-forge")
@pytest.mark.parametrize("name", ["checks", "release"])
def test_a_workflow_passes_actionlint(name):
    tools = conda.install("actionlint", ["actionlint", "shellcheck"]) / "bin"
    workflow = ROOT / f".github/workflows/{name}.yml"
    command = [tools / "actionlint", "-shellcheck", tools / "shellcheck", "-format", "{{json .}}"]
    assert json.loads(subprocess.run([*command, workflow], stdout=subprocess.PIPE).stdout) == []


def test_archived_modules_load_from_one_file_and_the_icons_stay_files(tmp_path):
    python_packages._copy_hearthside(tmp_path)
    compileall.compile_dir(tmp_path / "hearthside", quiet=1)
    bytecode.archive_package(tmp_path / "hearthside")
    script = """
import importlib.resources, os, hearthside.features.models.estimates as module
print(module.__file__)
print(os.path.isdir(str(importlib.resources.files("hearthside.assets") / "icons")))
"""
    said = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert said.split() == [
        str(tmp_path / "hearthside/modules.zip/features/models/estimates.pyc"),
        "True",
    ]
