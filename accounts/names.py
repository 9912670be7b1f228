"""Players' names: what may be chosen, which look alike, and the ones that guests are given."""

import re
import secrets
import unicodedata
from collections.abc import Collection, Iterable
from functools import cache
from itertools import chain, count

from confusable_homoglyphs.utils import load
from django.core.exceptions import ValidationError
from django.utils.translation import get_language_bidi, gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

MIN_LENGTH, MAX_LENGTH = 3, 20
MAX_TITLE_LENGTH = 40
LENGTHS = {"min": MIN_LENGTH, "max": MAX_LENGTH}
DELETED_PREFIX = "Deleted #"
TAKEN = _("That name is taken, or looks too like one that is.")

# What real names have between their letters. Persian and Indic spelling needs the joiners.
_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
_PUNCTUATION = (
    "_-.'’\N{MIDDLE DOT}\N{KATAKANA MIDDLE DOT}\N{TIBETAN MARK INTERSYLLABIC TSHEG}"
    "\N{HEBREW PUNCTUATION GERESH}\N{HEBREW PUNCTUATION GERSHAYIM}\N{HEBREW PUNCTUATION MAQAF}"
)
# What various keyboards give for an apostrophe, a hyphen and the dot between parts of a name.
_TYPED_FOR = str.maketrans(
    dict.fromkeys("`\u00b4\u2018\u055a", "'")
    | dict.fromkeys("\u2010\u2011\u2013\u2212\u058a", "-")
    | dict.fromkeys("\u2022\u2027", "\N{MIDDLE DOT}")
)
# Marks of direction come along when a name is copied from a page or a chat.
_EDGES = " \u061c\u200b\u200e\u200f\u202a\u202b\u202c\u2066\u2067\u2068\u2069\ufeff"
# Thai, Lao, Burmese and Khmer keyboards put a zero-width space between words.
_WORD_BREAK = re.compile(r"(?<=[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff])\u200b")
# Unicode files these under letters and marks, but they draw nothing.
_BLANK = re.compile(
    r"[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
_LATIN_NAME = re.compile(r"LATIN (?:SMALL |CAPITAL )?LETTER (?:SMALL CAPITAL )?([A-Z])\b")
# Over the kinds of a name's characters. Four marks on a letter are enough for any script.
_WORD = r"(?:LM{0,4}(?:JM{0,2})?|D|P)+"
_SPELLING = re.compile(rf"{_WORD}(?: {_WORD})*")

# A guest's name is one of each. In every language the nouns share a gender, and a pair has at most
# 14 letters.
_ADJECTIVES = pgettext_lazy(
    "adjectives for guests",
    "Amber Bold Bright Calm Clever Copper Dapper Eager Gentle Golden Happy Jade Jolly Keen Kind "
    "Lucky Merry Nimble Noble Patient Plucky Quick Quiet Sandy Silver Steady Sunny Swift Wise "
    "Witty",
)
_NOUNS = pgettext_lazy(
    "nouns for guests",
    "Acacia Camel Caracal Cedar Comet Crane Dune Egret Falcon Fennec Gazelle Gecko Heron Hoopoe "
    "Ibex Ibis Jerboa Kestrel Lark Lotus Lynx Oasis Oryx Owl Palm Papyrus Reed Scarab Scribe "
    "Sphinx",
)


def guest_name(digits: int = 2) -> str:
    """In the language of the request."""
    number = secrets.randbelow(9 * 10 ** (digits - 1)) + 10 ** (digits - 1)
    adjective, noun = (secrets.choice(words.split()) for words in (_ADJECTIVES, _NOUNS))
    parts = {"adjective": adjective, "noun": noun, "number": number}
    return pgettext("a guest’s name", "%(adjective)s%(noun)s%(number)d") % parts


def display_name(
    name: str, nickname: str | None = "", *, is_gone: bool = False, is_removed: bool = False
) -> str:
    """What a player is called in a room or a club, and to those who know them from one.

    A nickname goes with a ban or a deletion, and a room has no name for one whom it has removed.
    What a moderator removes is taken out of storage, by the workflow ``remove_name``.
    """
    if is_removed:
        return gettext("Removed player")
    return nickname if nickname and not is_gone else name


def is_among(name: str, others: Iterable[str]) -> bool:
    """Whether it is one of them in any case, or could pass for one."""
    key, shape = name_key(name), shape_of(name)
    return any(name_key(other) == key or shape_of(other) == shape for other in others)


def brings_back(name: str, removed: Iterable[str]) -> bool:
    """Whether it is one of them but for its punctuation, or for a number added.

    >>> brings_back("Poo_Head2", ["PooHead"]), brings_back("Sam", ["Sam69"])
    (True, False)
    """
    return not bare_shapes(name).isdisjoint(bare(shape_of(each)) for each in removed if each)


def bare_shapes(name: str) -> set[str]:
    return {bare(shape_of(each)) for each in (name, name.rstrip("0123456789") or name)}


def bare(shape: str) -> str:
    return "".join(each for each in shape if unicodedata.category(each)[0] in "LMN")


def made_distinct(name: str, others: Collection[str]) -> str:
    """The name, with a number if it needs one."""
    numbered = (f"{name[: MAX_LENGTH - 4].rstrip()} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if not is_among(each, others))


def name_of_deleted(user_id: int) -> str:
    """Nobody can choose it, as no name may have a ``#``."""
    return f"{DELETED_PREFIX}{user_id}"


def as_meant(typed: str) -> str:
    """A name as it is stored, whichever keyboard it was typed on."""
    name = unicodedata.normalize("NFKC", typed.translate(_TYPED_FOR))
    return _WORD_BREAK.sub("", name).strip(_EDGES)


def isolated(name: str) -> str:
    """For plain text, where ``<bdi>`` cannot go: a name that reorders nothing around it."""
    right_to_left = any(unicodedata.bidirectional(each) in ("R", "AL", "AN") for each in name)
    return f"\u2068{name}\u2069" if right_to_left or get_language_bidi() else name


def name_key(name: str) -> str:
    """The same text for a name in any case."""
    return unicodedata.normalize("NFKC", name).casefold()


def validate_name(name: str) -> None:
    """Refuse what cannot be a name. Its words are for ``barring.py`` to judge."""
    name = unicodedata.normalize("NFKC", name)
    # Two wide characters are a whole name.
    width = sum(2 if unicodedata.east_asian_width(each) == "W" else 1 for each in name)
    if width < MIN_LENGTH or len(name) > MAX_LENGTH:
        message = _(
            "A name has %(min)d to %(max)d characters. "
            "Two are enough in Chinese, Japanese or Korean."
        )
        raise ValidationError(message, "length", LENGTHS)
    _validate_spelling(
        name, _("Use letters of any script, digits, single spaces and _ - . ' only.")
    )


def validate_nickname(name: str, longest: int = MAX_LENGTH) -> None:
    """Or a club's name. Neither logs anyone in or goes into an address, so they can be freer."""
    name = unicodedata.normalize("NFKC", name)
    is_wide = any(unicodedata.east_asian_width(each) == "W" for each in name)
    if len(name) < (1 if is_wide else 2) or len(name) > longest:
        raise ValidationError(_("Use 2 to %(max)d characters."), "length", {"max": longest})
    message = _("Use letters of any script, digits, single spaces and _ - . ' & + , ! only.")
    _validate_spelling(re.sub("[&+,!]", "-", name), message)


def validate_title(name: str) -> None:
    """An event's name, such as "Friday cup #3 (final)"."""
    validate_nickname(re.sub("[:#()?/]", "-", name), MAX_TITLE_LENGTH)


def _validate_spelling(name: str, message: StrOrPromise) -> None:
    if not _SPELLING.fullmatch("".join(map(_kind, name))):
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


def in_latin(text: str) -> str:
    """With no accents, and with each letter of another script as the Latin one that it looks like.

    >>> in_latin("Zo\N{CYRILLIC SMALL LETTER IO}")
    'Zoe'
    """
    letters = (each for each in unicodedata.normalize("NFKD", text) if _kind(each) not in "MJ")
    return "".join(each if each.isascii() else _latin_letter(each) for each in letters)


def _latin_letter(letter: str) -> str:
    # Small capitals, and letters with a stroke, do not decompose.
    if named := _LATIN_NAME.match(unicodedata.name(letter, "")):
        return named[1] if letter.isupper() else named[1].lower()
    return _skeleton(letter)[:1]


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
