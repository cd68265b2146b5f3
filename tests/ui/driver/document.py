"""The document that is open beside the chat."""

from hearthside.ui.documents.document_panel import DocumentPanel
from ui.driver import controls
from ui.driver.part import Part


class Document(Part):
    @property
    def _panel(self):
        return self._window.findChild(DocumentPanel)

    @property
    def is_open(self):
        return bool(controls.shown(self._window, DocumentPanel))

    @property
    def place(self):
        return self._panel.place.text()

    @property
    def shows_a_picture(self):
        return self._panel.picture.isVisible()

    def open_at(self, sources):
        """Opens it as a click on a citation of those sources does."""
        self._internals.open_document(sources)
        self.wait_until_open()

    def wait_until_open(self):
        controls.wait(lambda: self.is_open and self._panel.title.text())

    def marked_boxes(self):
        """Waits for highlights on the page's picture, and returns them as shares of the page."""
        return controls.wait(lambda: self._panel.picture.boxes)

    def marked_cells(self):
        """Waits for highlights in the text, and returns each one's row, column and words."""
        marks = controls.wait(self._panel.text.extraSelections)
        cursors = [mark.cursor for mark in marks]
        cells = [cursor.currentTable().cellAt(cursor) for cursor in cursors]
        return [
            (cell.row(), cell.column(), cursor.selectedText())
            for cell, cursor in zip(cells, cursors, strict=True)
        ]

    def marked_text(self):
        """Waits for a highlight in the text, and returns the first one's words."""
        marks = controls.wait(self._panel.text.extraSelections)
        return marks[0].cursor.selectedText()
