from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from accounts.models import User
from accounts.players import create_guest
from games.engine import Rules, shuffle
from games.models import Deal, Game, Result
from games.practice import results
from games.practice.models import UndoGame
from games.solver import dealing
from pyramid_site.workflows import players
from pyramid_site.workflows import players as workflows
from tests.factories import account, client_of, issue_ban

pytestmark = pytest.mark.django_db


def won_game():
    seed, moves = dealing.winnable_deal(Rules())
    return {"rules": "classic", "cards": [*map(str, shuffle(seed))], "moves": [*map(str, moves)]}


def send(client, game, **changes):
    return client.post("/api/v1/practice/games", game | changes, "application/json")


def test_deal_counts_once_and_a_win_is_never_taken_back(client):
    game = won_game()
    begun = game["moves"][:3]
    answers = [send(client, game, moves=each) for each in (begun, game["moves"], begun, begun)]
    assert [each.status_code for each in answers] == [201, 200, 200, 200]
    assert [each.json()["won"] for each in answers] == [0, 1, 1, 1]
    assert answers[-1].json() == {"rules": "classic", "played": 1, "won": 1}
    assert UndoGame.objects.get().moves.split() == game["moves"]
    assert not any(model.objects.exists() for model in (Deal, Game, Result))


def test_game_that_cannot_be_replayed_stores_nothing(client):
    game = won_game()
    faults = [
        ({"rules": "whist"}, "bad_rules"),
        ({"rules": "double"}, "bad_deck"),
        ({"cards": ["AS"] * 52}, "bad_deck"),
        ({"cards": ["\0"]}, "bad_deck"),
        ({"moves": []}, "malformed"),
        ({"moves": ["0"]}, "illegal_move"),
        ({"moves": ["draw"] * 5001}, "too_long"),
        ({"won": True}, "malformed"),
    ]
    for changes, code in faults:
        assert send(client, game, **changes).json()["code"] == code
    assert not User.objects.exists()


def test_game_is_refused_to_a_banned_player_and_to_all_but_its_own(client):
    ann, bob, game = account("Ann"), account("Bob"), won_game()
    for other in (client, client_of(bob)):
        assert send(other, game, account=str(ann.pk)).json()["code"] == "other_player"
    issue_ban(user=bob, reason="Spam")
    assert send(client_of(bob), game).json()["code"] == "banned"
    assert send(client_of(ann), game, account=str(ann.pk)).status_code == 201
    assert UndoGame.objects.get().user == ann


def test_games_follow_their_player_from_guest_to_deleted_account():
    ann, guest = account("Ann"), create_guest()
    as_ann, as_guest = client_of(ann), client_of(guest)
    first, second, third = won_game(), won_game(), won_game()
    send(as_guest, first), send(as_ann, first, moves=["draw"])
    send(as_ann, second), send(as_guest, second, moves=["draw"])
    send(as_guest, third, moves=["draw"])
    User.objects.update(date_joined=timezone.now() - timedelta(9))
    workflows.purge_guests()
    workflows.merge(guest.pk, ann)
    assert results.tallies(ann) == [("classic", 3, 2)]

    exported = as_ann.get("/accounts/games.json").json()["undo_games"]
    assert [each["moves"] for each in exported] == [first["moves"], second["moves"], ["draw"]]
    call_command("audit", stdout=StringIO())
    UndoGame.objects.update(won=True)
    with pytest.raises(CommandError):
        call_command("audit", stdout=(out := StringIO()))
    assert "stored as won, but is not" in out.getvalue()
    workflows.close_account(ann)
    assert not UndoGame.objects.exists()


def test_only_the_player_sees_the_tally(client):
    ann = account("Ann")
    send(as_ann := client_of(ann), won_game())
    assert "With undo and hints" in as_ann.get("/stats").text
    assert "With undo and hints" not in client.get("/players/Ann").text


def test_a_players_stored_games_are_bounded_and_their_counts_stay_whole(db, monkeypatch):
    monkeypatch.setattr(results, "MOST_GAMES_KEPT", 2)
    guest, ann = create_guest(), account("Ann")
    for number in range(5):
        cards = [str(card) for card in shuffle(f"{number:064x}")]
        wandering = (["draw"] * 24 + ["recycle"]) * 20
        results.record(guest, results.judge(Rules(), cards, wandering if number % 2 else ["draw"]))
    assert sorted(guest.undo_games.values_list("moves", flat=True)) == ["", "draw"]
    players.merge(guest.pk, ann)
    assert results.tallies(ann) == [("classic", 5, 0)]
    call_command("audit")
