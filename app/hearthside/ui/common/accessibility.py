"""Helps keyboard and screen reader users: the Tab order, and spoken announcements."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QLayout, QWidget


def announce(source: QWidget, text: str) -> None:
    """Has a screen reader say `text` once, after it has finished what it is saying."""
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))


def move_focus(window: QWidget, forwards: bool) -> bool:
    """Moves the focus to the next or previous control in reading order, if there is one.

    Qt's own order is the order of creation, which is wrong once messages' views are reused.
    """
    order = list(_in_reading_order(window))
    current = QApplication.focusWidget()
    if not forwards:
        order.reverse()
    at = next((at + 1 for at, widget in enumerate(order) if widget is current), 0)
    target = next(filter(takes_tab, order[at:] + order[:at]), None)
    if target:
        reason = Qt.FocusReason
        target.setFocus(reason.TabFocusReason if forwards else reason.BacktabFocusReason)
    return target is not None


def takes_tab(widget: QWidget) -> bool:
    policy = widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
    return bool(policy) and widget.isEnabled() and widget.focusProxy() is None


def _in_reading_order(widget: QWidget) -> Iterator[QWidget]:
    yield widget
    options = Qt.FindChildOption.FindDirectChildrenOnly
    children = sorted(widget.findChildren(QWidget, options=options), key=lambda w: (w.y(), w.x()))
    layout = widget.layout()
    laid_out = _widgets_of(layout) if layout and not isinstance(widget, QAbstractScrollArea) else ()
    for child in dict.fromkeys((*laid_out, *children)):
        if child.isVisible() and not child.isWindow():
            yield from _in_reading_order(child)


def _widgets_of(layout: QLayout) -> Iterator[QWidget]:
    for item in filter(None, map(layout.itemAt, range(layout.count()))):
        if widget := item.widget():
            yield widget
        elif inner := item.layout():
            yield from _widgets_of(inner)
