"""A deal that is being played is not solved, however it is dressed up."""

from itertools import accumulate, pairwise
from random import Random

import pytest
from django.db import connection

from games.deals import daily
from games.engine import Card, Rules, shuffle
from games.engine.cards import KING, SUITS
from games.models import Deal
from games.play import start
from games.review import challenges
from games.solving import look_alikes
from tests.factories import account, pool_deck
from tests.games.review.games import resigned, solo
from tests.games.solver.reference import CLASSIC
from tests.games.solving.asking import ask, link_to
from tests.playing import make_daily

pytestmark = pytest.mark.django_db


def text(cards):
    return " ".join(map(str, cards))


def mirrored(cards, rows=7):
    ends = [(row * (row + 1) // 2, (row + 1) * (row + 2) // 2) for row in range(rows)]
    return [card for start, end in ends for card in cards[start:end][::-1]] + [
        *cards[ends[-1][1] :]
    ]


def renamed(cards, random):
    """Other suits, and other pairs of ranks that make 13."""
    ranks, suits = {KING: KING}, dict(zip(SUITS, random.sample(SUITS, 4), strict=True))
    for old, new in enumerate(random.sample(range(1, 7), 6), 1):
        ranks[old], ranks[KING - old] = random.sample([new, KING - new], 2)
    return [Card(ranks[card.rank], suits[card.suit]) for card in cards]


def restocked(cards, random, pyramid=28):
    return [*cards[:pyramid], *random.sample(cards[pyramid:], len(cards) - pyramid)]


def with_a_swap(cards, at):
    """The card at a position changes places with a stock card of another pair of ranks."""
    cards, pair = list(cards), (cards[at].rank, KING - cards[at].rank)
    other = next(place for place in range(28, 52) if cards[place].rank not in pair)
    cards[at], cards[other] = cards[other], cards[at]
    return cards


@pytest.mark.parametrize(
    ("played", "asked", "rows"),
    [
        ("classic", "microsoft", 7),
        ("microsoft", "classic", 7),
        ("giza", "giza", 7),
        ("double", "double", 9),
    ],
)
def test_look_alikes_are_refused_whatever_the_hidden_cards(client, played, asked, rows):
    random, position = Random(played), solo(account("Ada"), played).deal.position
    for _ in range(5):
        cards = restocked(position.cards, random, position.rules.layout.pyramid_size)
        for guise in (cards, mirrored(cards, rows)):
            for deck in (guise, renamed(guise, random), [Card(card.rank, "") for card in guise]):
                response = ask(client, text(deck), asked)
                assert (response.status_code, response.json()["code"]) == (403, "live")


@pytest.mark.parametrize(
    ("played", "asked", "rows", "face_up"),
    [
        ("tri-peaks", "tri-peaks", (3, 6, 9, 10), range(18, 29)),
        ("golf", "golf,wrap", (7, 7, 7, 7, 7), range(36)),
    ],
)
def test_cousins_are_known_by_their_face_up_ranks_alone(client, played, asked, rows, face_up):
    random, cards = Random(played), list(pool_deck(CLASSIC[0].deck, played).position.cards)

    def status(deck, rules=asked):
        return ask(client, text(deck), rules, "/link").status_code

    hidden = [card for at, card in enumerate(cards) if at not in face_up]
    random.shuffle(hidden)
    guess = [card if at in face_up else hidden.pop() for at, card in enumerate(cards)]
    spans = pairwise(accumulate(rows, initial=0))
    mirror = [card for start, end in spans for card in guess[start:end][::-1]] + guess[sum(rows) :]
    resuited = [Card(card.rank, SUITS[SUITS.index(card.suit) - 1]) for card in mirror]
    suitless = [[Card(card.rank, suit) for card in guess] for suit in ("", "S")]
    assert [status(deck) for deck in (cards, guess, mirror, resuited, *suitless)] == [403] * 6

    other = next(at for at in range(40, 52) if cards[at].rank != cards[18].rank)
    changed = [cards[{18: other, other: 18}.get(at, at)] for at in range(52)]
    assert [status(deck) for deck in (changed, renamed(cards, random))] == [200, 200]
    # Under another game's rules, a refusal would confirm a guess at the face-down cards.
    others = {"classic", "tri-peaks", "golf"} - {played}
    assert [status(cards, rules) for rules in others] == [200, 200]


def test_another_pyramid_is_solved(client):
    cards = pool_deck(CLASSIC[0].deck).position.cards
    # Aces and 2s change places, but not Queens and Jacks: the index cannot tell, and the game can.
    unpaired = [Card({1: 2, 2: 1}.get(card.rank, card.rank), card.suit) for card in cards]
    decks = [cards, with_a_swap(cards, 0), with_a_swap(cards, 27), unpaired]
    statuses = [ask(client, text(deck), route="/link").status_code for deck in decks]
    assert statuses == [403, 200, 200, 200]


def test_link_and_its_hints_check_again(client):
    deck, ada = CLASSIC[0].deck, account("Ada")
    pyramid = text(deck.split()[:28])
    link = link_to(client, pyramid)
    play = client.get(link).context["page"]["play"]

    def statuses():
        routes = [ask(client, pyramid, route=route) for route in ("", "/link", "/hint")]
        return {each.status_code for each in [*routes, client.get(link), client.get(play)]}

    assert statuses() == {200}
    pool_deck(deck)
    assert statuses() == {403}
    game = start.start_solo(ada, Rules(), "test")
    assert statuses() == {403}
    resigned(game)
    assert statuses() == {200}
    challenges.start_challenge(ada, game.public_id, "test")
    assert statuses() == {200}


def test_daily_is_solved_once_its_day_is_over(client, scenario):
    deck = make_daily(daily.today()).deal.cards
    assert ask(client, deck, route="/link").status_code == 403
    scenario.wait(days=1)
    assert ask(client, deck, route="/link").status_code == 200


@pytest.mark.parametrize(("rules", "index"), [("classic", "look_alikes"), ("golf", "same_ranks")])
def test_look_alikes_are_found_by_index(rules, index):
    dealt = pool_deck(CLASSIC[0].deck, rules).position
    if connection.vendor == "postgresql":
        # Its plan for a table of one row depends on when that was last vacuumed.
        seeds = [f"{number:064x}" for number in range(2000)]
        decks = ((seed, " ".join(map(str, shuffle(seed, 1)))) for seed in seeds)
        Deal.objects.bulk_create(Deal(seed=seed, cards=cards) for seed, cards in decks)
        connection.cursor().execute("ANALYZE games_deal")
    plan = look_alikes.candidates(dealt).explain()
    assert plan.count(index) == 2
    assert "SCAN" not in plan
    assert "Seq Scan" not in plan
