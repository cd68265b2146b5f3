"""Moves the model store to another folder. The old one stays whole until the copy is complete."""

import hashlib
import os
import shutil
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

from hearthside.common import formatting
from hearthside.common.errors import UserError, file_errors
from hearthside.common.file_permissions import PRIVATE_FOLDER
from hearthside.common.i18n import tr
from hearthside.model_library import locks
from hearthside.model_library.hashing import chunks, sha256_of
from hearthside.model_library.model_store import STAGING, ModelStore
from hearthside.model_library.progress import ProgressTracker

# Tells a folder that was made for the models from one with other things in it.
_MARK = ".hearthside-models"
_OWN_FOLDER = "Hearthside models"


def move_model_store(
    model_store: ModelStore, chosen: Path, tracker: ProgressTracker, adopt: Callable[[Path], None]
) -> bool:
    """Moves every model to `chosen`, and says whether the old folder could be reached.

    `adopt` makes the new folder the one that every process uses.
    """
    with ExitStack() as held:
        with file_errors(tr("Could not move the models to {chosen}", chosen=chosen)):
            held.enter_context(model_store.locked(None, tracker))
            old, new = model_store.folder, _own_folder(chosen.absolute(), model_store.folder)
            is_reachable = os.path.isdir(old)  # noqa: PTH112
            # Not by name: a second mount, or other capitals on a Mac, can lead to the same folder.
            if new == old or (is_reachable and new.exists() and new.samefile(old)):
                return True
            if Path(os.path.realpath(old)) in Path(os.path.realpath(new)).parents:
                raise UserError(
                    tr("That folder is inside the models' own."), tr("Choose one elsewhere.")
                )
            new.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)
            (new / _MARK).touch()
            # Until the old copies are gone, nothing may move the models back.
            held.enter_context(locks.locked(lambda: new / STAGING, None, tracker))
            files = model_store.files() if is_reachable else []
            for file in files:
                _duplicate(file, new / file.relative_to(old), files, tracker)
        adopt(new)
        model_store.folder = new
        with file_errors(tr("Could not remove the old copies in {old}", old=old)):
            for file in reversed(files):
                file.unlink(missing_ok=True)
        if is_reachable:
            shutil.rmtree(old / STAGING, ignore_errors=True)
    return is_reachable


def _own_folder(chosen: Path, current: Path) -> Path:
    is_ours = chosen == current or (chosen / _MARK).exists()
    return (
        chosen
        if is_ours or not (chosen.exists() and any(chosen.iterdir()))
        else chosen / _OWN_FOLDER
    )


def _duplicate(file: Path, copy: Path, among: list[Path], tracker: ProgressTracker) -> None:
    copy.parent.mkdir(parents=True, exist_ok=True)
    copy.unlink(missing_ok=True)
    with suppress(OSError):
        os.link(file, copy)  # On the same disk this takes no time and no space.
        return
    needed = sum(each.stat().st_size for each in among[among.index(file) :])
    if needed > (free := shutil.disk_usage(copy.parent).free):
        raise UserError(
            tr(
                "The models need {size}, and that disk has {size_2} free.",
                size=formatting.size(needed),
                size_2=formatting.size(free),
            ),
            tr("Choose another disk, or remove a model first. Nothing has been moved."),
        )
    try:
        digest = hashlib.sha256()
        with copy.open("wb") as output:
            for chunk in chunks(file, tracker, "copying", among):
                digest.update(chunk)
                output.write(chunk)
            output.flush()
            os.fsync(output.fileno())
        if sha256_of(copy, tracker).digest() != digest.digest():
            raise UserError(
                tr("The copy of {name} came out damaged.", name=file.name),
                tr("Choose another disk. Nothing has been moved."),
            )
    except BaseException:
        copy.unlink(missing_ok=True)
        raise
    with suppress(OSError):
        shutil.copystat(file, copy)  # Chats' caches know a model by its date too.
