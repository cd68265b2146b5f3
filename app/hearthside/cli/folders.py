"""The “folders” command: remembers, lists, updates and forgets folders."""

import argparse
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from hearthside.app.application import Application
from hearthside.chat.page_builder import describe
from hearthside.cli.console import Console, table
from hearthside.cli.helper_models import fetch_helpers
from hearthside.common.cancellation import within
from hearthside.common.errors import CancelledError, UserError
from hearthside.common.formatting import counted
from hearthside.common.keep_awake import keep_awake
from hearthside.domain.folders import RememberedFolder
from hearthside.folder_index import scanning
from hearthside.folder_index.scanning import OutOfReachError
from hearthside.folder_index.watcher import describe_step

_REACH_S = 2.0


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    add = actions.add_parser("add", help="remember a folder, and index it")
    add.add_argument("path", metavar="PATH", type=Path)
    add.add_argument("--name", metavar="NAME", help="what to call it, if not by its own name")
    add.set_defaults(run=_add)
    actions.add_parser("list", help="the remembered folders").set_defaults(run=_list)
    update = actions.add_parser("update", help="read what has changed, in one folder or in all")
    update.add_argument("name", metavar="NAME", nargs="?")
    update.set_defaults(run=_update)
    remove = actions.add_parser("remove", help="forget a folder, and erase its text and vectors")
    remove.add_argument("name", metavar="NAME")
    remove.set_defaults(run=_remove)


def make_current(application: Application, folder: RememberedFolder, console: Console) -> int:
    """Updates a folder's index, and counts the files that had to be read."""
    fetch_helpers(application, console)
    try:
        with keep_awake():
            return application.remembered.update(
                folder, lambda step: console.status(f"{folder.name}: {describe_step(step)}")
            )
    except CancelledError as error:
        raise UserError(f"{folder.name} was forgotten meanwhile.", "Add it again.") from error


def _add(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    folder = application.remembered.add(arguments.path, arguments.name)
    _report(application, {folder: make_current(application, folder, console)}, console, True)


def _list(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    library = application.remembered
    for folder in library.listed():
        try:
            within(_REACH_S, lambda: scanning.identity_of(folder))  # noqa: B023
        except TimeoutError:
            library.faults[folder.key] = OutOfReachError(folder, "it does not answer")
        except OutOfReachError as error:
            library.faults[folder.key] = error
    _report(application, dict.fromkeys(library.known, 0), console, False)


def _update(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    library, counts = application.remembered, {}
    library.records.remove_stray_indexes()
    folders = (
        library.listed() if arguments.name is None else [library.records.named(arguments.name)]
    )
    errors = []
    for folder in folders:
        try:
            counts[folder] = make_current(application, folder, console)
        except UserError as error:
            counts[folder], library.faults[folder.key] = 0, error
            errors.append(error)
    if errors and len(errors) == len(folders):
        for each in errors[:-1]:
            console.say(str(each))
        raise errors[-1]
    _report(application, counts, console, is_one=len(folders) == 1)


def _remove(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    folder = application.remembered.records.named(arguments.name)
    application.forget_folder(folder)
    console.result({"name": folder.name, "removed": True}, f"Forgot “{folder.name}”")


def _report(
    application: Application, counts: dict[RememberedFolder, int], console: Console, is_one: bool
) -> None:
    library = application.remembered
    values: list[dict[str, object]] = []
    rows: list[Sequence[str]] = []
    for folder, read_now in counts.items():
        totals, fault = library.index(folder).totals(), library.faults.get(folder.key)
        values.append(
            {
                "name": folder.name,
                "path": str(folder.path),
                "files": totals.files,
                "read_now": read_now,
                "unread": list(map(asdict, totals.unread)),
                "waiting": totals.waiting,
                "provided": folder.is_provided,
                "fault": fault.happened if fault else None,
            }
        )
        state = [counted(totals.files, "file")]
        state += [f"{read_now:,} read now"] * bool(read_now)
        state += [f"{totals.waiting:,} still to read"] * bool(totals.waiting)
        rows.append((folder.name, ", ".join(state), str(folder.path)))
        for gap in totals.unread:
            console.say(f"Not read: {describe(gap)}")
        if fault:
            console.say(str(fault))
    console.result(values[0] if is_one else values, table(list(map(tuple, rows))))
    if not (counts or console.as_json):
        console.say("No folder is remembered yet.")
