"""Tests an installation as a user would, in the real window with a temporary home folder."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import QBuffer, QEventLoop, Qt, QTimer
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from hearthside.attachments.input_files import InputFile
from hearthside.chat.events import DecodeProgress
from hearthside.chat.export.spreadsheet import as_xlsx
from hearthside.chat.session.events import ImportFailed, SessionEvent
from hearthside.common.clock import Deadline, awake_time
from hearthside.common.errors import UserError
from hearthside.common.i18n import ENGLISH
from hearthside.config.folders import Folders
from hearthside.config.installation import Installation
from hearthside.config.policy import Policy
from hearthside.domain.grids import Cell, Grid
from hearthside.model_library.catalog import load_catalog
from hearthside.model_library.model_store import InstalledModel, ModelStore
from hearthside.runtime.events import Failed
from hearthside.runtime.options import RunOptions
from hearthside.ui.common.printing import print_pdf
from hearthside.ui.shell.language import follow_the_locale
from hearthside.ui.shell.launch import open_window, start_qt
from hearthside.ui.shell.window import MainWindow

_QUESTION = "In two sentences, what is an invoice?"
_MOST_TOKENS = 80
_PDF_LINE = "The lease ends on 31 March 2031"
_SCAN_LINE = "Invoice 4821 is due in thirty days"
_SPOKEN_LINE = "book the garden room"
_HANDBOOK = (
    "The printer on the second floor takes only recycled paper.",
    "Employees are entitled to twenty-five days of annual leave.",
    "Visitors must sign in at reception and wear a badge.",
)
_IN_OTHER_WORDS = "How much holiday do staff get?"
_EXPENSES = Grid(
    ("Item", "Amount"),
    tuple(
        (Cell(item), Cell(amount, amount))
        for item, amount in (("Taxi", "120"), ("Stamps", "35"), ("Hotel", "412"))
    ),
)
_SUM_QUESTION, _SUM = "What is the total amount in Expenses.xlsx?", "567"
_SILENCE_S = 300
_POLL_MS = 20
_PAINTING_S = 0.4


def self_test(
    options: RunOptions, helpers: Sequence[InstalledModel], screenshot: Path | None
) -> Iterator[tuple[str, str]]:
    """Runs each check in turn, and yields its name and what it found.

    It runs with an empty policy, because the real one was applied when the model was chosen.
    """
    if QApplication.instance() is None:
        # A command's report is in English, and it quotes the window.
        follow_the_locale(code=ENGLISH)
        start_qt()
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
        open_window(
            _home_with(helpers, Path(home)),
            policy=Policy(),
            installation=Installation(options.model.path),
        ) as window,
    ):
        checks = _Checks(window)
        yield "window", checks.show(options)
        yield "model", checks.load()
        yield "reply", checks.chat()
        yield "pdf", checks.read("Lease.pdf", print_pdf("Lease", _PDF_LINE), _PDF_LINE)
        yield "scan", checks.read("Invoice.png", _scan(window), _SCAN_LINE)
        roles = {each.role for each in helpers}
        if "meaning" in roles:
            yield "meaning", checks.find_by_meaning()
        if "speech" in roles:
            sound = files("hearthside.assets").joinpath("self-test.ogg").read_bytes()
            yield "speech", checks.read("Voicemail.ogg", sound, _SPOKEN_LINE)
        yield "sheet", checks.compute()
        if screenshot:
            checks.save_screenshot(screenshot)


def _home_with(helpers: Sequence[InstalledModel], home: Path) -> Folders:
    folders = Folders(home)
    folders.create()
    models = ModelStore(folders.models, load_catalog())
    for each in helpers:
        models.refer_to(each.id, each.name, each.path, each.bytes, each.sha256, each.origin)
    return folders


class _Checks:
    """The self-test's steps. Each one drives the window, and raises if it fails."""

    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self._page = window.chat
        self._last_event_at = awake_time()
        self._error: BaseException | None = None
        self._was_streamed = False
        window.application.announcements.subscribe(window.bridge.listener(self._on_event))
        window.application.sessions.subscribe(lambda _, event: self._on_event(event))
        self._page.model.failed.connect(self._on_error)

    def show(self, options: RunOptions) -> str:
        model = options.model
        self._window.application.change_settings(
            helpers_offered=True,
            device=model.device,
            context=model.context,
            oversized_model=str(model.path) if model.ignore_memory else None,
            max_tokens=min(options.max_tokens, _MOST_TOKENS),
            temperature=options.temperature or 0.0,
        )
        self._wait("opening the window", self._window.windowHandle().isExposed)
        return f"on {QApplication.platformName()}"

    def load(self) -> str:
        active = self._page.model
        active.refresh()
        if active.model is None:
            raise _failure("the model's file is missing")
        self._wait("loading the model", lambda: active.is_ready)
        return f"{active.model.name}. {self._page.meters.device.text()}"

    def chat(self) -> str:
        self._page.composer.box.set_text(_QUESTION)
        self._page.draft.send()
        self._wait("writing a reply", lambda: not self._page.session.is_busy)
        views = self._page.transcript.views()
        shown = views[-1].body.toPlainText().strip() if len(views) == 2 else ""
        if not (shown and self._was_streamed):
            raise _failure("no reply was streamed into the window")
        return shown

    def read(self, name: str, data: bytes, line: str) -> str:
        self._window.take_files([InputFile(name, data)])
        self._wait(f"reading {name}", lambda: not self._page.session.imports.is_active)
        card = self._page.session.draft.attachments[-1]
        if not card.has_text:
            raise _failure(f"{name} could not be read ({card.unread[0].reason.rstrip('.')})")
        text = " ".join(
            part.text for part in self._window.application.documents.document(card.id).parts
        )
        if line.replace(" ", "") not in "".join(text.split()):
            raise _failure(f"“{line}” in {name} was read as “{text}”")
        return line

    def find_by_meaning(self) -> str:
        application, draft = self._window.application, self._page.session.draft
        self.read("Handbook.txt", "\n\n".join(_HANDBOOK).encode(), _HANDBOOK[0])
        documents = application.documents.open(draft.attachments[-1:])
        application.indexer.build(documents, lambda: False)
        best = application.indexer.finder(documents).find(_IN_OTHER_WORDS)[:1]
        found = [documents[0].text.wording(each.passage) for each in best if each.similarity]
        if not (found and _HANDBOOK[1] in found[0]):
            raise _failure("a passage was not found by its meaning")
        return _HANDBOOK[1]

    def compute(self) -> str:
        self.read("Expenses.xlsx", as_xlsx([_EXPENSES]), "Stamps")
        self._page.composer.box.set_text(_SUM_QUESTION)
        self._page.draft.send()
        self._wait("computing", lambda: not self._page.session.is_busy)
        if _SUM not in (answer := self._page.session.conversation.path()[-1].text):
            raise _failure(f"a sheet's total of {_SUM} was given as “{answer}”")
        return _SUM

    def save_screenshot(self, file: Path) -> None:
        painting = Deadline(_PAINTING_S)
        self._wait("painting", lambda: painting.has_passed)
        if not self._window.grab().save(str(file)):
            raise UserError(f"Could not save {file}.", "Name a .png file in a folder that exists.")

    def _on_event(self, event: SessionEvent) -> None:
        self._last_event_at = awake_time()
        self._was_streamed |= isinstance(event, DecodeProgress)
        if isinstance(event, Failed | ImportFailed):
            self._on_error(event.error)

    def _on_error(self, error: Exception) -> None:
        self._error = error

    def _wait(self, doing: str, is_done: Callable[[], object]) -> None:
        loop = QEventLoop()
        while not (self._error or is_done()):
            if awake_time() - self._last_event_at > _SILENCE_S:
                raise _failure(f"{doing} made no progress for five minutes")
            QTimer.singleShot(_POLL_MS, loop.quit)
            loop.exec()
        if self._error:
            raise self._error


def _scan(window: MainWindow) -> bytes:
    """Draws a PNG that stands in for a scanned page."""
    page = QImage(1200, 400, QImage.Format.Format_RGB32)
    font = window.font()
    file = QBuffer()
    page.fill(Qt.GlobalColor.white)
    font.setPixelSize(48)
    with QPainter(page) as painter:
        painter.setFont(font)
        painter.drawText(page.rect(), Qt.AlignmentFlag.AlignCenter, _SCAN_LINE)
    page.save(file, "PNG")  # type: ignore[call-overload]
    return bytes(file.data().data())


def _failure(what: str) -> UserError:
    return UserError(
        f"The self-test failed: {what}.",
        "Install Hearthside again. If it still fails, send this report to whoever supports it.",
    )
