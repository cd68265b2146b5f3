"""Runs `hearthside read`, which prints a document's text."""

import argparse
from dataclasses import replace
from datetime import date, time, timedelta
from decimal import Decimal
from pathlib import Path

from hearthside.app.application import Application
from hearthside.attachments.input_files import InputFile
from hearthside.cli.console import Console, standard_input
from hearthside.cli.files import add_password_flag, for_a_command, imported
from hearthside.common.errors import PasswordError
from hearthside.common.text import storable
from hearthside.documents.cell_values import Value
from hearthside.documents.document import Document
from hearthside.documents.recording_files import is_recording


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a document or a recording, or - to read it from stdin"
    )
    add_password_flag(parser)
    parser.add_argument("--tables", action="store_true", help="with --json: add the tables' cells")
    parser.set_defaults(run=run)


def run(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    from hearthside.documents.reader import load_stream

    if arguments.file == "-":
        file = InputFile("standard input", load_stream(standard_input()))
    else:
        file = InputFile(storable(Path(arguments.file).name), Path(arguments.file))
    name, data = file.name, file.contents()
    if isinstance(data, bytes) and not is_recording(name, data):
        document = _read(name, data, arguments.password, console)
    else:
        document = _transcribed(application, InputFile(name, data), console)
    console.result(
        {
            "file": name,
            # Counting takes a tenth of a second for a book, and the text output has no count.
            "words": document.words if console.as_json else None,
            "parts": [{"place": part.place, "text": part.text} for part in document.parts],
            "unread": [
                {"file": name, "place": each.place, "reason": each.reason}
                for each in document.unread
            ],
            "notes": [note.text for note in document.notes],
            **({"tables": _tables(document)} if arguments.tables else {}),
        },
        "\n\n".join(f"[{part.place}]\n{part.text}" for part in document.parts),
    )
    for note in document.notes:
        console.say(note.text)
    for each in document.unread:
        console.say(f"Not read in {name}, {each.place}: {each.reason}")


def _read(name: str, data: bytes, password: str | None, console: Console) -> Document:
    from hearthside.documents.reader import DocumentReader

    with DocumentReader() as reader:
        try:
            return reader.read(
                name, data, password, lambda part: console.status(f"Read {part.place}")
            )
        except PasswordError as error:
            raise for_a_command(error) from error


def _transcribed(application: Application, file: InputFile, console: Console) -> Document:
    [read] = imported(application, [file], (), console, is_for_a_chat=False)
    if read.error:
        raise read.error
    document = application.documents.document(read.attachment.id)
    return replace(document, parts=tuple(part for part in document.parts if part.text))


def _tables(document: Document) -> list[dict[str, object]]:
    from hearthside.documents.tables import tables_of

    return [
        {
            "place": table.location.label,
            "header": table.header,
            "rows": [list(map(_as_json, row.values)) for row in table.rows()],
        }
        for table in tables_of(document.parts)
    ]


def _as_json(value: Value) -> object:
    match value:
        case Decimal() if not value.is_finite():
            return str(value)
        case Decimal():
            return int(value) if value == value.to_integral_value() else float(value)
        case date() | time():
            return value.isoformat()
        case timedelta():
            return f"{'-' * (value.days < 0)}PT{abs(value).total_seconds():.15g}S"
    return value
