"""The Linux installer's folder, against llama.cpp as built for this very processor."""

import json
import mmap
import os
import struct
import subprocess
import sys
import time

from benchmarks.rig import Result
from benchmarks.rows.window_rows import ESSAY
from hearthside import __version__
from installers.targets import LINUX
from setup_steps import ROOT


def speed(rig, runs):
    archive = ROOT / "dist" / f"{LINUX.file_stem(__version__)}.tar.xz"
    subprocess.run(["tar", "-xf", archive, "-C", rig.folders.home], check=True)
    program = [rig.folders.home / "hearthside/hearthside"]
    variables = os.environ | {"HEARTHSIDE_HOME": str(rig.folders.home)}

    def stats(command, prompt):
        words = ["ask", prompt, "--device", "cpu", "--temperature", "0", "--max-tokens", "128"]
        answer = subprocess.check_output(
            [*command, *words, "--json"], env=variables, stderr=subprocess.DEVNULL
        )
        return json.loads(answer)["stats"]

    native, ratios = [sys.executable, "-m", "hearthside"], {"prefill_tok_s": [], "decode_tok_s": []}
    prompt = f"Some words: {rig.prose(400)}\n\n{ESSAY}"
    after = stats(native, prompt)
    for _ in range(runs):
        before, ours, after = after, stats(program, prompt), stats(native, prompt)
        for key, values in ratios.items():
            values.append(2 * ours[key] / (before[key] + after[key]))
    for work, values in zip(("reading", "writing"), ratios.values(), strict=True):
        yield Result(f"installed: {work}, against a native build", values, "{:.3f}", at_least=0.95)
    waits = [seconds_to_paint(program, variables, rig.folders.home) for _ in range(runs)]
    yield Result("installed: window on screen", waits, "{:.2f} s", at_most=2)


def seconds_to_paint(command, variables, scratch):
    """Until the middle of an X server's own picture of its screen is no longer black."""
    screen = ["-screen", "0", "1280x800x24", "-fbdir", scratch]
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", *screen], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as server:
        variables = variables | {"DISPLAY": f":{int(server.stdout.readline())}"}
        with (
            (scratch / "Xvfb_screen0").open("rb") as file,
            mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as picture,
        ):
            # An XWD file: its header, a table of colours, and four bytes for each pixel.
            header = struct.unpack_from(">25I", picture)
            middle = header[0] + 12 * header[19] + 4 * (1280 * 300 + 600)
            started = time.perf_counter()
            with subprocess.Popen(command, env=variables) as window:
                while not any(picture[middle : middle + 3]) and window.poll() is None:
                    time.sleep(0.005)
                seconds, has_failed = time.perf_counter() - started, window.poll() is not None
                window.terminate()
        server.terminate()
    assert not has_failed
    return seconds
