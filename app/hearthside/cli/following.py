"""Waiting for the worker, and showing how far it is."""

from hearthside import phrases
from hearthside.cli.console import Console
from hearthside.errors import MemoryWarningError, UserError
from hearthside.services.application import Application
from hearthside.services.events import (
    Failed,
    Finished,
    Loading,
    ModelReady,
    Notice,
    Reading,
    Summarizing,
    Writing,
)
from hearthside.services.jobs import Job
from hearthside.services.options import RunOptions
from hearthside.services.presentation import progress
from hearthside.storage.records import Message


def load(application: Application, options: RunOptions, console: Console) -> float:
    application.load(options.model)
    while True:
        match console.next_event():
            case Loading(model=model, fraction=fraction):
                console.status(f"Loading {model.name}: {fraction:.0%}")
            case ModelReady(info=info, load_s=load_s):
                for note in info.notes:
                    console.say(note)
                return load_s
            case Failed(error=MemoryWarningError() as warning):
                raise UserError(
                    warning.happened, f"{warning.remedy} To try anyway, add --ignore-memory."
                )
            case Failed(error=error):
                raise error


def follow(job: Job, console: Console) -> tuple[Message, int]:
    """The reply, and how many characters of it were printed as they came. Ctrl+C stops it."""
    printed, is_announced = 0, False
    while True:
        try:
            match console.next_event():
                case Reading(done=done, total=total, seconds_left=seconds_left):
                    console.status(phrases.reading(done, total, seconds_left))
                case Writing(message=reply) if not console.as_json and reply.text[printed:]:
                    console.write(reply.text[printed:])
                    printed = len(reply.text)
                case Summarizing(message=Message(summary=summary)) as news if summary:
                    if summary.forecast_s and not is_announced:
                        is_announced = True
                        console.say(f"This will take about {phrases.duration(summary.forecast_s)}.")
                    console.status(progress(summary, news.seconds_left, news.is_measured))
                case Notice(text=text):
                    console.say(text)
                case Finished(message=reply):
                    return reply, printed
                case Failed(error=error):
                    raise error
        except KeyboardInterrupt:
            if job.cancelled.is_set():
                raise
            job.cancel()
