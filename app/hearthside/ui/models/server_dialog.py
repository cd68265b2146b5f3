"""The dialog that adds an office server: it asks for the address and key, then for a model."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from hearthside.app.application import Application
from hearthside.common.i18n import tr
from hearthside.runtime import office_server
from hearthside.storage.settings import SERVER_ID, OfficeServer
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.common.dialogs import AskingDialog, text_field
from hearthside.ui.common.policy_locks import lock_note
from hearthside.ui.common.widgets import column, frame, label

_LEAD = tr("A server can run larger models. Your IT department has its address and key.")
_OLLAMA_LEAD = tr("Start Ollama, then connect to it at its usual address.")
_NO_KEYRING = tr("This computer has no keyring, so the key is forgotten when Hearthside closes.")


class ServerDialog(AskingDialog):
    """Connects to an office server, and saves it with the model that the user picks."""

    def __init__(
        self,
        parent: QWidget,
        application: Application,
        bridge: Bridge,
        use: Callable[[str], object],
        suggested: OfficeServer | None = None,
    ) -> None:
        """`suggested` is a model of this computer's Ollama, to offer in place of the saved one."""
        saved = application.models.server
        known = saved.server if saved and not suggested else None
        policy = application.policy
        address = text_field(tr("Address"), "https://models.example.org/v1")
        shown = suggested or known or OfficeServer("")
        address.setText(shown.address)
        address.setReadOnly(bool(policy.office_server))
        key = text_field(
            tr("Key"), tr("Leave empty to keep the same key") if known else tr("If it needs one")
        )
        key.setEchoMode(QLineEdit.EchoMode.Password)
        models = QComboBox()
        warning = label(look="strong", wrap=True)
        models.setAccessibleName(tr("Model"))
        models.setEnabled(not policy.office_server_model)
        title, lead = tr("Use an office server"), _LEAD
        if suggested:
            title, lead = tr("Use a model through Ollama"), _OLLAMA_LEAD
        if suggested and saved:
            replacing = tr("This takes the place of {name} in your models.", name=saved.name)
            lead = f"{lead} {replacing}"
        question = column(
            label(lead, "muted", wrap=True),
            *(label(tr("Address")), address, *([lock_note()] if policy.office_server else [])),
            *(label(tr("Key")), key),
            spacing=6,
        )
        answer = frame("", column(label(tr("Model")), models, 4, warning, spacing=6))
        super().__init__(parent, title, question, answer, bridge)
        self.address = address
        self.key = key
        self._models = models
        self._warning = warning
        self._application = application
        self._use = use
        self._wanted = policy.office_server_model or shown.model
        self.start_over(tr("Connect"))
        for field in (address, key):
            field.textChanged.connect(lambda: self.start_over(tr("Connect")))
        (key if known else address).setFocus()

    def ask(self) -> None:
        address = self.address.text()
        key = self.key.text()
        policy = self._application.policy
        self.wait_for(
            lambda: office_server.contact(address, key, policy),
            self._offer_models,
            tr("Connecting…"),
        )

    def finish(self) -> None:
        model = self._models.currentData()
        saved = self._application.change_settings(server_address=self._address, server_model=model)
        self.bridge.when_done(saved)
        self._use(SERVER_ID)

    def _offer_models(self, contact: office_server.Contact) -> None:
        self._address = contact.address
        self._models.clear()
        for name in contact.models:
            self._models.addItem(office_server.short_name(name), name)
        self._models.setCurrentIndex(max(0, self._models.findData(contact.named(self._wanted))))
        warning = office_server.warning(OfficeServer(contact.address))
        self._warning.setText(warning if contact.keeps_key else f"{warning} {_NO_KEYRING}")
        self.show_answer(tr("Use this server"))
