"""The buttons and menu entries that start a text job or a saved prompt."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from hearthside.app.application import Application
from hearthside.attachments.document_cache import Files
from hearthside.chat.requests import ChatRequest
from hearthside.common.i18n import tr
from hearthside.domain.documents import Attachment
from hearthside.features.rewrite.operations import Operation
from hearthside.features.rewrite.routing import rewrite_asked_for
from hearthside.features.rewrite.task import Rewrite
from hearthside.storage.settings import SavedPrompt
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.common.notices import Action

_NAMES: dict[Operation, str] = {
    "proofread": tr("Proofread"),
    "shorten": tr("Shorten"),
    "formal": tr("Make formal"),
    "plain": tr("Make plain"),
}


class RewriteActions(QObject):
    """Lists the text jobs and saved prompts, and starts one on a file or on the draft."""

    # Carries the `ChatRequest` for a job on one file.
    requested = Signal(object)
    # The draft now holds a job. Carries whether it also has text or files to work on.
    draft_prepared = Signal(bool)
    prompts_changed = Signal()

    def __init__(self, application: Application, bridge: Bridge, parent: QWidget) -> None:
        super().__init__(parent)
        self._application = application
        self._bridge = bridge
        self._parent = parent

    def actions(self, file: Attachment | None = None) -> list[Action]:
        """Lists the jobs that can be started on a file or, given none, on the draft."""
        start = partial(self._start, file)
        return [
            *((name, partial(start, Rewrite(operation))) for operation, name in _NAMES.items()),
            (tr("Translate…"), partial(self._choose_language, file)),
            *(
                (prompt.name, partial(start, Rewrite("own", prompt.request), prompt.by_paragraph))
                for prompt in self._application.settings.saved_prompts
            ),
        ]

    def edit_prompts(self) -> None:
        from hearthside.ui.tasks.prompt_dialogs import PromptsDialog

        def save(prompts: tuple[SavedPrompt, ...]) -> None:
            self._bridge.when_done(self._application.change_settings(saved_prompts=prompts))
            self.prompts_changed.emit()

        PromptsDialog(self._parent, self._application.settings.saved_prompts, save).open()

    def _start(self, file: Attachment | None, rewrite: Rewrite, by_paragraph: bool = True) -> None:
        # A saved prompt that is not for each paragraph is an ordinary message.
        task = rewrite if by_paragraph else None
        if file:
            self.requested.emit(ChatRequest(rewrite.heading, task, Files((file,))))
            return
        session = self._application.sessions.shown
        text = session.draft.text
        # A second click replaces the draft's job instead of adding another.
        if earlier := rewrite_asked_for(text, self._application.settings.saved_prompts):
            text = earlier.text_in(text)
        session.draft.set_text(f"{rewrite.heading}\n\n{text}", task)
        has_files = session.draft.attachments or session.imports.is_active
        self.draft_prepared.emit(bool(text.strip() or has_files))

    def _choose_language(self, file: Attachment | None) -> None:
        from hearthside.ui.tasks.prompt_dialogs import choose_language

        def translate(language: str) -> None:
            self._application.change_settings(language=language)
            self._start(file, Rewrite("translate", language))

        choose_language(self._parent, self._application.settings.language, translate)
