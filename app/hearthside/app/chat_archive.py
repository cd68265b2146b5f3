"""Saves all chats to one file, and restores them from it. Call these on a background thread."""

from pathlib import Path

from hearthside.app.application import Application
from hearthside.chat.export.files import check_target, open_atomically
from hearthside.common.i18n import tr
from hearthside.storage.upkeep.archive import Restored, export_all, restore_all

KINDS = (".zip",)
_MOST_NAMED = 10


def save_all(application: Application, target: Path) -> int:
    """Saves every chat but the private ones to a zip file, and returns how many it saved."""
    check_target(target, (target.suffix.lower(),))
    with open_atomically(target, is_private=True) as file:
        return application.maintain_store(lambda database: export_all(database, file))


def restore(application: Application, source: Path) -> Restored:
    """Adds a zip file's chats and saved prompts to those that are already here."""
    restored = application.maintain_store(lambda database: restore_all(database, source))
    prompts = tuple(dict.fromkeys((*application.settings.saved_prompts, *restored.prompts)))
    application.change_settings(saved_prompts=prompts).result()
    application.note_outside_change()
    return restored


def describe_restored(restored: Restored) -> str:
    """Tells the user how many chats were restored, and which of them were damaged."""
    sentences = [tr("Restored {n:,} chat(s).", "", restored.added)]
    if restored.known:
        sentences.append(tr("Already here: {n:,}.", "", restored.known))
    if restored.damaged:
        titles = ", ".join(f"“{title}”" for title in restored.damaged[:_MOST_NAMED])
        more = "…" if len(restored.damaged) > _MOST_NAMED else ""
        sentences.append(
            tr("Damaged, and so missing or incomplete: {titles}.", titles=titles + more)
        )
    elif restored.is_damaged:
        sentences.append(tr("The file is damaged, so some chats may be missing."))
    return " ".join(sentences)
