import io
import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.decks import DeckFileError, as_text, read_decks
from games.engine import Rules, shuffle
from games.engine.cards import PACK
from tests.games.solver.reference import CLASSIC

ONE, TWO = CLASSIC[0].deck, CLASSIC[1].deck
CLEAN = f"{ONE}\n{TWO}\n"
HEADER = ";".join(f"Card {number}" for number in range(1, 53))


def read(content, packs=1):
    data = content.encode() if isinstance(content, str) else content
    text = as_text(io.BufferedReader(io.BytesIO(data)))
    return [" ".join(map(str, deck.cards)) for deck in read_decks(text, Rules(packs=packs))]


def with_suits(text, symbols):
    return text.translate(dict(zip(b"CDHS", symbols, strict=True)))


def ranks(text):
    return with_suits(text, [""] * 4)


def laid_out(deck):
    cards = deck.split()
    rows = [cards[row * (row + 1) // 2 :][: row + 1] for row in range(7)]
    pyramid = "\n".join("  ".join(row).center(30) for row in rows)
    return f"{pyramid}\n\nStock\n{' '.join(cards[28:])}\n\n"


FORMS = {
    "lower case": CLEAN.lower(),
    "tens": CLEAN.replace("T", "10"),
    "symbols": with_suits(CLEAN, "♣♦♥♠"),
    "hollow symbols": with_suits(CLEAN.replace("T", "10"), "♧♢♡♤"),
    "emoji": with_suits(CLEAN, [symbol + "\ufe0f" for symbol in "♣♦❤♠"]),
    "space before symbols": with_suits(CLEAN, [" " + symbol for symbol in "♣♦♥♠"]),
    "no spaces": CLEAN.replace(" ", ""),
    "odd spaces": CLEAN.replace(" ", "\xa0", 9).replace(" ", "\u3000", 9).replace(" ", "\u200b", 9),
    "dashes": f"{ONE.replace(' ', '-')}\n{with_suits(TWO, '♣♦♥♠').replace(' ', ' – ')}",
    "slashes and stops": f"{ONE.replace(' ', '/')}\n{TWO.replace(' ', '.')}",
    "rows with no spaces": (laid_out(ONE) + laid_out(TWO)).replace(" ", ""),
    "numbered rows": re.sub(r"(?m)^(?= +\w)", "1. ", laid_out(ONE) + laid_out(TWO)),
    "bullets": re.sub(r"(\w+)\s", r"- \1\n", CLEAN),
    "tabs": CLEAN.replace(" ", "\t"),
    "commas": CLEAN.replace(" ", ", "),
    "quoted cells": re.sub(r"\w+", r'"\g<0>"', CLEAN).replace(" ", ";"),
    "sentences": f"{ONE.replace(' ', ', ')}.\n{with_suits(TWO, '♣♦♥♠')}.",
    "Markdown": f"`{ONE}`\n```\n{TWO.replace('8S', '**8S**')}\n```",
    "a list": f"{ONE.split()}\n{TWO.split()}",
    "header": f"sep=;\n{HEADER}\n{CLEAN.replace(' ', ';')};;;;\n",
    "bare numbers for a header": ",".join(map(str, range(52))) + "\n" + CLEAN,
    "other columns": f"name,deck,note\n1,{ONE},won\nGame two,{TWO},45\n",
    "title with a card in it": "Deals as played on 3 May\n-----\n" + CLEAN,
    "titles between": f"Deck 1\n{ONE}\n\nDeck 2: {TWO}",
    "numbers for titles": f"2\n{laid_out(ONE)}Seed: 5\n0\n{laid_out(TWO)}3",
    "names": f"Monday: {ONE}\nMy best game: {TWO}",
    "header of piles": ",".join(
        [*(f"P{n}" for n in range(1, 29)), *(f"S{n}" for n in range(1, 25))]
    )
    + "\n"
    + CLEAN,
    "line separators": CLEAN.replace("\n", "\u2028"),
    "comments": f"# AS KD\n{ONE} # won with 6D\n\n\n{TWO}",
    "laid out": laid_out(ONE) + laid_out(TWO),
    "a card a line": CLEAN.replace(" ", "\n"),
    "terminal colours": CLEAN.replace("8D", "\x1b[31m8D\x1b[0m"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "joined files": f"\ufeff{ONE}\n\ufeff{TWO}",
    "Windows-1252": ("Soirée\n" + CLEAN.replace(" ", "\xa0")).encode("cp1252"),
    "Windows-1252 quotes": f"Idées\n“{ONE}”\n\xa0\n2\xa0{TWO.lower()}".encode("cp1252"),
    **{
        encoding: with_suits(CLEAN, "♣♦♥♠").replace("\n", "\r\n").encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
    },
}


@pytest.mark.parametrize("form", FORMS)
def test_decks_read_alike_however_they_are_written(form):
    assert read(FORMS[form]) == [ONE, TWO]


def test_pyramid_alone_is_read_from_a_table_unless_its_columns_are_out_of_order():
    cards, header = ONE.split()[:28], HEADER.split(";")[:28]

    def pyramid(*rows):
        text = "\n".join(map(";".join, rows))
        return [*map(str, next(read_decks(io.StringIO(text), pyramid=28)).cards)]

    assert pyramid(["Name", *header, "Note"], ["Monday", *cards, "checked"]) == cards
    with pytest.raises(DeckFileError, match="out of order"):
        pyramid(header[::-1], cards[::-1])


SUITLESS = {
    "ranks": ranks(CLEAN),
    "tens in lower case": ranks(CLEAN).replace("T", "10").lower(),
    "no spaces": ranks(CLEAN).replace("T", "10").replace(" ", ""),
    "dashes": ranks(CLEAN).replace(" ", "-"),
    "laid out": f"Game 2\n{laid_out(ranks(ONE))}Game 3\n{laid_out(ranks(TWO))}",
    "a card a line": ranks(CLEAN).replace(" ", "\n"),
    "numbered": f"2\n{ranks(ONE)}\nDeck 3: {ranks(TWO)}",
    "table": f"{HEADER}\n" + f"Ann {ranks(ONE)} won\n1 {ranks(TWO)} 45".replace(" ", ";"),
    "all spades": with_suits(CLEAN, "SSSS"),
    "all hearts, laid out": with_suits(laid_out(ONE), "♥♥♥♥").replace("♥tock", "Stock")
    + ranks(TWO),
}


@pytest.mark.parametrize("form", SUITLESS)
def test_ranks_are_enough(form):
    decks = list(read_decks(io.StringIO(SUITLESS[form])))
    assert [ranks(" ".join(map(str, deck.cards))) for deck in decks] == [ranks(ONE), ranks(TWO)]
    assert all(sorted(deck.cards) == sorted(PACK) and not deck.has_suits for deck in decks)


def test_two_packs_hold_each_card_twice():
    deck = " ".join(map(str, shuffle("0" * 64, packs=2)))
    assert read(deck, packs=2) == [deck]
    assert sorted(read(ranks(deck), packs=2)[0].split()) == sorted(deck.split())
    with pytest.raises(DeckFileError, match="need 104 cards, and the deck has 52"):
        read(ONE, packs=2)


FAULTS = [
    (f"{TWO}\r\n\r\n{ONE.replace('6D', '7H')}", "Line 3: 7H appears twice; 6D is missing."),
    (f"{ONE.replace('6D', '')}\n{TWO}", "Line 1: 6D is missing"),
    (f"{TWO}\n{ONE.replace('6D', '')}", "Line 2: 6D is missing"),
    (f"{ONE} 6D", "Line 1: 6D appears twice"),
    (f"{ONE} XX", "Line 1: 'XX' is not a card"),
    (ONE.replace("8D", "1D"), "Line 1: '1D' is not a card"),
    (ONE.replace("8D", "Joker"), "Line 1: 'Joker' is not a card"),
    (laid_out(ONE.replace("JH", "AH")), "Line 10: AH appears twice (first on line 2); JH is"),
    (laid_out(ONE).replace("6D", "") + laid_out(TWO), "Lines 1-10: 6D is missing"),
    (laid_out(ONE).replace("8D", "8X"), "Line 1: '8X' is not a card"),
    (laid_out(ONE).replace("QH", "Q") + laid_out(TWO), "Line 2: 'Q' is not a card"),
    (laid_out(ONE).replace("AH", "??") + laid_out(TWO), "Line 2: '??' is not a card"),
    (laid_out(ONE).replace("4S  5D", "four five"), "Line 3: 'four' is not a card"),
    (f"{ONE}\n8S 3D", "Line 2: AC, 2C, 3C, 4C, 5C, 6C and 44 more are missing"),
    (" ".join(card[::-1] for card in ONE.split()) + "\n" + TWO, "Line 1: 'D8' is not a card"),
    (laid_out(ONE).replace("8D", "8"), "Line 1: '8' is not a card"),
    (ranks(ONE).replace("Q", "K", 1), "Line 1: K appears 5 times; Q is missing."),
    (ranks(ONE).replace("Q", "QH", 1), "Line 1: QH has a suit, and most cards have none"),
    (ranks(ONE).replace("A", "1"), "Line 1: '1' is not a card"),
    (laid_out(ranks(ONE)).replace("4  5  T", "4  S  T"), "Line 3: 'S' is not a card"),
    (with_suits(ONE.replace("QH", "KH"), "SSSS"), "Line 1: K appears 5 times; Q is missing."),
    ("Ace of spades, 2 of hearts, King of clubs\n" + TWO, "Line 1: 'Ace' is not a card"),
    (f"{ONE}\n{'Herz-Dame ' * 52}", "Line 2: 'Herz-Dame' is not a card"),
    (HEADER.replace("Card 1;Card 2;", "Card 2;Card 1;") + "\n" + ONE, "out of order"),
    (b"PK\x03\x04\x14\x00", "Line 1: this is not text"),
    ("", "No deck was found"),
    (f"My decks\n{HEADER}\n", "No deck was found"),
]


@pytest.mark.parametrize(("content", "message"), FAULTS, ids=[message for _, message in FAULTS])
def test_fault_is_named_with_its_line(content, message):
    with pytest.raises(DeckFileError, match=re.escape(message)):
        read(content)


@pytest.mark.parametrize(
    ("start", "filler", "message"),
    [
        ("", "6D ", "Line 1 is too long: over 20,000 characters"),
        ("", "\n", "Line 100001: over 100,000 characters have gone by without a whole deck"),
        ("", "It was the best of times, it was the worst of times.\n", "over 100,000 characters"),
        (CLEAN, "# and so on\n", "over 100,000 characters"),
        ("{\n", '"stock": [],\n', "over 100,000 characters"),
    ],
    ids=["one line", "blank lines", "prose", "comments", "JSON"],
)
def test_too_much_without_a_deck_is_refused_before_the_rest_is_read(start, filler, message):
    text = io.StringIO(start + filler * (1_000_000 // len(filler)))
    with pytest.raises(DeckFileError, match=message):
        list(read_decks(text))
    assert text.tell() < 101_000


def test_size_is_that_of_each_deck_and_not_of_the_file():
    assert read(f"#{'-' * 15_000}\n{CLEAN}" * 10) == [ONE, TWO] * 10


@settings(deadline=None, derandomize=True)
@given(st.integers(0, len(CLEAN)), st.binary(max_size=8) | st.text(max_size=8).map(str.encode))
def test_damage_gives_an_error_or_whole_decks_and_never_a_crash(at, damage):
    with suppress(DeckFileError):
        for deck in read(CLEAN[:at].encode() + damage + CLEAN[at:].encode()):
            assert sorted(deck.split()) == sorted(ONE.split())
