"""What ``makemessages`` finds in the browser's modules."""

import re

import polib

from tests.frontend.catalogues import LANGUAGES, key_of, path_of
from tests.servers import ROOT

SCRIPTS = ROOT / "frontend" / "static" / "js"
CALL = r"\b([np]?)gettext\(\s*"
ARGUMENTS = r'"([^"]+)"(?:,\s+"([^"]+)")?'


def test_every_marked_string_is_extracted():
    source = "".join(path.read_text() for path in SCRIPTS.rglob("*.js"))
    # The calls in i18n.js that hand their arguments on to the catalogue are methods.
    calls = re.findall(rf"(?<!\.){CALL}(?:{ARGUMENTS})?", source)
    assert all(first for _, first, _ in calls), "A message must be a plain string."
    marked = {
        {"": first, "n": (first, 0), "p": f"{first}\x04{second}"}[kind]
        for kind, first, second in calls
    }

    catalog = {}
    for context, one, many in map(key_of, polib.pofile(path_of(LANGUAGES[0], "djangojs"))):
        name = f"{context}\x04{one}" if context else one
        catalog |= {(one, 0): one, (one, 1): many} if many else {name: one}

    plurals = {(first, 1) for kind, first, _ in calls if kind == "n"}
    assert catalog.keys() == marked | plurals
    # Two calls that share a singular would share one plural too.
    assert all(catalog[first, 1] == second for kind, first, second in calls if kind == "n")
    assert len(marked) > 250
