"""Saving all chats to one file, and restoring them from it. For a background thread."""

from pathlib import Path

from hearthside.app.application import Application
from hearthside.chat.export.files import check_target, writing_whole
from hearthside.common import formatting
from hearthside.common.i18n import tr
from hearthside.storage.archive import Restored, export_all, restore_all

KINDS = (".zip",)


def save_all(application: Application, target: Path) -> int:
    """Returns how many chats that is. Private ones are left out."""
    check_target(target, (target.suffix.lower(),))
    application.save_now().result()
    with writing_whole(target, is_private=True) as file:
        return export_all(application.folders.store, file)


def restore(application: Application, source: Path) -> Restored:
    restored = restore_all(application.folders.store, source)
    prompts = tuple(dict.fromkeys((*application.settings.saved_prompts, *restored.prompts)))
    application.change_settings(saved_prompts=prompts).result()
    application.note_outside_change()
    return restored


def in_words(restored: Restored) -> str:
    outcome = tr("Restored {chats}.", chats=formatting.counted(restored.added, "chat"))
    return (
        tr("{outcome} Already here: {known:,}.", outcome=outcome, known=restored.known)
        if restored.known
        else outcome
    )
