"""Puts a load test's verdict into words.

The verdict is two clauses: how many people are served, and what limits that. Each variant of each
clause is written out in full, so that a translator never has to fit fragments together.
"""

from collections.abc import Mapping
from typing import Literal

from hearthside.common.i18n import tr

Cause = Literal["writing", "reading", "queueing"]
# What the limit is said to be. A server's slow prefill cannot be told from its queue.
Bottleneck = Cause | Literal["reading or queueing"]
# How the number of people relates to what is served comfortably.
Capacity = Literal["exactly", "at least", "fewer"]


def capacity_clause(
    capacity: Capacity, count: int, is_server: bool, tokens_per_second: float, wait_s: float
) -> str:
    """Say how many people are served comfortably, and what counts as comfortable."""
    values = {"count": count, "tokens_per_second": tokens_per_second, "wait_s": wait_s}
    clauses = _server_clauses(values) if is_server else _computer_clauses(values)
    for_one, for_several = clauses[capacity]
    return for_one if count == 1 else for_several


def limit_clause(
    bottleneck: Bottleneck,
    run: Literal["first", "measured", "projected"],
    users: int,
    tokens_per_second: float,
    wait_s: float,
) -> str:
    """Say what goes wrong with this many users.

    For the first run the number is left out, since the clause before has just given it.
    """
    values = {"users": users, "tokens_per_second": tokens_per_second, "wait_s": wait_s}
    clauses = {
        "first": _first_run_clauses,
        "measured": _measured_clauses,
        "projected": _projected_clauses,
    }
    return clauses[run](values)[bottleneck]


def _computer_clauses(values: Mapping[str, float]) -> dict[Capacity, tuple[str, str]]:
    return {
        "exactly": (
            tr(
                "This computer comfortably serves 1 person at once ({tokens_per_second:g}"
                " tokens/s each, and a wait of at most {wait_s:g} s)",
                **values,
            ),
            tr(
                "This computer comfortably serves {count} people at once ({tokens_per_second:g}"
                " tokens/s each, and a wait of at most {wait_s:g} s)",
                **values,
            ),
        ),
        "at least": (
            tr(
                "This computer comfortably serves at least 1 person at once"
                " ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)",
                **values,
            ),
            tr(
                "This computer comfortably serves at least {count} people at once"
                " ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)",
                **values,
            ),
        ),
        "fewer": (
            tr(
                "This computer does not serve even 1 person comfortably ({tokens_per_second:g}"
                " tokens/s each, and a wait of at most {wait_s:g} s)",
                **values,
            ),
            tr(
                "This computer does not serve {count} people comfortably ({tokens_per_second:g}"
                " tokens/s each, and a wait of at most {wait_s:g} s)",
                **values,
            ),
        ),
    }


def _server_clauses(values: Mapping[str, float]) -> dict[Capacity, tuple[str, str]]:
    return {
        "exactly": (
            tr(
                "This server comfortably serves 1 person at once ({tokens_per_second:g}"
                " tokens/s each, and a wait of at most {wait_s:g} s)",
                **values,
            ),
            tr(
                "This server comfortably serves {count} people at once ({tokens_per_second:g}"
                " tokens/s each, and a wait of at most {wait_s:g} s)",
                **values,
            ),
        ),
        "at least": (
            tr(
                "This server comfortably serves at least 1 person at once"
                " ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)",
                **values,
            ),
            tr(
                "This server comfortably serves at least {count} people at once"
                " ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)",
                **values,
            ),
        ),
        "fewer": (
            tr(
                "This server does not serve even 1 person comfortably ({tokens_per_second:g}"
                " tokens/s each, and a wait of at most {wait_s:g} s)",
                **values,
            ),
            tr(
                "This server does not serve {count} people comfortably ({tokens_per_second:g}"
                " tokens/s each, and a wait of at most {wait_s:g} s)",
                **values,
            ),
        ),
    }


def _first_run_clauses(values: Mapping[str, float]) -> dict[Bottleneck, str]:
    return {
        "writing": tr(
            "each gets {tokens_per_second:.1f} tokens/s, so the limit is how fast it writes.",
            **values,
        ),
        "reading": tr("waits reach {wait_s:.1f} s, so the limit is how fast it reads.", **values),
        "queueing": tr(
            "waits reach {wait_s:.1f} s, so the limit is how many replies it takes on at once.",
            **values,
        ),
        "reading or queueing": tr(
            "waits reach {wait_s:.1f} s, so the limit is how fast it reads, or how many replies"
            " it takes on at once.",
            **values,
        ),
    }


def _measured_clauses(values: Mapping[str, float]) -> dict[Bottleneck, str]:
    return {
        "writing": tr(
            "with {users}, each gets {tokens_per_second:.1f} tokens/s, so the limit is how fast"
            " it writes.",
            **values,
        ),
        "reading": tr(
            "with {users}, waits reach {wait_s:.1f} s, so the limit is how fast it reads.", **values
        ),
        "queueing": tr(
            "with {users}, waits reach {wait_s:.1f} s, so the limit is how many replies it"
            " takes on at once.",
            **values,
        ),
        "reading or queueing": tr(
            "with {users}, waits reach {wait_s:.1f} s, so the limit is how fast it reads, or"
            " how many replies it takes on at once.",
            **values,
        ),
    }


def _projected_clauses(values: Mapping[str, float]) -> dict[Bottleneck, str]:
    return {
        "writing": tr(
            "by projection, with {users}, each gets {tokens_per_second:.1f} tokens/s, so the"
            " limit is how fast it writes.",
            **values,
        ),
        "reading": tr(
            "by projection, with {users}, waits reach {wait_s:.1f} s, so the limit is how fast"
            " it reads.",
            **values,
        ),
        "queueing": tr(
            "by projection, with {users}, waits reach {wait_s:.1f} s, so the limit is how many"
            " replies it takes on at once.",
            **values,
        ),
        "reading or queueing": tr(
            "by projection, with {users}, waits reach {wait_s:.1f} s, so the limit is how fast"
            " it reads, or how many replies it takes on at once.",
            **values,
        ),
    }
