"""Race anyone deals only what nobody has seen, and keeps a rated deal secret while it counts."""

from django.test import Client

from games import stopping
from games.models import Game
from tests.factories import client_of, play_moves, win
from tests.social.matching.queue import alone, rating_of, started, state_of


def test_lone_seeker_races_the_computer_rated_on_a_fresh_deal(scenario, ann, bob):
    scenario.solo(bob)
    own = play_moves(scenario.start_solo(ann), ["draw"])
    game = alone(scenario, ann)
    assert (game.pace, list(game.deal.games.all())) == ("casual", [game])
    assert "Against the computer, rated" in client_of(ann).get(f"/games/{game.public_id}").text
    win(game)
    assert (rating_of(ann)["races"], list(Game.objects.open())) == (1, [own])
    assert state_of(ann) == {"seeking": False, "race": None, "game": None}


def test_game_against_the_computer_keeps_nobody_out_of_the_queue(scenario, ann):
    game, client = alone(scenario, ann), client_of(ann)
    assert client.post("/api/v1/match", {}, "application/json").json()["game"] == game.public_id
    assert client.post("/api/v1/match?anew", {}, "application/json").json()["seeking"]


def test_rated_deal_is_fresh_and_given_away_nowhere_while_either_plays(scenario, ann, bob):
    scenario.solo(ann), scenario.solo(bob)
    _, ended, playing = started(scenario, ann, bob)
    deal, game = ended.deal, ended.public_id
    assert set(deal.games.all()) == {ended, playing}
    stopping.stop(play_moves(ended, ["draw"]), Game.Status.RESIGNED)

    def secrets_shown(client):
        pages = [f"/games/{game}/review", f"/games/{game}/shuffle", f"/practice?game={game}"]
        pages += [f"/api/v1/games/{game}", "/accounts/games.json", "/accounts/games.csv"]
        asked = [
            ("games", {"challenge": game}),
            ("practice/hint", {"game": game}),
            ("practice/hint", {"seed": deal.seed, "rules": "relaxed"}),
            ("solve/link", {"deck": deal.cards, "rules": "classic"}),
        ]
        answers = [client.post(f"/api/v1/{to}", body, "application/json") for to, body in asked]
        seen = [page for page in pages if deal.seed in client.get(page).text]
        return seen, [answer.json().get("code") for answer in answers]

    for client in (client_of(ann), Client()):
        assert secrets_shown(client) == ([], ["live"] * 4)
    win(playing)
    assert deal.seed in client_of(ann).get(f"/api/v1/games/{game}").text
