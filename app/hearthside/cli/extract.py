"""The “extract” command: makes a table with a row for each file."""

import argparse
from dataclasses import asdict
from pathlib import Path
from typing import get_args

from hearthside.app.application import Application
from hearthside.chat.export.files import check_target, export_grids
from hearthside.chat.export.spreadsheet import SPREADSHEET_KINDS
from hearthside.chat.export.text import public_finish
from hearthside.chat.rendering import public_source
from hearthside.chat.requests import ChatRequest
from hearthside.cli import files, job_progress, model_options
from hearthside.cli.console import Console
from hearthside.cli.helper_models import fetch_helpers
from hearthside.common.text import storable
from hearthside.features.extract.fields import checked, field_named
from hearthside.features.extract.task import Entry, Extraction, Field, FieldType


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help="a document, a folder, or -")
    parser.add_argument(
        "--field",
        metavar="NAME[:TYPE]",
        action="append",
        required=True,
        type=_field,
        help="a column; may be repeated. TYPE is text, date, money or number",
    )
    parser.add_argument("--output", metavar="F", type=Path, help="also save it, as .xlsx or .csv")
    files.add_password_flag(parser)
    model_options.add_flags(parser)
    parser.set_defaults(run=run)


def run(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    wanted = Extraction(checked(arguments.field))
    if arguments.output:
        check_target(arguments.output, SPREADSHEET_KINDS)
    conversation = application.chats.new(application.settings.instructions)
    imported = files.read(application, arguments.files, arguments.password, conversation, console)
    options = model_options.from_flags(application, arguments, console)
    fetch_helpers(application, console)
    load_s = job_progress.load(application, options, console).load_s
    request = ChatRequest(task=wanted, files=imported)
    reply, _ = job_progress.send(application, conversation, request, options, console)
    table = reply.task
    assert isinstance(table, Extraction)
    names = [each.name for each in table.fields]
    sums = {name: table.totals(at) for at, name in enumerate(names)}
    console.result(
        {
            "chat": conversation.id,
            "fields": names,
            "rows": [
                {
                    "file": row.file,
                    "cells": dict(zip(names, map(_public, row.entries), strict=True)),
                }
                for row in table.rows
            ],
            "totals": {name: float(*own.values()) for name, own in sums.items() if len(own) == 1},
            "warnings": list(table.warnings),
            "unread": list(map(asdict, table.unread)),
            "finish": public_finish(reply),
            "stats": job_progress.public_stats(reply, load_s),
        },
        reply.text,
    )
    if reply.finish != "stop":
        console.say(f"{table.unfinished_note()} The same command will go on from there.")
    if arguments.output:
        export_grids(table.grids(), arguments.output)
        console.say(f"Saved {arguments.output}")
    # Last, so that a store that cannot be written does not cost the file too.
    application.save_now().result()


def _field(given: str) -> Field:
    name, colon, kind = storable(given).rpartition(":")
    if not colon:
        return field_named(kind)
    for each in get_args(FieldType):
        if kind.strip().lower() == each:
            return Field(name.strip(), each)
    raise argparse.ArgumentTypeError(f"“{kind}” is not text, date, money or number")


def _public(entry: Entry) -> dict[str, object]:
    cell = entry.cell
    value = float(cell.number) if cell.number else cell.date or cell.text
    return {
        "value": value if cell.text and not entry.is_unsettled else None,
        "text": cell.text,
        "currency": cell.currency or None,
        "doubt": entry.doubt or None,
        "sources": list(map(public_source, entry.sources)),
    }
