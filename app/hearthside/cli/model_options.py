"""The flags of every command that runs a model."""

import argparse
import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from hearthside.app.application import Application
from hearthside.cli.console import Console
from hearthside.common import formatting
from hearthside.common.errors import DownloadError
from hearthside.model_library.catalog import CatalogModel
from hearthside.model_library.local_import import name_of
from hearthside.model_library.model_store import InstalledModel, id_from_name
from hearthside.model_library.shards import parts_of
from hearthside.runtime.options import SMALLEST_CONTEXT, RunOptions

Number = TypeVar("Number", int, float)


def add_flags(parser: argparse.ArgumentParser) -> None:
    flags = parser.add_argument_group("the model (the window's settings are the defaults)")
    flags.add_argument("--model", metavar="ID|PATH.gguf")
    flags.add_argument("--device", choices=["auto", "cpu", "gpu"])
    flags.add_argument(
        "--context",
        type=between(int, SMALLEST_CONTEXT, 2**24),
        metavar="N",
        help="tokens that the model can hold at once",
    )
    flags.add_argument(
        "--max-tokens", type=between(int, 1, 2**31), metavar="N", help="the longest reply"
    )
    flags.add_argument("--temperature", type=between(float, 0, 5), metavar="T", help="0 is greedy")
    flags.add_argument("--seed", type=int, metavar="N")
    flags.add_argument(
        "--ignore-memory", action="store_true", help="load a model that may not fit in memory"
    )


def from_flags(
    application: Application,
    arguments: argparse.Namespace,
    console: Console,
    located: InstalledModel | None = None,
) -> RunOptions:
    """Returns the options for running the model: the settings, overridden by any flags."""
    options = application.options(located or locate(application, arguments, console))

    def given(*names: str) -> dict[str, Any]:
        return {name: vars(arguments)[name] for name in names if vars(arguments)[name] is not None}

    ignore_memory = options.model.ignore_memory or arguments.ignore_memory
    model = replace(options.model, ignore_memory=ignore_memory, **given("device", "context"))
    return replace(options, model=model, **given("max_tokens", "temperature", "seed"))


def download(application: Application, model: CatalogModel, console: Console) -> InstalledModel:
    """Downloads a model from the catalog. If that fails, the error names any alternative."""
    application.models.require_obtainable(model)
    warn_of_missing(application, console)
    console.say(f"Getting {model.name} (a download of {formatting.size(model.download_bytes)}).")
    try:
        return application.models.get(model, console.tracker())
    except DownloadError as error:
        if other := application.models.alternative_to(model):
            offer = f"{other.name} can be had: run “hearthside models get {other.id}”."
            raise DownloadError(error.happened, f"{error.remedy}\n{offer}") from error
        raise


def locate(
    application: Application, arguments: argparse.Namespace, console: Console
) -> InstalledModel:
    """Finds the model that --model names, or else the default one.

    A model that is in the catalog, but not here yet, is downloaded first.
    """
    models = application.models
    wanted = arguments.model
    if wanted is None:
        installed = models.default(application.settings.model)
        if installed is None:
            starter = models.starter()
            console.say(
                f"No model is installed, so Hearthside is getting the starter, {starter.name}"
                f" (a download of {formatting.size(starter.download_bytes)}).\n"
                "It is quick but often wrong. For a better one, run “hearthside models list”,"
                " then “hearthside models get ID”."
            )
            installed = models.get(starter, console.tracker())
    elif _is_a_path(wanted):
        installed = _in_place(application, wanted)
    elif not (installed := models.find(wanted)):
        if os.path.lexists(wanted) and not models.catalog.find(wanted):
            installed = _in_place(application, wanted)
        else:
            installed = download(application, models.from_catalog(wanted), console)
    warn_of_missing(application, console)
    return installed


def warn_of_missing(application: Application, console: Console) -> None:
    """Says why some models are missing, if the policy or a folder that was asked gives a reason."""
    if problem := application.models.problem:
        console.warn(problem.happened)


def _is_a_path(text: str) -> bool:
    return text.lower().endswith(".gguf") or "/" in text or os.sep in text


def _in_place(application: Application, given: str) -> InstalledModel:
    # Path.expanduser raises for a user that does not exist.
    path = parts_of(Path(os.path.expanduser(given)).absolute())[0]  # noqa: PTH111
    policy = application.policy
    if not (policy.allows(None) or any(each.path == path for each in application.models.usable())):
        policy.require_model(None, path.name)
    return InstalledModel(id_from_name(name_of(path)), name_of(path), path, 0, "")


def between(kind: Callable[[str], Number], least: float, most: int) -> Callable[[str], Number]:
    """Returns an argparse type for a number from `least` to `most`."""

    def number(text: str) -> Number:
        value = kind(text)
        if not least <= value <= most:
            raise argparse.ArgumentTypeError(f"must be from {least:,} to {most:,}")
        return value

    return number
