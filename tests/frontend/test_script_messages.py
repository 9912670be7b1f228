"""What ``makemessages`` finds in the browser's modules."""

import gettext
import re
import shutil
import subprocess

from django.core.management import call_command

from tests.frontend.words import RETIRED
from tests.programs import require
from tests.servers import ROOT

SCRIPTS = ROOT / "frontend" / "static" / "js"
CALL = r"\b([np]?)gettext\("
ARGUMENTS = r'"([^"]+)"(?:, "([^"]+)")?'


def test_every_marked_string_is_extracted(tmp_path, monkeypatch, settings):
    source = "".join(path.read_text() for path in SCRIPTS.rglob("*.js"))
    # The calls in i18n.js that hand their arguments on to the catalogue are methods.
    calls = re.findall(rf"(?<!\.){CALL}(?:{ARGUMENTS})?", source)
    assert all(first for _, first, _ in calls), "A message must be a plain string."
    marked = {
        {"": first, "n": (first, 0), "p": f"{first}\x04{second}"}[kind]
        for kind, first, second in calls
    }

    require("xgettext")
    shutil.copytree(SCRIPTS, tmp_path / "js")
    monkeypatch.chdir(tmp_path)
    settings.LOCALE_PATHS = [tmp_path / "locale"]
    call_command("makemessages", domain="djangojs", locale=["en"], verbosity=0)
    english = subprocess.check_output(["msgen", "locale/en/LC_MESSAGES/djangojs.po"])
    subprocess.run(["msgfmt", "-f", "-o", "js.mo", "-"], input=english, check=True)
    with (tmp_path / "js.mo").open("rb") as compiled:
        catalog = gettext.GNUTranslations(compiled)._catalog

    plurals = {(first, 1) for kind, first, _ in calls if kind == "n"}
    assert catalog.keys() - {""} == marked | plurals
    # Two calls that share a singular would share one plural too.
    assert all(catalog[first, 1] == second for kind, first, second in calls if kind == "n")
    assert len(marked) > 250


def test_no_script_says_a_retired_word():
    source = "".join(path.read_text() for path in SCRIPTS.rglob("*.js"))
    messages = [" ".join(call) for call in re.findall(CALL + ARGUMENTS, source)]
    assert "Give up" in " ".join(messages)
    assert list(filter(RETIRED.search, messages)) == []
