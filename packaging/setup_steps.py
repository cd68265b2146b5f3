"""What the set-up's steps share. Like them, it uses only the standard library."""

import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
LOG = VENV / "setup.log"


class SetupError(Exception):
    """Says what happened and what to do."""


def say(text: str) -> None:
    # Not stdout, which belongs to the command that is being started.
    print(text, file=sys.stderr, flush=True)


def cache_folder() -> Path:
    """Outside the checkout, so that a fresh clone need not build or download again."""
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    folder = Path(base or Path.home() / ".cache") / "hearthside-build"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        folder = VENV / "cache"
        folder.mkdir(parents=True, exist_ok=True)
    return folder


def run(
    command: Sequence[str | Path], failure: str, variables: Mapping[str, str] | None = None
) -> None:
    """Run a noisy command quietly. If it fails, show the end of what it said."""
    LOG.parent.mkdir(exist_ok=True)
    with LOG.open("wb") as log:
        status = subprocess.call(
            command,
            # The user's input may be a prompt for the command that is being started.
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=subprocess.STDOUT,
            env={**os.environ, **(variables or {})},
        )
    if status:
        ending = [line[:200] for line in LOG.read_text("utf-8", "replace").splitlines()[-12:]]
        raise SetupError("\n".join([*ending, "", failure, f"The whole output is in {LOG}."]))


def output_of(*command: str | Path, variables: Mapping[str, str] | None = None) -> str:
    """Empty if the program is missing or fails."""
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            env={**os.environ, "LC_ALL": "C", **(variables or {})},
            timeout=60,
        )
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return "" if done.returncode else done.stdout.decode(errors="replace")
