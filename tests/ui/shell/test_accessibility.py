"""The keyboard, screen readers, contrast and small screens."""

from itertools import product

import pytest
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import QAbstractButton, QApplication, QProgressBar

from hearthside.ui.common import theme
from hearthside.ui.common.accessibility import takes_tab
from support.tour import controls, cut_off, screens


def test_every_control_has_a_name_and_is_reached_by_tab_with_visible_focus(user, script, tmp_path):
    for name, screen in screens(user, script, tmp_path):
        user.pause(30)
        wanted = set(filter(takes_tab, controls(screen)))
        for control in wanted | {c for c in controls(screen) if isinstance(c, QProgressBar)}:
            assert QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name) or (
                control.accessibleName()
            ), (name, control)
        buttons = {c for c in controls(screen) if isinstance(c, QAbstractButton) and c.isEnabled()}
        assert {button for button in buttons if button.accessibleName()} <= wanted, name
        looks = {}
        for _ in range(len(wanted) + 20):
            user.press("Tab")
            if (focused := QApplication.focusWidget()) not in looks:
                looks[focused] = _look(focused)
        assert looks.keys() == wanted, name
        unchanged = [c for c in wanted - {focused} if looks[c] == _look(c)]
        assert not [control.accessibleName() for control in unchanged], name


def _look(control):
    """With what is just around it: the message box shows its focus on its frame."""
    is_box = control.parent().focusProxy() is control
    return (control.parent() if is_box else control).grab().toImage()


def test_a_finished_reply_is_announced_once(user, script, monkeypatch):
    heard = []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: heard.append(e.message()))
    script.token_s = 0.02
    user.ask("Hello", "A **long** reply, in many pieces.")
    assert heard == ["A long reply, in many pieces."]


def contrast(one, other):
    def luminance(color):
        parts = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
            for c in QColor(color).getRgbF()
        ]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2] + 0.05

    return max(luminance(one) / luminance(other), luminance(other) / luminance(one))


@pytest.mark.parametrize("colors", [theme.LIGHT, theme.DARK], ids=["light", "dark"])
def test_contrast_meets_wcag_aa(colors):
    grounds = ("page", "panel", "surface")
    pairs = [
        *product(("text", "muted"), (*grounds, "bubble", "hover", "danger_tint")),
        *product(("accent", "danger", "blue", "green", "gold", "purple"), grounds),
        *product(["on_accent"], ("accent", "accent_hover", "blue", "purple")),
        ("green", "bubble"),
    ]
    assert [p for p in pairs if contrast(*(getattr(colors, name) for name in p)) < 4.5] == []
    assert all(contrast(theme.EITHER_THEME_GREY, getattr(colors, name)) >= 3 for name in grounds)


@pytest.mark.parametrize("size", [(1280, 690), (960, 500), (640, 340)])
def test_no_button_is_cut_off_in_a_small_window(user, script, tmp_path, size):
    """1280 by 720; 1920 by 1080 at 200%; and 1280 by 720 at 200%, each less a title bar."""
    user.resize(*size)
    for name, screen in screens(user, script, tmp_path):
        user.pause(30)
        assert user.window_size == size and screen.height() <= screen.screen().size().height()
        assert cut_off(screen) == [], name
