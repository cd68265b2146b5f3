"""The “serve” command: runs an OpenAI-compatible API for this computer."""

import argparse
import signal
from contextlib import suppress

from hearthside.app.application import Application
from hearthside.cli import job_progress, model_options
from hearthside.cli.console import Console
from hearthside.config.api_keys import api_key

_USUAL_PORT = 8765


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        metavar="N",
        type=model_options.between(int, 0, 65_535),
        default=_USUAL_PORT,
        help=f"on 127.0.0.1 (default {_USUAL_PORT}); 0 takes any free one",
    )
    model_options.add_flags(parser)
    parser.set_defaults(run=run)


def run(application: Application, arguments: argparse.Namespace, console: Console) -> None:
    from hearthside.features.api_server.server import ApiServer

    application.policy.require_serving()
    key = api_key(application.folders.home)
    model = model_options.locate(application, arguments, console)
    options = model_options.from_flags(application, arguments, console, model)
    with ApiServer(arguments.port, key, model.id, options, application.submit) as server:
        server.context_size = job_progress.load(application, options, console).info.context_size
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            console.result(
                {"url": server.url, "key": key, "model": model.id},
                f"Address: {server.url}\nKey: {key}\nModel: {model.id}",
            )
            console.check_written()
            console.say("Serving, to this computer only. Ctrl+C stops it.")
            server.serve_forever()
