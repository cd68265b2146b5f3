"""A sizing test's report: one HTML file that needs nothing else, or JSON."""

import json
from dataclasses import fields
from datetime import date
from importlib.resources import files
from pathlib import Path

from hearthside import __version__, phrases
from hearthside.services.exports.files import check_target, write_whole
from hearthside.services.sizing.charts import Inks, charts
from hearthside.services.sizing.results import Verdict

KINDS = (".html", ".json")
_INKS = Inks(*(f"var(--{field.name})" for field in fields(Inks)))
_NAMED_FILES = 8


def save_report(verdict: Verdict, target: Path) -> None:
    check_target(target, KINDS)
    is_json = target.suffix.lower() == ".json"
    text = (
        json.dumps(verdict.as_json(), ensure_ascii=False, indent=2) if is_json else as_html(verdict)
    )
    write_whole(target, f"{text}\n".encode(errors="replace"))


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
        made=f"Hearthside {__version__}, {date.today().isoformat()}",
    )


def method(verdict: Verdict) -> list[str]:
    sizing = verdict.sizing
    plan, (passage, page, reply) = sizing.plan, sizing.sizes
    names = ", ".join(sizing.files[:_NAMED_FILES])
    if more := len(sizing.files[_NAMED_FILES:]):
        names += f" and {more:,} more"
    reused = max(row.most_reused_tokens for row in sizing.rows)
    memory = (
        "A server's memory cannot be seen from here."
        if sizing.is_server
        else ("Memory is Hearthside's own at its peak, without a graphics card's.")
    )
    skipped = [str(users) for users in plan.users[len(sizing.rows) :]]
    return [
        *(
            [f"The test was stopped before it had run {', '.join(skipped)} users."]
            if skipped
            else []
        ),
        f"Every user made {phrases.counted(plan.requests, 'request')} with no pause between them,"
        " and all began together. Real people stop to read and think, so a team can be several"
        " times the number that is served at once.",
        f"{plan.summary_share:.0%} of the requests asked for a summary of a page ({page} tokens),"
        f" and the rest were questions on a passage ({passage} tokens). Replies had up to {reply}"
        " tokens. A token is about three quarters of a word.",
        f"The text came from {names}. Each request began with a number of its own, so none was"
        " helped by another's cached text: at most"
        f" {phrases.counted(reused, 'opening token')} came from a cache.",
        "The usual wait is the median, from asking to the first word. The longest waits are the"
        f" 95th percentile, which is what the limit applies to. {memory}",
        *(f"Not read: {gap}" for gap in sizing.unread),
    ]
