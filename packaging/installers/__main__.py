"""Runs “start.py installer”, which has one command for each installer."""

import argparse
import hashlib
import json
import sys
from collections.abc import Sequence
from pathlib import Path

from hearthside import __version__
from hearthside.common import formatting
from hearthside.config.policy import is_web_address
from hearthside.model_library.hashing import CHECKSUMS
from installers import linux, macos, notices, offline, stage, wheels, windows
from installers.targets import LINUX, TARGETS, WINDOWS, Target
from setup_steps import ROOT, SetupError, say


def main(words: Sequence[str]) -> int:
    arguments = _parser().parse_args(words)
    try:
        if arguments.what == "hashes":
            print(wheels.record_hashes())
            return 0
        output: Path = arguments.output.absolute()
        output.mkdir(parents=True, exist_ok=True)
        if arguments.what == "offline":
            made = offline.build(arguments.model, output)
        else:
            made = _build(TARGETS[arguments.what], output, arguments)
        record_checksums(made)
    except (SetupError, OSError) as error:
        say(str(error))
        return 3
    for file in made:
        print(f"{file} ({formatting.size(file.stat().st_size)})")
    return 0


def record_checksums(files: Sequence[Path]) -> None:
    """Adds the files to the SHA256SUMS beside them, keeping the lines for earlier builds."""
    listing = files[0].with_name(CHECKSUMS)
    lines = listing.read_text("utf-8").splitlines() if listing.exists() else []
    sums = {name: digest for digest, _, name in (line.partition("  ") for line in lines)}
    for file in files:
        with file.open("rb") as opened:
            sums[file.name] = hashlib.file_digest(opened, "sha256").hexdigest()
    present = sorted(name for name in sums if listing.with_name(name).exists())
    listing.write_bytes("".join(f"{sums[name]}  {name}\n" for name in present).encode())


def _build(target: Target, output: Path, arguments: argparse.Namespace) -> list[Path]:
    if sys.platform not in target.hosts:
        raise SetupError(
            f"The {target.name} installer cannot be built here. Use a {target.name} computer."
        )
    folder = stage.build(target, arguments.updates)
    if target is WINDOWS:
        made = windows.build(folder, output, arguments.sign)
    elif target is LINUX:
        made = linux.build(folder, output)
    else:
        made = macos.build(folder, output, arguments.sign, arguments.notarize)
    licences, latest = (
        output / f"{target.file_stem(__version__)}-notices.txt",
        output / "latest.json",
    )
    licences.write_bytes((folder / notices.FILE).read_bytes())
    latest.write_text(json.dumps({"version": __version__, "page": arguments.page}), "utf-8")
    return [*made, licences, latest]


def _address(text: str) -> str:
    if not is_web_address(text):
        raise argparse.ArgumentTypeError("must be an http or https address")
    return text


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="start.py installer")
    choices = parser.add_subparsers(dest="what", required=True)
    commands = {name: choices.add_parser(name) for name in (*TARGETS, "offline")}
    for name, command in commands.items():
        command.add_argument("--output", metavar="DIR", type=Path, default=ROOT / "dist")
        if name in TARGETS:
            command.add_argument(
                "--updates", metavar="URL", type=_address, help="where latest.json will be"
            )
            command.add_argument(
                "--page", metavar="URL", type=_address, help="where people get this version"
            )
    choices.add_parser("hashes", help="after a change of packages.txt")
    commands["windows"].add_argument(
        "--sign", metavar="COMMAND", help="signs the file that is named after it"
    )
    commands["macos"].add_argument("--sign", metavar="IDENTITY", help="a Developer ID")
    commands["macos"].add_argument("--notarize", metavar="PROFILE", help="a notarytool profile")
    commands["offline"].add_argument(
        "model", nargs="?", metavar="ID", help="by default, the one for 8 GB laptops"
    )
    return parser


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
