"""The site carries the licences of all that it holds."""

import json
import re

from support import ROOT
from visitor import SITE, Visitor

# Bytes that betray a library in Python's WebAssembly, and words from that library's licence.
INSIDE_PYODIDE = {
    b"Py_GetCopyright": "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
    b"hiwire_": "Mozilla Public License Version 2.0",
    b"emscripten_": "Emscripten authors",
    b"BZ2_": "Julian R Seward",
    b"expat_": "Expat maintainers",
    b"ffi_call": "Anthony Green",
    b"Hacl_": "HACL* Contributors",
    b"libmpdec": "Stefan Krah",
    b"lzma_": "liblzma is in the public domain",
    b"mimalloc": "Daan Leijen",
    b"sqlite3_": "May you do good and not evil",
    b"inflate_copyright": "Jean-loup Gailly",
    b"ZSTD_": "Meta Platforms",
}


def licenses():
    return (SITE / "licenses.txt").read_text(encoding="utf-8-sig")


def test_each_library_inside_pyodide_has_its_licence():
    binary, text = next(SITE.glob("assets/python-*.wasm")).read_bytes(), licenses()
    assert [sign for sign in INSIDE_PYODIDE if sign not in binary] == []
    assert [words for words in INSIDE_PYODIDE.values() if words not in text] == []


def test_each_package_that_is_shipped_has_a_whole_licence():
    packed = json.loads((ROOT / "web/generated/contents.json").read_text())
    names = {re.match(r"\w+", path)[0] for path, _size in packed} | {"preact", "musl", "wasi-libc"}
    _contents, *parts = re.split(r"={79}\n(.+)\n={79}\n", licenses())
    texts = {title.lower(): text for title, text in zip(parts[::2], parts[1::2], strict=True)}
    if "attr" in names:  # The second name of attrs.
        names = names - {"attr"} | {"attrs"}
    assert [name for name in names if "WARRANT" not in texts.get(name, "")] == []


def test_the_licences_can_be_read_with_no_network(browser, server):
    # The usual visitor would object to the browser's own search for the text's favicon.ico.
    with browser.new_context() as context:
        tab = Visitor(context, server.url, touch=False).open().wait_until_kept()
        server.close()
        tab.page.goto(tab.url + "licenses.txt")
        assert not licenses().isascii()
        assert tab.page.locator("pre").text_content() == licenses()
