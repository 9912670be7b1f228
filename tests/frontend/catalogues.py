"""The committed catalogues, and made-up languages built from them."""

import re
from pathlib import Path

import allauth
import django
import polib

from tests.servers import ROOT

LOCALE = ROOT / "frontend" / "locale"
DOMAINS = ("django", "djangojs")
LANGUAGES = sorted(folder.name for folder in LOCALE.iterdir())
# A made-up language borrows German's code, and so writes decimals with a comma.
MADE_UP = "de"
LIBRARY_CATALOGUES = [
    Path(django.__file__).parent / "conf",
    Path(django.__file__).parent / "contrib" / "auth",
    Path(django.__file__).parent / "contrib" / "humanize",
    Path(allauth.__file__).parent,
]
PARAMETER = re.compile(r"%\((\w+)\)[a-z]")


def path_of(language, domain, folder=LOCALE):
    return folder / language / "LC_MESSAGES" / f"{domain}.po"


def key_of(entry):
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def forms_of(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def outside_brackets(text, brackets):
    """The words of a text that no message of a bracketed language accounts for."""
    left, right = map(re.escape, brackets)
    while (shorter := re.sub(f"{left}[^{left}{right}]*{right}", " ", text)) != text:
        text = shorter
    return re.findall(r"[^\W\d_]{2,}", text)


def make_up(folder, translate):
    """Write a language in which each message, a library's too, is ``translate(entry, text)``."""
    for domain in DOMAINS:
        catalogue = polib.pofile(path_of(MADE_UP, domain))
        for library in LIBRARY_CATALOGUES if domain == "django" else ():
            theirs = path_of(MADE_UP, domain, library / "locale").with_suffix(".mo")
            catalogue += [
                polib.POEntry(msgctxt=context, msgid=one, msgid_plural=many)
                for context, one, many in map(key_of, polib.mofile(theirs))
            ]
        for entry in catalogue:
            if entry.msgid_plural:
                forms = translate(entry, entry.msgid), translate(entry, entry.msgid_plural)
                entry.msgstr_plural = dict(enumerate(forms))
            else:
                entry.msgstr = translate(entry, entry.msgid)
        compiled = path_of(MADE_UP, domain, folder).with_suffix(".mo")
        compiled.parent.mkdir(parents=True, exist_ok=True)
        catalogue.save_as_mofile(compiled)
    return folder
