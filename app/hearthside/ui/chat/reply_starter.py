"""Starts a chat's replies and tasks with the active model, or says that there is none."""

from collections.abc import Callable

from hearthside.app.application import Application
from hearthside.chat.requests import ChatRequest
from hearthside.chat.session.session import ChatSession
from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.runtime.options import RunOptions
from hearthside.ui.common.notices import Action, Notices
from hearthside.ui.models.active_model import ActiveModel

_NO_MODEL = UserError(
    tr("There is no model to answer yet."), tr("Get one, and your message will be here.")
)


class ReplyStarter:
    """Starts work in a chat with the active model's options, or says that there is no model."""

    def __init__(self, application: Application, model: ActiveModel, notices: Notices) -> None:
        self._application = application
        self._model = model
        self._notices = notices

    def send(self, request: ChatRequest, session: ChatSession | None = None) -> None:
        self.start(lambda chosen, options: chosen.send(request, options), session)

    def start(
        self,
        action: Callable[[ChatSession, RunOptions], object],
        session: ChatSession | None = None,
    ) -> None:
        """Calls `action` for a session, by default the one on show, unless that is busy."""
        shown = self._application.sessions.shown
        options = self._model.options
        session = session or shown
        if options and not session.is_busy:
            action(session, options)
        elif options is None and session is shown:
            get: Action = (tr("Get a model"), self._model.library_requested.emit)
            self._notices.alert("draft", self._application.models.problem or _NO_MODEL, [get])
