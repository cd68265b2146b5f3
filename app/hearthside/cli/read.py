"""Runs `hearthside read`, which prints a document's text."""

import argparse
from pathlib import Path

from hearthside.app.application import Application
from hearthside.cli.console import Console, standard_input
from hearthside.cli.files import add_password_flag, for_a_command
from hearthside.common.errors import PasswordError
from hearthside.common.text import storable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a document, or - to read it from stdin")
    add_password_flag(parser)
    parser.set_defaults(run=run)


def run(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    from hearthside.documents.reader import DocumentReader, load_file, load_stream

    if arguments.file == "-":
        name, data = "standard input", load_stream(standard_input())
    else:
        name, data = storable(Path(arguments.file).name), load_file(Path(arguments.file))
    with DocumentReader() as reader:
        try:
            document = reader.read(
                name, data, arguments.password, lambda part: console.status(f"Read {part.place}")
            )
        except PasswordError as error:
            raise for_a_command(error) from error
    console.result(
        {
            "file": name,
            "words": document.words,
            "parts": [{"place": part.place, "text": part.text} for part in document.parts],
            "unread": [
                {"file": name, "place": each.place, "reason": each.reason}
                for each in document.unread
            ],
            "notes": [note.text for note in document.notes],
        },
        "\n\n".join(f"[{part.place}]\n{part.text}" for part in document.parts),
    )
    for note in document.notes:
        console.say(note.text)
    for each in document.unread:
        console.say(f"Not read in {name}, {each.place}: {each.reason}")
