"""The format that a file's ending suggests, and the warning for a file that will hold another."""

import os

from mastermind.errors import quoted
from mastermind.i18n import _

# An ending that is not listed, such as .txt or .v2, promises no format.
_ENDINGS = {
    "CSV": ".csv .tsv",
    "DOT": ".dot .gv",
    "Excel": ".xls .xlsx",
    "GIF": ".gif",
    "gzip": ".gz",
    "HTML": ".html .htm",
    "JPEG": ".jpg .jpeg",
    "JSON": ".json",
    "LaTeX": ".tex",
    "Markdown": ".md",
    "OpenDocument": ".odt .ods",
    "PDF": ".pdf",
    "PNG": ".png",
    "PostScript": ".ps .eps",
    "RTF": ".rtf",
    "SVG": ".svg",
    "WebP": ".webp",
    "Word": ".doc .docx",
    "XML": ".xml",
    "YAML": ".yaml .yml",
    "ZIP": ".zip",
}


def suggested_format(path: str) -> str | None:
    """Return the name of the format that the ending of `path` stands for, if it stands for one."""
    ending = os.path.splitext(path)[1].lower()
    return next((name for name, endings in _ENDINGS.items() if ending in endings.split()), None)


def tree_format(path: str) -> str:
    """Return the format in which a strategy's tree is written to `path`: DOT, HTML or JSON."""
    suggested = suggested_format(path)
    return suggested if suggested in ("DOT", "HTML") else "JSON"


def ending_warning(path: str, written: str) -> str | None:
    """Return a warning if the ending of `path` stands for another format than `written`.

    Such a path is not refused, as a script may rely on getting its file.
    """
    suggested = suggested_format(path)
    if suggested in (None, written):
        return None
    name = quoted(path, 200)
    if written == "HTML" and suggested == "PDF":
        message = _("{} will hold HTML, not PDF: for a PDF, print an .html file from a browser.")
        return message.format(name)
    return _("{} will hold {}, not {} as its ending suggests.").format(name, written, suggested)
