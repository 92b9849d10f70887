"""Messages of argparse, the system and SQLite, listed here only to be put in the catalogues."""

from mastermind.i18n import _

MESSAGES = (
    _("argument %(argument_name)s: %(message)s"),
    _("expected one argument"),
    _("ignored explicit argument %r"),
    _("invalid choice: %(value)r (choose from %(choices)s)"),
    _("the following arguments are required: %s"),
    _("unrecognized arguments: %s"),
    _("File name too long"),
    _("Is a directory"),
    _("No space left on device"),
    _("No such file or directory"),
    _("Not a directory"),
    _("Permission denied"),
    _("Read-only file system"),
    _("attempt to write a readonly database"),
    _("database is locked"),
    _("database or disk is full"),
    _("disk I/O error"),
    _("unable to open database file"),
)
