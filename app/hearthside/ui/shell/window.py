"""The main window: it joins the panels, and owns the shortcuts and the settings."""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QKeyEvent,
    QKeySequence,
    QPaintEvent,
    QResizeEvent,
    QShortcut,
)
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget, QWidget

from hearthside.app.application import Application
from hearthside.attachments.input_files import InputFile
from hearthside.chat import markdown
from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.domain.messages import ChatListing
from hearthside.features.models.events import ModelsChanged
from hearthside.folder_index.watcher import FoldersChanged
from hearthside.model_library.catalog import CatalogModel
from hearthside.runtime.events import NO_JOB, Event, SavingChanged
from hearthside.storage.settings import SERVER_ID
from hearthside.ui.chat.page import ChatPage
from hearthside.ui.common import policy_locks, theme
from hearthside.ui.common.accessibility import move_focus
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.common.dialogs import confirm
from hearthside.ui.common.notices import Notices
from hearthside.ui.common.widgets import frame, row
from hearthside.ui.documents.mime_files import (
    NOTHING_HANDED_OVER,
    WEB_ADDRESS,
    files_in,
    holds_files,
)
from hearthside.ui.models.helper_offer import HelperOffer
from hearthside.ui.models.page import ModelsPage
from hearthside.ui.shell.drop_zone import DropZone
from hearthside.ui.shell.navigation import ChatNavigator
from hearthside.ui.sidebar.panel import Sidebar

if TYPE_CHECKING:
    from hearthside.ui.folders.page import FoldersPage
    from hearthside.ui.load_test.page import LoadTestPage

# The narrowest window that still shows the sidebar, by whether a document is open.
_ROOM_FOR_SIDEBAR = {True: 1500, False: 1000}
# This fits a screen of 1280 by 720 at 200% scaling.
_SMALLEST = QSize(640, 340)
# The rest of a small screen is for the title bar and the frame, which Qt does not count.
_FIRST_SIZE, _FIRST_SHARE = QSize(1280, 800), 0.9

_log = logging.getLogger(__name__)


class MainWindow(QMainWindow):
    """Holds the sidebar and the pages, and takes shortcuts and dropped files for them all."""

    def __init__(self, application: Application, bridge: Bridge) -> None:
        settings = application.settings
        theme.apply_theme(settings.theme)
        super().__init__()
        self.application = application
        self.bridge = bridge
        application.announcements.subscribe(bridge.listener(self._on_announcement))
        self._painted = False
        self._may_close = False
        self._is_saving_to_close = False
        self._sidebar_auto_hidden = False
        self._is_narrow = False
        self.setWindowTitle("Hearthside")
        self.setWindowIcon(theme.icon("hearthside", size=64))
        self.setMinimumSize(_SMALLEST)
        if not self.restoreGeometry(QByteArray.fromBase64(settings.geometry.encode())):
            self.resize((self.screen().availableSize() * _FIRST_SHARE).boundedTo(_FIRST_SIZE))

        self.sidebar = Sidebar(
            application.chats,
            application.remembered,
            bridge,
            policy_locks.on_chats(application.policy),
        )
        self.chat = ChatPage(application, bridge, theme.reading_font(settings.zoom))
        self.library = ModelsPage(application, bridge)
        self._helper_offer = HelperOffer(
            application,
            self.library.helpers,
            self.chat.notices,
            partial(self._show_section, self.library.helpers),
        )
        # Built when first needed, so that it does not slow the window's start.
        self.load_test: LoadTestPage | None = None
        self.folders: FoldersPage | None = None
        self._folder_news = FoldersChanged(NO_JOB, (), "")
        self.navigator = ChatNavigator(application, bridge, self.sidebar, self.chat)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.chat)
        self._pages.addWidget(self.library)
        self.setCentralWidget(frame("", row(self.sidebar, self._pages, spacing=0)))
        self.drop_zone = DropZone(self)
        self.setAcceptDrops(True)
        self._connect(bridge)
        self._add_shortcuts()

        self.navigator.start()
        if self.chat.model.model:
            self.chat.composer.setFocus()
        else:
            # With no model and no chats, the only thing to do is get a model: show only that.
            self.sidebar.hide()
            bridge.when_done(application.chats.listing(), self._show_sidebar_for)
            self.show_library()
        if recovery := application.recovery:
            (self.chat if self.chat.model.model else self.library).notices.alert("store", recovery)

    def show_chat(self) -> None:
        if self._pages.currentWidget() is not self.chat:
            self._pages.setCurrentWidget(self.chat)
            self._show_sidebar_if_it_fits()
            self.chat.composer.setFocus()

    def come_forward(self, files: Sequence[Path]) -> None:
        """Raises the window for a launch, and opens any files that it named in a new chat."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        if files:
            self.new_chat()
            self.take_files(list(map(InputFile.from_path, files)))

    def new_chat(self, private: bool = False) -> None:
        self.navigator.new(private)
        self.chat.attachments.clear_failures()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return move_focus(self, forwards)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_sidebar()

    def show_library(self) -> None:
        self.library.present(self.chat.model.model)
        self._pages.setCurrentWidget(self.library)

    def show_load_test(self) -> None:
        if self.load_test is None:
            from hearthside.ui.load_test.page import LoadTestPage

            self.load_test = LoadTestPage(self.application, self.bridge, self.chat.model)
            self.load_test.closed.connect(self.show_library)
            self._pages.addWidget(self.load_test)
        self._pages.setCurrentWidget(self.load_test)

    def show_folders(self) -> None:
        if self.folders is None:
            from hearthside.ui.folders.page import FoldersPage

            self.folders = FoldersPage(self.application, self.bridge)
            self.folders.closed.connect(self.show_chat)
            self.folders.forgotten.connect(self.chat.side.close_document)
            self.folders.forgotten.connect(self.chat.show_folders)
            self.folders.forgotten.connect(self.navigator.catch_up)
            self._pages.addWidget(self.folders)
        self.folders.present(self._folder_news)
        self._pages.setCurrentWidget(self.folders)

    def open_settings(self, advanced: bool = False) -> None:
        from hearthside.ui.settings.dialog import SettingsDialog

        dialog = SettingsDialog(self, self.application, self.bridge, self.change_settings, advanced)
        dialog.archive.restored.connect(self.navigator.catch_up)
        dialog.archive.restored.connect(self.chat.offer_text_jobs)
        dialog.open()

    def change_settings(self, changes: dict[str, object]) -> None:
        if "instructions" in changes:
            self.application.sessions.follow_usual_instructions(str(changes["instructions"]))
        saved = self.application.change_settings(**changes)
        self.bridge.when_done(saved)
        if changes.keys() & {"theme", "zoom"}:
            self._restyle()
        if changes.keys() - {"theme", "zoom"}:
            self.chat.model.refresh()

    def report(self, error: BaseException) -> None:
        """Shows an error that no part of the window was waiting for. A bug is also logged."""
        if not isinstance(error, UserError):
            _log.error("Unexpected error", exc_info=error)
        self._notices_on_show().alert("fault", error)

    def _notices_on_show(self) -> Notices:
        shown = (
            page
            for page in (self.library, self.load_test, self.folders)
            if page and page.isVisible()
        )
        return next(shown, self.chat).notices

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Sends typing that no other widget took to the message box."""
        box = self.chat.composer.box
        if event.text() and event.text().isprintable() and box.isVisible() and not box.hasFocus():
            box.setFocus()
            box.keyPressEvent(event)

    def take_files(self, files: Sequence[InputFile]) -> None:
        if self.load_test and self.load_test.isVisible():
            self.load_test.take(files)
        elif self.folders and self.folders.isVisible():
            self.folders.take(files)
        else:
            self.show_chat()
            self.chat.attachments.take(files)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Accepts any drag from another program, so that a useless one can be explained."""
        if event.source() is not None:
            return
        if holds_files(event.mimeData()) and not (self.folders and self.folders.isVisible()):
            self.drop_zone.cover(
                self.chat.attachments.will_summarize
                and not (self.load_test and self.load_test.isVisible()),
                stays_here=not self.chat.sends_away,
            )
        self.dragMoveEvent(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        # Always copy: after a move, a mail program would delete the attachment.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self.drop_zone.hide()

    def dropEvent(self, event: QDropEvent) -> None:
        self.drop_zone.hide()
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        data = event.mimeData()
        is_files = holds_files(data)
        if is_files and (files := files_in(data)):
            self.take_files(files)
        elif is_files or not data.text():
            self._notices_on_show().alert("draft", NOTHING_HANDED_OVER)
        elif data.urls():
            self._notices_on_show().alert("draft", WEB_ADDRESS)
        else:
            self.show_chat()
            self.chat.composer.box.insertFromMimeData(data)
            self.chat.composer.setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        # Slow work waits for the first paint, so that it cannot delay the window.
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self._after_first_paint)

    def _after_first_paint(self) -> None:
        had_none = self.chat.model.model is None
        self.chat.model.refresh()
        if had_none and self.chat.model.model:
            self.show_chat()  # A shared folder has answered, and its announcement is still to come.
        self.application.folder_watcher.look_again()
        self.bridge.in_background(
            markdown.load_parser, lambda _: self.chat.transcript.prebuild_views()
        )

    def changeEvent(self, event: QEvent) -> None:
        if (
            event.type() == QEvent.Type.ActivationChange
            and self.isActiveWindow()
            and self.isVisible()
        ):
            self.navigator.catch_up()
            self.application.models.inventory.look_again()
            if self._painted:
                self.application.folder_watcher.look_again(only_if_due=True)
                self.chat.check_cited_files()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.chat.session.draft.save()
        if self._may_close or self.application.is_saved:
            event.accept()
            return
        event.ignore()
        if self._is_saving_to_close:
            return
        self._is_saving_to_close = True
        self.application.save_now().add_done_callback(
            lambda saving: self.bridge.post(lambda: self._close_after_saving(saving.exception()))
        )

    def shut_down(self) -> None:
        """Saves the draft and the window's geometry, and stops work. The services close next."""
        self.hide()
        self.chat.session.draft.save()
        self.navigator.finish_deleting()
        self.library.transfers.pause()
        self.library.helpers.transfers.pause()
        self.library.speech.transfers.pause()
        self.chat.dictation.cancel()
        self.chat.side.close_document()
        self.application.change_settings(
            geometry=bytes(self.saveGeometry().toBase64().data()).decode()
        )
        self.bridge.close()
        for timer in self.findChildren(QTimer):
            timer.stop()

    def _close_after_saving(self, error: BaseException | None) -> None:
        self._is_saving_to_close = False
        if error is None:
            self._close_now()
            return
        confirm(
            self,
            tr("Your latest changes are not saved"),
            tr("Free some disk space first, or copy the text that you want to keep."),
            tr("Close anyway"),
            self._close_now,
        )

    def _close_now(self) -> None:
        self._may_close = True
        self.close()

    def _show_sidebar_for(self, chats: Sequence[ChatListing]) -> None:
        if chats:
            self._show_sidebar_if_it_fits()

    def _show_sidebar_if_it_fits(self) -> None:
        self.sidebar.setVisible(not self._is_narrow)
        self._sidebar_auto_hidden = self._is_narrow

    def _connect(self, bridge: Bridge) -> None:
        bridge.failed.connect(self.report)
        self.navigator.opened.connect(self.show_chat)
        self.sidebar.new_requested.connect(self.chat.attachments.clear_failures)
        self.sidebar.models_requested.connect(self.show_library)
        self.sidebar.folders_requested.connect(self.show_folders)
        self.chat.header.folders.page_requested.connect(self.show_folders)
        self.sidebar.settings_requested.connect(self.open_settings)
        self.chat.settings_requested.connect(lambda: self.open_settings(advanced=True))
        self.chat.header.sidebar_toggled.connect(self._toggle_sidebar)
        self.chat.side.toggled.connect(self._fit_sidebar)
        self.chat.model.listed.connect(self._consider_helpers)
        self.chat.dictation.model_wanted.connect(self._get_speech_model)
        self.chat.model.library_requested.connect(self.show_library)
        self.chat.model.repair_requested.connect(self._repair_model)
        self.library.settings_requested.connect(self.open_settings)
        self.library.closed.connect(self.show_chat)
        self.library.list.chosen.connect(self._use_model)
        self.library.installed.connect(self._use_model)
        self.library.list.removal_confirmed.connect(self._remove_model)
        self.library.load_test_requested.connect(self.show_load_test)
        self.library.moving.connect(self.chat.model.unload)
        self.library.moved.connect(self._refresh_models)
        self.chat.model.server_requested.connect(self.library.edit_server)
        self.chat.server_changed.connect(self._update_title)
        QApplication.styleHints().colorSchemeChanged.connect(self._restyle)

    def _add_shortcuts(self) -> None:
        shortcuts: dict[str, Callable[[], object]] = {
            "Ctrl+N": self.new_chat,
            "Ctrl+Shift+N": lambda: self.new_chat(private=True),
            "Ctrl+M": self.show_library,
            "Ctrl+Shift+O": self.show_folders,
            "Ctrl+F; Ctrl+K": self._focus_search,
            "Ctrl+L": self.chat.composer.setFocus,
            "Ctrl+R": self.chat.message_actions.try_last_again,
            "Ctrl+P": self.chat.message_actions.print_last_reply,
            "Ctrl+O": lambda: self.chat.attachments.choose(),
            "Ctrl+D": self.chat.dictation.toggle,
            "Ctrl+I": self.chat.header.edit_instructions,
            "Ctrl+Shift+C": self.chat.transcript.copy_last_reply,
            "Ctrl+Tab; Ctrl+PgDown": lambda: self.sidebar.step(1),
            "Ctrl+Shift+Tab; Ctrl+PgUp": lambda: self.sidebar.step(-1),
            "F2": self.sidebar.rename_current,
            "Ctrl+B": self._toggle_sidebar,
            "Ctrl++; Ctrl+=": lambda: self._zoom(1),
            "Ctrl+-": lambda: self._zoom(-1),
            "Ctrl+0": lambda: self.change_settings({"zoom": 100}),
            "Ctrl+,": self.open_settings,
            "Ctrl+Q; Ctrl+W": self.close,
        }
        for keys, action in shortcuts.items():
            # A shortcut that acts on the chat works only while the chat is on show.
            is_for_the_chat = keys in ("Ctrl+R", "Ctrl+P", "Ctrl+O", "Ctrl+D", "Ctrl+I")
            shortcut = QShortcut(self.chat if is_for_the_chat else self)
            shortcut.setKeys([QKeySequence(each) for each in keys.split("; ")])
            shortcut.activated.connect(action)
        QShortcut(QKeySequence("Esc"), self).activated.connect(self._escape)

    def _on_announcement(self, event: Event) -> None:
        if isinstance(event, SavingChanged):
            self.chat.notices.dismiss("saving")
            if event.error:
                self.chat.notices.alert(
                    "saving", event.error, [(tr("Save now"), self.application.save_now)]
                )
        elif isinstance(event, ModelsChanged):
            self._refresh_models()
        elif isinstance(event, FoldersChanged):
            self._folder_news = event
            self.sidebar.show_folders(event)
            self.chat.show_folders()
            if self.folders:
                self.folders.present(event)

    def _refresh_models(self) -> None:
        had_none = self.chat.model.model is None
        if self._painted:
            self.chat.model.refresh()
        self.library.refresh(self.chat.model.model)
        if had_none and self.application.models.default(self.application.settings.model):
            self.show_chat()

    def _consider_helpers(self) -> None:
        if self.chat.model.model and not self.library.brings_helpers:
            self._helper_offer.consider()

    def _get_speech_model(self, model: CatalogModel) -> None:
        speech = self.library.speech
        show = (tr("See progress"), partial(self._show_section, speech))
        speech.get_for_dictation(self.chat.notices, model, show)

    def _show_section(self, section: QWidget) -> None:
        self.show_library()
        self.library.reveal(section)

    def _update_title(self, server_host: str) -> None:
        self.setWindowTitle(
            tr("Hearthside (sending to {server_host})", server_host=server_host)
            if server_host
            else "Hearthside"
        )

    def _use_model(self, model_id: str) -> None:
        if model_id == SERVER_ID and self.chat.model.model and self.chat.model.model.server:
            self.chat.model.unload()  # Its key may have changed.
        self.chat.model.choose(model_id)
        self.show_chat()

    def _repair_model(self, model_id: str) -> None:
        self.chat.model.unload()
        self.show_library()
        self.library.transfers.get(self.application.models.from_catalog(model_id))

    def _remove_model(self, model_id: str) -> None:
        self.chat.model.remove(model_id, self._on_removed)
        self.show_library()

    def _on_removed(self, error: UserError | None) -> None:
        if error:
            self.report(error)
        self.library.present(self.chat.model.model)

    def _restyle(self) -> None:
        theme.apply_theme(self.application.settings.theme)
        font = theme.reading_font(self.application.settings.zoom)
        self.chat.transcript.restyle(font)
        self.chat.composer.set_font(font)

    def _zoom(self, direction: int) -> None:
        zoom = self.application.settings.zoom
        steps = [step for step in theme.ZOOM_STEPS if (step - zoom) * direction > 0]
        if steps:
            self.change_settings({"zoom": steps[0 if direction > 0 else -1]})

    def _escape(self) -> None:
        if self.sidebar.search.hasFocus():
            self.sidebar.search.clear()
            self.chat.composer.setFocus()
        elif self._pages.currentWidget() is self.chat:
            self.chat.escape()
        elif self.chat.model.model:
            self.show_chat()

    def _focus_search(self) -> None:
        self.sidebar.show()
        self.sidebar.search.setFocus()
        self.sidebar.search.selectAll()

    def _fit_sidebar(self) -> None:
        """Hides the sidebar when the window becomes too narrow, and shows it when it widens.

        It acts only when the width crosses the limit, so the user can still open the sidebar.
        """
        is_narrow = self.width() < _ROOM_FOR_SIDEBAR[self.chat.side.shows_document]
        if is_narrow and not self._is_narrow and not self.sidebar.isHidden():
            self._sidebar_auto_hidden = True
            self.sidebar.hide()
        elif not is_narrow and self._sidebar_auto_hidden:
            self._sidebar_auto_hidden = False
            self.sidebar.show()
        self._is_narrow = is_narrow

    def _toggle_sidebar(self) -> None:
        self.sidebar.setVisible(self.sidebar.isHidden())
