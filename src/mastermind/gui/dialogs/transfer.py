"""Export and import, from the menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QFileDialog, QProgressBar, QWidget

from mastermind.app.history import History
from mastermind.app.jobs import Job
from mastermind.gui.dialogs.notice import Notice
from mastermind.gui.job_runner import JobRunner
from mastermind.gui.widgets import controls
from mastermind.i18n import _


def export(parent: QWidget, history: History, runner: JobRunner) -> None:
    dialog = _file_dialog(parent, _("Export games"), history.export_to, runner)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("json")
    dialog.selectFile("mastermind-games.json")
    controls.open_dialog(dialog)


def import_(parent: QWidget, history: History, runner: JobRunner) -> None:
    dialog = _file_dialog(parent, _("Import games"), history.import_from, runner)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    controls.open_dialog(dialog)


def _file_dialog(
    parent: QWidget, title: str, transfer: Callable[[str], str], runner: JobRunner
) -> QFileDialog:
    def start(path: str) -> None:
        progress, bar = QDialog(parent), QProgressBar()
        progress.setWindowTitle(title)
        bar.setMinimumWidth(360)
        cancel = controls.button(_("Cancel"), progress.reject)
        controls.column(progress, bar, controls.row(None, cancel))

        def report(text: str) -> None:
            progress.accept()
            Notice(parent, title, text)

        job = Job(partial(transfer, path), report, report)
        progress.rejected.connect(job.stop)
        ticker = QTimer(progress, interval=100)
        ticker.timeout.connect(lambda: bar.setValue(int(100 * job.progress)))
        ticker.start()
        controls.open_dialog(progress)
        runner.run(job)

    dialog = QFileDialog(parent, title, "", "JSON (*.json)")
    # The progress waits until this dialog has closed.
    dialog.fileSelected.connect(lambda path: QTimer.singleShot(0, parent, partial(start, path)))
    return dialog
