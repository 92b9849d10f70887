"""What pages and dialogs may use of the main window."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMainWindow

from mastermind.app.play.playing import Playing
from mastermind.app.preferences import Preferences
from mastermind.gui.job_runner import JobRunner


class Host(QMainWindow):
    reset_asked = Signal()
    game_asked = Signal()
    review_asked = Signal(object)
    game_changed = Signal(object)
    """With the screen of a command that may have turned to another game."""
    puzzle_changed = Signal()
    assistant_changed = Signal(object)
    """With a new page for the assistant, whose board has changed."""
    displayed = Signal()

    def __init__(self, playing: Playing, preferences: Preferences) -> None:
        super().__init__()
        self.playing, self.preferences = playing, preferences
        self.runner = JobRunner()
