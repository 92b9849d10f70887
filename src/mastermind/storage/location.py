"""Where a desktop keeps its user's games."""

import os

from platformdirs import user_data_dir


def database_path() -> str:
    """Return the file in which this user's games are stored."""
    home = os.environ.get("MASTERMIND_HOME") or user_data_dir("mastermind-codebreaker", False)
    return os.path.join(os.path.abspath(os.path.expanduser(home)), "games.sqlite3")
