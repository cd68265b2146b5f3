import argparse
import random
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from campaign import full_disk, kills


def main():
    parser = argparse.ArgumentParser(prog="start.py faults")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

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
    if not full_disk.is_possible():
        sys.exit("The full disks were not run: they need Linux with user namespaces.")
    print("\n| a full disk at | the user is told |\n|---|---|")
    for kind, told in full_disk.run().items():
        print(f"| {kind} | {told or 'nothing: it goes on'} |")
    return int(worst_s > 1)


sys.exit(main())
