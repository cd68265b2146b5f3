"""Ways to drive the engine and the application from a test."""

import os
import queue
import shutil
import time
from contextlib import suppress

from hearthside.app.application import Application
from hearthside.attachments.events import FileRead, FilesDone
from hearthside.attachments.input_files import InputFile
from hearthside.chat.events import Finished
from hearthside.chat.requests import ChatRequest
from hearthside.engine.backend import Sampling
from hearthside.engine.cancel import CancelFlag
from hearthside.engine.generation import Request
from hearthside.engine.turns import Reply, Turn
from hearthside.features.summary.task import Summary
from hearthside.model_library.catalog import load_catalog
from hearthside.model_library.model_store import InstalledModel, ModelStore
from hearthside.runtime.events import Event, Failed

GREEDY = Sampling(temperature=0)


def turns(*texts, system=None):
    roles = ("user", "assistant")
    chat = [Turn(roles[at % 2], text) for at, text in enumerate(texts)]
    return [Turn("system", system), *chat] if system else chat


def begin(engine, chat, max_tokens=200, owner="chat", sampling=GREEDY, begun=None, thinking=False):
    prompt = engine.prompt(chat, thinking, begun or Reply())
    return engine.start(Request(prompt, sampling, max_tokens, owner, CancelFlag()))


def finish(engine, *generations):
    while not all(generation.ending for generation in generations):
        engine.step()
    return generations[0]


def generate(engine, chat, *options, **named):
    return finish(engine, begin(engine, chat, *options, **named))


def install_model(folders, source, model_id, name=None):
    """Install a model without waiting for a copy."""
    folders.create()
    model_store = ModelStore(folders.models, load_catalog())
    model_store.staging(model_id).mkdir(parents=True)
    staged = model_store.staging(model_id) / "file"
    try:
        os.link(source, staged)
    except OSError:
        shutil.copy(source, staged)
    return model_store.place(model_id, name or model_id, [staged], "")


def bytes_on_disk(folder):
    return b"".join(file.read_bytes() for file in folder.rglob("*") if file.is_file())


def _input_file(file):
    if not isinstance(file, tuple):
        return InputFile.from_path(file)
    name, content = file
    return InputFile(name, content.encode() if isinstance(content, str) else content)


class Client:
    """The application, used as the window uses it but from the test's own thread."""

    def __init__(self, folders, loader, model_path):
        self._calls = queue.SimpleQueue()
        self.seen = []
        self.app = Application(folders, self._calls.put, loader)
        self.app.announcements.subscribe(self.listener)
        self.app.sessions.subscribe(
            lambda _, event: isinstance(event, Event) and self.seen.append(event)
        )
        self.installed = InstalledModel("test", "Test model", model_path, 0, "")
        self.options = self.app.options(self.installed)

    def listener(self, event):
        self._calls.put(lambda: self.seen.append(event))

    def wait_for(self, kinds, job=None, when=lambda event: True):
        def wanted(event):
            return isinstance(event, kinds) and (not job or event.job_id == job.id) and when(event)

        checked = 0 if job else len(self.seen)
        while not (found := next(filter(wanted, self.seen[checked:]), None)):
            checked = len(self.seen)
            self._calls.get(timeout=120)()
        return found

    def wait_until(self, condition):
        """Takes events until the condition holds, which may be one that sends none."""
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline
            with suppress(queue.Empty):
                self._calls.get(timeout=0.005)()

    def end_of(self, job):
        return self.wait_for(Finished | Failed, job)

    def session(self, conversation):
        return self.app.sessions.adopt(conversation)

    def load(self, model=None):
        return self.app.load(model or self.options.model, self.listener)

    def send(self, conversation, text, **request):
        return self.session(conversation).send(ChatRequest(text, **request), self.options)

    def resume(self, conversation, reply):
        return self.session(conversation).resume(reply, self.options)

    def try_again(self, conversation, reply):
        return self.session(conversation).try_again(reply, self.options)

    def measure(self, conversation, draft=""):
        request = ChatRequest(draft)
        return self.app.chat_jobs.measure(conversation, request, self.options, self.listener)

    def read_ahead(self, conversation, draft, edit_of=None, is_in_use=False):
        request = ChatRequest(draft, edit_of=edit_of)
        return self.app.chat_jobs.read_ahead(conversation, request, self.options, is_in_use)

    def attach(self, conversation, *files):
        """Each is a path, or a name and its text or bytes."""
        task = self.app.importer.read(list(map(_input_file, files)), (), self.listener)
        self.wait_for(FilesDone, task)
        read = [each for each in self.seen if isinstance(each, FileRead) and each.job_id == task.id]
        for each in read:
            self.app.chats.attach(conversation, each.attachment, each.document)
        return [each.attachment for each in read]

    def attach_indexed(self, conversation, *files):
        """As `attach`, but a question then finds them indexed, however slow the computer."""
        documents = self.app.documents.open(self.attach(conversation, *files))
        self.app.indexer.build(documents, lambda: False)
        return documents

    def summarize(self, *files, **wanted):
        conversation = self.app.chats.new()
        self.attach(conversation, *files)
        return self.ask(conversation, "", task=Summary(**wanted))

    def ask(self, conversation, text, **options):
        event = self.end_of(self.send(conversation, text, **options))
        if isinstance(event, Failed):
            raise event.error
        return event.message
