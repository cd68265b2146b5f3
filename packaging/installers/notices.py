"""Gathers the licences of everything in an installer, from the packages themselves."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import Any

import native_build
from installers import conda, engine, interpreter
from installers.targets import MACOS, WINDOWS
from installers.toolchain import Toolchain
from setup_steps import SetupError

FILE = "THIRD-PARTY-NOTICES.txt"
_LICENCE_FILE = re.compile(r"(^|/)(licenses/.*|[^/]*(licen[cs]e|copying|notice)[^/]*)$", re.I)
_NOT_TEXT = (".py", ".pyc", ".docx", ".rtf")
_OPENING = """Hearthside includes the software below, each part under its own licence.

Qt, PySide6 and the other parts under the GNU LGPL are unchanged, and are separate libraries that
you may replace with your own builds. The source of Qt and PySide6 is at https://download.qt.io;
that of the others is at the address given with each. The GNU licences are at the end."""
_RULE = "=" * 78
# By the start of a conda package's name: what the compiler leaves in the libraries that it builds.
_FROM_THE_COMPILER = ("libstdcxx-devel", "libvulkan-headers", "spirv-headers")
_FROM_MINGW = ("mingw-w64-ucrt-x86_64-crt", "mingw-w64-ucrt-x86_64-winpthreads")


@dataclass(frozen=True)
class Notice:
    name: str
    licence: str
    address: str
    files: tuple[Path, ...]


def write(tools: Toolchain, folder: Path, python_libraries: set[Path]) -> None:
    target = tools.target
    prefix, tree = interpreter.fetch(target), engine.source() / "vendor/llama.cpp"
    copied = {file.relative_to(prefix).as_posix() for file in python_libraries}
    built_in = () if target is MACOS else _FROM_THE_COMPILER + _FROM_MINGW * (target is WINDOWS)
    found = [
        Notice(
            f"llama.cpp and llama-cpp-python {native_build.pinned_version()}",
            "MIT",
            "https://github.com/abetlen/llama-cpp-python",
            (tree / "LICENSE", *sorted(tree.glob("licenses/*")), engine.source() / "LICENSE.md"),
        ),
        *(_of_conda(each) for each in _records(prefix) if copied.intersection(each["files"])),
        *(_of_conda(each) for each in _records(tools.prefix) if each["name"].startswith(built_in)),
        *map(of_wheel, distributions(path=[str(folder / target.site_packages)])),
    ]
    text = render([*sorted(found, key=lambda notice: notice.name.casefold()), _gnu_licences()])
    (folder / FILE).write_text(text, "utf-8")


def render(notices: Iterable[Notice]) -> str:
    sections = [_OPENING]
    for notice in notices:
        if not (notice.licence or notice.files) or "AGPL" in notice.licence:
            raise SetupError(f"{notice.name} has no licence that allows an installer. Replace it.")
        texts = dict.fromkeys(file.read_text("utf-8", "replace").strip() for file in notice.files)
        heading = filter(None, [_RULE, notice.name, notice.licence, notice.address, _RULE])
        sections += ["\n".join(heading), *texts]
    return "\n\n".join(sections) + "\n"


def of_wheel(package: Distribution) -> Notice:
    def values(key: str) -> list[str]:
        return package.metadata.get_all(key) or []

    classified = [each.split(" :: ")[-1] for each in values("Classifier") if "License ::" in each]
    named = [*values("License-Expression"), *values("License"), *classified, ""]
    links = [*(each.partition(", ")[2] for each in values("Project-URL")), *values("Home-page"), ""]
    # Qt's wheels hold only the terms of its commercial licence, which is not the one in use.
    listed = (each for each in package.files or () if "Commercial" not in each.name)
    files = (Path(str(each.locate())) for each in listed if _LICENCE_FILE.search(each.as_posix()))
    return Notice(
        f"{package.name} {package.version}", named[0].partition("\n")[0], links[0], _texts(files)
    )


def _records(prefix: Path) -> Iterator[dict[str, Any]]:
    return (json.loads(file.read_text("utf-8")) for file in prefix.glob("conda-meta/*.json"))


def _of_conda(record: dict[str, Any]) -> Notice:
    info = Path(record["link"]["source"], "info")
    about = json.loads((info / "about.json").read_text("utf-8"))
    name, files = f"{record['name']} {record['version']}", sorted(info.glob("licenses/**/*"))
    return Notice(name, record.get("license", ""), about.get("home", ""), _texts(files))


def _gnu_licences() -> Notice:
    """Takes the GNU licences from GNU's linker, since Qt's and GCC's packages leave them out."""
    prefix = conda.install("licences", ["ld_impl_win-64"], "--platform", "linux-64", "--no-deps")
    linker = next(each for each in _records(prefix) if each["name"] == "ld_impl_win-64")
    files = tuple(file for file in _of_conda(linker).files if file.name != "COPYING")
    return Notice("The GNU licences", "LGPL-2, GPL-3.0 and LGPL-3.0", "https://gnu.org", files)


def _texts(files: Iterable[Path]) -> tuple[Path, ...]:
    return tuple(file for file in files if file.is_file() and file.suffix.lower() not in _NOT_TEXT)
