import warnings
from contextlib import ExitStack

import pytest
from PySide6.QtCore import QEvent, QMimeData, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLabel, QLineEdit

from hearthside.runtime.loader import load_engine
from hearthside.ui.shell.launch import open_window
from support.driving import install_model


class User:
    """Works the real window with the mouse and the keyboard, and reads what is on it."""

    def __init__(self, qtbot, folders, script):
        self.qtbot, self._folders, self._script = qtbot, folders, script
        self._open = ExitStack()
        self.window = None

    def start(self, loader=None, ready=True):
        self.quit()
        self.window = self._open.enter_context(
            open_window(self._folders, loader or self._script.load)
        )
        self.window.resize(1200, 760)
        self.window.activateWindow()
        self.wait(self.window.isActiveWindow)
        self.page = self.window.chat
        self.box, self.transcript = self.page.composer.box, self.page.transcript
        self.gauge, self.speed = self.page.meters.gauge, self.page.meters.speed
        if ready:
            self.wait(lambda: self.gauge.usage is not None)
        return self

    def quit(self):
        if self.window:
            self._open.close()
            self.window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            self.window = None

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=60_000)

    def send(self, text):
        self.box.insertPlainText(text)
        self.qtbot.keyClick(self.box, Qt.Key.Key_Return)

    def ask(self, text, reply=None):
        if reply is not None:
            self._script.will_say(reply)
        self.send(text)
        self.wait_for_reply()

    def wait_for_reply(self):
        self.wait(lambda: not self.page.is_busy)

    def drop(self, *paths, data=None, on=None):
        """Through the window system's own path, so that the widget under the pointer gets it."""
        if data is None:
            data = QMimeData()
            data.setUrls([QUrl.fromLocalFile(path) for path in paths])
        target = on or self.window
        spot = target.mapTo(self.window, target.rect().center())
        how = (
            Qt.DropAction.CopyAction,
            data,
            Qt.MouseButton.LeftButton,
            Qt.KeyboardModifier.NoModifier,
        )
        with warnings.catch_warnings():
            # The newer constructors, which take a QPointF, are not in PySide6 6.9.
            warnings.simplefilter("ignore", DeprecationWarning)
            events = [kind(spot, *how) for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent)]
        for event in events:
            QApplication.sendEvent(self.window.windowHandle(), event)

    def choose_file(self, path):
        dialog = self.dialog()
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()

    def save_as(self, path):
        self.choose_file(path)
        self.wait(lambda: self.sees(f"Saved as {path.name}"))

    def wait_for_summary(self):
        self.wait(lambda: self.reply and self.reply.summary and self.reply.finish == "stop")
        return self.reply.summary

    @property
    def reply(self):
        return self.page.conversation.get(self.page.conversation.chat.leaf_id)

    def click_words(self, words):
        """Where they last stand in the last message."""
        body = self.transcript.views()[-1].body
        at = body.document().toRawText().replace("\u00a0", " ").rindex(words)
        cursor = body.textCursor()
        cursor.setPosition(at + 2)
        spot = body.cursorRect(cursor).center()
        self.qtbot.mouseClick(body.viewport(), Qt.MouseButton.LeftButton, pos=spot)

    def click_citation(self, words):
        self.click_words(words)
        self.wait(lambda: self.page.side.shows_document and self.page.side.document.title.text())
        return self.page.side.document

    def press(self, keys):
        self.qtbot.keySequence(QApplication.focusWidget() or self.window, keys)

    def buttons(self, name, within=None):
        found = (within or self.window).findChildren(QAbstractButton)
        named = [b for b in found if name in (b.text().strip(), b.accessibleName())]
        shown = [button for button in named if button.isVisible()]
        return sorted(shown, key=lambda button: button.mapToGlobal(button.rect().center()).y())

    def click(self, name, within=None):
        """The lowest button of that name."""
        self.wait(lambda: self.buttons(name, within))
        self.qtbot.mouseClick(self.buttons(name, within)[-1], Qt.MouseButton.LeftButton)

    def sees(self, words):
        labels = self.window.findChildren(QLabel)
        return any(words in label.text() and label.isVisible() for label in labels)

    def dialog(self):
        """The one on top."""
        return [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()][-1]

    def close_dialog_with(self, name):
        self.click(name, self.dialog())
        self.window.activateWindow()
        self.wait(self.window.isActiveWindow)

    def messages(self):
        return [view.body.toPlainText() for view in self.transcript.views()]

    def titles(self):
        return [row.title for row in self.window.sidebar.model.rows if not isinstance(row, str)]


@pytest.fixture
def newcomer(qtbot, folders, script):
    """Has no model, and has not started the window."""
    user = User(qtbot, folders, script)
    yield user
    script.release_everything()
    user.quit()


@pytest.fixture
def user(newcomer, folders, tiny_model):
    install_model(folders, tiny_model, "scripted", "Scripted")
    return newcomer.start()


@pytest.fixture
def real_user(newcomer, folders, smollm2_135m):
    install_model(folders, smollm2_135m.path, "smollm2-135m", "SmolLM2 135M")
    return newcomer.start(load_engine)
