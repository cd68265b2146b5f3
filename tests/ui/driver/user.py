"""Starting the window, and what a user does on any of its screens."""

from contextlib import ExitStack

from PySide6.QtCore import QEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QDoubleSpinBox,
    QLabel,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QWidget,
)

from hearthside.common.i18n import tr
from hearthside.documents.analysis.full_text import whole_text
from hearthside.ui.common.notices import NoticeCard
from hearthside.ui.shell.launch import open_window
from hearthside.ui.tasks.bar_chart import BarChart
from ui.driver import controls
from ui.driver.chat import Chat
from ui.driver.document import Document
from ui.driver.grid import Grid
from ui.driver.internals import Internals, task_of
from ui.driver.message_box import MessageBox
from ui.driver.meters import Meters
from ui.driver.models import Models
from ui.driver.recording import Recording
from ui.driver.saved import Settings, Store
from ui.driver.sidebar import Sidebar
from ui.driver.tokens import Tokens


class User:
    """Works the real window with the mouse and the keyboard, and reads what is on it.

    `window` and `internals` are for the driver's own parts, and not for tests.
    """

    wait, pause = staticmethod(controls.wait), staticmethod(controls.pause)

    def __init__(self, folders, script):
        self._folders, self._script = folders, script
        self._open = ExitStack()
        self.window = self.internals = None
        self.box, self.chat, self.sidebar = MessageBox(self), Chat(self), Sidebar(self)
        self.meters, self.document, self.tokens = Meters(self), Document(self), Tokens(self)
        self.models, self.settings, self.store = Models(self), Settings(self), Store(self)
        self.grid, self.recording = Grid(self), Recording(self)

    # The window

    def start(self, loader=None, ready=True):
        """Starts Hearthside, or starts it again. With `ready`, waits for the model too."""
        self.quit()
        self.window = self._open.enter_context(
            open_window(self._folders, loader or self._script.load)
        )
        self.internals = Internals(self.window)
        self.resize(1200, 760)
        controls.activate(self.window)
        self.wait_until_chat_is_open()
        if ready:
            self.wait(lambda: self.meters.usage is not None)
        return self

    def quit(self):
        if self.window:
            self._open.close()
            self.window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            self.window = self.internals = None

    def close_window(self):
        """Asks the window to close, as its title bar does. Wait for the result."""
        self.window.close()

    @property
    def has_window_open(self):
        return self.window.isVisible()

    @property
    def window_title(self):
        return self.window.windowTitle()

    @property
    def window_size(self):
        return self.window.size().toTuple()

    def resize(self, width, height):
        self.window.resize(width, height)

    def colour_at(self, x, y):
        return self.window.grab().toImage().pixelColor(x, y).name()

    def leave_and_come_back(self):
        """Goes to another program's window, and returns."""
        other = QWidget()
        other.show()
        controls.activate(other)
        other.close()
        controls.activate(self.window)

    def open_and_close_a_second_window(self):
        with open_window(self._folders, self._script.load):
            pass

    def listen_for_launches(self, instance):
        self.internals.listen_for_launches(instance)
        instance.listen()

    # Looking

    def sees(self, words):
        labels = self.window.findChildren(QLabel)
        return any(words in label.text() and label.isVisible() for label in labels)

    def notice(self, words):
        """Waits for the notice that holds the words, to click a button within it."""
        return self.wait(
            lambda: [
                card
                for card in controls.shown(self.window, NoticeCard)
                if words in card.accessibleName()
            ]
        )[-1]

    @property
    def sees_chart(self):
        return bool(controls.shown(self.window, BarChart))

    @property
    def sees_a_fault(self):
        return self.internals.shows_a_fault

    def buttons(self, name, within=None):
        """The visible buttons with those words or that name, from the top."""
        return [
            button
            for button in controls.shown(within or self.window, QAbstractButton)
            if button.text().strip() == tr(name) or controls.is_named(button, name)
        ]

    def button_starting(self, words):
        """Waits for a button whose caption begins so, and returns the whole caption."""

        def find():
            captions = (
                each.text().strip() for each in controls.shown(self.window, QAbstractButton)
            )
            return [each for each in captions if each.startswith(words)]

        return self.wait(find)[-1]

    def screen(self):
        """The dialog on top, or else the window."""
        return [self.window, *self._dialogs()][-1]

    def dialog(self):
        """Waits for a dialog, and returns the one on top."""
        return self.wait(self._dialogs)[-1]

    def read_document(self, attachment):
        """The whole text that the chat keeps of a file."""
        return whole_text(self.window.application.documents.document(attachment.id))

    def read_field(self, name):
        """The text in a box of several lines, and whether it is locked."""
        box = self._field(name, QPlainTextEdit)
        return box.toPlainText(), box.isReadOnly()

    # The mouse and the keyboard

    def click(self, name, within=None):
        """Waits for a button of that name, and clicks the lowest."""
        controls.click(self.wait(lambda: self.buttons(name, within))[-1])

    def click_any(self, names, choose):
        """Clicks the usable button that `choose` picks from a list. Says whether there was one."""
        usable = [each for name in names for each in self.buttons(name) if each.isEnabled()]
        if usable:
            controls.click(choose(usable))
        return bool(usable)

    def click_in_menu(self, name):
        (menu,) = self.wait(lambda: controls.shown(self.window, QMenu))
        (action,) = [action for action in menu.actions() if action.text() == tr(name)]
        controls.click(menu, menu.actionGeometry(action).center())

    def press(self, keys):
        QTest.keySequence(QApplication.focusWidget() or self.screen(), keys)

    def type(self, text):
        """Types key by key, each going to wherever the focus is by then."""
        for letter in text:
            QTest.keyClicks(QApplication.focusWidget(), letter)

    def fill(self, name, text):
        """Types over what a field holds."""
        field = self._field(name, QLineEdit, QPlainTextEdit, QDoubleSpinBox)
        field.selectAll()
        QTest.keyClicks(field, text)

    def paste_into(self, name, text):
        QApplication.clipboard().setText(text)
        QTest.keySequence(self._field(name, QLineEdit, QPlainTextEdit), "Ctrl+V")

    def choose(self, name, entry):
        controls.pick(self._field(name, QComboBox), entry)

    def drop(self, *paths, data=None, on=None):
        """Drops files on the middle of the window, or of the part that has the name `on`."""
        target = self._field(on, QWidget) if on else self.window
        controls.drop(controls.as_mime_data(paths) if data is None else data, target)

    # Dialogs

    def focus_dialog(self):
        controls.activate(dialog := self.dialog())
        return dialog

    def close_dialog_with(self, name):
        self.click(name, self.dialog())
        controls.activate(self.window)

    def dismiss_dialog(self):
        self.dialog().close()
        controls.activate(self.window)

    def choose_file(self, path):
        (name,) = self.wait(
            lambda: [
                field
                for dialog in self._dialogs()[-1:]
                for field in dialog.findChildren(QLineEdit, "fileNameEdit")
            ]
        )
        name.setText(str(path))
        name.window().accept()

    def save_as(self, path):
        self.choose_file(path)
        self.wait(lambda: self.sees(f"Saved as {path.name}"))

    # Chatting

    def new_chat(self, private=False):
        self.press("Ctrl+Shift+N" if private else "Ctrl+N")
        self.wait(lambda: not (self.internals.is_opening_a_chat or self.messages()))

    def send(self, text):
        self.box.add(text)
        self.box.press("Return")

    def ask(self, text, reply=None):
        if reply is not None:
            self._script.will_say(reply)
        self.send(text)
        self.wait_for_reply()

    def wait_until_ready_to_chat(self):
        self.wait(lambda: self.box.is_shown and self.meters.usage)

    def wait_until_chat_is_open(self):
        self.wait(lambda: not self.internals.is_opening_a_chat)

    def wait_for_reply(self):
        self.wait(lambda: not self.chat.is_busy)

    def wait_for_task(self):
        """Waits until the last reply is a finished summary or text job, and returns that task."""
        self.wait(lambda: self.task and self.reply.finish == "stop")
        return self.task

    def wait_until_idle(self):
        """Waits until the model is loaded, and no chat has anything under way."""
        inside = self.internals

        def is_idle():
            is_working = any(map(inside.has_work_under_way, [self.chat.id, *inside.stored_ids()]))
            return inside.is_model_ready and not (
                is_working or inside.is_opening_a_chat or inside.is_counting
            )

        self.wait(is_idle)

    def messages(self):
        """The texts of the messages in sight."""
        return [message.text for message in self.chat.in_sight()]

    def titles(self):
        return self.sidebar.titles()

    @property
    def last_message(self):
        """The lowest message in sight, as it is shown."""
        return self.chat.in_sight()[-1]

    @property
    def reply(self):
        """The record of the open chat's last message, or None."""
        return next(reversed(self.chat.history()), None)

    @property
    def task(self):
        return self.reply and task_of(self.reply)

    def _dialogs(self):
        return [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]

    def _field(self, name, *kinds):
        def find():
            found = (each for kind in kinds for each in controls.shown(self.screen(), kind))
            return [each for each in found if controls.is_named(each, name)]

        (field,) = self.wait(find)
        return field
