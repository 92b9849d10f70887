"""What the terminal needs to know of each screen."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from mastermind.app.navigator import Navigator
from mastermind.app.screen import Screen
from mastermind.terminal.console import Console


class TerminalView(ABC):
    """The module of each screen in `views` has a subclass called `View`."""

    def __init__(self, navigator: Navigator, console: Console) -> None:
        self.navigator, self.console = navigator, console
        self.local_actions: dict[str, Callable[..., object]] = {}
        """The actions that only print something, or that the view carries out by itself."""

    def greet(self) -> None:  # noqa: B027 - not every screen has a greeting
        """Print what comes first if the program starts on this screen."""

    @abstractmethod
    def introduce(self, screen: Screen) -> None:
        """Print a game or a puzzle that the player has just turned to."""

    @abstractmethod
    def show_changes(self, before: Screen, screen: Screen, action: str) -> None:
        """Print what an action has changed."""

    @abstractmethod
    def ask(self, screen: Screen) -> str:
        """Prompt for a line and return it, or raise `EOFError` if the program is to end."""

    @abstractmethod
    def command_for_text(self, screen: Screen) -> str:
        """Name the command that takes a line which is none of the words."""

    @abstractmethod
    def explain(self, screen: Screen) -> list[tuple[str, str]]:
        """Print the rules for `help`, and return examples of what to type besides the words."""
