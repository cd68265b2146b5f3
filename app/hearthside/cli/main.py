"""Parses the command line, and turns errors into exit codes."""

import argparse
import sys
import traceback
from collections.abc import Sequence

from hearthside import __version__
from hearthside.app.application import Application
from hearthside.chat.export.files import PdfPrinter
from hearthside.cli import (
    ask,
    chats,
    compare,
    doctor,
    extract,
    folders,
    model_options,
    models,
    read,
    rewrite,
    serve,
    size,
    summarize,
    tokens,
    verify,
)
from hearthside.cli.console import Console
from hearthside.common.errors import USER_ERROR_EXIT, UserError
from hearthside.config.folders import Folders

_BUG = 1
_INTERRUPTED = 130


def run_command(words: Sequence[str], print_pdf: PdfPrinter, self_test: doctor.SelfTest) -> int:
    """Runs one command, and returns its exit code.

    `print_pdf` and `self_test` are passed in because they need Qt, which only the entry point may
    import.
    """
    console = Console()
    try:
        given = argparse.Namespace(print_pdf=print_pdf, run_self_test=self_test)
        try:
            arguments = _parser(console).parse_args(words, given)
        except SystemExit:
            console.check_written()
            raise
        console.as_json = getattr(arguments, "json", False)
        _run(arguments, console)
        console.check_written()
    except UserError as error:
        console.report(error)
        return USER_ERROR_EXIT
    except KeyboardInterrupt:
        console.say("Stopped.")
        return _INTERRUPTED
    except Exception:
        console.say(f"{traceback.format_exc()}This is a fault in Hearthside, not in what you did.")
        return _BUG
    return 0


def _run(arguments: argparse.Namespace, console: Console) -> None:
    if arguments.command == "doctor":
        doctor.run(arguments, console)
        return
    with Application(Folders.locate(), console.mailbox.post) as application:
        if recovery := application.recovery:
            console.say(str(recovery))
        model_options.warn_of_missing(application, console)
        application.models.inventory.on_long_wait = console.waiting_for
        try:
            arguments.run(application, arguments, console)
        finally:
            # A folder's fault is known only once the command has had a use for that folder.
            model_options.warn_of_missing(application, console)


def _parser(console: Console) -> argparse.ArgumentParser:
    # --json is accepted before a command or after it, so neither parser may give it a default.
    shared = argparse.ArgumentParser(add_help=False)
    shared.add_argument(
        "--json",
        action="store_true",
        default=argparse.SUPPRESS,
        help="print one JSON value and nothing else",
    )

    class Parser(argparse.ArgumentParser):
        def __init__(self, **options: object) -> None:
            # No abbreviated flags: a flag added later would break the scripts that used one.
            super().__init__(parents=[shared], allow_abbrev=False, **options)  # type: ignore[arg-type]

        def _print_message(self, message: str, file: object = None) -> None:
            # All of argparse's output comes through here, and its errors quote the arguments.
            if file is sys.stdout:
                console.write(message)
            else:
                console.say(message.removesuffix("\n"))

    parser = Parser(
        prog="hearthside",
        description="Chat with a model on this computer. With no command, the window opens, and"
        " takes any files that are named as if they had been dropped on it.",
    )
    parser.add_argument("--version", action="version", version=f"Hearthside {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    ask.configure(commands.add_parser("ask", help="ask one question; the answer is stored"))
    chats.configure(commands.add_parser("chats", help="list, show, search, export or delete chats"))
    folders.configure(commands.add_parser("folders", help="remember folders, to ask about them"))
    models.configure(commands.add_parser("models", help="choose, get and keep models"))
    read.configure(commands.add_parser("read", help="the text of a document; needs no model"))
    summarize.configure(
        commands.add_parser("summarize", aliases=["summarise"], help="summarize documents, whole")
    )
    extract.configure(commands.add_parser("extract", help="make a table, with a row for each file"))
    compare.configure(
        commands.add_parser("compare", help="what changed between two versions; needs no model")
    )
    verify.configure(commands.add_parser("verify", help="check a text against documents"))
    rewrite.configure(commands.add_parser("rewrite", help="proofread or reword a whole text"))
    rewrite.configure_translating(commands.add_parser("translate", help="translate a whole text"))
    tokens.configure(commands.add_parser("tokens", help="count a text's tokens, and show them"))
    size.configure(commands.add_parser("size", help="measure how many people a machine can serve"))
    serve.configure(
        commands.add_parser("serve", help="an OpenAI-compatible API, for this computer")
    )
    doctor.configure(
        commands.add_parser("doctor", help="describe this computer, or test Hearthside on it")
    )
    return parser
