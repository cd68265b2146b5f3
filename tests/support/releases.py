"""Earlier releases: their installers, and what later ones must keep of their JSON."""

import os
import subprocess
import sys

from setup_steps import ROOT, cache_folder

# The release that wrote format 4.
FIRST_RELEASE = "58caf89"


def released_installer(commit, target, pattern):
    """Returns the file that matches `pattern`. The release's own command builds it, once."""
    folder = cache_folder() / "released" / commit
    if not (folder / f"{target}-complete").exists():
        folder.mkdir(parents=True, exist_ok=True)
        source = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=source, check=True)
        # A cache of its own, so that nothing of today's build gets into it.
        variables = os.environ | {"XDG_CACHE_HOME": str(folder / "cache")}
        command = [sys.executable, folder / "packaging/start.py", "installer", target]
        subprocess.run(command, env=variables, check=True)
        (folder / f"{target}-complete").touch()
    return next((folder / "dist").glob(pattern))


def is_within(old, new):
    """Tells whether the old JSON is all in the new. Later versions may add keys."""
    if isinstance(old, dict):
        return all(key in new and is_within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_within, old, new))
    return old == new
