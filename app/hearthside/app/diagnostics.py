"""Builds the report that a help desk needs. It holds nothing from any chat or document."""

from collections.abc import Iterator
from dataclasses import asdict

from hearthside.app.application import Application
from hearthside.common import formatting
from hearthside.common.errors import UserError
from hearthside.config.folders import Folders
from hearthside.config.logs import log_path
from hearthside.config.policy import Policy
from hearthside.features.models.helpers import installed_helpers
from hearthside.runtime.hardware import describe_computer

_SETTINGS = ("model", "device", "context", "max_tokens", "temperature", "reasoning")
_LOGGED_LINES = 50


def describe(
    folders: Folders, policy: Policy, application: Application | None
) -> dict[str, object]:
    """Reports on the computer, the policy, the models, the settings and any problems.

    `application` is None if the store would not open.
    """
    report = describe_computer(folders)
    report["policy"] = _describe_policy(policy)
    problems: list[UserError | None] = [policy.problem]
    if application:
        report["models"] = [model.id for model in application.models.usable()]
        report["helper_models"] = [model.id for model in installed_helpers(application.models)]
        report["folders"]["models"] = str(application.models.model_store.folder)
        report["settings"] = {name: getattr(application.settings, name) for name in _SETTINGS}
        problems = [application.recovery, application.models.problem]
    return report | {"problems": [problem.happened for problem in problems if problem]}


def support_details(application: Application) -> str:
    """Returns the report as text, followed by the end of the log."""
    report = describe(application.folders, application.policy, application)
    lines = [f"{name}: {value}" for name, value in labelled(report)]
    try:
        logged = log_path(application.folders).read_text("utf-8", "replace").splitlines()
    except OSError:
        logged = []
    if recent := logged[-_LOGGED_LINES:]:
        lines += ["", "The end of the log:", *recent]
    return "\n".join(lines)


def labelled(value: object, label: str = "") -> Iterator[tuple[str, str]]:
    """Flattens a report into rows of a label and a value, for a person to read."""
    if isinstance(value, dict):
        for key, inner in value.items():
            if key.endswith("_bytes"):
                key = key.removesuffix("_bytes")
                inner = formatting.size(inner)
            yield from labelled(inner, f"{label} {key}".strip())
    elif isinstance(value, list) and value and isinstance(value[0], dict):
        for number, inner in enumerate(value, 1):
            yield from labelled(inner, f"{label.removesuffix('s')} {number}")
    else:
        text = ", ".join(value) if isinstance(value, list) else value
        if isinstance(text, bool):
            text = "yes" if text else "no"
        name = label.replace("_", " ").capitalize().replace("Cpu", "CPU")
        yield name, "none" if text in (None, "") else " ".join(str(text).split())


def _describe_policy(policy: Policy) -> dict[str, object] | None:
    """Returns the policy file's path, and the values in it that differ from the defaults."""
    if policy.file is None:
        return None
    defaults = asdict(Policy())
    changed = {key: value for key, value in asdict(policy).items() if value != defaults[key]}
    for key, kind in (("file", str), ("shared_models", str), ("allowed_models", list)):
        if key in changed:
            changed[key] = kind(changed[key])
    if policy.folders:
        changed["folders"] = {name: str(path) for name, path in policy.folders}
    return changed
