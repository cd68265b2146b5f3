"""Unpacking Debian or Ubuntu packages into a folder, with no administrator's rights."""

import shutil
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from setup_steps import SetupError, run


def is_available() -> bool:
    return all(map(shutil.which, ("apt-get", "dpkg-deb")))


def unpack(names: Sequence[str], target: Path, reinstall: bool = False) -> None:
    """The packages, and whatever they depend on that the system lacks. The system is unchanged."""
    failure = (
        "System packages could not be fetched. Check the internet connection,"
        f" or run: sudo apt-get install {' '.join(names)}"
    )
    target.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        for folder in ("lists/partial", "archives/partial"):
            Path(scratch, folder).mkdir(parents=True)
        # Lists and downloads of our own: the system's need root, and may be stale or empty.
        apt = ["apt-get", "-y", f"-oDir::State::Lists={scratch}/lists", f"-oDir::Cache={scratch}"]
        apt += ["-oDebug::NoLocking=true", f"-oDir::State::extended_states={scratch}/states"]
        # Some other repository may fail here, and the next step shows whether that matters.
        with suppress(SetupError):
            run([*apt, "update"], failure)
        options = ["--download-only", "--no-install-recommends"] + ["--reinstall"] * reinstall
        run([*apt, "install", *options, *names], failure)
        for package in Path(scratch, "archives").glob("*.deb"):
            run(["dpkg-deb", "--extract", package, target], failure)
