"""How long summaries take, against what the window said beforehand."""

import sys

from benchmarks.rig import Result
from benchmarks.rows.peer_rows import summarize

_PAGES = (2, 1, 5, 3, 12, 1, 8, 20, 2, 50)


def accuracy(rig, runs):
    """The first job has only the tuning to go by."""
    rig.open()
    ratios = []
    for pages in _PAGES:
        reply, _ = summarize(rig, rig.texts.pages(pages))
        real_s, forecast_s = reply.stats.total_s, reply.task.forecast_s
        print(f"{pages} pages: {forecast_s:.1f} s forecast, {real_s:.1f} s real", file=sys.stderr)
        ratios.append(forecast_s / real_s)
    yield Result("forecast over real time, 1 to 50 pages", ratios, "{:.2f}")
    close = sum(abs(ratio - 1) <= 0.2 for ratio in ratios)
    yield Result("forecasts within 20%, of ten", [close], "{:.0f}", at_least=9)
