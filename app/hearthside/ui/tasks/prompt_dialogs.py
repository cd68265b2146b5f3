"""The dialogs for choosing a language to translate into, and for editing saved prompts."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QCheckBox, QComboBox, QListWidget, QWidget

from hearthside.common.i18n import tr
from hearthside.common.text import storable, without_overrides
from hearthside.documents.analysis.language import CODES
from hearthside.storage.settings import SavedPrompt
from hearthside.ui.common.dialogs import Dialog, text_field
from hearthside.ui.common.notices import Notices
from hearthside.ui.common.widgets import Button, column, label, row

_LONGEST_NAME = 32


def choose_language(parent: QWidget, usual: str, then: Callable[[str], object]) -> None:
    box = QComboBox(editable=True)
    box.setAccessibleName(tr("Language"))
    box.addItems(sorted(CODES.values()))
    box.setCurrentText(usual or "English")
    hint = tr(
        "Choose one, or type any other. Small models know few languages well: check the result."
    )
    dialog = Dialog(
        parent, tr("Translate into"), column(box, label(hint, "muted", True)), tr("Translate")
    )
    box.editTextChanged.connect(lambda text: dialog.accept_button.setEnabled(bool(text.strip())))
    dialog.accepted.connect(lambda: then(_one_line(box.currentText())))
    dialog.open()
    box.setFocus()


class PromptsDialog(Dialog):
    """Edits the saved prompts. The fields edit the chosen row, and an empty row is not kept."""

    def __init__(
        self,
        parent: QWidget,
        prompts: Sequence[SavedPrompt],
        save: Callable[[tuple[SavedPrompt, ...]], object],
    ) -> None:
        rows = QListWidget()
        notices = Notices()
        rows.setAccessibleName(tr("Your prompts"))
        rows.setFixedWidth(170)
        name = text_field(tr("Name on the button"), tr("Friendlier"))
        name.setMaxLength(_LONGEST_NAME)
        request = text_field(tr("What to ask"), tr("Rewrite this in a warm, friendly tone"))
        request.setMinimumWidth(340)
        each = QCheckBox(tr("Apply it to each paragraph, so that none is skipped"))
        add = Button(tr("Add"), icon="plus", look="quiet")
        remove = Button(tr("Remove"), look="quiet")
        fields = column(
            label(tr("Name on the button")),
            name,
            4,
            label(tr("What to ask")),
            request,
            4,
            each,
            None,
            spacing=6,
        )
        body = column(row(column(rows, row(add, remove), spacing=4), fields, spacing=16), notices)
        super().__init__(parent, tr("Your own prompts"), body, tr("Save"))
        self.name = name
        self.request = request
        self._each = each
        self._rows = rows
        self._prompts = list(prompts)
        self._save = save
        self._notices = notices
        rows.addItems([prompt.name for prompt in prompts])
        rows.currentRowChanged.connect(self._show)
        for edited in (name.textEdited, request.textEdited, each.clicked):
            edited.connect(self._update_prompt)
        add.clicked.connect(self._add)
        remove.clicked.connect(self._remove)
        self._add()

    def accept(self) -> None:
        for at, prompt in enumerate(self._prompts):
            if bool(prompt.name) != bool(prompt.request):
                self._rows.setCurrentRow(at)
                self._notices.inform("gap", tr("A prompt needs both a name and something to ask."))
                return
        super().accept()
        self._save(tuple(prompt for prompt in self._prompts if prompt.name))

    def _add(self) -> None:
        self._prompts.append(SavedPrompt("", ""))
        self._rows.addItem(tr("New prompt"))
        self._rows.setCurrentRow(self._rows.count() - 1)
        self.name.setFocus()

    def _remove(self) -> None:
        at = self._rows.currentRow()
        self._rows.takeItem(at)
        del self._prompts[at]
        if not self._prompts:
            self._add()
        self._show(self._rows.currentRow())

    def _show(self, at: int) -> None:
        if at >= 0:
            prompt = self._prompts[at]
            self.name.setText(prompt.name)
            self.request.setText(prompt.request)
            self._each.setChecked(prompt.by_paragraph)

    def _update_prompt(self) -> None:
        name, request = (_one_line(field.text()) for field in (self.name, self.request))
        self._prompts[self._rows.currentRow()] = SavedPrompt(name, request, self._each.isChecked())
        self._rows.currentItem().setText(name or tr("New prompt"))


def _one_line(text: str) -> str:
    return " ".join(without_overrides(storable(text)).split())
