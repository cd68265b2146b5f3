"""Prints the lists of “hearthside models list”, “files” and “find”."""

import argparse

from hearthside.app.application import Application
from hearthside.cli.console import Console, table
from hearthside.common import formatting
from hearthside.features.models.estimates import ModelEstimate
from hearthside.model_library.catalog import HELPER_ROLES, CatalogModel, Role
from hearthside.model_library.model_store import InstalledModel
from hearthside.model_library.ollama_layout import OLLAMA_ADDRESS
from hearthside.model_library.other_programs import ExternalModel

_FIGURES = ("WORDS/S", "WAIT", "10 PAGES", "MEMORY", "FIT")
_ESTIMATES = "~ marks an estimate."


def list_all(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    """Lists the installed models and the catalog's, with an estimate for each."""
    models = application.models
    estimator = application.estimator()
    default = models.default(application.settings.model)
    recommended = models.suitable()[:1]
    known: dict[str, InstalledModel | CatalogModel] = {model.id: model for model in models.usable()}
    for listed in (*models.unfinished(), *models.obtainable()):
        known.setdefault(listed.id, listed)
    entries = []
    rows = [tuple[str, ...](("ID", "SIZE", *_FIGURES, ""))]
    for model in known.values():
        if isinstance(model, InstalledModel):
            estimate = estimator.of_installed(model, application.options(model).model)
        else:
            estimate = estimator.of_listed(model)
        in_catalog = models.catalog.find(model.id)
        entry = describe(model) | describe_estimate(estimate)
        entry |= {"default": model == default, "recommended": in_catalog in recommended}
        entries.append(entry | {"good_for": in_catalog.summary if in_catalog else ""})
        states = ", ".join(
            state for state in ("installed", "default", "recommended") if entry[state]
        )
        about = in_catalog.summary if in_catalog else model.name
        remark = f"{states.capitalize()}. {about}" if states else about
        size = model.bytes if isinstance(model, InstalledModel) else model.download_bytes
        rows.append((model.id, formatting.size(size) if size else "–", *_cells(estimate), remark))
    use = f"Models take {formatting.size(models.used_bytes())} in {models.model_store.folder}."
    parts = [table(rows), f"{_ESTIMATES} “models measure ID” times a model. {use}"]
    console.result(entries, "\n\n".join(filter(None, [*parts, _helpers(application)[1]])))


def list_helpers(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    entries, text = _helpers(application)
    console.result(entries, text or "No helper model is installed or may be downloaded.")


def _helpers(application: Application) -> tuple[list[dict[str, object]], str]:
    """Returns the helper models as JSON and as a table, which is empty if there are none."""
    models = application.models
    entries, rows = [], [("HELPER", "SIZE", "")]
    roles: tuple[Role, ...] = (*HELPER_ROLES, "speech")
    for role in roles:
        here = (
            models.usable(role) if role == "speech" else list(filter(None, [models.helper(role)]))
        )
        missing = [each for each in models.obtainable(role) if each.id not in {m.id for m in here}]
        of_this_role: list[InstalledModel | CatalogModel] = [*here, *missing]
        for model in of_this_role:
            installed = isinstance(model, InstalledModel)
            listed = models.catalog.find(model.id)
            about = listed.summary if listed else model.name
            entries.append(describe(model) | {"role": role, "good_for": about})
            size = model.bytes if isinstance(model, InstalledModel) else model.download_bytes
            rows.append(
                (model.id, formatting.size(size), f"Installed. {about}" if installed else about)
            )
    return entries, table(rows) if entries else ""


def list_hub_files(
    application: Application, arguments: argparse.Namespace, console: Console
) -> None:
    """Lists the quantizations of a model on Hugging Face, with an estimate for each."""
    from hearthside.features.models.hub_browser import look_up

    offer = look_up(application.models, application.estimator(), arguments.what, console.tracker())
    entries = []
    rows = [tuple[str, ...](("KIND", "SIZE", *_FIGURES, ""))]
    for choice in offer.choices:
        model = choice.model
        is_advised = choice == offer.advised
        entry = describe(model) | describe_estimate(choice.estimate)
        entries.append(
            entry
            | {"quantization": choice.label, "good_for": model.summary, "recommended": is_advised}
        )
        remark = f"Recommended. {model.summary}" if is_advised else model.summary
        rows.append(
            (choice.label, formatting.size(model.download_bytes), *_cells(choice.estimate), remark)
        )
    hint = f"To get one, run “hearthside models get {offer.advised.model.repository}:KIND”."
    console.result(entries, f"{table(rows)}\n\n{_ESTIMATES} {hint}")


def list_external(
    application: Application, arguments: argparse.Namespace, console: Console
) -> None:
    """Lists the models that other programs keep on this computer."""
    application.policy.require_model(None, "of another program")
    found = application.models.external_models()
    console.result(
        [
            {"name": f.name, "origin": f.origin, "path": str(f.path), "bytes": f.bytes}
            | {"needs_ollama": f.needs_ollama}
            for f in found
        ],
        table([(f.name, formatting.size(f.bytes), f.origin, _place(f)) for f in found]),
    )
    if not console.as_json:
        hint = "To use one where it is, run “hearthside models add PATH --in-place”."
        console.say(
            hint if found else "No other program has a model that is not already in use here."
        )
        if any(each.needs_ollama for each in found):
            console.say(
                "To use one that needs Ollama, start Ollama and run"
                f" “hearthside models connect {OLLAMA_ADDRESS} --model NAME”."
            )


def _place(found: ExternalModel) -> str:
    return "needs Ollama" if found.needs_ollama else str(found.path)


def describe(model: InstalledModel | CatalogModel) -> dict[str, object]:
    """Returns a model's fields for the commands' JSON."""
    installed = model if isinstance(model, InstalledModel) else None
    return {
        "id": model.id,
        "name": model.name,
        "installed": installed is not None,
        "provided": bool(installed and installed.provided),
        "in_place": bool(installed and installed.in_place),
        "path": str(installed.path) if installed and not installed.server else None,
        "server": installed.server.address if installed and installed.server else None,
        "bytes": model.bytes if isinstance(model, InstalledModel) else model.download_bytes,
    }


def describe_estimate(estimate: ModelEstimate | None) -> dict[str, object]:
    """Returns an estimate's fields for the commands' JSON."""
    return {
        "outlook": estimate
        and {
            "measured": estimate.is_measured,
            "fit": estimate.fit,
            "memory_bytes": estimate.memory_bytes,
            "short_chat_memory_bytes": estimate.short_chat_memory_bytes,
            "words_per_s": estimate.words_per_second,
            "decode_tok_s": estimate.tokens_per_second,
            "prefill_tok_s": estimate.reading_tokens_per_second,
            "first_token_s": estimate.wait_s,
            "ten_pages_s": estimate.ten_pages_s,
        }
    }


def _cells(estimate: ModelEstimate | None) -> tuple[str, ...]:
    if estimate is None:
        return ("–",) * len(_FIGURES)
    return (*(figure for figure, _ in estimate.figures), estimate.fit)
