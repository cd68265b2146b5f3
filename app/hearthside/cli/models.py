"""hearthside models"""

import argparse
from pathlib import Path

from hearthside import phrases
from hearthside.cli.console import Console, table
from hearthside.errors import DownloadError, ModelError
from hearthside.library.catalog import CatalogModel
from hearthside.library.shelf import InstalledModel
from hearthside.services.application import Application


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    actions.add_parser("list", help="installed models and the catalog").set_defaults(run=_list)
    add = actions.add_parser("add", help="copy a GGUF file into the library")
    add.add_argument("path", metavar="PATH", type=Path)
    add.set_defaults(run=_add)
    for name, run, summary in (
        ("get", _get, "download a model, or resume or repair its download"),
        ("verify", _verify, "check a model's file against its hash"),
        ("remove", _remove, "delete the library's copy of a model"),
    ):
        action = actions.add_parser(name, help=summary)
        action.add_argument("id", metavar="ID")
        action.set_defaults(run=run)


def download(application: Application, model: CatalogModel, console: Console) -> InstalledModel:
    application.models.require_obtainable(model)
    console.say(f"Getting {model.name} (a download of {phrases.size(model.download_bytes)}).")
    try:
        return application.models.get(model, console.tracker())
    except DownloadError as error:
        if other := application.models.alternative_to(model):
            offer = f"{other.name} can be had: run “hearthside models get {other.id}”."
            raise DownloadError(error.happened, f"{error.remedy}\n{offer}") from error
        raise


def _list(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    models = application.models
    installed = {model.id: model for model in models.usable()}
    default, recommended = models.default(application.settings.model), models.suitable()[:1]
    entries, rows = [], [("ID", "NAME", "SIZE", "")]
    for model_id in dict.fromkeys([*installed, *(model.id for model in models.obtainable())]):
        here, listed = installed.get(model_id), models.catalog.find(model_id)
        entry = _describe(here) if here else _describe_absent(models.from_catalog(model_id))
        entry |= {"default": here is not None and here == default}
        entry |= {"recommended": listed in recommended}
        entries.append(entry)
        states = [state for state in ("installed", "default", "recommended") if entry[state]]
        size = here.bytes if here else models.from_catalog(model_id).download_bytes
        remark = ", ".join(states) + ("." if states else "")
        remark = f"{remark.capitalize()} {listed.summary if listed else ''}".strip()
        rows.append((model_id, str(entry["name"]), phrases.size(size), remark))
    console.result(entries, table(rows))


def _get(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    shelf = application.models.shelf
    wanted = application.models.from_catalog(arguments.id)
    model = application.models.find(wanted.id)
    if model:
        try:
            shelf.verify(model, console.tracker())
        except ModelError as error:
            console.say(error.happened)
            model = None
    _report_installed(model or download(application, wanted, console), console)


def _add(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    _report_installed(application.models.add(arguments.path, console.tracker()), console)


def _verify(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    model = application.models.installed(arguments.id)
    application.models.shelf.verify(model, console.tracker())
    verdict = "is intact" if model.sha256 else "is complete. No hash is known to check it against"
    console.result({**_describe(model), "ok": True}, f"{model.name} {verdict}.")


def _remove(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    models = application.models
    listed = models.catalog.find(arguments.id)
    model = listed if listed and models.downloaded(listed) else models.installed(arguments.id)
    models.remove(model.id)
    console.result({"id": model.id, "removed": True}, f"Removed {model.name}.")


def _report_installed(model: InstalledModel, console: Console) -> None:
    console.result(_describe(model), f"{model.name} is installed, with the id {model.id}.")


def _describe(model: InstalledModel) -> dict[str, object]:
    return {
        "id": model.id,
        "name": model.name,
        "installed": True,
        "provided": model.provided,
        "path": str(model.path),
        "bytes": model.bytes,
    }


def _describe_absent(model: CatalogModel) -> dict[str, object]:
    return {
        "id": model.id,
        "name": model.name,
        "installed": False,
        "provided": False,
        "path": None,
        "bytes": model.download_bytes,
    }
