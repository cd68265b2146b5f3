"""Adds a remembered folder's file to a chat, for the jobs that need all of it."""

from dataclasses import dataclass
from functools import partial

from hearthside.app.application import Application
from hearthside.attachments.input_files import InputFile
from hearthside.chat.requests import ChatRequest
from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.domain.documents import Attachment
from hearthside.folder_index.library import FileState
from hearthside.ui.chat.reply_starter import ReplyStarter
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.common.notices import Notices


@dataclass(frozen=True)
class FolderFiles:
    application: Application
    bridge: Bridge
    starter: ReplyStarter
    notices: Notices

    def add(self, file: Attachment, request: str) -> None:
        """Adds the file as it is now, and then sends the request."""
        session = self.application.sessions.shown

        def take(now: FileState | UserError) -> None:
            if isinstance(now, FileState) and now.path:
                send = partial(self.starter.send, ChatRequest(request), session)
                session.imports.add([InputFile.from_path(now.path)], send)
            else:
                gone = tr("{name} is no longer in a remembered folder.", name=file.name)
                self.notices.alert("draft", UserError(gone, tr("Find it, and drop it here.")))

        look = partial(self.application.remembered.state_of, file.id)
        self.bridge.attempt(look, take, self.notices, may_hang=True)
