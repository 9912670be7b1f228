"""Deals written as they lie on the table: in rows, in columns and in labelled piles."""

import io
import json
import re

import pytest

from games.decks import DeckFileError, read_decks
from games.engine import Rules, shuffle

DECK = [str(card) for card in shuffle("0" * 63 + "1")]


def lines(*groups):
    return "".join(" ".join(group) + "\n" for group in groups)


def read(text, rules="golf"):
    decks = read_decks(io.StringIO(text, newline=None), Rules.parse(rules))
    return [[*map(str, deck.cards)] for deck in decks]


COLUMNS = lines(*(DECK[column:35:7] for column in range(7)))
ROWS = lines(*(DECK[at : at + 7] for at in range(0, 35, 7)))
TALON, FOUNDATIONS = lines(["Talon:", *DECK[36:]]), lines(["Foundations:", DECK[35]])
BOARD = TALON + FOUNDATIONS + COLUMNS
PEAKS = lines(DECK[:3], DECK[3:9], DECK[9:18], DECK[18:28])
WASTE, STOCK = lines(["Waste:", DECK[28]]), lines(["Stock:", *DECK[29:]])
TIERS = [DECK[row * (row + 1) // 2 :][: row + 1] for row in range(7)]
PYRAMID, REST = lines(*TIERS), lines(DECK[28:])
SOLVITAIRE = {
    "tableau piles": [DECK[column:35:7] for column in range(7)],
    "stock": DECK[:35:-1],
    "hole": DECK[35],
}


def numbered(label, text):
    """From the last line to the first."""
    return "".join(
        f"{label % number} {line}\n" for number, line in [*enumerate(text.splitlines(), 1)][::-1]
    )


PYRAMID_FORMS = {
    "stock first": f"Stock: {REST}Pyramid:\n{PYRAMID}",
    "only the stock named": f"Draw pile (24 cards)\n{REST}{PYRAMID}",
    "only the pyramid named": f"{REST}Tableau\n{PYRAMID}",
    "stock over two lines": lines(["Stock"], DECK[28:40], DECK[40:]) + PYRAMID,
    "stock named on each line": lines(*(["Stock,", card] for card in DECK[28:])) + PYRAMID,
    "one line": f"Stock: {REST.strip()}; Pyramid: {lines(DECK[:28])}",
    "talon": f"{PYRAMID}Talon: {REST}",
    "deck for stock": f"Deck: {REST}Pyramid:\n{PYRAMID}",
    "deck for deck": f"Deck:\n{PYRAMID}{REST}",
    "title that names the game": f"Pyramid\n{lines(DECK[:30], DECK[30:])}",
    "empty waste": f"Waste: (empty)\nStock = {REST}{PYRAMID}",
    "rows from the bottom": f"Pyramid:\n{numbered('Row %d:', PYRAMID)}Stock: {REST}",
    "rows with no colons": f"Stock - {REST}{numbered('row %d', PYRAMID)}",
    "Markdown": f"## Stock\n{REST}## Pyramid\n{PYRAMID}",
    "German": f"Stapel: {REST}Pyramide:\n{PYRAMID}",
    "JSON": json.dumps({"stock": DECK[28:], "pyramid": TIERS}, indent=1),
    "JSON of a deck": json.dumps({"deck": " ".join(DECK)}) + "\n",
}
GOLF_FORMS = {
    "numbered columns": numbered("Column %d:", COLUMNS) + TALON + FOUNDATIONS,
    "Solvitaire": json.dumps(SOLVITAIRE),
    "Solvitaire, indented and sorted": json.dumps(SOLVITAIRE, indent=2, sort_keys=True) + "\n",
    "Solvitaire, in a list": json.dumps([SOLVITAIRE], indent="\t") + "\n",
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


@pytest.mark.parametrize("form", PYRAMID_FORMS)
def test_pyramid_reads_alike_however_it_is_laid_out(form):
    assert read(PYRAMID_FORMS[form] * 2, "classic") == [DECK, DECK]


@pytest.mark.parametrize("form", [form for form in PYRAMID_FORMS if "JSON" not in form])
def test_labels_place_ranks_as_they_do_cards(form):
    text = re.sub(r"(?<=\b\w)[CDHS]\b", "", PYRAMID_FORMS[form])
    [deck] = read(text, "classic")
    assert [card[0] for card in deck] == [card[0] for card in DECK]


def test_giza_takes_its_columns_either_way():
    columns = lines(*(DECK[column::8] for column in range(28, 36)))
    rows = lines(DECK[28:36], DECK[36:44], DECK[44:])
    for text in (f"Columns:\n{columns}", f"Columns:\n{rows}", numbered("Pile %d:", columns)):
        assert read(f"{text}Pyramid:\n{PYRAMID}", "giza") == [DECK]


@pytest.mark.parametrize("rules", ["classic", "giza", "tri-peaks"])
def test_golf_board_is_never_read_as_another_games_rows(rules):
    with pytest.raises(DeckFileError, match="Line 1: this is a Golf board"):
        read(BOARD, rules)


FAULTS = [
    (COLUMNS + lines(DECK[35:]), "Line 1: these could be columns or rows"),
    (BOARD.replace(f" {DECK[28]}\n", f"\n{DECK[28]} "), "Lines 3-9: Golf has seven columns"),
    (BOARD.replace(f" {DECK[28]}\n", f" {DECK[28]} "), "Lines 3-8: Golf has seven columns"),
    (
        BOARD.replace(f" {DECK[51]}", "") + DECK[51],
        "Line 1: under these rules, 'Talon' must have 16",
    ),
    (
        TALON + "Foundations: -\n" + COLUMNS + DECK[35],
        "Line 2: under these rules, 'Foundations' must have 1 card.",
    ),
    (TALON + lines(DECK[35:36]) + COLUMNS, "Line 1: give the waste's first card a line"),
    (BOARD.replace(f" {DECK[7]}", "") + BOARD, f"Lines 1-9: {DECK[7]} is missing"),
    (BOARD.replace(DECK[7], DECK[8]), f"Line 4: {DECK[8]} appears twice (first on line 3)"),
]


@pytest.mark.parametrize(("text", "message"), FAULTS, ids=[message for _, message in FAULTS])
def test_fault_is_named_with_its_line(text, message):
    with pytest.raises(DeckFileError, match=re.escape(message)):
        read(text)


def solvitaire(**more):
    return json.dumps(SOLVITAIRE | more, indent=0)


FACE_UP = lines(DECK[18:28], DECK[28:])
HEADER = [*(f"Stock {n}" for n in range(1, 25)), *(f"Pyramid {n}" for n in range(1, 29))]
MISREADINGS = [
    ("classic", f"Extra: {REST}{PYRAMID}", "Line 1: the label 'Extra' has no place"),
    ("classic", f"Spares\n{REST}Pyramid\n{PYRAMID}", "Line 1: the label 'Spares' has no place"),
    ("classic", f"Spares:\n{PYRAMID}Stock: {REST}", "Line 1: the label 'Spares' has no place"),
    ("classic", f"{PYRAMID}Backwards\n{REST}", "Line 8: the label 'Backwards' has no place"),
    ("classic", f"{PYRAMID}Stock, top last: {REST}", "the label 'Stock, top last' has no place"),
    ("classic", f"Reserve\n{PYRAMID}{REST}", "Line 1: the label 'Reserve' has no place"),
    ("classic", PYRAMID + WASTE + STOCK, "Line 8: the label 'Waste' has no place"),
    ("classic", f"{PYRAMID}Row 8: {REST}", "Line 8: the label 'Row 8' has no place"),
    ("classic", f"Stock: {PYRAMID}{REST}", "Line 1: under these rules, 'Stock' must have 24"),
    ("classic", f"Stock: {lines(DECK)}", "Line 1: under these rules, 'Stock' must have 24"),
    ("classic", STOCK + PYRAMID + DECK[28], "Line 1: under these rules, 'Stock' must have 24"),
    ("classic", "Row 1: " + lines(*TIERS[::-1]) + REST, "'Row 1' must have 1 card."),
    ("classic", REST + PYRAMID, "Line 1: a deck starts with the top row"),
    ("classic", lines(*TIERS[::-1]) + REST, "Line 1: a deck starts with the top row"),
    ("classic", numbered("%d.", lines(*zip(DECK))), "Line 2: the lines are out of order"),
    ("classic", f"stock,pyramid\n{lines(DECK)}", "the column 'stock' must come after 'pyramid'"),
    ("classic", f"{','.join(HEADER)}\n{lines(DECK)}", "Line 1: the columns are out of order"),
    ("classic", PEAKS + REST, "Line 1: this is a Tri-Peaks board"),
    ("classic", solvitaire(), "this is a Golf board"),
    ("giza", f"{PYRAMID}Stock: {REST}", "Line 8: the label 'Stock' has no place"),
    ("tri-peaks", f"Pyramid:\n{PYRAMID}{REST}", "Line 1: the label 'Pyramid' has no place"),
    ("tri-peaks", "?? ?? ??\n" + FACE_UP, "'??' is not a card. Face-down cards must be entered"),
    ("tri-peaks", "0 " * 18 + FACE_UP, "'0' is not a card. Face-down cards must be entered"),
    ("tri-peaks", "## ## ##\n" + FACE_UP, "show are here. Face-down cards must be entered"),
    ("golf", lines(DECK[35:]) + COLUMNS, "Line 1: a deck starts with the top row"),
    ("golf", solvitaire(reserve=[]), "Line 72: the label 'reserve' has no place"),
    ("golf", solvitaire(rules="golf"), "Line 72: the label 'rules' has no place"),
    ("golf", solvitaire(hole={"card": DECK[35]}), "the label 'card' has no place"),
    ("golf", solvitaire()[:-1] + ', "stock": []}', "the label 'stock' has no place"),
    ("golf", solvitaire(hole="1X"), "Line 71: '1X' is not a card"),
    ("golf", solvitaire(hole=[]), f"{DECK[35]} is missing"),
    ("golf", solvitaire()[:-1], "Line 71: this is not valid JSON"),
    ("golf", '{"stock":' + "[" * 5000, "Line 1: this is not valid JSON"),
    ("golf", re.sub('[{}"]', "", json.dumps(SOLVITAIRE)), "the label 'tableau piles' has no place"),
]


@pytest.mark.parametrize(("rules", "text", "message"), MISREADINGS, ids=range(len(MISREADINGS)))
def test_deal_that_could_be_misread_is_refused_with_the_cause(rules, text, message):
    with pytest.raises(DeckFileError, match=re.escape(message)):
        read(text, rules)
