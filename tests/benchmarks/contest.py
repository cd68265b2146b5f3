"""Hearthside's window and its peers, taking turns at the same work."""

import statistics
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from unittest.mock import patch

from benchmarks import peers
from benchmarks.peers import Timing
from hearthside.engine.llama.vocabulary import LlamaVocabulary

OURS, DEFAULTS, TUNED = "Hearthside", "defaults", "tuned"
# Between turns. It is cut short once the window has nothing more to do.
_PAUSE_S = 10
# An opening message that begins with this many characters of the last one is an edit of it.
_SAME_START = 1000
HEADING = (
    "| work | Hearthside | peer | its figure | ratio | range | target | |\n"
    "|---|---|---|---|---|---|---|---|"
)


@dataclass
class Comparison:
    work: str
    peer: str
    ours: list
    theirs: list
    layout: str
    at_least: float | None

    @property
    def ratios(self):
        """Run by run, and above 1 where Hearthside is ahead."""
        is_rate = "/s" in self.layout
        pairs = zip(self.ours, self.theirs, strict=False)
        return [ours / theirs if is_rate else theirs / ours for ours, theirs in pairs]

    @property
    def met(self):
        return self.at_least and statistics.median(self.ratios) >= self.at_least

    def row(self):
        show, ratios = self.layout.format, self.ratios
        cells = [
            self.work,
            show(statistics.median(self.ours)),
            self.peer,
            show(statistics.median(self.theirs)),
            f"{statistics.median(ratios):.2f}×",
            f"{min(ratios):.2f} to {max(ratios):.2f}" if ratios[1:] else "one run",
            f"{self.at_least:g}×" if self.at_least else "",
            {True: "met", False: "MISSED", None: ""}[self.met],
        ]
        return f"| {' | '.join(cells)} |"


def compared(work, figures, layout, defaults, tuned):
    # The others must be behind, or level within the noise.
    targets = {DEFAULTS: defaults, TUNED: tuned}
    for number, peer in enumerate(name for name in figures if name != OURS):
        target = targets.get(peer, 0.97)
        yield Comparison("" if number else work, peer, figures[OURS], figures[peer], layout, target)


class Window:
    """Hearthside, asked as a peer is. It keeps each chat, so only the last text is sent."""

    name = OURS

    def __init__(self, rig):
        self._rig = rig

    def chat(self, texts, max_tokens, temperature=0.7, to_the_end=True, typing=None):
        rig = self._rig
        rig.window.change_settings({"max_tokens": max_tokens, "temperature": temperature})
        asked = rig.session.conversation.path()[:1]
        if len(texts) == 1 and asked and asked[0].text[:_SAME_START] == texts[0][:_SAME_START]:
            rig.page.draft.edit(asked[0])
        elif len(texts) == 1:
            rig.window.navigator.new()
            rig.settle()
        if typing:
            typing(rig.page.composer.box)
        with never_ending() if to_the_end else ExitStack():
            reply = rig.ask(texts[-1])
        stats = reply.stats
        rig.settle(_PAUSE_S)
        return Timing(reply.text, stats.output_tokens, stats.first_token_s, stats.decode_s)


@contextmanager
def never_ending():
    """As llama-server's ignore_eos, so that every side writes as much."""

    def suppressed(vocabulary):
        return [token for token in range(64) if vocabulary.info(token).ends_reply] + [
            vocabulary.eos
        ]

    with patch.object(LlamaVocabulary, "suppressed", suppressed):
        yield


@contextmanager
def sides(rig, everyone=False, **settings):
    """Each is warmed up, with the system prompt in its cache."""
    path, home = rig.model.path, rig.folders.home
    others = [peers.Server(DEFAULTS, path), peers.Server(TUNED, path, rig.tuned_flags, home)]
    if everyone:
        others += [peers.Ollama(path, home), peers.StockClass(path)]
    rig.open(**settings)
    with ExitStack() as running:
        found = [Window(rig), *(running.enter_context(closing(each.start())) for each in others)]
        for side in found:
            side.chat(["Say hello."], 4)
        yield found


def in_turns(found, runs, work):
    """`work(run)` makes the job for one side. The order turns, so that drift favours nobody."""
    figures = {side.name: [] for side in found}
    for run in range(runs):
        job = work(run)
        for side in found[:: -1 if run % 2 else 1]:
            figures[side.name].append(job(side))
    return figures
