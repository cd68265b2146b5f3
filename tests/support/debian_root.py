"""A Debian system in a folder, whose programs run with no network and no sight of this one."""

import json
import os
import shutil
import subprocess

from setup_steps import cache_folder

_VARIABLES = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "HOME": "/root", "LANG": "C.UTF-8"}
# The shell stays, as process 1: xvfb-run would wait for ever if it had that number.
_ENTER = """
    mount --rbind /dev "$0/dev" && mount -t proc proc "$0/proc" &&
    mount -t sysfs -o ro sysfs "$0/sys" && chroot "$@"
    exit $?
"""


class DebianRoot:
    def __init__(self, folder, release, *packages):
        """A fresh copy, in `folder`, of a system that is made once."""
        kept = cache_folder() / "roots" / "-".join([release, *packages])
        if not (kept / "complete").exists():
            shutil.rmtree(kept, ignore_errors=True)
            kept.parent.mkdir(exist_ok=True)
            command = ["debootstrap", "--variant=minbase", release, kept]
            subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
            self.folder = kept
            self.install(*packages)
            (kept / "complete").touch()
        self.folder = folder
        subprocess.run(["cp", "-a", "--reflink=auto", f"{kept}/.", folder], check=True)

    def install(self, *packages):
        """The only step that has the network."""
        apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "--yes"]
        self.run(*apt, "update", online=True)
        self.run(*apt, "install", "--no-install-recommends", *packages, online=True)

    def put(self, file, place):
        """Returns its path inside."""
        (self.folder / place).mkdir(parents=True, exist_ok=True)
        (copy := self.folder / place / file.name).unlink(missing_ok=True)
        try:
            os.link(file, copy)
        except OSError:
            shutil.copy(file, copy)
        return f"/{place}/{file.name}"

    def run(self, *command, status=0, online=False, user="0", variables=None):
        """Returns its output. Whatever it started ends with it."""
        apart = ["unshare", "--mount", "--pid", "--fork", "--kill-child", *["--net"] * (not online)]
        given = [f"{name}={value}" for name, value in (_VARIABLES | (variables or {})).items()]
        inside = [f"--userspec={user}:{user}", self.folder, "env", "-i", *given, *map(str, command)]
        done = subprocess.run(
            [*apart, "sh", "-c", _ENTER, self.folder, *inside],
            input="",
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        said = f"{done.stdout[-3000:]}\n{done.stderr[-3000:]}"
        assert done.returncode == status, f"{command} ended with {done.returncode}\n{said}"
        return done.stdout if status == 0 else done.stderr

    def json(self, *command, **options):
        return json.loads(self.run(*command, "--json", **options))
