import argparse
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

from benchmarks import installed, peer, rows
from benchmarks.rig import Rig
from hearthside.engine import runtime
from hearthside.engine.devices import usable_cores
from hearthside.ui.launch import start_qt
from support.downloads import real_model

ROWS = {
    "writing": rows.writing,
    "reading": rows.reading,
    "stop": rows.stop,
    "stalls": rows.stalls,
    "start": rows.start,
    "second-turn": rows.second_turn,
    "documents": rows.documents,
    "summary": rows.summary,
}
# Only when named: it needs the Linux installer in dist/.
ON_REQUEST = {"installed": installed.speed}


@contextmanager
def screen():
    """A real X server where there is none, since painting is part of what is measured."""
    if sys.platform != "linux" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        yield "the desktop"
    elif shutil.which("Xvfb"):
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
            try:
                yield "Xvfb"
            finally:
                server.terminate()
    else:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        yield "Qt's offscreen platform (install Xvfb for a real X server)"


def main():
    known = ROWS | ON_REQUEST
    parser = argparse.ArgumentParser(prog="start.py bench")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of: {', '.join(known)}")
    parser.add_argument("--model", default="smollm2-360m", help="a catalog id")
    parser.add_argument("--runs", type=int, default=7)
    arguments = parser.parse_args()
    if unknown := set(arguments.rows) - known.keys():
        parser.error(f"no such row: {', '.join(unknown)}")
    chosen, model = arguments.rows or list(ROWS), real_model(arguments.model)
    if {"writing", "reading"} & set(chosen):
        peer.llama_bench()

    with screen() as where:
        qt = start_qt()
        print(f"{model.name}, {usable_cores()} cores of {runtime.cpu_name()}, window on {where}\n")
        print("| measure | median | range | target | |\n|---|---|---|---|---|")
        missed = False
        for name in chosen:
            with Rig(model) as rig:
                for result in known[name](rig, arguments.runs):
                    print(result.row(), flush=True)
                    missed |= result.met is False
        qt.shutdown()
    return int(missed)


sys.exit(main())
