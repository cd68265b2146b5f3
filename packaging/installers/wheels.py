"""Pins an installer's Python packages: by version in packages.txt, and by hash in wheels.sha256."""

import hashlib
import sys
import tempfile
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, parse_wheel_filename
from packaging.version import Version

from installers.targets import HERE, PYTHON_SERIES, TARGETS, Target
from setup_steps import SetupError, run, say

PINS, HASHES = HERE / "packages.txt", HERE / "wheels.sha256"
_NOT_FETCHED = "Python packages could not be fetched. Check the internet connection."


def pins_for(target: Target) -> dict[str, str]:
    """Returns the pinned versions by name. pip would judge their markers by the building system."""
    lines = PINS.read_text("utf-8").splitlines()
    pins = (Requirement(line) for line in lines if line and not line.startswith("#"))
    return {pin.name: str(pin.specifier).lstrip("=") for pin in pins if applies(pin, target)}


def applies(requirement: Requirement, target: Target) -> bool:
    system = {
        "sys_platform": target.sys_platform,
        "platform_system": target.platform_system,
        "python_version": PYTHON_SERIES,
        "python_full_version": target.python_version,
        "extra": "",
    }
    return requirement.marker is None or requirement.marker.evaluate(system)


def hashed_requirements(target: Target) -> list[str]:
    """Writes each pin as a line for pip, with the hashes of its wheels."""
    known: dict[tuple[str, Version], list[str]] = {}
    for line in HASHES.read_text("utf-8").splitlines():
        digest, file_name = line.split()
        known.setdefault(parse_wheel_filename(file_name)[:2], []).append(f"--hash=sha256:{digest}")
    lines = []
    for name, version in pins_for(target).items():
        if not (hashes := known.get((canonicalize_name(name), Version(version)))):
            raise SetupError(f"{name} {version} has no hash. Run: start.py installer hashes")
        lines.append(" ".join([f"{name}=={version}", *hashes]))
    return lines


def install(target: Target, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        listed = Path(scratch, "requirements.txt")
        listed.write_text("\n".join(hashed_requirements(target)), "utf-8")
        options = ["--no-compile", "--require-hashes", f"--target={folder}", f"-r{listed}"]
        run([*_pip("install", target), *options], f"{_NOT_FETCHED} A wheel may also have changed.")


def record_hashes() -> Path:
    """Fetches every target's wheels, and notes their hashes."""
    with tempfile.TemporaryDirectory() as scratch:
        for target in TARGETS.values():
            say(f"Fetching the wheels for {target.name}…")
            pins = [f"{name}=={version}" for name, version in pins_for(target).items()]
            run([*_pip("download", target), f"--dest={scratch}", *pins], _NOT_FETCHED)
        wheels = sorted(Path(scratch).iterdir(), key=lambda file: file.name.casefold())
        lines = (
            f"{hashlib.sha256(each.read_bytes()).hexdigest()}  {each.name}\n" for each in wheels
        )
        HASHES.write_bytes("".join(lines).encode())
    return HASHES


def _pip(command: str, target: Target) -> list[str]:
    platforms = (f"--platform={platform}" for platform in target.wheel_platforms)
    wanted = ["--no-deps", "--only-binary=:all:", f"--python-version={PYTHON_SERIES}", *platforms]
    return [sys.executable, "-P", "-m", "pip", command, *wanted]
