"""What How to play teaches at a table: a guided first game of each kind, and a worked opening."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from games.engine import RULE_SETS, Rules
from games.engine.layout import Layout


@dataclass(frozen=True)
class Lesson:
    move: str
    title: StrOrPromise
    text: StrOrPromise
    wait: StrOrPromise = ""
    """What to say while a card must be drawn first."""
    astray: StrOrPromise = ""
    """What to say if another card is played, where that loses."""
    unaided: bool = False


@dataclass(frozen=True)
class FirstGame:
    rules: Rules
    cards: str
    lessons: tuple[Lesson, ...]
    cleared: StrOrPromise
    parting: StrOrPromise


# Each card has one partner, so no order of play can lose it.
_PYRAMID = FirstGame(
    Rules(Layout(rows=4)),
    "TD 6H 7C JC 2D 8S KS 9H 4C QD 5D 3H AS",
    (
        Lesson(
            "6",
            pgettext_lazy("lesson", "Kings"),
            _("Take away cards that make 13. A King is 13 by itself: tap it."),
        ),
        Lesson("7+8", _("Pairs"), _("9 and 4 make 13. Tap one, then the other.")),
        Lesson(
            "3+4",
            _("Free cards"),
            _("Nothing covers the Jack and 2 now, so they are free. A Jack counts 11: take them."),
        ),
        Lesson(
            "9+12",
            _("The stock"),
            _("There it is. The top card of the waste plays too: one tap on the Queen takes both."),
            _("The Queen counts 12 and needs an Ace. Tap the stock to draw until one turns up."),
        ),
        Lesson(
            "5+10",
            _("Going round again"),
            _("The 5 is back. Tap the 8."),
            _(
                "The 8 needs the 5 that went by. An empty stock can be tapped to turn the waste "
                "over, so go and fetch it."
            ),
        ),
        Lesson(
            "1+2", _("Your turn"), _("Three cards to go. Can you see the next pair?"), unaided=True
        ),
        Lesson(
            "0+11",
            _("The peak"),
            _("Take the peak."),
            _("What does a 10 need? Find it in the stock."),
            unaided=True,
        ),
    ),
    _("Pyramid cleared"),
    _("That is the whole game. A full pyramid has seven rows, and choices to make."),
)

# These two have one winning line each, so the coach can say that any other move loses.
_TRI_PEAKS = FirstGame(
    replace(RULE_SETS["tri-peaks"], layout=Layout(rows=2, peaks=3)),
    "TC 2D AS 8S 9D KC QH 7H JC 5D",
    (
        Lesson(
            "3",
            _("One higher or lower"),
            _("The waste shows a 7, so a 6 or an 8 goes on it, of any suit. Tap the 8."),
        ),
        Lesson("4", _("Runs"), _("Now the 8 is on top, and the 9 goes on that. Tap it.")),
        Lesson(
            "0",
            _("Face-down cards"),
            _("A card turns over once nothing covers it. Play the 10, for a run of three."),
        ),
        Lesson(
            "6",
            _("The stock"),
            _("A Jack, and the Queen is one higher. Tap her."),
            _("No 9 or Jack is free. Tap the stock to draw. That ends the run."),
        ),
        Lesson("5", _("Your turn"), _("What goes on a Queen?"), unaided=True),
        Lesson("2", _("Round the corner"), _("In Tri-Peaks, King and Ace connect. Tap the Ace.")),
        Lesson("1", _("The last peak"), _("One card to go. Take it."), unaided=True),
    ),
    _("Peaks cleared"),
    _("That is the whole game. The full peaks have 28 cards, and long runs score the most."),
)
_GOLF = FirstGame(
    replace(RULE_SETS["golf"], layout=Layout(rows=0, columns=4, column_depth=2)),
    "7C 5D QH AD 6H 4S 5C KC 6S JS 2H",
    (
        Lesson(
            "6",
            _("One higher or lower"),
            _("The waste shows a 6. Only a column’s bottom card is free, so tap the 5 of clubs."),
        ),
        Lesson(
            "5",
            _("Look ahead"),
            _("The 4 and the 6 both fit. The 4 frees a 5, which leads back to the 6: tap the 4."),
            astray=_("That fits, but it leaves the 4 with nothing to go on."),
        ),
        Lesson("1", _("Runs"), _("A run can go down and up again. Play the 5.")),
        Lesson("4", _("Your turn"), _("Two more cards follow. Can you see them?"), unaided=True),
        Lesson("0", _("Your turn"), _("And one more."), unaided=True),
        Lesson(
            "2",
            _("The stock"),
            _("A Jack, and the Queen is one higher. Tap her."),
            _("No 6 or 8 is free. Tap the stock to draw."),
        ),
        Lesson("7", pgettext_lazy("lesson", "Kings"), _("The King goes on the Queen. Tap him.")),
        Lesson(
            "3",
            _("Dead ends"),
            _("An Ace goes only on a 2, and there is one. Take the last card."),
            _("In Golf nothing goes on a King, not even an Ace. Draw again."),
        ),
    ),
    _("Columns cleared"),
    _("That is the whole game. The full one has seven columns of five, all of them face up."),
)
FIRST_GAMES = {"pyramid": _PYRAMID, "tri-peaks": _TRI_PEAKS, "golf": _GOLF}


@dataclass(frozen=True)
class Step:
    title: StrOrPromise
    text: StrOrPromise
    ringed: tuple[int, ...] = ()
    moves: tuple[str, ...] = ()
    """Played on the way to the next step."""


OPENING_SEED = f"{1026:064x}"
OPENING = (
    Step(
        _("Take the King"),
        _("The King of clubs is free, and taking him costs nothing."),
        (27,),
        ("27",),
    ),
    Step(
        _("Stop and count"),
        _(
            "The 7 of diamonds could go with either free 6, so count first. The pyramid holds four "
            "7s and three 6s. Seven less four is three: three such pairs must be made inside it."
        ),
        (6, 10, 15, 20, 21, 22, 24),
    ),
    Step(
        _("Find the fussiest card"),
        _(
            "The 6 of spades lies under two 7s and on top of a third. Its only possible partner is "
            "the 7 of hearts, so that 7 is spoken for."
        ),
        (10, 20),
    ),
    Step(
        _("Now choose"),
        _(
            "The 6 of diamonds covers both black 7s, which leaves it only the 7 of diamonds. Pair "
            "those two. Giving that 7 to the 6 of clubs would lose the game on its second move."
        ),
        (21, 22),
        ("21+22",),
    ),
    Step(
        _("Follow through"),
        _(
            "That frees the 7 of clubs. Pair it with the 6 of clubs, and keep the stock’s only 6 "
            "for the 7 of spades."
        ),
        (15, 24),
        ("15+24", "draw"),
    ),
    Step(
        _("Draw last"),
        _(
            "No pair is left in view, so draw: a 9. The 4 of spades covers all three 9s in the "
            "pyramid, so this is the one it needs."
        ),
        (25, 28),
        ("25+28",),
    ),
    Step(
        _("Over to you"),
        _("Six cards have gone from the pyramid, and the deal can still be won."),
    ),
)
