"""The “models” command: gets, adds, measures, verifies, moves and removes models."""

import argparse
from pathlib import Path

from hearthside.app.application import Application
from hearthside.cli import job_progress, model_lists, model_options
from hearthside.cli.console import Console
from hearthside.cli.model_lists import describe
from hearthside.common import formatting
from hearthside.common.errors import ModelError, UserError
from hearthside.config.api_keys import key_from_environment
from hearthside.model_library.model_store import InstalledModel
from hearthside.model_library.other_programs import ExternalModel
from hearthside.runtime import office_server


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    parsers = {}
    for name, run, argument, summary in (
        (
            "list",
            model_lists.list_all,
            "",
            "installed models and the catalog, and what each would do here",
        ),
        ("get", _get, "ID|OWNER/NAME|LINK", "download a model, or resume or repair its download"),
        (
            "files",
            model_lists.list_hub_files,
            "OWNER/NAME|LINK",
            "a Hugging Face model's quantizations",
        ),
        ("add", _add, "PATH", "take in a GGUF file, or a Llama-family safetensors folder"),
        (
            "find",
            model_lists.list_external,
            "",
            "the models in LM Studio, Ollama and Hugging Face's cache",
        ),
        (
            "connect",
            _connect,
            "URL",
            "add an office server; its key is read from HEARTHSIDE_SERVER_KEY",
        ),
        ("measure", _measure, "ID", "time a model on this computer"),
        ("verify", _verify, "ID", "check a model's file against its hash"),
        ("remove", _remove, "ID", "delete the library's copy of a model"),
        ("move", _move, "FOLDER", "keep the models in another folder"),
    ):
        action = parsers[name] = actions.add_parser(name, help=summary)
        action.set_defaults(run=run)
        if argument:
            action.add_argument("what", metavar=argument)
    parsers["list"].add_argument(
        "--helpers",
        action="store_const",
        dest="run",
        const=model_lists.list_helpers,
        default=model_lists.list_all,
        help="only the helper models, which the JSON otherwise leaves out",
    )
    parsers["add"].add_argument("--in-place", action="store_true", help="use it where it is")
    parsers["connect"].add_argument("--model", metavar="NAME", default="", help="one of its models")


def _get(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    from hearthside.features.models.hub_browser import look_up

    models = application.models
    if "/" in arguments.what:
        offer = look_up(
            application.models, application.estimator(), arguments.what, console.tracker()
        )
        wanted = offer.wanted.model
        estimate = offer.wanted.estimate
        console.say(f"{offer.wanted.label}: {wanted.summary} {estimate.fit_in_words}.")
    else:
        begun = (model for model in models.unfinished() if model.id == arguments.what)
        listed = models.catalog.find(arguments.what)
        wanted = next(begun, None) or listed or models.from_catalog(arguments.what)
    model = models.find(wanted.id, wanted.role)
    if model:
        try:
            models.verify(model, console.tracker())
        except ModelError as error:
            console.say(error.happened)
            model = None
    _report_installed(model or model_options.download(application, wanted, console), console)


def _add(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    models = application.models
    path = Path(arguments.what).absolute()
    if arguments.in_place:
        known = (each for each in models.external_models() if each.path == path)
        found = next(known, ExternalModel("", path, ""))
        _report_installed(models.use_in_place(found, console.tracker()), console)
    else:
        _report_installed(models.add(path, console.tracker()), console)


def _connect(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    contact = office_server.contact(arguments.what, key_from_environment(), application.policy)
    name = contact.named(arguments.model) if arguments.model else contact.models[0]
    if not name:
        raise UserError(
            f"That server has no model called “{arguments.model}”.",
            f"Choose one of: {', '.join(contact.models)}.",
        )
    application.change_settings(server_address=contact.address, server_model=name).result()
    if not contact.keeps_key:
        console.say("This computer has no keyring, so set HEARTHSIDE_SERVER_KEY for each command.")
    assert application.models.server
    _report_installed(application.models.server, console)
    console.say("Nothing is sent to it until you choose it, in the window or with --model.")


def _measure(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    model = application.models.installed(arguments.what)
    if model.role != "chat":
        application.models.from_catalog(model.id)  # Raises an error that says why not.
    application.policy.require_model(model.id, model.name)
    if model.server:
        raise UserError("A server is not timed unasked.", "Use “hearthside size” on it.")
    options = application.options(model)
    job_progress.load(application, options, console)
    job_progress.tune(application, options, console)
    estimate = application.estimator().of_installed(model, options.model)
    assert estimate
    figures = ", ".join(" ".join(pair) for pair in estimate.figures)
    console.result(
        describe(model) | model_lists.describe_estimate(estimate), f"{model.name}: {figures}."
    )


def _verify(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    model = application.models.installed(arguments.what)
    verdict = application.models.verify(model, console.tracker())
    console.result({**describe(model), "ok": True}, verdict)


def _remove(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    models = application.models
    begun = (
        each for each in (*models.catalog.models, *models.unfinished()) if models.downloaded(each)
    )
    model = next((each for each in begun if each.id == arguments.what), None) or models.installed(
        arguments.what
    )
    application.remove_model(model.id)
    outcome = f"Removed {model.name}."
    if isinstance(model, InstalledModel) and model.in_place:
        outcome += " Its file stays where it is."
    console.result({"id": model.id, "removed": True}, outcome)


def _move(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    outcome = application.move_models(Path(arguments.what), console.tracker())
    used = application.models.used_bytes()
    console.result(
        {"folder": str(application.models.model_store.folder), "bytes": used},
        f"{outcome} They take {formatting.size(used)}.",
    )


def _report_installed(model: InstalledModel, console: Console) -> None:
    console.result(describe(model), f"{model.name} is installed, with the id {model.id}.")
