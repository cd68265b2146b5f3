"""Ways to drive the engine and the services from a test."""

import os
import queue
import shutil

from hearthside.app.application import Application
from hearthside.attachments.events import FileRead, FilesDone
from hearthside.attachments.input_files import InputFile
from hearthside.chat.events import Finished
from hearthside.engine.backend import Sampling
from hearthside.engine.cancel import CancelFlag
from hearthside.engine.generation import Request
from hearthside.engine.turns import Reply, Turn
from hearthside.features.summary.task import Summary
from hearthside.model_library.catalog import load_catalog
from hearthside.model_library.model_store import InstalledModel, ModelStore
from hearthside.runtime.events import Failed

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
    """The services, used as the window uses them but from the test's own thread."""

    def __init__(self, folders, loader, model_path):
        self._events = queue.SimpleQueue()
        self.seen = []
        self.app = Application(folders, self._events.put, loader)
        self.options = self.app.options(InstalledModel("test", "Test model", model_path, 0, ""))

    def wait_for(self, kinds, job=None, when=lambda event: True):
        def wanted(event):
            return isinstance(event, kinds) and (not job or event.job_id == job.id) and when(event)

        found = next(filter(wanted, self.seen), None) if job else None
        while found is None:
            event = self._events.get(timeout=120)
            self.app.replies.absorb(event)
            self.seen.append(event)
            found = event if wanted(event) else None
        return found

    def end_of(self, job):
        return self.wait_for(Finished | Failed, job)

    def send(self, conversation, text, **options):
        return self.app.replies.send(conversation, text, self.options, **options)

    def attach(self, conversation, *files):
        """Each is a path, or a name and its text or bytes."""
        task = self.app.importer.read(list(map(_input_file, files)), (), self._events.put)
        self.wait_for(FilesDone, task)
        read = [each for each in self.seen if isinstance(each, FileRead) and each.job_id == task.id]
        for each in read:
            self.app.chats.attach(conversation, each.attachment, each.document)
        return [each.attachment for each in read]

    def summarize(self, *files, **wanted):
        conversation = self.app.chats.new()
        self.attach(conversation, *files)
        return self.ask(conversation, "", summary=Summary(**wanted))

    def ask(self, conversation, text, **options):
        event = self.end_of(self.send(conversation, text, **options))
        if isinstance(event, Failed):
            raise event.error
        return event.message
