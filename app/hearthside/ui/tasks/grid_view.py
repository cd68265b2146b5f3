"""Shows a table of any length in a dialog. Only the rows in sight cost anything."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QAbstractItemView, QTableView

from hearthside.common.text import without_overrides
from hearthside.domain.grids import Grid
from hearthside.ui.common.widgets import LONGEST_LINE

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_WIDEST_COLUMN = 280

# Given a row, a column and what was typed there, it returns the table with that change, if any.
Editor = Callable[[int, int, str], Grid | None]


class GridView(QTableView):
    def __init__(self, grid: Grid, name: str, edit: Editor | None = None) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setModel(_GridModel(self, grid, edit))
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setResizeContentsPrecision(100)
        header.setStretchLastSection(True)
        self.ensurePolished()
        self.resizeColumnsToContents()
        for at in range(len(grid.header)):
            self.setColumnWidth(at, min(self.columnWidth(at) + 20, _WIDEST_COLUMN))
        rows = min(max(len(grid.rows), 3), 12)
        self.setMinimumHeight((rows + 2) * self.verticalHeader().defaultSectionSize())


class _GridModel(QAbstractTableModel):
    def __init__(self, parent: QTableView, grid: Grid, edit: Editor | None) -> None:
        super().__init__(parent)
        self._grid = grid
        self._edit = edit

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._grid.rows)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._grid.header)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        if orientation != Qt.Orientation.Horizontal:
            return None
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return _alignment(any(row[section].number for row in self._grid.rows[:20]))
        return (
            without_overrides(self._grid.header[section])
            if role == Qt.ItemDataRole.DisplayRole
            else None
        )

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        cell = self._grid.rows[index.row()][index.column()]
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.EditRole):
            return without_overrides(cell.text[:LONGEST_LINE])
        return _alignment(bool(cell.number)) if role == Qt.ItemDataRole.TextAlignmentRole else None

    def flags(self, index: _Index) -> Qt.ItemFlag:
        # The first column names the row.
        if self._edit and index.column() > 0:
            return super().flags(index) | Qt.ItemFlag.ItemIsEditable
        return super().flags(index)

    def setData(self, index: _Index, value: object, role: int = Qt.ItemDataRole.EditRole) -> bool:
        is_new = value != self.data(index)
        grid = (
            self._edit(index.row(), index.column(), str(value)) if self._edit and is_new else None
        )
        if grid:
            self._grid = grid
            self.dataChanged.emit(index, index)
        return grid is not None


def _alignment(is_a_number: bool) -> Qt.AlignmentFlag:
    side = Qt.AlignmentFlag.AlignRight if is_a_number else Qt.AlignmentFlag.AlignLeft
    return side | Qt.AlignmentFlag.AlignVCenter
