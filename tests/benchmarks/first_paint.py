"""Starts the program as a user does, and reports its first paint and the model's loading."""

import gc
import json
import sys
import time

gc.disable()  # As the entry point does before these same imports.

from PySide6.QtCore import QTimer  # noqa: E402

from benchmarks.stalls import longest_stall  # noqa: E402
from hearthside.__main__ import main  # noqa: E402
from hearthside.ui.shell.window import MainWindow  # noqa: E402

report, stalls = {}, []
watch = longest_stall(stalls)


def on_paint(window, event):
    if not report:
        report["loaded_first"] = window.chat.model.is_ready
        # The rest of the window is painted, and sent to the screen, before the next event.
        QTimer.singleShot(0, lambda: on_screen(window))
    paint(window, event)


def on_screen(window):
    report["on_screen"] = time.time()
    watch.__enter__()
    timer = QTimer(window, interval=10)
    timer.timeout.connect(lambda: window.chat.meters.gauge.usage and finish(window, timer))
    timer.start()


def finish(window, timer):
    timer.stop()
    watch.__exit__(None, None, None)
    print(json.dumps({**report, "ready": time.time(), "stall": stalls[0]}))
    window.close()


paint, MainWindow.paintEvent = MainWindow.paintEvent, on_paint
sys.exit(main())
