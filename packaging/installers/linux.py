"""Builds the Debian package and the portable archive."""

import os
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

import qt_libraries
from hearthside import __version__
from installers import binaries, icons, notices
from installers.targets import HERE, LINUX, OLDEST_GLIBC_MINOR
from setup_steps import run, say

HOME = "opt/hearthside"
_C_LIBRARY = (
    "ld-linux",
    "libc.so",
    "libdl.",
    "libm.so",
    "libpthread.",
    "libresolv.",
    "librt.",
    "libutil.",
)
_ALWAYS = (f"libc6 (>= 2.{OLDEST_GLIBC_MINOR})", "ca-certificates", "fonts-dejavu-core")
# Without them, Hearthside runs on the processor.
_FOR_THE_GPU = ("libvulkan1", "mesa-vulkan-drivers | vulkan-icd")
_SUMMARY = """assistant that runs a language model on this computer
 Hearthside chats and summarizes documents offline, and shows where each
 point of a summary came from."""


def build(folder: Path, output: Path) -> list[Path]:
    say("Compressing the package and the archive…")
    archive = output / f"{LINUX.file_stem(__version__)}.tar.xz"
    with tempfile.TemporaryDirectory(dir=LINUX.work) as scratch:
        root = Path(scratch)
        shutil.copytree(folder, root / HOME, copy_function=os.link)
        for source, place in (
            (HERE / "hearthside.desktop", "applications/hearthside.desktop"),
            (icons.SVG, "icons/hicolor/scalable/apps/hearthside.svg"),
            (folder / notices.FILE, "doc/hearthside/copyright"),
        ):
            (root / "usr/share" / place).parent.mkdir(parents=True)
            shutil.copy(source, root / "usr/share" / place)
        (root / "usr/bin").mkdir()
        (root / "usr/bin/hearthside").symlink_to(f"/{HOME}/hearthside")
        fields = {
            "Package": "hearthside",
            "Architecture": "amd64",
            "Depends": ", ".join(dependencies(folder)),
            "Recommends": ", ".join([*_FOR_THE_GPU, "fonts-noto-core", "xdg-utils"]),
            "Description": _SUMMARY,
        }
        package = make_package(root, fields, output, "xz")
    owner = ["--owner=0", "--group=0", "--numeric-owner", "--sort=name"]
    run(
        ["tar", *owner, "-cJf", archive, "-C", folder.parent, folder.name],
        "The archive could not be made.",
        {"XZ_OPT": "--threads=0"},
    )
    return [package, archive]


def dependencies(folder: Path) -> list[str]:
    needed = (
        name for name in binaries.needed_from_system(folder) if not name.startswith(_C_LIBRARY)
    )
    return [*_ALWAYS, *sorted(set(map(qt_libraries.package_for, needed)) - set(_FOR_THE_GPU))]


def make_package(root: Path, fields: Mapping[str, str], output: Path, compression: str) -> Path:
    size = sum(file.lstat().st_size for file in root.rglob("*")) // 1024
    usual = {"Version": __version__, "Maintainer": "Hearthside", "Installed-Size": str(size)}
    control = {"Package": "", **usual, "Section": "text", "Priority": "optional", **fields}
    (root / "DEBIAN").mkdir()
    lines = (f"{name}: {value}\n" for name, value in control.items())
    (root / "DEBIAN/control").write_text("".join(lines), "utf-8")
    # Whatever the builder's umask is, every user must be able to read it.
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.stat().st_mode & 0o100 else 0o644)
    package = output / f"{fields['Package']}_{__version__}_{fields['Architecture']}.deb"
    run(
        ["dpkg-deb", "--root-owner-group", f"-Z{compression}", "--build", root, package],
        "The Debian package could not be made.",
    )
    return package
