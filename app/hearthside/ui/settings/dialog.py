"""The Settings dialog: everyday settings first, and expert ones behind Advanced."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QWidget

from hearthside.app.application import Application
from hearthside.common import formatting
from hearthside.common.i18n import tr
from hearthside.common.text import storable
from hearthside.config.chosen_language import choose_language, chosen_language
from hearthside.storage.settings import Settings
from hearthside.ui.common import policy_locks
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.common.dialogs import Dialog
from hearthside.ui.common.instructions_box import InstructionsBox
from hearthside.ui.common.theme import ZOOM_STEPS
from hearthside.ui.common.widgets import Button, column, frame, label, row
from hearthside.ui.settings.about import About
from hearthside.ui.settings.archive_section import ArchiveSection
from hearthside.ui.settings.language_choice import LanguageChoice

_RULES = (policy_locks.on_chats, policy_locks.on_updates)


def _in_pages(*counts: int) -> dict[object, str]:
    """Words each count of tokens as pages, for a list of choices."""
    return {
        count: tr(
            "{pages} ({n:,} tokens)",
            "",
            count,
            pages=formatting.capitalized(formatting.pages(count)),
        )
        for count in counts
    }


# Each setting's caption, and its values with their wording.
_EVERYDAY: dict[str, tuple[str, dict[object, str]]] = {
    "theme": (
        tr("Appearance"),
        {"system": tr("Same as the system"), "light": tr("Light"), "dark": tr("Dark")},
    ),
    "zoom": (tr("Text size"), {step: tr("{percent}%", percent=step) for step in ZOOM_STEPS}),
}
_ABOUT = {
    "user_name": tr("Your name"),
    "user_role": tr("Your role"),
    "user_organization": tr("Your organization"),
}
_LONGEST_NAME = 100
_ADVANCED: dict[str, tuple[str, dict[object, str]]] = {
    "device": (
        tr("Run the model on"),
        {"auto": tr("Whichever is faster"), "gpu": tr("The GPU"), "cpu": tr("The processor")},
    ),
    "context": (
        tr("Context"),
        {None: tr("Automatic"), **_in_pages(2048, 4096, 8192, 16384, 32768)},
    ),
    "max_tokens": (tr("Longest reply"), _in_pages(256, 512, 1024, 2048, 4096, 8192)),
    "unload_after_s": (
        tr("Free an idle model"),
        {
            300: tr("After 5 minutes"),
            1800: tr("After 30 minutes"),
            7200: tr("After 2 hours"),
            None: tr("Never"),
        },
    ),
    "temperature": (
        tr("Variety (temperature)"),
        {
            None: tr("As the model's maker advises"),
            0.0: tr("None: always the same answer (0)"),
            0.3: tr("Low (0.3)"),
            0.7: tr("Medium (0.7)"),
            1.0: tr("High (1.0)"),
        },
    ),
}


class SettingsDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        application: Application,
        bridge: Bridge,
        on_save: Callable[[dict[str, object]], None],
        advanced: bool = False,
    ) -> None:
        choices: dict[str, QComboBox] = {}
        settings = application.settings
        policy = application.policy
        logs = application.folders.logs
        instructions = InstructionsBox(settings.instructions, policy.lock_instructions)
        instructions.box.setFixedHeight(76)
        reasoning = QCheckBox(tr("Let the model reason before it answers, if it can (much slower)"))
        reasoning.setChecked(settings.reasoning)
        open_logs = Button(
            tr("Open the log folder"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(logs))
        )
        expert = frame("", column(_form(_ADVANCED, settings, choices), reasoning, spacing=12))
        about = {name: _line(caption, getattr(settings, name)) for name, caption in _ABOUT.items()}
        toggle = Button(look="quiet")
        archive = ArchiveSection(application, bridge)
        lock = [policy_locks.lock_note()] if policy.lock_instructions else []
        caption = tr("Instructions for every chat") if lock else tr("Instructions for new chats")
        everyday = _form(_EVERYDAY, settings, choices)
        language = LanguageChoice(chosen_language(application.folders))
        _add_row(everyday, tr("Language"), language.box)
        body = column(
            everyday,
            language.remarks,
            column(
                label(tr("About you, for letters and replies (optional)")),
                row(*about.values(), spacing=6),
                spacing=6,
            ),
            column(label(caption), instructions, *lock, spacing=6),
            *(policy_locks.lock_note(rule(policy)) for rule in _RULES if rule(policy)),
            archive,
            row(toggle, None, open_logs),
            expert,
            About(application, bridge),
            spacing=12,
        )
        super().__init__(parent, tr("Settings"), body, tr("Save"))
        self.choices = choices
        self.archive = archive
        self.language = language
        self.least_size.setWidth(540)

        def reveal(shown: bool) -> None:
            expert.setVisible(shown)
            open_logs.setVisible(shown)
            toggle.present(tr("Advanced"), "down" if shown else "right")

        def save() -> None:
            values: dict[str, object] = {name: box.currentData() for name, box in choices.items()}
            values |= {name: storable(box.text()).strip() for name, box in about.items()}
            if not lock:
                values["instructions"] = instructions.text()
            values["reasoning"] = reasoning.isChecked()
            on_save({name: new for name, new in values.items() if new != getattr(settings, name)})
            if language.is_changed:
                choose_language(application.folders, language.code)

        reveal(advanced)
        toggle.clicked.connect(lambda: reveal(expert.isHidden()))
        self.accepted.connect(save)


def _line(caption: str, text: str) -> QLineEdit:
    box = QLineEdit(text)
    box.setAccessibleName(caption)
    box.setPlaceholderText(caption)
    box.setMaxLength(_LONGEST_NAME)
    return box


def _form(
    fields: Mapping[str, tuple[str, dict[object, str]]],
    settings: Settings,
    choices: dict[str, QComboBox],
) -> QFormLayout:
    """Builds a form with a drop-down list for each setting, and adds the lists to `choices`."""
    form = QFormLayout()
    form.setSpacing(8)
    form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    form.setLabelAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    for name, (caption, wording) in fields.items():
        current = getattr(settings, name)
        # Add a stored value that is not on the list, or Save would change it.
        wording = wording if current in wording else {**wording, current: str(current)}
        box = choices[name] = QComboBox()
        for value, text in wording.items():
            box.addItem(text, value)
        box.setCurrentIndex(list(wording).index(current))
        _add_row(form, caption, box)
    return form


def _add_row(form: QFormLayout, caption: str, box: QComboBox) -> None:
    box.setAccessibleName(caption)
    title = label(caption)
    title.setMinimumSize(160, box.sizeHint().height())
    form.addRow(title, box)
