"""Export and import, from the menu."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QFileDialog, QProgressBar

from mastermind.app import actions
from mastermind.app.jobs import Job
from mastermind.app.output.endings import ending_warning
from mastermind.app.past.history import History
from mastermind.app.text import labels
from mastermind.gui.dialogs.prompts import Notice
from mastermind.gui.host import Host
from mastermind.gui.widgets import controls
from mastermind.i18n import _


def file_dialog(parent: Host, history: History, export: bool) -> QFileDialog:
    """Make the dialog that asks for a file, and then exports to it or imports it."""
    title = actions.label("export" if export else "import")
    transfer = history.export_to if export else history.import_from

    def start(path: str) -> None:
        progress = QDialog(parent)
        progress.setWindowTitle(title)
        bar = QProgressBar()
        bar.setMinimumWidth(360)
        cancel = controls.button(_(labels.CANCEL), progress.reject)
        controls.column(progress, bar, controls.row(None, cancel))

        def report(text: str) -> None:
            progress.accept()
            warning = export and ending_warning(path, "JSON")
            Notice(parent, title, f"{text}\n{warning}" if warning else text)

        job = Job(partial(transfer, path), report, report)
        progress.rejected.connect(job.stop)
        ticker = QTimer(progress, interval=100)
        ticker.timeout.connect(lambda: bar.setValue(int(100 * job.progress)))
        ticker.start()
        controls.open_dialog(progress)
        parent.runner.run(job)

    dialog = QFileDialog(parent, title, "", "JSON (*.json)")
    if export:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("json")
        dialog.selectFile("mastermind-games.json")
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    # The progress waits until this dialog has closed.
    dialog.fileSelected.connect(lambda path: QTimer.singleShot(0, parent, partial(start, path)))
    return dialog
