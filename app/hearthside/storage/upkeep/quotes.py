"""Takes what replies hold of a folder's files out of them, when that folder is forgotten."""

from dataclasses import replace

from hearthside.common.i18n import tr
from hearthside.domain.folders import RememberedFolder
from hearthside.domain.messages import Basis
from hearthside.storage.database import Database
from hearthside.storage.kv_snapshots import remove_snapshots
from hearthside.storage.serialization import pack, unpack


def remove(database: Database, folder: RememberedFolder) -> list[str]:
    """Lists the chats that it has changed. The model's own words stay, as the chat's.

    `erasing.remove_traces` must follow, and does so at the next start if this run is cut short.
    """
    said = tr("What this quoted was erased when {name} was forgotten.", name=folder.name)
    with database.transaction() as connection:
        rows = database.rows(
            "SELECT id, chat_id, basis, task NOTNULL FROM messages"
            " WHERE instr(basis, ?1) OR instr(task, ?1)",
            folder.id_prefix,
        )
        for message_id, chat_id, packed, is_task in rows:
            if is_task:
                # Its result is made of the files' own rows or sentences.
                connection.execute(
                    "UPDATE messages SET text = ?, basis = ?, task = NULL, task_kind = NULL,"
                    " finish = 'stop' WHERE id = ?",
                    (said, pack(Basis(is_withheld=True)), message_id),
                )
                connection.execute("DELETE FROM notes WHERE chat_id = ?", (chat_id,))
                connection.execute("DELETE FROM tokens WHERE message_id = ?", (message_id,))
            else:
                basis = pack(_without(unpack(packed, Basis), folder.id_prefix, said))
                connection.execute(
                    "UPDATE messages SET basis = ? WHERE id = ?", (basis, message_id)
                )
        if rows:
            connection.execute("REPLACE INTO erased_chats VALUES (?, 0)", (folder.id_prefix,))
    chat_ids = list({row["chat_id"] for row in rows})
    if database.is_on_disk:
        remove_snapshots(database.folder, chat_ids)
    return chat_ids


def _without(basis: Basis, id_prefix: str, said: str) -> Basis:
    return replace(
        basis,
        closest=tuple(each for each in basis.closest if not each.document.startswith(id_prefix)),
        others=tuple(each for each in basis.others if not each.document.startswith(id_prefix)),
        files=(),
        notes=(said,),
        # A warning may quote a file too.
        warnings=(tr("This answer was in doubt."),) if basis.warnings else (),
        whole_s=0.0,
        deferred_request="",
    )
