"""What pages and dialogs may use of the main window."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMainWindow

from mastermind.app.navigator import Navigator
from mastermind.app.preferences import Options
from mastermind.app.screen import Screen
from mastermind.gui.job_runner import JobRunner


class Host(QMainWindow):
    """Forwards commands to the navigator, and has the window draw the screens that they return."""

    screen_came = Signal(object)
    action_chosen = Signal(str)
    """With the name of an action whose button, key or menu item was pressed."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self.navigator, self.runner = navigator, JobRunner()
        self.shown = navigator.screen()

    @property
    def options(self) -> Options:
        """The options that are in force."""
        return self.navigator.context.preferences.options

    def send(self, command: str, *arguments: object) -> Screen:
        """Give a command for the turn that is shown, and draw the result."""
        screen = self.navigator.do(command, *arguments, turn=self.shown.turn)
        self.screen_came.emit(screen)
        return screen

    def send_from_dialog(self, command: str, *arguments: object) -> Screen:
        """Do as `send` does, but leave it to the caller to show a refusal."""
        screen = self.navigator.do(command, *arguments, turn=self.shown.turn)
        self.screen_came.emit(self.navigator.screen())
        return screen

    def refresh(self) -> None:
        """Draw the screen as it is now."""
        self.screen_came.emit(self.navigator.refresh())
