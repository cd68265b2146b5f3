"""The systems that installers are built for."""

import sys
from dataclasses import dataclass
from pathlib import Path

from setup_steps import cache_folder

PYTHON_VERSION = "3.11.16"
PYTHON_SERIES = PYTHON_VERSION.rpartition(".")[0]
# The oldest that every package has a wheel for.
OLDEST_GLIBC_MINOR, OLDEST_MACOS = 34, 15
HERE = Path(__file__).parent


@dataclass(frozen=True)
class Target:
    name: str
    processor: str
    conda_platform: str
    wheel_platforms: tuple[str, ...]
    # Inside the installed folder.
    standard_library: str
    # Values of sys.platform that can build it.
    hosts: tuple[str, ...]
    # What dependency markers are judged by.
    sys_platform: str
    platform_system: str
    python_version: str = PYTHON_VERSION

    @property
    def site_packages(self) -> str:
        return f"{self.standard_library}/site-packages"

    def file_stem(self, version: str) -> str:
        return f"Hearthside-{version}-{self.name}-{self.processor}"

    @property
    def is_native(self) -> bool:
        return sys.platform == self.sys_platform

    @property
    def work(self) -> Path:
        """The folder for this target's intermediate files."""
        folder = cache_folder() / "installers" / self.name
        folder.mkdir(parents=True, exist_ok=True)
        return folder


WINDOWS = Target(
    name="windows",
    processor="x64",
    conda_platform="win-64",
    wheel_platforms=("win_amd64",),
    standard_library="Lib",
    hosts=("win32", "linux"),
    sys_platform="win32",
    platform_system="Windows",
)
LINUX = Target(
    name="linux",
    processor="x64",
    conda_platform="linux-64",
    wheel_platforms=(
        *(f"manylinux_2_{minor}_x86_64" for minor in range(OLDEST_GLIBC_MINOR, 16, -1)),
        "manylinux2014_x86_64",
    ),
    standard_library=f"lib/python{PYTHON_SERIES}",
    hosts=("linux",),
    sys_platform="linux",
    platform_system="Linux",
)
MACOS = Target(
    name="macos",
    processor="arm64",
    conda_platform="osx-arm64",
    wheel_platforms=(f"macosx_{OLDEST_MACOS}_0_arm64",),
    standard_library=f"lib/python{PYTHON_SERIES}",
    hosts=("darwin",),
    sys_platform="darwin",
    platform_system="Darwin",
    python_version="3.11.15",
)
TARGETS = {target.name: target for target in (WINDOWS, LINUX, MACOS)}
