"""Says which of the folders' files that a chat quotes are no longer as it quoted them."""

from collections.abc import Sequence

from hearthside.chat.rendering import sources_of
from hearthside.common.i18n import tr
from hearthside.domain.folders import in_a_folder
from hearthside.domain.messages import Message
from hearthside.folder_index.library import RememberedFolders

_MOST_CHECKED = 20


def cited_files(path: Sequence[Message]) -> dict[str, str]:
    """Maps the ids of the folders' files that are quoted to their names, the latest first."""
    replies = (each for each in reversed(path) if each.basis and each.basis.files)
    quoted = (s for e in replies for s in (e.basis and e.basis.closest) or sources_of(e))
    return {each.document: each.file for each in quoted if in_a_folder(each.document)}


def changes_to_cited_files(path: Sequence[Message], library: RememberedFolders) -> str:
    """Looks at the files themselves, and so may wait for a share."""
    names = []
    for file_id, name in list(cited_files(path).items())[:_MOST_CHECKED]:
        state = library.state_of(file_id).state
        if state == "out of reach":
            break
        names += [name] * (state in ("changed", "gone") and name not in names)
    if not names:
        return ""
    return tr(
        "Changed or removed since this chat quoted it: {names}. Ask again for today's answer.",
        names=", ".join(names),
    )
