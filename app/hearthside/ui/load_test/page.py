"""The load test's page: it takes documents and a load, and shows how many people can be served."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QGridLayout, QWidget

from hearthside.app.application import Application
from hearthside.attachments.document_cache import Files
from hearthside.attachments.events import FileOpened, FileRead
from hearthside.attachments.input_files import InputFile
from hearthside.common import formatting
from hearthside.common.errors import UserError
from hearthside.common.i18n import tr
from hearthside.domain.documents import Attachment
from hearthside.features.load_test import report
from hearthside.features.load_test.job import LoadTestDone, LoadTestJob, LoadTestProgress
from hearthside.features.load_test.results import Limits, LoadTestResult, Verdict
from hearthside.features.load_test.workload import Plan, parse_users
from hearthside.runtime import office_server
from hearthside.runtime.events import Event, Failed, FinalEvent, Loading
from hearthside.runtime.jobs import Job
from hearthside.ui.common.bridge import Bridge
from hearthside.ui.common.dialogs import choose_files, text_field
from hearthside.ui.common.exporting import Exporter
from hearthside.ui.common.notices import Notices
from hearthside.ui.common.widgets import (
    Button,
    ProgressBar,
    Sheet,
    clear,
    column,
    frame,
    label,
    row,
)
from hearthside.ui.documents.file_cards import FileCards
from hearthside.ui.load_test.result import LoadTestResultView
from hearthside.ui.models.active_model import ActiveModel

_WIDTH = 740
_LEAD = tr(
    "Hearthside plays several people asking at once, with your own documents, and measures how long"
    " each would wait. Close other programs first, and do not chat while it runs."
)
_MIXES = {
    0.0: tr("Only questions"),
    0.25: tr("Mostly questions"),
    0.5: tr("Half and half"),
    1.0: tr("Only summaries"),
}


class LoadTestPage(Sheet):
    """The “Size a rollout” page, which sets up a load test, runs it and shows its result."""

    closed = Signal()

    def __init__(self, application: Application, bridge: Bridge, model: ActiveModel) -> None:
        super().__init__(tr("Size a rollout"))
        self._application = application
        self._bridge = bridge
        self._model = model
        self._read: list[FileRead] = []
        self._reading: list[Job] = []
        self._job: LoadTestJob | None = None
        self.result: LoadTestResult | None = None
        self.notices = Notices()
        self._cards = FileCards(None, self._remove)
        self._exporter = Exporter(self, bridge, self.notices)
        self.users = text_field(tr("People at once"), "")
        self.mix = QComboBox()
        self.users.setText(", ".join(map(str, Plan.users)))
        for share, name in _MIXES.items():
            self.mix.addItem(name, share)
        self.mix.setCurrentIndex(self.mix.findData(Plan.summary_share))
        self.speed = self._limit(Limits.tokens_per_second, tr("tokens/s"))
        self.wait = self._limit(Limits.wait_s, tr("s", "The unit of a field that holds seconds"))
        self._subject = label(look="strong", wrap=True)
        self._status = label(look="muted")
        self._bar = ProgressBar(tr("Progress of the test"))
        self._result_layout = column()
        self._run = Button(tr("Run the test"), self._run_or_stop, look="primary")
        self._save = Button(tr("Save the report…"), self._offer_report, icon="save")
        self._lay_out()
        self._show("", None)
        model.changed.connect(self._show_model)
        self._show_model()

    @property
    def verdict(self) -> Verdict | None:
        """The result judged against the limits in the form, or None until there is a result."""
        limits = Limits(self.speed.value(), self.wait.value())
        return Verdict(self.result, limits) if self.result and self.result.rows else None

    def take(self, files: Sequence[InputFile]) -> None:
        taken = (each.attachment.name for each in self._read)
        self._reading.append(
            self._application.importer.read(
                files, taken, self._bridge.listener(self._on_file_event)
            )
        )
        self.notices.dismiss("test")

    def _on_test_event(self, event: Event) -> None:
        if isinstance(event, Loading):
            self._show(tr("Loading the model"), event.fraction)
        elif isinstance(event, LoadTestProgress):
            self._show_rows(event.result)
            self._show(_running_text(event), event.fraction)
        elif isinstance(event, FinalEvent):
            self._job = None
            if isinstance(event, Failed):
                self.notices.alert("test", event.error, self._model.remedies(event.error))
            self.result = event.result if isinstance(event, LoadTestDone) else self.result
            self._show_result()
            self._show("", None)
            self._show_model()

    def _on_file_event(self, event: Event) -> None:
        if isinstance(event, FileOpened) and not self._job:
            self._show(
                tr(
                    "Reading {number} of {count} {place}",
                    number=event.number,
                    count=event.count,
                    place=event.place,
                ),
                None,
            )
        elif isinstance(event, FileRead):
            self._read.append(event)
            self._cards.present([each.attachment for each in self._read])
        elif isinstance(event, Failed):
            self.notices.alert("test", event.error)
        if isinstance(event, FinalEvent):
            self._reading = [task for task in self._reading if task.id != event.job_id]
            self._show("", None)

    def _remove(self, attachment: Attachment) -> None:
        self._read = [each for each in self._read if each.attachment != attachment]
        self._cards.present([each.attachment for each in self._read])

    def _run_or_stop(self) -> None:
        if self._job:
            self._job.cancel()
            return
        try:
            self._job = self._new_job()
        except UserError as error:
            self.notices.alert("test", error)
            return
        self.notices.dismiss("test")
        self._application.submit(self._job)
        self._show(tr("Starting"), 0.0)

    def _new_job(self) -> LoadTestJob:
        options = self._model.options
        documents = [each.document for each in self._read if each.document]
        if self._reading:
            raise UserError(tr("The documents are still being read."), tr("Try again in a moment."))
        if not documents:
            raise UserError(
                tr("The test needs a document."), tr("Add one or more that people work with.")
            )
        if options is None:
            raise UserError(tr("There is no model to test."), tr("Go back, and get one."))
        plan = Plan(parse_users(self.users.text()), self.mix.currentData())
        files = Files(tuple(each.attachment for each in self._read), tuple(documents))
        return LoadTestJob(
            files,
            plan,
            options,
            self._application.documents,
            self._bridge.listener(self._on_test_event),
        )

    def _show(self, status: str, fraction: float | None) -> None:
        self._status.setText(status)
        self._bar.show_fraction(fraction)
        self._run.present(tr("Stop") if self._job else tr("Run the test"))
        self._save.setVisible(self._job is None and self.verdict is not None)

    def _show_rows(self, result: LoadTestResult) -> None:
        if result != self.result:
            self.result = result
            self._show_result()

    def _show_result(self) -> None:
        clear(self._result_layout)
        if verdict := self.verdict:
            self._result_layout.addWidget(LoadTestResultView(verdict, is_final=self._job is None))

    def _show_model(self) -> None:
        options = self._model.options
        model = self._job.model if self._job else options.model if options else None
        if model is None:
            self._subject.setText(tr("There is no model yet."))
            return
        which = tr("Model: {name}.", name=model.name)
        server = model.server
        where = office_server.warning(server) if server else tr("It runs on this computer.")
        self._subject.setText(f"{which} {where}")

    def _offer_report(self) -> None:
        if verdict := self.verdict:
            self._exporter.offer(
                tr("Sizing report"), report.KINDS, lambda to: report.save_report(verdict, to)
            )

    def _choose(self) -> None:
        def take(paths: list[Path]) -> None:
            self.take(list(map(InputFile.from_path, paths)))

        choose_files(self, tr("Add documents"), take, several=True)

    def _limit(self, value: float, unit: str) -> QDoubleSpinBox:
        box = QDoubleSpinBox(suffix=f" {unit}", decimals=1, minimum=0.1, maximum=1000, value=value)
        box.setButtonSymbols(QDoubleSpinBox.ButtonSymbols.NoButtons)
        box.valueChanged.connect(self._show_result)
        return box

    def _lay_out(self) -> None:
        fields: dict[str, QWidget] = {
            tr("People at once"): self.users,
            tr("What they ask for"): self.mix,
            tr("Slowest reply allowed"): self.speed,
            tr("Longest wait allowed"): self.wait,
        }
        grid = QGridLayout()
        grid.setSpacing(12)
        for place, (caption, field) in enumerate(fields.items()):
            field.setAccessibleName(caption)
            line, side = divmod(place, 2)
            grid.addLayout(column(label(caption, "section"), field, spacing=4), line, side)
            grid.setColumnStretch(side, 1)
        add = Button(tr("Add documents…"), self._choose, icon="paperclip")
        setup = column(
            self._subject,
            row(add, label(tr("or drop them here"), "muted"), None),
            self._cards,
            grid,
            row(self._run, self._save, 6, self._status, None),
            self._bar,
            spacing=12,
            margins=(16, 18),
        )
        back = Button(tr("Back to the models"), self.closed.emit, icon="left", look="quiet")
        heading = (
            row(back, None),
            label(tr("Size a rollout"), "hero"),
            label(_LEAD, "muted", wrap=True),
        )
        self.fill(
            column(
                *heading, 4, frame("card", setup), self.notices, self._result_layout, spacing=10
            ),
            _WIDTH,
        )


def _running_text(progress: LoadTestProgress) -> str:
    if progress.seconds_left is None:
        return tr("Running {n:,} user(s)", "", progress.users)
    left = formatting.duration(progress.seconds_left)
    return tr("Running {n:,} user(s), about {duration} left", "", progress.users, duration=left)
