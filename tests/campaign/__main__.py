import argparse
import os
import random
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from campaign import full_disk, kills, mishaps, suspensions
from hearthside.ui.shell.launch import start_qt
from support.downloads import real_model

# Long enough for each kind to be suspended before the next begins, so that they do not compete.
_STAGGER_S = 20


def run_kills(arguments):
    def attack(kind):
        """In one home, so that each start also meets what the kills before it left."""
        chance, count = random.Random(arguments.seed), arguments.kills // len(kills.KINDS)
        with tempfile.TemporaryDirectory() as folder:
            return [kind(Path(folder, "home"), chance) for _ in range(count)]

    print("| killed while | kills | in mid-work | most that was lost |\n|---|---|---|---|")
    worst_s = 0.0
    with ThreadPoolExecutor(2) as pool:
        for kind, outcomes in zip(kills.KINDS, pool.map(attack, kills.KINDS), strict=True):
            lost_s, busy = max(o.lost_s for o in outcomes), sum(o.was_busy for o in outcomes)
            print(f"| {kind.__name__} | {len(outcomes)} | {busy} | {lost_s:.2f} s |", flush=True)
            worst_s = max(worst_s, lost_s)
    return worst_s <= 1


def run_mishaps(arguments):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    qt, all_lost = start_qt(), 0
    print("| under an open window | runs | messages | lost | runs with a notice |")
    print("|---|---|---|---|---|")
    for name, kind in mishaps.KINDS.items():
        chance, outcomes = random.Random(arguments.seed), []
        for _ in range(arguments.mishaps):
            with tempfile.TemporaryDirectory() as folder:
                outcomes.append(kind(Path(folder), chance))
        shown, lost = sum(o.shown for o in outcomes), sum(o.lost for o in outcomes)
        told = sum(o.was_told for o in outcomes)
        print(f"| {name} | {len(outcomes)} | {shown} | {lost} | {told} |", flush=True)
        all_lost += lost
    qt.shutdown()
    return not all_lost


def run_suspensions(arguments):
    model, seconds = real_model("smollm2-135m"), arguments.sleep

    def attack(number, kind):
        time.sleep(number * _STAGGER_S)
        with tempfile.TemporaryDirectory() as folder:
            return kind(Path(folder, "home"), model, seconds)

    print(f"| suspended for {seconds:.0f} s | then |\n|---|---|")
    with ThreadPoolExecutor(len(kinds := suspensions.KINDS)) as pool:
        for kind, outcome in zip(kinds, pool.map(attack, range(len(kinds)), kinds), strict=True):
            print(f"| {kind.__name__.replace('_', ' ')} | {outcome} |", flush=True)
    return True


def run_full_disks(arguments):
    if not full_disk.is_possible():
        print("The full disks were not run: they need Linux with user namespaces.")
        return False
    print("| a full disk at | the user is told |\n|---|---|")
    for kind, told in full_disk.run().items():
        print(f"| {kind} | {told or 'nothing: it goes on'} |")
    return True


PARTS = {
    "kills": run_kills,
    "mishaps": run_mishaps,
    "suspensions": run_suspensions,
    "full-disks": run_full_disks,
}


def main():
    parser = argparse.ArgumentParser(prog="start.py faults")
    parser.add_argument("--only", choices=PARTS)
    parser.add_argument("--kills", type=int, default=250)
    parser.add_argument("--mishaps", type=int, default=20, help="runs of each kind")
    parser.add_argument("--sleep", type=float, default=130, help="seconds of each suspension")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    has_passed = True
    for name in [arguments.only] if arguments.only else PARTS:
        has_passed &= PARTS[name](arguments)
        print()
    return int(not has_passed)


sys.exit(main())
