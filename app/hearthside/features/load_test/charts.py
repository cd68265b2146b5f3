"""Draws a load test's charts, as SVG that both a browser and Qt can show."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape
from itertools import pairwise

from hearthside.common.i18n import figure, tr
from hearthside.features.load_test.results import Row, Verdict

WIDTH, HEIGHT = 360, 250
_LEFT, _RIGHT, _TOP, _BOTTOM = 38, 344, 58, 210
_TICKS = 4

_Series = tuple[str, Callable[[Row], float]]


@dataclass(frozen=True)
class ChartStyle:
    """The colours and the font of a chart."""

    text: str
    muted: str
    rule: str
    document: str
    first: str
    second: str
    font: str = "sans-serif"


def charts(verdict: Verdict, inks: ChartStyle) -> dict[str, str]:
    """Draw the charts of waits and of speeds, and return each one's SVG by its title."""
    limits = verdict.limits
    waits: list[_Series] = [
        (tr("Longest (95th percentile)"), lambda row: row.first_token_s_p95),
        (tr("Usual (median)"), lambda row: row.first_token_s_p50),
    ]
    speeds: list[_Series] = [
        (tr("For each person"), lambda row: row.tok_s_per_user),
        (tr("In all"), lambda row: row.tok_s_total),
    ]
    return {
        title: _Chart(verdict.rows, series, limit, inks).draw(title)
        for title, series, limit in (
            (tr("Seconds before the first word"), waits, limits.wait_s),
            (tr("Tokens a second"), speeds, limits.tokens_per_second),
        )
    }


class _Chart:
    def __init__(
        self, rows: Sequence[Row], series: list[_Series], limit: float, inks: ChartStyle
    ) -> None:
        self._rows = rows
        self._series = series
        self._limit = limit
        self._inks = inks
        highest = max(limit, *(value_of(row) for row in rows for _, value_of in series)) * 1.05
        power = 10.0 ** math.floor(math.log10(highest / _TICKS))
        self._step = next(
            n * power for n in (1, 1.5, 2, 2.5, 3, 4, 5, 10) if n * power * _TICKS >= highest
        )

    def draw(self, title: str) -> str:
        inks = self._inks
        limit_y = self._y(self._limit)
        parts = [self._text(0, 16, title, inks.text, more='font-size="14" font-weight="600"')]
        for tick in range(_TICKS + 1):
            y = self._y(tick * self._step)
            parts += [_line(_LEFT, y, _RIGHT, y, inks.rule, 1)]
            parts += [
                self._text(_LEFT - 7, y + 4, figure(tick * self._step, "g"), inks.muted, "end")
            ]
        labelled_x = -math.inf
        for row in self._rows:
            if self._x(row) - labelled_x > 15:
                labelled_x = self._x(row)
                parts += [
                    self._text(labelled_x, _BOTTOM + 16, str(row.users), inks.muted, "middle")
                ]
        caption = (
            tr("People at once")
            if self._rows[-1].measured
            else tr("People at once (hollow and dashed: projected)")
        )
        parts += [
            self._text((_LEFT + _RIGHT) / 2, HEIGHT - 6, caption, inks.muted, "middle"),
            _line(_LEFT, limit_y, _RIGHT, limit_y, inks.text, 1, "2,3"),
            self._text(_LEFT + 2, limit_y - 5, tr("limit {limit:g}", limit=self._limit), inks.text),
        ]
        for number, (name, value_of) in enumerate(self._series):
            parts += self._plot(number, name, value_of)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" role="img"'
            f' aria-label="{title}" style="font-family: {escape(inks.font)}" font-size="11.5">'
            f"{''.join(parts)}</svg>"
        )

    def _plot(self, number: int, name: str, value_of: Callable[[Row], float]) -> list[str]:
        ink = (self._inks.first, self._inks.second)[number]
        key_x = 5 + 185 * number
        points = [(self._x(row), self._y(value_of(row)), row.measured) for row in self._rows]
        parts = [self._text(key_x + 10, 40, name, self._inks.muted)]
        for (x, y, _), (to_x, to_y, is_measured) in pairwise(points):
            parts.append(_line(x, y, to_x, to_y, ink, 2, "" if is_measured else "5,4"))
        # The two series have different markers, for those who cannot tell their colours apart.
        for x, y, is_measured in [(key_x, 36, True), *points]:
            fill = ink if is_measured else self._inks.document
            radius = 0 if number else 3.5
            parts.append(
                f'<rect x="{x - 3.5:.1f}" y="{y - 3.5:.1f}" width="7" height="7" rx="{radius}"'
                f' fill="{fill}" stroke="{ink}" stroke-width="1.5"/>'
            )
        return parts

    def _x(self, row: Row) -> float:
        return _LEFT + (_RIGHT - _LEFT - 8) * row.users / self._rows[-1].users

    def _y(self, value: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * value / (self._step * _TICKS)

    def _text(
        self, x: float, y: float, words: str, ink: str, anchor: str = "start", more: str = ""
    ) -> str:
        place = f'x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"'
        return f'<text {place} fill="{ink}" {more}>{escape(words)}</text>'


def _line(
    x: float, y: float, to_x: float, to_y: float, ink: str, width: int, dashes: str = ""
) -> str:
    return (
        f'<line x1="{x:.1f}" y1="{y:.1f}" x2="{to_x:.1f}" y2="{to_y:.1f}" stroke="{ink}"'
        f' stroke-width="{width}" stroke-dasharray="{dashes or "none"}"/>'
    )
