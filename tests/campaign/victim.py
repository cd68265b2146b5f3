"""Works until it is killed, and prints what the user would have seen, with the time."""

import itertools
import json
import sys
import time
from pathlib import Path

from hearthside.chat.events import DecodeProgress, Finished, TaskProgress
from hearthside.config.folders import Folders
from hearthside.features.summary.task import Summary
from hearthside.model_library.catalog import Catalog, CatalogModel
from hearthside.model_library.install import install
from hearthside.model_library.model_store import ModelStore
from hearthside.model_library.progress import ProgressTracker
from hearthside.storage.serialization import unpack
from hearthside.storage.store import Store
from support.driving import Client
from support.prose import faithful, report
from support.scripted import Script


def tell(*news):
    print(json.dumps([time.monotonic(), *news]), flush=True)


def chatting(home):
    script = Script()
    script.token_s, script.respond = (
        0.004,
        lambda prompt: report(60, len(prompt))[: len(prompt) % 500],
    )
    client = Client(Folders(home), script.load, home)
    chat = client.app.chats.new()
    tell("ready")
    for number in itertools.count():
        text = f"Question {number} of {chat.id}"
        client.session(chat).draft.set_text(text)
        client.app.save_now().result()
        client.send(chat, text)
        tell("sent", chat.id, text)
        _follow(client, lambda reply: len(reply.text))


def summarizing(home):
    script = Script(context=8192)
    script.token_s, script.respond = 0.001, faithful
    client = Client(Folders(home), script.load, home)
    chat = client.app.chats.new()
    client.attach(chat, ("report.txt", report(9000, time.time_ns())))
    client.app.save_now().result()
    tell("ready")
    client.send(chat, "", task=Summary())
    tell("attached", chat.id)
    _follow(client, lambda reply: reply.task.words_read)
    time.sleep(60)


def indexing(home, place):
    app = Client(Folders(home), Script().load, home).app
    folder = app.remembered.add(Path(place))
    index = app.remembered.index(folder)

    def on_step(step):
        tell("ready" if step.done == 0 else "read", index.totals().waiting)

    app.remembered.update(folder, on_step)
    tell("read", 0)
    time.sleep(60)


def downloading(home, mirror, *packed):
    models = tuple(unpack(model, CatalogModel) for model in packed)
    model_store = ModelStore(home, Catalog(models, {}, ""))
    tell("ready")
    for model in models:
        install(model_store, model, None, ProgressTracker(), mirror)
    time.sleep(60)


def migrating(home):
    tell("ready")
    for path in sorted(home.glob("*/hearthside.sqlite")):
        Store(path).close()
    time.sleep(60)


def _follow(client, extent):
    event = None
    while not isinstance(event, Finished):
        event = client.wait_for(DecodeProgress | TaskProgress | Finished)
        tell("shown", event.message.chat_id, event.message.id, extent(event.message))


if __name__ == "__main__":
    globals()[sys.argv[1]](Path(sys.argv[2]), *sys.argv[3:])
