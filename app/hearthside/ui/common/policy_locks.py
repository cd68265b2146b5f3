"""Tells the user what their organization's policy has decided."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from hearthside.common.i18n import tr
from hearthside.config.policy import Policy
from hearthside.ui.common import theme
from hearthside.ui.common.widgets import frame, label, row

SET_BY_ORGANIZATION = tr("Set by your organization")


def lock_note(text: str = SET_BY_ORGANIZATION) -> QFrame:
    """Builds a line of text with a padlock in front of it."""
    symbol = label()
    words = label(text, "muted", wrap=True)
    symbol.setPixmap(theme.icon("lock", theme.EITHER_THEME_GREY, 16).pixmap(16))
    symbol.setAccessibleName(tr("Locked"))
    layout = row(spacing=6)
    layout.addWidget(symbol, 0, Qt.AlignmentFlag.AlignTop)
    layout.addWidget(words, 1)
    return frame("", layout)


def on_models(policy: Policy) -> str:
    """Says how the policy restricts models, or returns "" if it does not.

    A broken policy also gives "", because it has a message of its own.
    """
    if policy.fault:
        return ""
    if policy.allowed_models is not None:
        if policy.downloads:
            return tr("Your organization chooses which models can be used.")
        return tr(
            "Your organization chooses which models can be used, and has turned downloads off."
        )
    return "" if policy.downloads else tr("Your organization has turned model downloads off.")


def on_chats(policy: Policy) -> str:
    """Says when the policy deletes chats, or returns "" if it never does."""
    if policy.keep_chats_days is None:
        return ""
    days = policy.keep_chats_days
    return tr("Your organization deletes a chat that has not been used for {n:,} day(s).", "", days)


def on_updates(policy: Policy) -> str:
    """Says that the organization handles updates, or returns "" if it does not."""
    is_off = policy.updates is False and not policy.fault
    return tr("Your organization takes care of updates.") if is_off else ""
