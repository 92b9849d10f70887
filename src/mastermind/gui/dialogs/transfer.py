"""Export and import, from the menu."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFileDialog, QWidget

from mastermind.errors import MastermindError
from mastermind.gui.widgets import controls
from mastermind.i18n import _
from mastermind.storage import archive
from mastermind.storage.store import Store


def ask_for_file(parent: QWidget, store: Store, export: bool) -> None:
    title = _("Export games") if export else _("Import games")
    action = archive.export_to if export else archive.import_from

    def transfer(path: str) -> None:
        try:
            report = action(store, path)
        except MastermindError as error:
            report = str(error)
        controls.tell(parent, title, report)

    dialog = QFileDialog(parent, title, "", "JSON (*.json)")
    if export:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("json")
        dialog.selectFile("mastermind-games.json")
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    # The report waits until this dialog has closed.
    dialog.fileSelected.connect(lambda path: QTimer.singleShot(0, parent, partial(transfer, path)))
    controls.open_dialog(dialog)
