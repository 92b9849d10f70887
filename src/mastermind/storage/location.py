"""Where the data lives. This stands alone so that a first start need not load SQLite."""

import os


def database_path() -> str:
    home = os.environ.get("MASTERMIND_HOME")
    if not home:
        from platformdirs import user_data_dir

        home = user_data_dir("mastermind-codebreaker", appauthor=False)
    return os.path.join(os.path.abspath(os.path.expanduser(home)), "games.sqlite3")
