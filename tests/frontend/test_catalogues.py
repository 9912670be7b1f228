"""Every language has every message, soundly. `make messages` brings the files up to date."""

import re
import shutil
from collections import Counter
from contextlib import chdir

import polib
import pytest
from django.conf import settings
from django.core.management import call_command
from django.test import override_settings
from django.utils.translation import to_locale

from tests.frontend.catalogues import DOMAINS, LANGUAGES, PARAMETER, forms_of, key_of, path_of
from tests.frontend.words import RETIRED
from tests.programs import require
from tests.servers import ROOT

every_catalogue = pytest.mark.parametrize(
    ("language", "domain"), [(language, domain) for language in LANGUAGES for domain in DOMAINS]
)
TAG = re.compile(r"<[^>]*>")


def test_each_language_on_offer_has_a_folder():
    assert sorted(to_locale(code) for code, _ in settings.LANGUAGES[1:]) == LANGUAGES


@pytest.mark.parametrize("domain", DOMAINS)
@pytest.mark.slow
def test_catalogues_hold_just_what_is_marked_and_no_retired_word(domain, tmp_path):
    require("xgettext")
    skipped = shutil.ignore_patterns("__pycache__", "images", "locale", "migrations")
    for marker in ROOT.glob("*/__init__.py"):
        if marker.parent.name != "tests":
            shutil.copytree(marker.parent, tmp_path / marker.parent.name, ignore=skipped)
    with chdir(tmp_path), override_settings(LOCALE_PATHS=[tmp_path / "locale"]):
        call_command("makemessages", domain=domain, locale=["en"], verbosity=0)
    marked = set(map(key_of, polib.pofile(path_of("en", domain, tmp_path / "locale"))))
    assert (None, "King of clubs", "") in marked
    for language in LANGUAGES:
        assert set(map(key_of, polib.pofile(path_of(language, domain)))) ^ marked == set()
    assert [key for key in marked if RETIRED.search(" ".join(key[1:]))] == []


@every_catalogue
def test_every_message_is_translated_and_compiled(language, domain):
    source = polib.pofile(path_of(language, domain))
    assert [entry.msgid for entry in source if not entry.translated()] == []
    compiled = polib.mofile(path_of(language, domain).with_suffix(".mo"))
    assert {key_of(entry): forms_of(entry) for entry in compiled} == {
        key_of(entry): forms_of(entry) for entry in source
    }


def faults_of(entry, text):
    """Translations go into pages and their attributes unescaped."""
    english = entry.msgid_plural or entry.msgid
    ours, theirs = set(PARAMETER.findall(text)), set(PARAMETER.findall(english))
    # A form for one number may spell it out.
    may_go = entry.msgid_plural and text != forms_of(entry)[-1]
    checks = {
        "unknown parameter": ours - theirs - set(PARAMETER.findall(entry.msgid)),
        "missing parameter": theirs - ours and not may_go,
        "stray %": "%(" in english and "%" in PARAMETER.sub("", text.replace("%%", "")),
        "other tags": Counter(TAG.findall(text)) != Counter(TAG.findall(english)),
        "straight quote": '"' in TAG.sub("", text) and '"' not in TAG.sub("", english),
    }
    return [name for name, found in checks.items() if found]


@every_catalogue
def test_translations_keep_their_parameters_and_tags(language, domain):
    entries = polib.pofile(path_of(language, domain))
    found = {text: faults_of(entry, text) for entry in entries for text in forms_of(entry)}
    assert {text: faults for text, faults in found.items() if faults} == {}
