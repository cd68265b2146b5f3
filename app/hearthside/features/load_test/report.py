"""Writes a load test's report, as one self-contained HTML file or as JSON."""

import json
from dataclasses import fields
from datetime import date
from importlib.resources import files
from pathlib import Path

from hearthside import __version__
from hearthside.chat.export.files import check_target, write_atomically
from hearthside.common.i18n import tr
from hearthside.features.load_test.charts import ChartStyle, charts
from hearthside.features.load_test.results import LoadTestResult, Verdict

KINDS = (".html", ".json")
_INKS = ChartStyle(*(f"var(--{field.name})" for field in fields(ChartStyle)))
_NAMED_FILES = 8


def save_report(verdict: Verdict, target: Path) -> None:
    check_target(target, KINDS)
    is_json = target.suffix.lower() == ".json"
    text = (
        json.dumps(verdict.as_json(), ensure_ascii=False, indent=2) if is_json else as_html(verdict)
    )
    write_atomically(target, f"{text}\n".encode(errors="replace"))


def as_html(verdict: Verdict) -> str:
    import jinja2

    source = files("hearthside.assets").joinpath("sizing.html").read_text("utf-8")
    heading, *cells = verdict.table()
    environment = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    return environment.from_string(source).render(
        verdict=verdict,
        sizing=verdict.sizing,
        heading=heading,
        rows=list(zip(verdict.rows, cells, strict=True)),
        charts=charts(verdict, _INKS).values(),
        method=method(verdict),
        made=tr("Hearthside {version}, {date}", version=__version__, date=date.today().isoformat()),
    )


def method(verdict: Verdict) -> list[str]:
    """Describe how the test was run, in paragraphs for the report."""
    sizing = verdict.sizing
    plan = sizing.plan
    (passage, page, reply) = sizing.sizes
    memory = (
        tr("A server's memory cannot be seen from here.")
        if sizing.is_server
        else tr("Memory is Hearthside's own at its peak, without a graphics card's.")
    )
    waits = tr(
        "The usual wait is the median, from asking to the first word. The longest waits are the"
        " 95th percentile, which is what the limit applies to."
    )
    caching = tr(
        "Each request began with a number of its own, so none was helped by another's cached"
        " text: at most {n:,} opening token(s) came from a cache.",
        "",
        max(row.most_reused_tokens for row in sizing.rows),
    )
    skipped = [str(users) for users in plan.users[len(sizing.rows) :]]
    return [
        *(
            [tr("The test was stopped before it had run {names} users.", names=", ".join(skipped))]
            if skipped
            else []
        ),
        tr(
            "Every user made {n:,} request(s) with no pause between them, and all began together."
            " Real people stop to read and think, so a team can be several times the number that"
            " is served at once.",
            "",
            plan.requests,
        ),
        tr(
            "{summary_share:.0%} of the requests asked for a summary of a page ({page} tokens), and"
            " the rest were questions on a passage ({passage} tokens). Replies had up to {reply}"
            " tokens. A token is about three quarters of a word.",
            summary_share=plan.summary_share,
            page=page,
            passage=passage,
            reply=reply,
        ),
        f"{_sources(sizing)} {caching}",
        f"{waits} {memory}",
        *(tr("Not read: {gap}", gap=gap) for gap in sizing.unread),
    ]


def _sources(sizing: LoadTestResult) -> str:
    names = ", ".join(sizing.files[:_NAMED_FILES])
    if more := len(sizing.files[_NAMED_FILES:]):
        return tr("The text came from {names} and {more:,} more.", names=names, more=more)
    return tr("The text came from {names}.", names=names)
