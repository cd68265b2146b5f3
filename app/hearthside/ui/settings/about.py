"""The foot of the Settings dialog: the version, updates, and details for a help desk."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QFrame

from hearthside import __version__
from hearthside.app.application import Application
from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.common.notices import Action, Notices
from hearthside.ui.common.widgets import Button, column, label, row


class About(QFrame):
    """Shows the version, with buttons to check for updates and to copy support details."""

    def __init__(self, application: Application, bridge: Bridge) -> None:
        super().__init__()
        self._application = application
        self._bridge = bridge
        self._notices = Notices()
        self._check = Button(tr("Check for updates"), self._check_for_updates)
        self._copy = Button(tr("Copy support details"), self._copy_details)
        buttons = row(
            self._copy, None, label(tr("Hearthside {version}", version=__version__), "small")
        )
        if application.update_address:
            buttons.insertWidget(0, self._check)
        self.setLayout(column(buttons, self._notices))

    def _check_for_updates(self) -> None:
        from hearthside.app.updates import Release, newer_release

        def report(found: Release | UserError | None) -> None:
            self._check.setEnabled(True)
            if isinstance(found, UserError):
                self._notices.alert("about", found)
            elif found is None:
                self._notices.inform("about", tr("You have the latest version."))
            elif page := found.page:
                get: Action = (tr("Open its page"), lambda: QDesktopServices.openUrl(QUrl(page)))
                self._notices.inform(
                    "about", tr("Hearthside {version} is available.", version=found.version), [get]
                )
            else:
                text = tr(
                    "Hearthside {version} is available. Ask your IT department for it.",
                    version=found.version,
                )
                self._notices.inform("about", text)

        self._check.setEnabled(False)
        self._notices.inform("about", tr("Checking…"))
        address = self._application.update_address or ""
        self._bridge.attempt(lambda: newer_release(address), report, self, may_hang=True)

    def _copy_details(self) -> None:
        from hearthside.app.diagnostics import support_details

        def copy(details: str) -> None:
            self._copy.setEnabled(True)
            QApplication.clipboard().setText(details)
            self._notices.inform(
                "about",
                tr("Copied. It describes this computer, and holds nothing from your chats."),
            )

        self._copy.setEnabled(False)
        self._bridge.on_own_thread(lambda: support_details(self._application), copy, self)
