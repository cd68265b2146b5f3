"""Starts and ends the window's process."""

import gc
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtWidgets import QWidget

from hearthside.app.application import Application
from hearthside.common.errors import UserError
from hearthside.common.i18n import current_language, tr
from hearthside.config.folders import Folders
from hearthside.config.installation import Installation
from hearthside.config.policy import Policy
from hearthside.runtime.loader import Loader, load_engine
from hearthside.ui.common import theme
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.common.dialogs import Dialog
from hearthside.ui.common.qt_plugins import locate_plugins
from hearthside.ui.common.translations import translate_qt
from hearthside.ui.common.widgets import column, label
from hearthside.ui.shell.qt_application import QtApplication
from hearthside.ui.shell.single_instance import SingleInstance
from hearthside.ui.shell.window import MainWindow

# The model's thread must win the GIL back after each token; by default it may wait 5 ms for it.
_SWITCH_INTERVAL_S = 0.0005
# The window does not wait for a slow share: its models are added when it answers.
_SHARE_WAIT_S = 0.2


def start_qt() -> QtApplication:
    sys.setswitchinterval(_SWITCH_INTERVAL_S)
    locate_plugins()
    qt = QtApplication()
    translate_qt(qt, current_language().code)
    qt.setApplicationName("Hearthside")
    # This lets a Linux desktop match the window with its menu entry and icon.
    qt.setDesktopFileName("hearthside")
    # Hide Qt's classes from the garbage collector. They are never freed, and scanning them
    # makes each full collection a visible stall.
    gc.freeze()
    gc.enable()
    return qt


@contextmanager
def open_window(
    folders: Folders,
    loader: Loader = load_engine,
    policy: Policy | None = None,
    installation: Installation | None = None,
) -> Iterator[MainWindow]:
    """Starts the application's services and shows the main window, then shuts both down."""
    bridge = Bridge()
    with Application(
        folders,
        bridge.post,
        loader,
        policy=policy,
        installation=installation,
        share_wait_s=_SHARE_WAIT_S,
    ) as application:
        # This is the last time that this thread waits for the store: there is no window yet.
        application.sessions.restore()
        window = MainWindow(application, bridge)
        window.show()
        try:
            yield window
        finally:
            window.shut_down()


def run_window(folders: Folders, single: SingleInstance, files: Sequence[Path]) -> int:
    """Runs the window until it closes, and opens `files` and those of later launches in it."""
    qt = start_qt()
    # Everything is saved as it changes, so Ctrl+C in a terminal may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        with open_window(folders) as window:
            sys.excepthook = lambda kind, error, trace: window.report(error)
            single.launched.connect(qt.open_files)
            qt.files_opened.connect(window.come_forward)
            if files:
                qt.open_files(files)
            single.listen()
            return qt.exec()
    except UserError as error:
        theme.apply_theme("system")
        body = column(label(str(error), wrap=True))
        owner = QWidget()
        Dialog(owner, tr("Hearthside cannot start"), body, tr("Close"), can_cancel=False).exec()
        raise
