"""Tri-Peaks and Golf deals, written as they lie on the table."""

import io
import re

import pytest

from games.decks import DeckFileError, read_decks
from games.engine import Rules, shuffle

DECK = [str(card) for card in shuffle("0" * 63 + "1")]


def lines(*groups):
    return "".join(" ".join(group) + "\n" for group in groups)


def read(text, rules="golf"):
    decks = read_decks(io.BytesIO(text.encode()), Rules.parse(rules))
    return [[*map(str, deck.cards)] for deck in decks]


COLUMNS = lines(*(DECK[column:35:7] for column in range(7)))
ROWS = lines(*(DECK[at : at + 7] for at in range(0, 35, 7)))
TALON, FOUNDATIONS = lines(["Talon:", *DECK[36:]]), lines(["Foundations:", DECK[35]])
BOARD = TALON + FOUNDATIONS + COLUMNS
PEAKS = lines(DECK[:3], DECK[3:9], DECK[9:18], DECK[18:28])
WASTE, STOCK = lines(["Waste:", DECK[28]]), lines(["Stock:", *DECK[29:]])

GOLF_FORMS = {
    "board": BOARD,
    "foundations first": FOUNDATIONS + TALON + COLUMNS,
    "piles last": COLUMNS + TALON + FOUNDATIONS,
    "lower case and CRLF": BOARD.lower().replace("\n", "\r\n"),
    "cells": BOARD.replace(" ", ";"),
    "cells with no colons": BOARD.replace(":", "").replace(" ", ","),
    "symbols": re.sub(r"(?<=\w)[CDHS]\b", lambda s: "♣♦♥♠"["CDHS".index(s[0])], BOARD),
    "labels on their own lines": BOARD.replace(": ", ":\n"),
    "title and named columns": "Deal 2\n" + re.sub(r"(?m)^(?=\w\w )", "Column: ", BOARD),
    "stock and waste": BOARD.replace("Talon", "Stock (16 cards)").replace("Foundations", "Waste"),
    "rows": ROWS + lines(DECK[35:]),
    "rows and piles": TALON + FOUNDATIONS + ROWS,
    "one line": lines(DECK),
    "a card a line": lines(*zip(DECK)),
}
PEAKS_FORMS = {
    "rows": PEAKS + lines(DECK[28:]),
    "waste, then stock": PEAKS + WASTE + STOCK,
    "stock, then waste": PEAKS + STOCK + WASTE,
    "piles first": STOCK + WASTE + PEAKS,
    "only the waste named": WASTE + PEAKS + lines(DECK[29:]),
    "only the stock named": PEAKS + lines(DECK[28:29]) + STOCK,
    "stock that starts the waste": PEAKS + "Stock\n" + lines(DECK[28:40], DECK[40:]),
}


@pytest.mark.parametrize("form", GOLF_FORMS)
def test_golf_reads_alike_however_it_is_laid_out(form):
    assert read(GOLF_FORMS[form] * 2) == [DECK, DECK]


@pytest.mark.parametrize("form", PEAKS_FORMS)
def test_tri_peaks_reads_alike_however_it_is_laid_out(form):
    assert read(PEAKS_FORMS[form] * 2, "tri-peaks") == [DECK, DECK]


def test_pyramid_still_takes_talon_as_a_name_for_its_stock():
    assert read(lines(DECK[:28], ["Talon:", *DECK[28:]]), "classic") == [DECK]


@pytest.mark.parametrize("rules", ["classic", "giza", "tri-peaks"])
def test_golf_board_is_never_read_as_another_games_rows(rules):
    with pytest.raises(DeckFileError, match="Line 1: this is a Golf board"):
        read(BOARD, rules)


FAULTS = [
    (COLUMNS + lines(DECK[35:]), "Line 1: these could be columns or rows"),
    (BOARD.replace(f" {DECK[28]}\n", f"\n{DECK[28]} "), "Lines 3-9: Golf has seven columns"),
    (BOARD.replace(f" {DECK[28]}\n", f" {DECK[28]} "), "Lines 3-8: Golf has seven columns"),
    (BOARD.replace(f" {DECK[51]}", "") + DECK[51], "Line 1: these rules need a stock of 16"),
    (TALON + "Foundations: -\n" + COLUMNS + DECK[35], "Line 3: the waste starts with one card"),
    (TALON + lines(DECK[35:36]) + COLUMNS, "Line 1: give the waste's first card a line"),
    (BOARD.replace(f" {DECK[7]}", "") + BOARD, f"Lines 1-9: {DECK[7]} is missing"),
    (BOARD.replace(DECK[7], DECK[8]), f"Line 4: {DECK[8]} appears twice (first on line 3)"),
]


@pytest.mark.parametrize(("text", "message"), FAULTS, ids=[message for _, message in FAULTS])
def test_fault_is_named_with_its_line(text, message):
    with pytest.raises(DeckFileError, match=re.escape(message)):
        read(text)
