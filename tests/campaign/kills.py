"""Each kind of work, killed at a random moment, and what must then be on the disk."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from hearthside.app.application import Application
from hearthside.config.folders import Folders
from hearthside.model_library.install import downloaded_bytes, install
from hearthside.model_library.model_store import ModelStore
from hearthside.model_library.progress import ProgressTracker
from hearthside.storage.chats import load_chat
from hearthside.storage.database import Database
from hearthside.storage.documents import load_document
from hearthside.storage.migrations import MIGRATIONS
from hearthside.storage.serialization import pack
from hearthside.storage.upkeep.recovery import open_store
from support import remembered
from support.hub import Hub
from support.prose import report

_OLD_MESSAGES, _OLD_STORES = 1500, 12
_FILES = 40


@dataclass
class Outcome:
    # False if the victim had finished its work before it was killed.
    was_busy: bool = True
    # From when the oldest text that is not on the disk was shown.
    lost_s: float = 0.0


def killed(work, home, after_s, *more):
    """What it had printed, and when it died."""
    tests = str(Path(__file__).parents[1])
    command = [sys.executable, "-m", "campaign.victim", work, home, *more]
    variables = os.environ | {"PYTHONPATH": os.pathsep.join([tests, *sys.path])}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=variables, bufsize=0) as victim:
        assert b"ready" in victim.stdout.readline()
        time.sleep(after_s)
        assert victim.poll() is None
        victim.kill()
        died = time.monotonic()
        lines = victim.stdout.read().split(b"\n")[:-1]
    return list(map(json.loads, lines)), died


def opened(path, may_recover=False):
    database, recovery = open_store(path)
    assert may_recover or recovery is None
    assert database.rows("PRAGMA integrity_check")[0][0] == "ok"
    return closing(database)


def chatting(home, chance):
    news, died = killed("chatting", home, chance.uniform(0, 2.5))
    with opened(Folders(home).store) as database:
        for _, _, chat_id, text in (each for each in news if each[1] == "sent"):
            chat, messages = load_chat(database, chat_id)
            # Within a few milliseconds of Enter it is still the draft, which comes back in the box.
            assert text in (chat.draft.text, *(each.text for each in messages))
        return Outcome(lost_s=_lost_s(database, news, died, lambda reply: len(reply.text)))


def summarizing(home, chance):
    news, died = killed("summarizing", home, chance.uniform(0, 2.5))
    with opened(Folders(home).store) as database:
        for _, _, chat_id in (each for each in news if each[1] == "attached"):
            chat, messages = load_chat(database, chat_id)
            [attachment] = messages[0].attachments if messages else chat.draft.attachments
            assert load_document(database, attachment.id).parts
        return Outcome(
            lost_s=_lost_s(database, news, died, lambda it: json.loads(it.task.data)["words_read"])
        )


def indexing(home, chance):
    """The folder is changed each time, so that the kill may also fall on dropping old texts."""
    place = home.with_name(f"{home.name}-folder")
    files = {f"{number:02}.txt": report(1500, chance.random()) for number in range(_FILES)}
    news, _ = killed("indexing", home, chance.uniform(0, 1.2), remembered.write(place, files))
    with Application(Folders(home), lambda call: None) as app:
        [folder] = app.remembered.listed()
        index = app.remembered.index(folder)
        with index.file.writing() as connection:
            assert connection.execute("PRAGMA integrity_check").fetchone() == ("ok",)
            connection.execute("INSERT INTO words (words) VALUES ('integrity-check')")
        waiting = index.totals().waiting
        assert waiting <= min((each[2] for each in news), default=_FILES)
        assert remembered.update(app, folder) == waiting
        assert remembered.texts(app, folder) == {n: " ".join(t.split()) for n, t in files.items()}
    return Outcome(was_busy=bool(waiting))


def downloading(home, chance):
    data, hub = chance.randbytes(3_000_000), Hub()
    models = [hub.offer(f"model-{number}", data) for number in range(12)]
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir()
    model_store = ModelStore(home, hub.catalog)
    try:
        killed("downloading", home, chance.uniform(0, 0.3), hub.address, *map(pack, models))
        assert all(each.path.read_bytes() == data for each in model_store.models())
        waiting = [model for model in models if not model_store.find(model.id)]
        for model in waiting[:1]:
            arrived, hub.requests = downloaded_bytes(model_store, model), []
            assert (
                install(model_store, model, None, ProgressTracker(), hub.address).path.read_bytes()
                == data
            )
            assert all(wanted == f"bytes={arrived}-" for _, wanted in hub.requests if arrived)
    finally:
        hub.stop()
    return Outcome(was_busy=bool(waiting))


def migrating(home, chance):
    shutil.rmtree(home, ignore_errors=True)
    paths = [home / f"{number:02}" / "hearthside.sqlite" for number in range(_OLD_STORES)]
    for number, path in enumerate(paths):
        path.parent.mkdir(parents=True)
        if number < len(MIGRATIONS) - 1:
            write_old_store(path, version=number + 1)
        else:
            shutil.copy(paths[number % (len(MIGRATIONS) - 1)], path)
    killed("migrating", home, chance.uniform(0, 0.2))
    was_busy = not list(paths[-1].parent.glob("*.format-*"))
    for path in paths:
        with opened(path) as database:
            assert database.version == len(MIGRATIONS)
            assert len(load_chat(database, "old")[1]) == _OLD_MESSAGES
    return Outcome(was_busy)


def write_old_store(path, version):
    with closing(Database(path, MIGRATIONS[:version])) as old, old.transaction() as connection:
        connection.execute("INSERT INTO chats (id, title, updated) VALUES ('old', 'Old', 1)")
        connection.executemany(
            "INSERT INTO messages (id, chat_id, role, created, model, text, reasoning)"
            " VALUES (?, 'old', 'user', 1, '', ?, '')",
            ((str(number), f"Message {number}. " * 10) for number in range(_OLD_MESSAGES)),
        )


def _lost_s(database, news, died, extent):
    stored = {}
    for seen, _, chat_id, message_id, shown in (each for each in news if each[1] == "shown"):
        if chat_id not in stored:
            stored[chat_id] = {
                each.id: extent(each) for each in load_chat(database, chat_id)[1] if each.finish
            }
        if shown > stored[chat_id].get(message_id, 0):
            return max(0.0, died - seen)
    return 0.0


KINDS = (chatting, summarizing, indexing, downloading, migrating)
