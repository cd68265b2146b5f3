"""Waiting for the worker, and showing how far it is."""

import signal
from collections.abc import Iterator

from hearthside.app.application import Application
from hearthside.chat.events import DecodeProgress, Finished, Notice, PrefillProgress, TaskProgress
from hearthside.chat.rendering import plain, progress
from hearthside.cli.console import Console
from hearthside.common import formatting
from hearthside.common.errors import MemoryWarningError, ModelError, UserError
from hearthside.domain.messages import Message
from hearthside.runtime import office_server
from hearthside.runtime.events import Event, Failed, Loading, ModelReady, Tuned, Unloaded
from hearthside.runtime.jobs import ModelJob
from hearthside.runtime.options import RunOptions


def load(application: Application, options: RunOptions, console: Console) -> ModelReady:
    if options.model.server:
        console.say(office_server.warning(options.model.server))
    application.load(options.model)
    while True:
        match console.next_event():
            case Loading(model=model, fraction=fraction):
                console.status(f"Loading {model.name}: {fraction:.0%}")
            case ModelReady(info=info) as ready:
                for note in info.notes:
                    console.say(note)
                return ready
            case Failed(error=MemoryWarningError() as warning):
                raise UserError(
                    warning.happened, f"{warning.remedy} To try anyway, add --ignore-memory."
                )
            case Failed(error=error):
                raise error


def tune(application: Application, options: RunOptions, console: Console) -> None:
    console.status("Timing the model on this computer")
    application.tune(options.model)
    while not isinstance(event := console.next_event(), Tuned):
        if isinstance(event, Unloaded):
            raise ModelError("The model stopped while it was being timed.", "Choose another model.")


def events_of(job: ModelJob, console: Console) -> Iterator[Event]:
    """Ctrl+C stops the job, whose last event still comes. A second one stops waiting for that."""

    def stop(*signal_details: object) -> None:
        if job.cancelled.is_set():
            raise KeyboardInterrupt
        job.cancel()

    before = signal.signal(signal.SIGINT, stop)
    try:
        while True:
            yield console.next_event()
    finally:
        signal.signal(signal.SIGINT, before)


def follow(job: ModelJob, console: Console) -> tuple[Message, int]:
    """The reply, and how many characters of it were printed as they came."""
    printed, is_announced = 0, False
    for event in events_of(job, console):
        match event:
            case PrefillProgress(done=done, total=total, seconds_left=seconds_left):
                console.status(formatting.reading(done, total, seconds_left))
            case DecodeProgress(message=reply) if not console.as_json:
                text = plain(reply)
                console.write(text[printed:])
                printed = len(text)
            case TaskProgress(message=reply) as news:
                forecast_s = reply.summary.forecast_s if reply.summary else news.seconds_left
                if forecast_s and news.is_measured and not is_announced:
                    is_announced = True
                    console.say(f"This will take about {formatting.duration(forecast_s)}.")
                console.status(progress(reply, news.seconds_left, news.is_measured))
            case Notice(text=text):
                console.say(text)
            case Finished(message=reply):
                break
            case Failed(error=error):
                raise error
    return reply, printed
