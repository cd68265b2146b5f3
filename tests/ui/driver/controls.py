"""Finding a control as a screen reader does, and working it as a hand does."""

import time
import warnings

from PySide6.QtCore import QEventLoop, QMimeData, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from hearthside.common.i18n import tr

_PATIENCE_S = 60


def pause(milliseconds):
    """Lets the window run for that long."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop, loop.quit)
    loop.exec()


def wait(condition):
    """Lets the window run until the condition gives something true, and returns that."""
    deadline = time.monotonic() + _PATIENCE_S
    while not (result := condition()):
        assert time.monotonic() < deadline, "what the test waited for did not happen"
        pause(10)
    return result


def shown(within, kind):
    """The visible widgets of that kind, from the top."""
    found = [each for each in within.findChildren(kind) if each.isVisible()]
    return sorted(found, key=lambda each: each.mapToGlobal(each.rect().center()).y())


def is_named(widget, name):
    """Whether a screen reader calls it that. The name is given in English."""
    return widget.accessibleName() == tr(name)


def named(within, kind, name):
    """The one widget of that kind and name, whether or not it is visible."""
    (found,) = [each for each in within.findChildren(kind) if is_named(each, name)]
    return found


def click(widget, spot=None):
    spot = widget.rect().center() if spot is None else spot
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=spot)


def activate(window):
    window.activateWindow()
    wait(window.isActiveWindow)


def pick(box, text):
    """Opens a drop-down list, and chooses the first entry that holds the text."""
    row = box.findText(text, Qt.MatchFlag.MatchContains | Qt.MatchFlag.MatchCaseSensitive)
    assert row >= 0, f"{text} is not on the list"
    box.showPopup()
    box.view().setCurrentIndex(box.model().index(row, 0))
    QTest.keyClick(box.view(), Qt.Key.Key_Return)


def as_mime_data(paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    return data


def drop(data, target):
    """Drops through the window system's own path, so that the widget under the pointer gets it."""
    window = target.window()
    spot = target.mapTo(window, target.rect().center())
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
        QApplication.sendEvent(window.windowHandle(), event)
