"""Players' names: what may be chosen, which look alike, and the ones that guests are given."""

import re
import secrets
import unicodedata
from functools import cache

from confusable_homoglyphs.utils import load
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

MIN_LENGTH, MAX_LENGTH = 3, 20
LENGTHS = {"min": MIN_LENGTH, "max": MAX_LENGTH}
TAKEN = _("That name is taken, or looks too like one that is.")

# What real names have between their letters. Persian and Indic spelling needs the joiners.
_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
_PUNCTUATION = "_-.'’\N{MIDDLE DOT}\N{KATAKANA MIDDLE DOT}\N{TIBETAN MARK INTERSYLLABIC TSHEG}"
# Unicode files these under letters and marks, but they draw nothing.
_BLANK = re.compile(
    r"[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
# Over the kinds of a name's characters. Four marks on a letter are enough for any script.
_WORD = r"(?:LM{0,4}(?:JM{0,2})?|D|P)+"
_SPELLING = re.compile(rf"{_WORD}(?: {_WORD})*")

# fmt: off
_ADJECTIVES = (
    "Amber", "Bold", "Bright", "Calm", "Clever", "Copper", "Dapper", "Eager", "Gentle", "Golden",
    "Happy", "Jade", "Jolly", "Keen", "Kind", "Lucky", "Merry", "Nimble", "Noble", "Patient",
    "Plucky", "Quick", "Quiet", "Sandy", "Silver", "Steady", "Sunny", "Swift", "Wise", "Witty",
)
_NOUNS = (
    "Acacia", "Camel", "Caracal", "Cedar", "Comet", "Crane", "Dune", "Egret", "Falcon", "Fennec",
    "Gazelle", "Gecko", "Heron", "Hoopoe", "Ibex", "Ibis", "Jerboa", "Kestrel", "Lark", "Lotus",
    "Lynx", "Oasis", "Oryx", "Owl", "Palm", "Papyrus", "Reed", "Scarab", "Scribe", "Sphinx",
)
# fmt: on


def guest_name(digits: int = 2) -> str:
    number = secrets.randbelow(9 * 10 ** (digits - 1)) + 10 ** (digits - 1)
    return f"{secrets.choice(_ADJECTIVES)}{secrets.choice(_NOUNS)}{number}"


def name_of_deleted(user_id: int) -> str:
    """Nobody can choose it, as no name may have a ``#``."""
    return f"Deleted #{user_id}"


def name_key(name: str) -> str:
    """The same text for a name in any case."""
    return unicodedata.normalize("NFKC", name).casefold()


def validate_name(name: str) -> None:
    """Refuse what cannot be a name. No word is refused: moderators deal with rude ones."""
    name = unicodedata.normalize("NFKC", name)
    if not MIN_LENGTH <= len(name) <= MAX_LENGTH:
        raise ValidationError(_("A name has %(min)d to %(max)d characters."), "length", LENGTHS)
    kinds = "".join(map(_kind, name))
    if not _SPELLING.fullmatch(kinds):
        message = _("Use letters of any script, digits, single spaces and _ - . ' only.")
        raise ValidationError(message, "invalid")
    if name.lstrip("_") == "" or _kind(name.lstrip("_")[0]) not in "LD":
        raise ValidationError(_("Start the name with a letter or a digit."), "invalid")


def _kind(character: str) -> str:
    if character == " ":
        return " "
    if character in _JOINERS:
        return "J"
    if character in _PUNCTUATION:
        return "P"
    if _BLANK.match(character):
        return "?"
    category = unicodedata.category(character)
    return "L" if category[0] == "L" else {"Mn": "M", "Mc": "M", "Nd": "D"}.get(category, "?")


def shape_of(name: str) -> str:
    """The same text for names that could pass for each other: a skeleton, as in UTS #39.


    >>> shape_of("Bill") == shape_of("BiII") == shape_of("b1ll")
    True
    """
    # Capitals are read first: a Greek capital Nu is an N, though its small letter is a v.
    shape = _skeleton(_skeleton(name).casefold()).casefold()
    # A capital I passes for an l, and case is ignored, so an i must count as an l too.
    return shape.replace("i", "l").replace("l\N{COMBINING DOT ABOVE}", "l")


def _skeleton(text: str) -> str:
    return unicodedata.normalize(
        "NFD", unicodedata.normalize("NFKD", text).translate(_prototypes())
    )


@cache
def _prototypes() -> dict[int, str]:
    """Each confusable character, and the text that stands for its whole group."""
    # The library lists each pair both ways round, and wraps right-to-left text in marks.
    mark = "\N{LEFT-TO-RIGHT MARK}"
    alike = {
        text.strip(mark): [other["c"].strip(mark) for other in others]
        for text, others in load("confusables.json").items()
    }
    prototypes = {
        ord(text): max(text, others[0], key=lambda each: (len(alike[each]), len(each), each))
        for text, others in alike.items()
        if len(text) == 1 and len(others) == 1
    }
    # Joiners cannot be seen, and a link's underline turns a space into an underscore.
    return prototypes | {0x200C: "", 0x200D: "", ord(" "): "_"}
