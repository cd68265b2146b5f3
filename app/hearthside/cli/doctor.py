"""hearthside doctor"""

from collections.abc import Iterator

from hearthside import phrases
from hearthside.cli.console import Console, table
from hearthside.errors import UserError
from hearthside.services.application import Application
from hearthside.services.computer import describe_computer
from hearthside.storage.folders import Folders


def run(folders: Folders, console: Console) -> None:
    report, problem = describe_computer(folders), None
    try:
        with Application(folders, lambda event: None) as application:
            report["models"] = [model.id for model in application.models.shelf.models()]
    except UserError as error:
        problem = error
    report["problems"] = [problem.happened] if problem else []
    console.result(report, table(list(_lines("", report))))
    if problem:
        raise problem


def _lines(label: str, value: object) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            if key.endswith("_bytes"):
                key, inner = key.removesuffix("_bytes"), phrases.size(inner)
            yield from _lines(f"{label} {key}".strip(), inner)
    elif isinstance(value, list) and value and isinstance(value[0], dict):
        for number, inner in enumerate(value, 1):
            yield from _lines(f"{label.removesuffix('s')} {number}", inner)
    else:
        text = ", ".join(value) if isinstance(value, list) else value
        yield label.capitalize().replace("Cpu", "CPU"), str(text or "none")
