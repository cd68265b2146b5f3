"""Changes to the model store that overlap, and sources that change while they are read.

Each side has a `ModelStore` and a thread of its own. File locks keep threads apart as they do
processes.
"""

import os
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from hearthside.common.errors import CancelledError, UserError
from hearthside.model_library.catalog import load_catalog
from hearthside.model_library.install import install
from hearthside.model_library.local_import import add
from hearthside.model_library.model_store import ModelStore
from hearthside.model_library.moving import move_model_store
from hearthside.model_library.progress import ProgressTracker
from support.checkpoints import checkpoint_files, write_folder
from support.driving import Client
from support.links import link_folder
from support.tiny_models import HYBRID, write_tiny_model


class Held(ProgressTracker):
    """Holds its work at the first progress, until `go_on` is set."""

    def __init__(self):
        super().__init__()
        self.has_begun, self.go_on = threading.Event(), threading.Event()

    def update(self, stage, done, total):
        self.has_begun.set()
        assert self.go_on.wait(60)


class Interrupted(ProgressTracker):
    """Cancels its work at the first sign of life, be that progress or waiting."""

    def update(self, stage, done, total):
        raise CancelledError


@pytest.fixture(autouse=True)
def small_chunks(monkeypatch):
    monkeypatch.setattr("hearthside.model_library.hashing._CHUNK", 2**16)


@pytest.fixture
def store(folders):
    folders.create()
    return lambda: ModelStore(folders.models, load_catalog())


@pytest.fixture
def overlap():
    """Runs `second` while `first` is in mid-work, and returns the futures of both.

    The first goes on once the second has ended, or has said that it is waiting.
    """

    def run(first, second):
        held, is_stuck = Held(), threading.Event()
        waiting = ProgressTracker(lambda progress: progress.stage == "waiting" and is_stuck.set())
        with ThreadPoolExecutor() as pool:
            one = pool.submit(first, held)
            assert held.has_begun.wait(60)
            two = pool.submit(second, waiting)
            two.add_done_callback(lambda _: is_stuck.set())
            assert is_stuck.wait(60)
            held.go_on.set()
        return one, two

    return run


def as_it_is(source, target):
    shutil.copy(source, target)


def test_an_interrupted_second_add_leaves_the_first_whole(store, tiny_model, overlap):
    first, second = overlap(
        lambda tracker: add(store(), tiny_model, None, tracker),
        lambda _: add(store(), tiny_model, None, Interrupted()),
    )
    assert isinstance(second.exception(), CancelledError)
    assert first.result().path.read_bytes() == tiny_model.read_bytes()


@pytest.mark.parametrize("is_converted", [False, True])
def test_two_adds_of_one_model_give_one_copy(store, tiny_model, tmp_path, overlap, is_converted):
    source = write_folder(tmp_path / "model", checkpoint_files()) if is_converted else tiny_model
    first, second = overlap(*[lambda tracker: add(store(), source, as_it_is, tracker)] * 2)
    assert [first.result()] == [second.result()] == store().models()
    store().verify(first.result(), ProgressTracker())


def test_two_files_of_one_name_are_both_kept(store, tiny_model, tmp_path, overlap):
    other = write_tiny_model(tmp_path / tiny_model.name, HYBRID)
    first, second = overlap(
        lambda tracker: add(store(), tiny_model, None, tracker),
        lambda tracker: add(store(), other, None, tracker),
    )
    assert first.result().path.read_bytes() == tiny_model.read_bytes()
    assert second.result().path.read_bytes() == other.read_bytes()


def test_adding_a_model_does_not_spoil_its_download(folders, hub, tiny_model, tmp_path, overlap):
    folders.create()
    listed = hub.offer("small", tiny_model.read_bytes())
    offline = shutil.copy(tiny_model, tmp_path / listed.offline_file_name)
    first, second = overlap(
        lambda tracker: install(ModelStore(folders.models, hub.catalog), listed, None, tracker),
        lambda tracker: add(ModelStore(folders.models, hub.catalog), offline, None, tracker),
    )
    assert first.result() == second.result()
    assert first.result().path.read_bytes() == tiny_model.read_bytes()


def test_a_model_is_not_removed_from_under_its_download(store, hub, tiny_model, overlap):
    listed = hub.offer("small", tiny_model.read_bytes())
    first, second = overlap(
        lambda tracker: install(store(), listed, None, tracker), lambda _: store().remove("small")
    )
    assert first.result().path.read_bytes() == tiny_model.read_bytes()
    assert "still being changed" in second.exception().happened


def test_another_model_can_be_removed_during_a_download(store, hub, tiny_model, overlap):
    old = add(store(), tiny_model, None, ProgressTracker())
    listed = hub.offer("small", tiny_model.read_bytes())
    first, second = overlap(
        lambda tracker: install(store(), listed, None, tracker), lambda _: store().remove(old.id)
    )
    assert (second.result(), store().models()) == (None, [first.result()])


@pytest.mark.parametrize("change", ["add", "get"])
@pytest.mark.parametrize("move_is_first", [False, True])
def test_a_model_that_arrives_during_a_move_ends_in_the_new_folder(
    folders, script, store, hub, tiny_model, tmp_path, monkeypatch, overlap, change, move_is_first
):
    add(store(), write_tiny_model(tmp_path / "old.gguf", HYBRID), None, ProgressTracker())
    listed = hub.offer("tiny", tiny_model.read_bytes())

    def another_disk(source, target):
        raise OSError("Invalid cross-device link")

    monkeypatch.setattr(os, "link", another_disk)
    with (
        Client(folders, script.load, tiny_model).app as mover,
        Client(folders, script.load, tiny_model).app as other,
    ):
        sides = [
            lambda tracker: mover.move_models(tmp_path / "disk", tracker),
            {
                "add": lambda tracker: other.models.add(tiny_model, tracker),
                "get": lambda tracker: other.models.get(listed, tracker),
            }[change],
        ]
        for side in overlap(*(sides if move_is_first else reversed(sides))):
            side.result()
    moved = ModelStore(tmp_path / "disk", load_catalog())
    assert [model.id for model in moved.models()] == ["old", "tiny"]
    assert moved.find("tiny").path.read_bytes() == tiny_model.read_bytes()
    assert store().files() == []


def test_a_move_to_another_name_of_the_same_folder_loses_nothing(
    store, tiny_model, tmp_path, monkeypatch
):
    model = add(store(), tiny_model, None, ProgressTracker())
    (store().folder / ".hearthside-models").touch()
    link_folder(tmp_path / "alias", store().folder)
    # As with a second mount, or other capitals on a Mac, the names do not give it away.
    monkeypatch.setattr(os.path, "realpath", lambda path, strict=False: os.fspath(path))
    move_model_store(store(), tmp_path / "alias", ProgressTracker(), lambda folder: None)
    assert model.path.read_bytes() == tiny_model.read_bytes()


def shrink(file):
    os.truncate(file, file.stat().st_size // 2)


def overwrite(file):
    before = file.stat()
    with file.open("r+b") as opened:
        opened.seek(-4, os.SEEK_END)
        opened.write(b"oops")
    os.utime(file, (before.st_atime, before.st_mtime + 5))


@pytest.mark.parametrize("spoil", [shrink, overwrite])
@pytest.mark.parametrize("is_converted", [False, True])
def test_a_source_that_changes_while_it_is_read_is_refused(
    store, tiny_model, tmp_path, spoil, is_converted
):
    files = checkpoint_files() if is_converted else {"model.gguf": tiny_model.read_bytes()}
    folder = write_folder(tmp_path / "source", files)
    unspoiled = list(folder.glob("model.*"))
    tracker = ProgressTracker(lambda progress: unspoiled and spoil(unspoiled.pop()))
    with pytest.raises(UserError, match="changed while it was being read"):
        add(store(), folder, as_it_is, tracker)
    assert store().files() == []


def test_the_next_add_clears_what_a_killed_one_left(store, tiny_model, tmp_path, monkeypatch):
    with monkeypatch.context() as killed, suppress(CancelledError):
        killed.setattr(shutil, "rmtree", lambda *folder, **options: None)
        add(store(), write_tiny_model(tmp_path / "other.gguf"), None, Interrupted())
    assert store().files()
    model = add(store(), tiny_model, None, ProgressTracker())
    assert store().files() == [model.path, model.path.with_suffix(".json")]


def test_a_model_with_the_longest_name_is_added(store, tiny_model, tmp_path):
    source = shutil.copy(tiny_model, tmp_path / ("𠮷" * 62 + ".gguf"))
    for _ in range(2):
        assert add(store(), source, None, ProgressTracker()).name == source.stem
