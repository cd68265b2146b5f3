"""Saves a chat or a reply to a file, or prints a reply."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget
from shiboken6 import isValid

from hearthside.attachments.document_cache import DocumentCache
from hearthside.chat.export.files import KINDS, export_chat, export_reply, kinds_for, suggested_name
from hearthside.chat.export.text import reply_as_text
from hearthside.chat.tasks.task import task_of
from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.domain.conversation import Conversation
from hearthside.domain.messages import Message
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.common.notices import Notices
from hearthside.ui.common.printing import print_pages, print_pdf

_FILTERS = {
    ".xlsx": tr("Excel workbook (*.xlsx)"),
    ".csv": tr("CSV (*.csv)"),
    ".docx": tr("Word document (*.docx)"),
    ".pptx": tr("PowerPoint presentation (*.pptx)"),
    ".pdf": tr("PDF (*.pdf)"),
    ".md": tr("Markdown (*.md)"),
    ".txt": tr("Plain text (*.txt)"),
    ".srt": tr("Subtitles (*.srt)"),
    ".vtt": tr("Subtitles for the web (*.vtt)"),
    ".html": tr("Web page (*.html)"),
    ".json": tr("JSON (*.json)"),
    ".zip": tr("Hearthside chats (*.zip)"),
}

# Writes a file, on a background thread.
Writer = Callable[[Path], object]
# Passes on a chat as it is now, or None if it is gone.
ChatFinder = Callable[[Callable[[Conversation | None], object]], object]


class Exporter(QObject):
    """Asks where to save something, writes it in the background, and says how that went."""

    def __init__(self, parent: QWidget, bridge: Bridge, notices: Notices) -> None:
        super().__init__(parent)
        self._parent = parent
        self._bridge = bridge
        self._notices = notices

    def offer_chat(self, conversation: Conversation, find: ChatFinder) -> None:
        """Saves a chat as it is once a name has been chosen: it may go on behind the dialog."""

        def writer(current: Conversation) -> Writer:
            # Export a copy, since another thread writes the file.
            frozen = Conversation(current.chat, current.path())
            return lambda to: export_chat(frozen, to, print_pdf)

        self._ask(
            conversation.chat.title,
            (*KINDS, ".json"),
            lambda save: find(lambda found: save(writer(found) if found else _refuse_missing)),
        )

    def offer_reply(
        self,
        reply: Message,
        chat_title: str,
        find: ChatFinder,
        documents: DocumentCache,
        is_tracked: bool,
    ) -> None:
        """Saves a reply as it is once a name has been chosen."""
        reply_id = reply.id

        def writer(found: Conversation | None) -> Writer:
            if not (found and (current := found.get(reply_id))):
                return _refuse_missing
            task = task_of(current)
            title = task.export_title(found.chat.title) if task else found.chat.title
            return lambda to: export_reply(title, current, to, print_pdf, documents, is_tracked)

        task = task_of(reply)
        name = task.export_file_name(task.export_title(chat_title)) if task else chat_title
        self._ask(name, kinds_for(reply), lambda save: find(lambda found: save(writer(found))))

    def print_reply(self, reply: Message, chat_title: str) -> None:
        """Opens the system's Print dialog, and prints the reply in the background."""
        # Imported late, since looking for printers can be slow.
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        task = task_of(reply)
        title = task.export_title(chat_title) if task else chat_title
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(suggested_name(title))
        failure = UserError(
            tr("The reply could not be printed."),
            tr("Check the printer, or save the reply as a PDF and print that."),
        )
        # With no printer installed, Windows' and macOS's dialogs would silently not open.
        if sys.platform != "linux" and printer.outputFormat() != QPrinter.OutputFormat.NativeFormat:
            self._notices.alert("export failure", failure)
            return

        def run() -> None:
            print_pages(reply_as_text(title, reply, markdown=True), printer)
            if printer.printerState() == QPrinter.PrinterState.Error:
                raise failure

        def tell(outcome: object) -> None:
            if isinstance(outcome, UserError):
                self._notices.alert("export failure", outcome)
            else:
                self._notices.inform("exported", tr("Sent to the printer."))

        dialog = QPrintDialog(printer, self._parent)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.accepted.connect(lambda: self._bridge.attempt(run, tell, self))
        # Its own `open` insists on a slot's name.
        QDialog.open(dialog)

    def offer(self, title: str, kinds: tuple[str, ...], write: Writer) -> None:
        """Opens “Save as” for the suffixes in `kinds`, and calls `write` with the chosen path."""
        self._ask(title, kinds, lambda save: save(write))

    def _ask(
        self,
        title: str,
        kinds: tuple[str, ...],
        prepare: Callable[[Callable[[Writer], None]], object],
    ) -> None:
        """Opens “Save as”. Once a name is chosen, `prepare` passes on what is to be written."""
        name = suggested_name(title)
        folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        dialog = QFileDialog(self._parent, tr("Save as"), str(Path(folder, name)))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilters(
            [_FILTERS.get(kind, f"{kind[1:].upper()} (*{kind})") for kind in kinds]
        )
        dialog.setDefaultSuffix(kinds[0])
        dialog.filterSelected.connect(
            lambda chosen: dialog.setDefaultSuffix(chosen.rpartition("*")[2].rstrip(")"))
        )

        def again() -> None:
            self._ask(title, kinds, prepare)

        def save(chosen: str) -> None:
            target = Path(chosen)
            # The dialog takes the end of “Letter v1.2” or “Chats 29.12.2026” for a suffix.
            if not target.suffix[1:].isalpha():
                target = target.with_name(f"{target.name}.{dialog.defaultSuffix()}")
            is_confirmed = target == Path(chosen)
            prepare(lambda write: self._save(write, target, again, is_confirmed))

        dialog.fileSelected.connect(save)
        dialog.open()

    def _save(
        self, write: Writer, target: Path, ask_again: Callable[[], object], may_replace: bool
    ) -> None:
        def tell(outcome: object) -> None:
            if isinstance(outcome, UserError):
                again = [(tr("Choose another name"), ask_again)] * (write is not _refuse_missing)
                # A topic of its own, so that a save that was queued behind it cannot cover it up.
                self._notices.alert("export failure", outcome, again)
            else:
                # A backup is for restoring, and opening it would only show its insides.
                place = target.parent if target.suffix.lower() == ".zip" else target
                show = (tr("Open"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(place)))
                self._notices.inform("exported", tr("Saved as {name}.", name=target.name), [show])

        def end_wait() -> None:
            if isValid(self):
                self._notices.dismiss("export")

        def run() -> object:
            try:
                if not may_replace and os.path.lexists(target):
                    raise UserError(
                        tr("There is already a file called {name}.", name=target.name),
                        tr("Choose another name, or choose that file to replace it."),
                    )
                return write(target)
            finally:
                self._bridge.post(end_wait)  # Also after a bug, which `tell` does not hear of.

        self._notices.dismiss("export failure")
        self._notices.dismiss("exported")
        self._notices.inform("export", tr("Saving {name}…", name=target.name))
        self._bridge.attempt(run, tell, self)


def _refuse_missing(target: Path) -> None:
    raise UserError(
        tr("Nothing was saved as {name}.", name=target.name),
        tr("The chat has been deleted, or is no longer open."),
    )
