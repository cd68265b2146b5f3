"""Each kind of write on a disk that is really full: a small one, in a namespace of its own."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

from campaign.kills import opened, write_old_store
from hearthside.app import chat_archive
from hearthside.chat.export.files import export_chat
from hearthside.common.errors import UserError
from hearthside.config.folders import Folders
from hearthside.config.policy import Policy
from hearthside.features.rewrite.task import Rewrite
from hearthside.model_library.progress import ProgressTracker
from hearthside.storage.chats import load_chat
from hearthside.storage.store import Store
from support.driving import Client
from support.editing import editor
from support.hub import Hub
from support.prose import as_pdf, faithful, report
from support.scripted import Script
from support.tiny_models import write_tiny_model

_MOUNT = 'mount -t tmpfs -o size=24m tmpfs "$0" && exec "$@"'
_APART = ["unshare", "--map-root-user", "--mount"]
KINDS = []


def is_possible():
    with tempfile.TemporaryDirectory() as disk, suppress(OSError):
        return not subprocess.call([*_APART, "sh", "-c", _MOUNT, disk, "true"])
    return False


def run():
    """By kind of write: what the user was told. It raises if anything was lost."""
    with tempfile.TemporaryDirectory() as disk:
        command = [*_APART, "sh", "-c", _MOUNT, disk, sys.executable, "-m", __name__, disk]
        variables = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        return json.loads(subprocess.check_output(command, env=variables))


class Scene:
    """A home with one chat in it, on the small disk."""

    def __init__(self, disk, elsewhere):
        self.disk, self.elsewhere, self.folders = disk, elsewhere, Folders(disk / "home")
        self.script, self.told = Script(context=8192), ""
        self.start()
        self.chat = self.app.chats.new()
        self.client.ask(self.chat, "The earlier question")
        self.app.close()
        self.start()

    def start(self):
        self.client = Client(self.folders, self.script.load, self.disk)
        self.app = self.client.app

    @contextmanager
    def full(self, spare=0):
        filler = self.disk / "filler"
        with suppress(RuntimeError):  # It may be closed.
            self.app.save_now().result()
        filler.write_bytes(bytes(shutil.disk_usage(self.disk).free - spare))
        try:
            yield
        except UserError as error:
            self.told = error.happened
        filler.unlink()

    def saved_later(self, work):
        """Refused with a message, kept in memory, and written once there is room."""
        with self.full():
            work()
            self.app.save_now().result()
        assert self.told
        self.app.save_now().result()
        self.app.close()
        self.start()
        stored = self.app.chats.open(self.chat.id)
        assert (stored.chat, stored.path()) == (self.chat.chat, self.chat.path())


def kind(function):
    KINDS.append(function)
    return function


@kind
def a_message_and_its_reply(scene):
    scene.saved_later(lambda: scene.client.ask(scene.chat, report(300)))


@kind
def a_draft(scene):
    scene.saved_later(lambda: scene.client.session(scene.chat).draft.set_text(report(300)))


@kind
def a_document_and_its_summary(scene):
    def work():
        scene.client.attach(scene.chat, ("report.pdf", as_pdf(report(400), report(400, 2))))
        assert scene.client.ask(scene.chat, "").finish == "stop"

    scene.script.respond = faithful
    scene.saved_later(work)


@kind
def a_text_job(scene):
    scene.script.respond = editor(str.upper)
    scene.client.attach(scene.chat, ("report.txt", report(200)))
    scene.saved_later(lambda: scene.client.ask(scene.chat, "", task=Rewrite("formal")))


@kind
def a_setting(scene):
    with scene.full():
        scene.app.change_settings(instructions=report(300)).result()


@kind
def closing_with_a_cache_and_a_backup(scene):
    scene.client.ask(scene.chat, "One more")
    scene.app.save_now().result()
    with scene.full():
        scene.app.close()
    scene.start()
    assert not list(scene.folders.home.glob("backups/unfinished"))
    assert len(scene.app.chats.open(scene.chat.id).path()) == 4


@kind
def starting(scene):
    scene.app.close()
    with scene.full():
        scene.start()
        assert scene.app.chats.open(scene.chat.id).path()
    assert not scene.told


@kind
def an_upgrade(scene):
    path = scene.disk / "hearthside.sqlite"
    write_old_store(path, version=1)
    with scene.full(spare=100_000):
        Store(path).close()
    with opened(path) as database:
        assert scene.told and load_chat(database, "old")[1]


@kind
def an_export_over_an_earlier_one(scene):
    (target := scene.disk / "chat.md").write_text("Earlier")
    with scene.full():
        export_chat(scene.chat, target, None)
    assert scene.told and target.read_text() == "Earlier"


@kind
def saving_all_chats(scene):
    with scene.full(spare=20_000):
        chat_archive.save_all(scene.app, scene.disk / "all.zip")
    assert scene.told and not list(scene.disk.glob("*all.zip*"))


@kind
def restoring_chats(scene):
    chat_archive.save_all(scene.app, scene.elsewhere / "all.zip")
    with scene.full():
        chat_archive.restore(scene.app, scene.elsewhere / "all.zip")
    assert scene.told


@kind
def deleting_a_chat(scene):
    other = scene.app.chats.new()
    scene.client.ask(other, "Zeppelin")
    scene.app.chats.set_hidden(other.id, True).result()
    with scene.full():
        scene.app.chats.erase().result()
    scene.app.chats.erase().result()
    assert scene.app.chats.listing("Zeppelin").result() == []


@kind
def a_download(scene):
    # Padded, so that it arrives in several pieces.
    hub, data = Hub(), write_tiny_model(scene.elsewhere / "m.gguf").read_bytes() + bytes(3_000_000)
    model, models = hub.offer("small", data), scene.app.models
    models.policy, filler = Policy(mirror=hub.address), scene.disk / "filler"

    def fill(progress):
        # Only now, as another program would: the room for it was checked at the start.
        if not filler.exists():
            filler.write_bytes(bytes(shutil.disk_usage(scene.disk).free))

    try:
        models.get(model, ProgressTracker(fill))
    except UserError as error:
        scene.told = error.happened
    filler.unlink()
    assert scene.told and models.get(model, ProgressTracker()).path.read_bytes() == data
    hub.stop()


@kind
def adding_a_model(scene):
    with scene.full():
        scene.app.models.add(write_tiny_model(scene.elsewhere / "tiny.gguf"), ProgressTracker())
    assert scene.told and not scene.app.models.usable()


def _try_each(disk):
    told = {}
    for each in KINDS:
        with tempfile.TemporaryDirectory() as elsewhere:
            (folder := disk / "scene").mkdir()
            scene = Scene(folder, Path(elsewhere))
            try:
                each(scene)
            finally:
                scene.app.close()
        with opened(scene.folders.store) as database:
            assert load_chat(database, scene.chat.id)[1][0].text == "The earlier question"
        shutil.rmtree(folder)
        told[each.__name__.replace("_", " ")] = scene.told
    return told


if __name__ == "__main__":
    print(json.dumps(_try_each(Path(sys.argv[1]))))
