"""Export and import. Each returns the sentence that reports it."""

import os

from mastermind.errors import LimitError, MastermindError
from mastermind.i18n import _, ngettext
from mastermind.storage import formats
from mastermind.storage.files import read_bytes, write_json
from mastermind.storage.store import Store

MAX_BYTES = 200 << 20


def export_to(store: Store, path: str) -> str:
    if os.path.realpath(path) == os.path.realpath(store.path):
        raise MastermindError(_("That file holds the stored games themselves; choose another."))
    archive, unknown = store.export()
    write_json(path, archive)
    count = len(archive["games"])
    report = ngettext("Exported {} game.", "Exported {} games.", count).format(count)
    if unknown:
        report += "\n" + _("Left out, as this version does not know them: {}.").format(unknown)
    return report


def import_from(store: Store, path: str) -> str:
    too_large = os.path.isfile(path) and os.path.getsize(path) > MAX_BYTES
    if too_large or len(data := read_bytes(path, MAX_BYTES + 1)) > MAX_BYTES:
        raise LimitError(_("A file to import holds at most 200 MB."))
    records, settings = formats.archive_from_bytes(data)
    added = store.merge(records, settings)
    message = ngettext("Imported {} new game of {}.", "Imported {} new games of {}.", added)
    return message.format(added, len(records))
