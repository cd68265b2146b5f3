"""Waits for a command's jobs, and shows how far they are."""

import signal
from collections.abc import Iterator
from dataclasses import asdict, replace

from hearthside.app.application import Application
from hearthside.chat.events import DecodeProgress, Finished, Notice, PrefillProgress, TaskProgress
from hearthside.chat.rendering import plain
from hearthside.chat.requests import ChatRequest
from hearthside.chat.tasks.task import task_of
from hearthside.cli.console import Console
from hearthside.common import formatting
from hearthside.common.errors import MemoryWarningError, ModelError, UserError
from hearthside.domain.conversation import Conversation
from hearthside.domain.ids import is_private
from hearthside.domain.messages import Message, Stats
from hearthside.runtime import office_server
from hearthside.runtime.events import Event, Failed, Loading, ModelReady
from hearthside.runtime.jobs import Job
from hearthside.runtime.mailbox import JobEvents
from hearthside.runtime.options import RunOptions


def load(application: Application, options: RunOptions, console: Console) -> ModelReady:
    """Loads the model and waits until it is ready, showing progress."""
    if options.model.server:
        console.say(office_server.warning(options.model.server))
    events = console.job_events()
    application.load(options.model, events.put)
    for event in events:
        match event:
            case Loading(model=model, fraction=fraction):
                console.status(f"Loading {model.name}: {fraction:.0%}")
            case Failed(error=MemoryWarningError() as warning):
                raise UserError(
                    warning.happened, f"{warning.remedy} To try anyway, add --ignore-memory."
                )
            case Failed(error=error):
                raise error
    assert isinstance(event, ModelReady)
    for note in event.info.notes:
        console.say(note)
    return event


def tune(application: Application, options: RunOptions, console: Console) -> None:
    """Measures the loaded model's speed, and waits until that is done."""
    console.status("Timing the model on this computer")
    events = console.job_events()
    application.tune(options.model, events.put)
    if any(isinstance(event, Failed) for event in events):
        raise ModelError("The model stopped while it was being timed.", "Choose another model.")


def interruptible(job: Job, events: JobEvents) -> Iterator[Event]:
    """Yields a job's events. Ctrl+C stops the job, and a second one stops waiting for its end."""

    def stop(*signal_details: object) -> None:
        if job.cancelled.is_set():
            raise KeyboardInterrupt
        job.cancel()

    before = signal.signal(signal.SIGINT, stop)
    try:
        yield from events
    finally:
        signal.signal(signal.SIGINT, before)


def send(
    application: Application,
    conversation: Conversation,
    request: ChatRequest,
    options: RunOptions,
    console: Console,
) -> tuple[Message, int]:
    """Sends a request. Returns its reply, and how many characters were printed as they came."""
    sessions = application.sessions
    events = console.job_events()
    sessions.subscribe(lambda _, event: events.put(event) if isinstance(event, Event) else None)
    job = sessions.adopt(conversation).send(request, options)
    printed = 0
    is_announced = False
    for event in interruptible(job, events):
        match event:
            case PrefillProgress(done=done, total=total, seconds_left=seconds_left):
                console.status(formatting.reading(done, total, seconds_left))
            # A reply with a basis may yet be changed, and what has been printed cannot be.
            case DecodeProgress(message=reply) if not (console.as_json or reply.basis):
                text = plain(reply)
                console.write(text[printed:])
                printed = len(text)
                if not console.has_reader and is_private(conversation.id):
                    job.cancel()  # The rest would be neither read nor stored.
            case TaskProgress(message=reply) if task := task_of(reply):
                forecast_s = task.forecast(event.seconds_left)
                if forecast_s and event.is_measured and not is_announced:
                    is_announced = True
                    console.say(f"This will take about {formatting.duration(forecast_s)}.")
                console.status(task.progress_text(event.time_left))
            case Notice(text=text):
                console.say(text)
            case Failed(error=error):
                check_not_erased(application, conversation)
                raise error
    assert isinstance(event, Finished)
    check_not_erased(application, conversation)
    return event.message, printed


def check_not_erased(application: Application, conversation: Conversation) -> None:
    """Refuses a chat that another process has erased. Its jobs fail for want of its documents."""
    if application.chats.is_erased(conversation.id):
        raise UserError(
            "This chat was deleted while it was in use, so nothing more was stored in it.",
            "Ask again, in a new chat.",
        )


def public_stats(reply: Message, load_s: float) -> dict[str, object]:
    """Gives a reply's measurements for JSON. A command loads the model before its job begins."""
    return asdict(replace(reply.stats or Stats(), load_s=load_s))
