"""Installs programs and libraries from conda-forge, which has the same ones for every system."""

import hashlib
import shutil
from collections.abc import Sequence
from pathlib import Path

from installers.targets import OLDEST_GLIBC_MINOR, OLDEST_MACOS
from setup_steps import SetupError, cache_folder, run, say


def install(name: str, packages: Sequence[str], *options: str) -> Path:
    """Installs packages, once for each set of packages and options, and returns their folder."""
    key = hashlib.sha256("\n".join([*packages, *options]).encode()).hexdigest()[:8]
    prefix = cache_folder() / "conda" / f"{name}-{key}"
    if not (prefix / "complete").exists():
        if not shutil.which("micromamba"):
            raise SetupError("This needs micromamba. Install it, then run the command again.")
        say(f"Fetching {name}…")
        shutil.rmtree(prefix, ignore_errors=True)
        channel = ["--override-channels", "--channel", "conda-forge"]
        run(
            ["micromamba", "create", "--yes", "--prefix", prefix, *channel, *options, *packages],
            f"{name} could not be fetched from conda-forge. Check the internet connection.",
            # Packages for another system ask what version of it this is.
            {
                "CONDA_OVERRIDE_OSX": str(OLDEST_MACOS),
                "CONDA_OVERRIDE_GLIBC": f"2.{OLDEST_GLIBC_MINOR}",
            },
        )
        (prefix / "complete").touch()
    return prefix
