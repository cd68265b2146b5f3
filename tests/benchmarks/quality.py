"""How good the summaries and answers are. It runs the commands, and shares no checking code with
them.

The folder holds NAME.txt, for some of those NAME.summary.txt, and questions.json: a list of
{"file", "question", "answers"}.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import fmean

from rouge_score.rouge_scorer import RougeScorer

from benchmarks import baselines, planted
from hearthside.config.folders import Folders
from setup_steps import cache_folder
from support.downloads import install_helpers, real_model

_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_QUOTED_CHARACTERS = 4000


class Trial:
    def __init__(self, folder, model):
        self.folder, self.model = folder, model
        self.kept = cache_folder() / "quality"
        self.files = [path for path in sorted(folder.glob("*.txt")) if ".summary" not in path.name]
        self.missed = False
        self._summaries = {}

    def command(self, name, *words):
        """The whole result is left in a file, for a person to read."""
        command = [sys.executable, "-m", "hearthside", *map(str, words), "--json"]
        done = subprocess.run(
            [*command, "--model", str(self.model.path)],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            check=True,
        )
        (self.kept / "results").mkdir(parents=True, exist_ok=True)
        (self.kept / "results" / f"{name}.json").write_bytes(done.stdout)
        return json.loads(done.stdout)

    def summary(self, path, length="medium"):
        if (path, length) not in self._summaries:
            result = self.command(f"{path.stem}-{length}", "summarize", path, "--length", length)
            self._summaries[path, length] = result
        return self._summaries[path, length]

    def row(self, measure, figure, target="", met=None):
        self.missed |= met is False
        verdict = {True: "met", False: "MISSED", None: ""}[met]
        print(f"| {measure} | {figure} | {target} | {verdict} |", flush=True)

    def share(self, measure, outcomes, least=None):
        count, total = sum(outcomes), len(outcomes)
        target = "" if least is None else "all" if least == 1 else f"{least:.0%}"
        met = None if least is None else total > 0 and count >= least * total
        self.row(measure, f"{count:,} of {total:,}", target, met)


def faithfulness(trial):
    results = [(path.read_text("utf-8"), trial.summary(path)) for path in trial.files]
    points = [(text, point) for text, result in results for point in result["points"]]
    coverages = [result["coverage"] for _, result in results]
    trial.share(
        "texts given to the model whole", [c["words_read"] == c["words"] for c in coverages], 1
    )
    quotes = [source["quote"] in text for text, point in points for source in point["sources"]]
    trial.share("quotes that are verbatim", quotes, 1)
    checked = [point for _, point in points if point["checked"]]
    trial.share(
        "checked points whose numbers are all in their quotes",
        list(map(_has_its_numbers, checked)),
        1,
    )
    trial.share("points that are checked", [point["checked"] for _, point in points], 0.9)
    trial.share("points in the model's own words", [not point["quoted"] for _, point in points])
    cited = [_cited_fifths(text, result) for text, result in results]
    trial.share("fifths of the texts that are cited", [n in c for c in cited for n in range(5)], 1)


def overlap(trial):
    scorer = RougeScorer(["rouge1", "rouge2"], use_stemmer=True)
    scores = {}
    for path in trial.files:
        if not (wanted := path.with_suffix(".summary.txt")).exists():
            continue
        text, reference = path.read_text("utf-8"), wanted.read_text("utf-8")
        words = len(reference.split())
        summaries = {
            "Hearthside": " ".join(point["text"] for point in trial.summary(path)["points"]),
            "the opening": baselines.opening(text, words),
            "one prompt": baselines.one_prompt(trial.model, text, words, trial.kept / "one-prompt"),
        }
        for rival in ("the opening", "one prompt"):
            pair = {name: summaries[name] for name in ("Hearthside", rival)}
            size = min(words, *(len(summary.split()) for summary in pair.values()))
            for name, summary in pair.items():
                score = scorer.score(reference, baselines.opening(summary, size))
                for kind, value in score.items():
                    scores.setdefault((rival, kind), {}).setdefault(name, []).append(value.fmeasure)
    for (rival, kind), by_name in scores.items():
        ours, theirs = fmean(by_name["Hearthside"]), fmean(by_name[rival])
        measure = f"ROUGE-{kind[-1]}, against {rival}"
        trial.row(measure, f"{ours:.3f} against {theirs:.3f}", "ahead", ours > theirs)


def decisions(trial):
    # Those with the most figures of their own, which the planted ones have to compete with.
    texts = sorted(
        (p.read_text("utf-8") for p in trial.files), key=lambda t: -len(_NUMBER.findall(t))
    )
    text, wanted = planted.plant(texts)
    path = trial.kept / "planted.txt"
    path.write_text(text, "utf-8")
    result = trial.summary(path, "long")
    points = [point["text"] for point in result["points"]]
    kept = [any(each.amount in p and each.date in p for p in points) for each in wanted]
    trial.share("planted decisions in a long summary", kept, 0.8)
    share = len(result["text"].split()) / len(text.split())
    trial.row(
        "that summary's length, with its citations", f"{share:.1%}", "20% or less", share <= 0.2
    )


def questions(trial):
    quoted, answered, shown = [], [], []
    for number, each in enumerate(json.loads((trial.folder / "questions.json").read_text("utf-8"))):
        asked = (each["question"], "--file", trial.folder / each["file"])
        result = trial.command(f"question-{number}", "ask", *asked, "--max-tokens", 120)
        quotes = "\n".join(source["quote"] for source in result["sources"])
        size = sum(len(source["quote"]) for source in result["sources"])
        quoted.append(size <= _QUOTED_CHARACTERS and _holds(quotes, each["answers"]))
        answered.append(_holds(result["answer"], each["answers"]))
        shown.append(_holds(result["text"], each["answers"]))
    trial.share("answers inside the cited quotes", quoted, 0.9)
    trial.share("answers in the model's own words", answered, 0.8)
    trial.share("answers in the reply as shown, with the closest sentence quoted", shown)


def _holds(text, answers):
    def bare(words):
        return f" {' '.join(re.findall(r'[a-z0-9]+', words.casefold()))} "

    return any(bare(answer) in bare(text) for answer in answers)


def _has_its_numbers(point):
    def numbers(text):
        return {number.replace(",", "") for number in _NUMBER.findall(text)}

    return numbers(point["text"]) <= numbers(" ".join(each["quote"] for each in point["sources"]))


def _cited_fifths(text, result):
    quotes = (source["quote"] for point in result["points"] for source in point["sources"])
    return {text.find(quote) * 5 // len(text) for quote in quotes}


def main():
    rows = {row.__name__: row for row in (faithfulness, overlap, decisions, questions)}
    parser = argparse.ArgumentParser(prog="start.py quality", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--rows", nargs="+", choices=rows, default=list(rows))
    parser.add_argument("--model", default="smollm2-1.7b", help="a catalog id")
    parser.add_argument("--fresh", action="store_true", help="forget what earlier runs have read")
    arguments = parser.parse_args()
    trial = Trial(arguments.folder, real_model(arguments.model))
    if arguments.fresh:
        shutil.rmtree(trial.kept, ignore_errors=True)
    os.environ["HEARTHSIDE_HOME"] = str(trial.kept / "home")
    if not (trial.kept / "home").exists():
        install_helpers(Folders.locate())
    print("| measure | result | target | |\n|---|---|---|---|")
    for name in arguments.rows:
        rows[name](trial)
    print(f"\nThe summaries and answers are in {trial.kept / 'results'}")
    return int(trial.missed)


if __name__ == "__main__":
    sys.exit(main())
