"""Starting a text job or a saved prompt, on what is in the message box or on a file."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QMenu, QWidget

from hearthside.app.application import Application
from hearthside.attachments.document_cache import Files
from hearthside.common.i18n import tr
from hearthside.domain.documents import Attachment
from hearthside.domain.messages import Rewrite, TextTask
from hearthside.features.rewrite.routing import heading, rewrite_asked_for, text_under
from hearthside.storage.settings import SavedPrompt
from hearthside.ui.common.notices import Action
from hearthside.ui.common.widgets import literal

if TYPE_CHECKING:
    from hearthside.ui.chat.page import ChatPage

_NAMES: dict[TextTask, str] = {
    "proofread": tr("Proofread"),
    "shorten": tr("Shorten"),
    "formal": tr("Make formal"),
    "plain": tr("Make plain"),
}


class RewriteActions(QObject):
    def __init__(self, application: Application, page: "ChatPage") -> None:
        super().__init__(page)
        self._application, self._page = application, page
        page.welcome.prompts_requested.connect(self._edit_prompts)
        page.composer.file_menu_requested.connect(self.open_menu)
        self.offer()

    def open_menu(self, attachment: Attachment, button: QWidget) -> None:
        menu = QMenu(self._page)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for name, action in self._actions(attachment):
            menu.addAction(literal(name), action)
        menu.addSeparator()
        menu.addAction(tr("See as tokens"), lambda: self._page.inspector.show_document(attachment))
        menu.popup(button.mapToGlobal(button.rect().bottomLeft()))

    def offer(self) -> None:
        self._page.welcome.offer(self._actions(None))

    def _actions(self, file: Attachment | None) -> list[Action]:
        start: Callable[..., None] = partial(self._start, file)
        return [
            *((name, partial(start, Rewrite(task))) for task, name in _NAMES.items()),
            (tr("Translate…"), lambda: self._choose_language(start)),
            *(
                (prompt.name, partial(start, Rewrite("own", prompt.request), prompt.by_paragraph))
                for prompt in self._application.settings.saved_prompts
            ),
        ]

    def _start(self, file: Attachment | None, wanted: Rewrite, by_paragraph: bool = True) -> None:
        page, send = self._page, self._application.replies.send
        box, files = page.composer.box, page.conversation.chat.draft.attachments
        if file:
            job = wanted if by_paragraph else None
            page.ask(lambda c, o: send(c, heading(wanted), o, files=Files((file,)), rewrite=job))
            return
        # A second click changes the job, and does not add one.
        text, saved = box.text(), self._application.settings.saved_prompts
        for has_files in (False, True):
            if earlier := rewrite_asked_for(text, has_files, saved):
                text = text_under(text, earlier)
        box.set_text(f"{heading(wanted)}\n\n{text}")
        box.setFocus()
        if text.strip() or files or page.attacher.is_reading:
            page.send()
        else:
            page.notices.inform("draft", tr("Paste your text or drop a file, then press Enter."))

    def _choose_language(self, start: Callable[[Rewrite], None]) -> None:
        from hearthside.ui.tasks.prompt_dialogs import choose_language

        def translate(language: str) -> None:
            self._application.change_settings(language=language)
            start(Rewrite("translate", language))

        choose_language(self._page, self._application.settings.language, translate)

    def _edit_prompts(self) -> None:
        from hearthside.ui.tasks.prompt_dialogs import PromptsDialog

        def save(prompts: tuple[SavedPrompt, ...]) -> None:
            self._page.bridge.when_done(self._application.change_settings(saved_prompts=prompts))
            self.offer()

        PromptsDialog(self._page, self._application.settings.saved_prompts, save).open()
