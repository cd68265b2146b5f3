"""Launches the window as its users do, opens files as a system does, and prints the result.

The files' names come on stdin, as JSON: in some locales a command line could not hold them.
"""

import ctypes
import json
import subprocess
import sys
import time

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication, QDoubleSpinBox

from hearthside.__main__ import main
from hearthside.common.i18n import figure
from hearthside.config.folders import Folders
from support.commands import COMMAND

names, as_explorer = json.load(sys.stdin)


def printed_by_c(number):
    text = ctypes.create_string_buffer(16)
    ctypes.CDLL(None).snprintf(text, ctypes.c_size_t(16), b"%.1f", ctypes.c_double(number))
    return text.value.decode()


def launch_once_for_each():
    """Returns once all have left their notes, so that a slow computer cannot part them."""
    launches = [subprocess.Popen([*COMMAND, name]) for name in names]
    while len(list(Folders.locate().home.glob("inbox/*.json"))) < len(launches):
        assert all(each.poll() is None for each in launches)
        time.sleep(0.05)


def use_the_window(qt):
    """Stands in for the event loop."""
    from hearthside.ui.shell.window import MainWindow
    from ui.driver.controls import pause, wait

    (window,) = [each for each in qt.topLevelWidgets() if isinstance(each, MainWindow)]
    if as_explorer:
        launch_once_for_each()
    else:
        # A launch by Open With has its events waiting when the loop begins.
        for name in names:
            QCoreApplication.postEvent(qt, QFileOpenEvent(name))
    wait(window.windowHandle().isExposed)
    if names:
        wait(lambda: window.chat.session.draft.attachments or window.chat.transcript.states)
        wait(lambda: not window.chat.session.imports.is_active)
    pause(0)
    session = window.chat.session
    groups = [each.attachments for each in (*session.conversation.path(), session.draft)]
    seen = {
        "files": [{file.name: file.words for file in group} for group in groups if group],
        "figure": figure(1234.5),
        "figure_in_a_field": QDoubleSpinBox(window).textFromValue(7.5),
        "figure_in_c": sys.platform == "linux" and printed_by_c(0.5),
        "month": time.strftime("%B", time.gmtime(0)),
    }
    print(json.dumps(seen))
    return 0


QApplication.exec = use_the_window
sys.exit(main())
