"""A row that wraps."""

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget

_GAP = 8


class Flow(QLayout):
    """Lays out widgets in lines, and starts a new line when one is full."""

    def __init__(self, *widgets: QWidget, is_centred: bool = True) -> None:
        super().__init__()
        self._is_centred = is_centred
        self._items: list[QLayoutItem] = []
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max(0, sum(_height(line) + _GAP for line in self._lines(width)) - _GAP)

    def sizeHint(self) -> QSize:
        return QSize(_width(self._items), _height(self._items))

    def minimumSize(self) -> QSize:
        return QSize(0, _height(self._items))

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        y = area.top()
        for line in self._lines(area.width()):
            x = area.left() + (area.width() - _width(line)) // 2 * self._is_centred
            for item in line:
                item.setGeometry(QRect(QPoint(x, y), item.sizeHint()))
                x += item.sizeHint().width() + _GAP
            y += _height(line) + _GAP

    def _lines(self, width: int) -> list[list[QLayoutItem]]:
        lines: list[list[QLayoutItem]] = []
        for item in self._items:
            if lines and _width([*lines[-1], item]) <= width:
                lines[-1].append(item)
            else:
                lines.append([item])
        return lines


def _width(line: list[QLayoutItem]) -> int:
    return max(0, sum(item.sizeHint().width() + _GAP for item in line) - _GAP)


def _height(line: list[QLayoutItem]) -> int:
    return max((item.sizeHint().height() for item in line), default=0)
