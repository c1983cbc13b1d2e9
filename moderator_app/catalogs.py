"""Compiles a language's catalog, with what Babel knows of its lists and numbers."""

from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import get_decimal_symbol


def compiled(path: Path) -> bytes:
    """The pocket edition has no room for Babel, so the locale's habits go into the catalog."""
    catalog = read_po(BytesIO(path.read_bytes()))
    locale = Locale.parse(path.stem)
    lists = locale.list_patterns["standard"]
    habits = {"{0}, {1}": lists["middle"], "{0} and {1}": lists["end"], ".": get_decimal_symbol(locale)}
    for english, local in habits.items():
        catalog.add(english, local, context="locale")
    out = BytesIO()
    write_mo(out, catalog)
    return out.getvalue()
