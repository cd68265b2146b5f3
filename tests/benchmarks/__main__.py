import argparse
import compileall
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

import hearthside
from benchmarks import contest, peers
from benchmarks.full_size import FULL_SIZE
from benchmarks.rig import HEADING, Result, Rig
from benchmarks.rows import (
    busy_rows,
    erasing,
    folder_rows,
    footprint,
    forecasts,
    full_size_rows,
    installed,
    peer_rows,
    question_rows,
    rollout,
    scale,
    speech_rows,
    table_rows,
    text_jobs,
    window_rows,
)
from benchmarks.texts import Texts
from hearthside.engine.devices import usable_cores
from hearthside.engine.llama import runtime
from hearthside.ui.shell.launch import start_qt
from support.downloads import real_model

GROUPS = {
    "peers": {
        "chat": peer_rows.chat,
        "deep": peer_rows.deep,
        "reading": peer_rows.reading,
        "restart": peer_rows.restart,
        "paste": peer_rows.paste,
        "overflow": peer_rows.overflow,
        "correcting": peer_rows.correcting,
        "summary": peer_rows.summary,
        "users": peer_rows.users,
    },
    "crowded": {"busy": busy_rows.busy, "switching": busy_rows.switching},
    "full-size": {"full-speed": full_size_rows.speed, "full-memory": full_size_rows.memory},
    "window": {
        "stop": window_rows.stop,
        "stalls": window_rows.stalls,
        "start": window_rows.start,
        "second-turn": window_rows.second_turn,
        "documents": window_rows.documents,
        "dropping": window_rows.dropping,
        "memory": footprint.memory,
        "forecasts": forecasts.accuracy,
    },
    "questions": {"indexing": question_rows.indexing, "asking": question_rows.asking},
    "folders": {
        "folder-indexing": folder_rows.folder_indexing,
        "large-folder": folder_rows.large_folder,
    },
    "speech": {"transcribing": speech_rows.transcribing},
    "tables": {"sheets": table_rows.sheets, "extracting": table_rows.extracting},
    "rollout": {"estimates": rollout.estimates, "sizing": rollout.sizing},
    "jobs": {
        "proofreading": text_jobs.proofreading,
        "letters": text_jobs.letters,
        "comparing": text_jobs.comparing,
        "long-text": text_jobs.long_text,
    },
    "years": {"turns": scale.turns, "scale": scale.scale, "erasing": erasing.erasing},
}
ROWS = {name: row for group in GROUPS.values() for name, row in group.items()}
# It is in no group, since it needs the Linux installer in dist/.
ROWS["installed"] = installed.speed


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


def parse_arguments():
    known = [*GROUPS, *ROWS]
    parser = argparse.ArgumentParser(prog="start.py bench")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of: {', '.join(known)}")
    parser.add_argument("--model", default="smollm2-360m", help="a catalog id")
    parser.add_argument("--runs", type=int, default=5, help="long rows do fewer")
    parser.add_argument("--texts", type=Path, metavar="FOLDER", help="long .txt files to read")
    parser.add_argument("--tuned", default=peers.TUNED, metavar="FLAGS", help="for llama-server")
    parser.add_argument("--brief", action="store_true", help="without Ollama and the Llama class")
    parser.add_argument("--stand-in", choices=FULL_SIZE, help="only this one, in full-size rows")
    arguments = parser.parse_args()
    if unknown := set(arguments.rows) - set(known):
        parser.error(f"no such row: {', '.join(unknown)}")
    return arguments


def main():
    arguments = parse_arguments()
    chosen = [row for name in arguments.rows or ["peers"] for row in GROUPS.get(name, [name])]
    # As an installer has it, even where Python is told to keep no bytecode.
    compileall.compile_dir(Path(hearthside.__file__).parent, quiet=1)
    model = real_model(arguments.model)
    if {*GROUPS["peers"], "memory", "busy", "full-speed", "asking"} & set(chosen):
        peers.llama_server()
    started, missed, heading = time.monotonic(), False, None
    with screen() as where, tempfile.TemporaryDirectory() as home:
        qt = start_qt()
        print(f"{model.name}, {usable_cores()} cores of {runtime.cpu_name()}, window on {where}")
        texts = Texts(model.path, arguments.texts)
        stand_ins = [arguments.stand_in] if arguments.stand_in else list(FULL_SIZE)
        rig = Rig(model, Path(home), texts, arguments.tuned, arguments.brief, stand_ins)
        for name in chosen:
            with closing(rig):
                for result in ROWS[name](rig, arguments.runs):
                    wanted = HEADING if isinstance(result, Result) else contest.HEADING
                    if wanted != heading:
                        print(f"\n{(heading := wanted)}")
                    print(result.row(), flush=True)
                    missed |= result.met is False
            print(f"{name}: done at {(time.monotonic() - started) / 60:.1f} min", file=sys.stderr)
        qt.shutdown()
    print(f"\nThat took {(time.monotonic() - started) / 60:.1f} minutes.")
    return int(missed)


sys.exit(main())
