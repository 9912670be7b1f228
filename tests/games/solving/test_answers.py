import io
import json
from pathlib import Path

import pytest
from django.core.management import call_command

from accounts.models import User
from core import limits
from games.engine import Move
from games.engine.cards import PACK
from tests.factories import deck_with
from tests.games.decks.test_deck_files import laid_out, ranks, with_suits
from tests.games.solver.reference import CLASSIC, KNOWN
from tests.games.solving.asking import ask, dealt, link_to

pytestmark = pytest.mark.django_db
DECK = CLASSIC[0].deck
PYRAMID = " ".join(DECK.split()[:28])


def test_answer_is_what_the_command_prints(client, tmp_path):
    for known in {(each.rules, each.verdict): each for each in KNOWN}.values():
        (tmp_path / "deck").write_text(known.deck)
        printed = io.StringIO()
        options = ["--shortest", "--json", "--rules", known.rules]
        call_command("solve", str(tmp_path / "deck"), *options, stdout=printed)
        answer = ask(client, known.deck, known.rules).json()
        assert answer == json.loads(printed.getvalue())
        assert answer["verdict"] == known.verdict
        assert not answer["moves"] or len(answer["moves"]) == int(known.fewest_moves)
    assert not User.objects.exists()


@pytest.mark.parametrize(
    ("name", "rules", "fewest"),
    [
        ("stock-first.txt", "classic", 61),
        ("golf-piles.json", "golf,queen-on-king", 49),
        ("tri-peaks-ranks-only.txt", "tri-peaks", 44),
    ],
)
def test_deal_from_another_program_is_solved_here_and_by_the_command(client, name, rules, fewest):
    file, printed = Path(__file__).parent / "deals" / name, io.StringIO()
    call_command("solve", str(file), "--shortest", "--json", "--rules", rules, stdout=printed)
    answer = ask(client, file.read_text(), rules).json()
    assert (answer, len(answer["moves"])) == (json.loads(printed.getvalue()), fewest)


@pytest.mark.parametrize("deck", [DECK, PYRAMID], ids=["deck", "pyramid"])
def test_made_up_suits_are_owned_up_to_and_stay_out_of_links(client, deck):
    link = link_to(client, ranks(deck))
    assert link.endswith("deck=" + ranks(deck).replace(" ", ""))
    assert link_to(client, with_suits(deck, "SSSS")) == link
    answer = client.get(link)
    assert "the suits here are made up" in answer.text
    assert "made up" not in client.get(link_to(client, deck)).text
    page = answer.context["page"]
    assert ranks(" ".join(page["cards"])).startswith(ranks(deck))
    table = client.get(page["play"]).context["page"]
    hint = client.post(table["hints"], table["deal"], "application/json").json()
    assert table["cards"] == page["cards"]
    assert dealt(table["cards"]).after(map(Move.parse, hint["line"])).is_won


def test_deck_has_one_link_however_it_was_pasted(client):
    pasted = [
        "My deal\r\n\r\n" + laid_out(with_suits(DECK, "♣♦♥♠")).replace("\n", "\r\n"),
        "\ufeff" + DECK.lower().replace("t", "10").replace(" ", "; "),
        f"“{DECK}”",
        DECK.replace(" ", "\xa0"),
    ]
    link = link_to(client, DECK)
    assert {link_to(client, text, " Classic ") for text in pasted} == {link}
    for mangled in (f"{link}).", link.replace("&", "&amp;") + "?from=chat"):
        page = client.get(mangled, follow=True)
        assert '<meta property="og:title" content="It can be won in 56 moves">' in page.text
    assert "It may have been cut short." in client.get(link[:-9]).text


def test_pyramid_alone_has_the_verdict_of_its_deck(client):
    for known in CLASSIC:
        pyramid = known.deck.split()[:28]
        answer = ask(client, " ".join(pyramid)).json()
        assert (answer["verdict"], answer["shortest"]) == (known.verdict, False)
        if answer["moves"]:
            rest = [str(card) for card in PACK if str(card) not in pyramid]
            assert dealt(pyramid + rest).after(map(Move.parse, answer["moves"])).is_won


def test_slip_is_named(client):
    slips = [
        (DECK.replace("6D", "7H"), "classic", "Line 1: 7H appears twice; 6D is missing."),
        (laid_out(DECK).replace("QH", "Q"), "classic", "Line 2: 'Q' is not a card"),
        (laid_out(DECK).partition("Stock")[0].replace("QH", "Q"), "classic", "Line 2: 'Q' is not"),
        (PYRAMID.replace("6D", "8D"), "classic", "Line 1: 8D appears twice."),
        (
            PYRAMID[3:],
            "classic",
            "the pyramid alone is 28 cards and a whole deck 52, but this has 27",
        ),
        (DECK[3:], "classic", "8D is missing; these rules need 52 cards, and the deck has 51"),
        (PYRAMID, "one-pass", "these rules need 52 cards, and the deck has 28"),
        (PYRAMID, "classic,clear-all", "these rules need 52 cards, and the deck has 28"),
        (DECK, "double", "these rules need 104 cards, and the deck has 52"),
        (f"{DECK}\n\n{CLASSIC[1].deck}", "classic", "Line 3: a second deck starts here"),
        (f"{DECK}\n{PYRAMID}", "classic", "Line 2: AC, 6C"),
        (f"Stock: {PYRAMID}", "classic", "Line 1: the label 'Stock' has no place"),
        (f"Spare: {PYRAMID}\n{DECK[84:]}", "classic", "Line 1: the label 'Spare' has no place"),
        (f"{DECK}\nReserve: 5H", "classic", "Line 2: the label 'Reserve' has no place"),
        (DECK.ljust(10_001, "\n"), "classic", "too long for one deal: over 10,000 characters"),
        ("%s AS KD", "classic", "Line 1: '%s' is not a card"),
        ("\0\0", "classic", "this is not text"),
        (" ", "classic", "No deck was found"),
    ]
    for deck, rules, message in slips:
        response = ask(client, deck, rules)
        assert (response.status_code, response.json()["code"]) == (400, "bad_deck")
        assert message in response.json()["message"]
    assert ask(client, DECK.ljust(10_000, "\n"), route="/link").status_code == 200
    assert ask(client, DECK, "whist").json()["code"] == "bad_rules"
    assert ask(client, DECK.split()).json()["code"] == "malformed"
    assert ask(client, "\n" * 70_000).status_code == 413


def test_answer_page_gives_the_reason_that_there_is_no_win(client):
    deck = deck_with({0: "7S", 1: "6C", 7: "6D", 12: "6H", 25: "6S"})
    page = client.get(link_to(client, deck)).context["page"]
    assert (page["verdict"], page["reason"]["cards"]) == ("unwinnable", (0,))
    assert "The 7 at the peak is buried" in page["reason"]["text"]


def test_hints_are_for_the_deal_that_was_entered(client):
    answer = client.get(link_to(client, DECK, "relaxed")).context["page"]
    table = client.get(answer["play"]).context["page"]
    assert table["cards"] == DECK.split()
    hint = client.post(table["hints"], table["deal"] | {"moves": ["draw"]}, "application/json")
    assert (
        dealt(table["cards"], "relaxed")
        .after(map(Move.parse, ["draw", *hint.json()["line"]]))
        .is_won
    )
    assert ask(client, DECK, route="/hint", moves=["0"]).json()["code"] == "illegal_move"


def test_each_answer_counts_as_solver_work_and_a_slip_does_not(client, monkeypatch):
    monkeypatch.setattr(limits, "SOLVER_WORK", limits.Limit("solver", 2, 10**9, "Enough."))
    link = link_to(client, PYRAMID)
    within = [ask(client, "XX"), ask(client, PYRAMID), client.get(link)]
    beyond = [ask(client, PYRAMID), client.get(link), ask(client, PYRAMID, route="/link")]
    assert [each.status_code for each in within + beyond] == [400, 200, 200, 429, 429, 429]
