import pytest

from accounts.models import User
from games import lookup
from games.daily.attempts import start_daily
from games.deals import daily
from games.engine import Rules
from games.models import Game, Race, Result
from games.races import commands
from games.review import challenges, ghosts
from tests.factories import client_of, open_lobby, play_moves, pool_deal, win
from tests.games.review.games import paced, resigned, solo, won


def post(player, path, body=None):
    return client_of(player).post(path, body or {}, "application/json")


def ghost_of(game):
    return client_of(game.user).get(f"/api/v1/games/{game.public_id}/ghost").json()


def against_computer(player, pace="steady", **body):
    return lookup.find_game(post(player, "/api/v1/games", {"pace": pace, **body}).json()["id"])


def test_opening_a_challenge_starts_nothing_and_shows_no_card(ada, client):
    game = paced(won(ada), 1000)
    page = client.get(f"/challenge/{game.public_id}").text
    assert '<meta property="og:title" content="Ada challenges you">' in page
    assert f"Ada cleared it in {game.last_seq // 60}:{game.last_seq % 60:02}." in page
    assert 'type="application/json"' not in page
    assert (User.objects.count(), Game.objects.count()) == (1, 1)


def test_challenge_to_todays_daily_leads_to_the_daily(ada, client):
    game = win(start_daily(ada, daily.today(), "test")[0])
    assert client.get(f"/challenge/{game.public_id}").url == "/daily"


def test_ghost_is_the_challengers_count_of_cards_at_its_recorded_pace(ada, ben):
    first = paced(won(ada), 1000)
    ghost = ghost_of(challenges.start_challenge(ben, first.public_id, "test"))
    position, expected = first.deal.position, {0: 0}
    for seq, move in enumerate(first.deal.winning_moves, 1):
        position = position.play(move)
        expected.setdefault(position.cleared, seq * 1000)
    assert ghost.pop("points") == [[ms, cleared] for cleared, ms in expected.items()]
    assert ghost == {
        "rating": None,
        "place": None,
        **{"name": "Ada", "you": False, "pace": None, "status": "won", "time_ms": first.time_ms},
        **{"reached": None, "outcome": None, "reason": None, "private": False},
    }


@pytest.mark.parametrize(
    ("seconds", "outcome", "reason"),
    [(59, "won", "first_to_count"), (60, "drawn", "draw"), (61, "lost", "first_to_count")],
)
def test_first_to_clear_wins_a_challenge(scenario, ada, ben, seconds, outcome, reason):
    first = scenario.solo(ada, 60)
    ghost = ghost_of(
        scenario.end(challenges.start_challenge(ben, first.public_id, "test"), seconds)
    )
    assert (ghost["outcome"], ghost["reason"]) == (outcome, reason)


def test_more_cards_beat_a_quicker_ghost(ada, ben):
    game = solo(ada)
    first = paced(resigned(game, game.deal.line.split()[:-1]), 1)
    answer = paced(win(challenges.start_challenge(ben, first.public_id, "test")), 1000)
    assert ghost_of(answer)["outcome"] == "won"


def test_challenger_alone_finds_the_answers_on_their_review(ada, ben, client):
    first = won(ada)
    answer = challenges.start_challenge(ben, first.public_id, "test")
    path, link = f"/games/{first.public_id}/review", f"/games/{answer.public_id}/review"
    assert link not in client_of(ada).get(path).text
    resigned(answer)
    assert link in client_of(ada).get(path).text
    assert link not in client.get(path).text
    assert [game["you"] for game in client_of(ada).get(link).context["page"]["games"]] == [
        False,
        True,
    ]


def test_host_left_waiting_plays_now_and_the_invite_becomes_a_challenge(ada, ben, client):
    race = open_lobby(ada)
    response = post(ada, f"/api/v1/races/{race.code}/play")
    game = lookup.find_game(response.json()["id"])
    assert (response.status_code, game.deal, game.kind) == (201, race.deal, "solo")
    assert post(ben, f"/api/v1/races/{race.code}/join").status_code == 409
    assert post(ada, f"/api/v1/races/{race.code}/play").status_code == 409
    assert "not open yet" in client.get(f"/races/{race.code}", follow=True).text
    win(game)
    assert "Take the challenge" in client.get(f"/races/{race.code}", follow=True).text


def test_only_a_host_who_is_alone_can_play_now(ada, ben):
    race, open_game = open_lobby(ada), solo(ada)
    assert post(ben, f"/api/v1/races/{race.code}/play").status_code == 403
    commands.join(race.pk, ben)
    for player in (ada, ben):
        assert post(player, f"/api/v1/races/{race.code}/play").json()["code"] == "not_alone"
    assert Race.objects.get().phase == "lobby"
    assert Game.objects.get(time_ms=None) == open_game


@pytest.mark.parametrize("rules", ["classic", "tri-peaks", "golf"])
def test_computers_game_is_told_only_as_its_time_comes_and_then_reviewed(scenario, ada, rules):
    pool_deal(rules)
    game = ghosts.start_against_computer(ada, Rules.parse(rules), "swift", "test")
    run, ghost = game.run, ghost_of(game)
    assert (ghost["name"], ghost["pace"], ghost["points"]) == ("Computer", "swift", [[0, 0]])
    assert (ghost["status"], ghost["time_ms"]) == ("playing", None)
    assert ghost["rating"] == (2000 if rules == "classic" else None)
    scenario.wait(milliseconds=run["points"][1][0])
    assert ghost_of(game)["points"] == run["points"][:2]
    for path in (f"/api/v1/games/{game.public_id}", f"/games/{game.public_id}"):
        assert str(run["times"][-1]) not in client_of(ada).get(path).text

    resigned(game)
    assert ghost_of(game)["points"] == run["points"]
    page = client_of(ada).get(f"/games/{game.public_id}/review").context["page"]
    assert [each["name"] for each in page["games"]] == ["Ada", "Computer"]
    assert page["games"][1]["moves"] == run["moves"]


def test_beating_the_computer_is_no_race_win(ada):
    game = win(against_computer(ada, "gentle"))
    assert ghost_of(game)["outcome"] == "won"
    assert Result.objects.values_list("kind", "race_outcome", "opponent").get() == (
        "solo",
        "",
        None,
    )
    assert not Race.objects.exists()


def test_computer_wins_when_the_player_stops_short(ada):
    game = against_computer(ada)
    play_moves(game, game.deal.line.split()[:-1])
    assert ghost_of(resigned(game))["outcome"] == "lost"


@pytest.mark.parametrize(
    "body",
    [
        {"pace": "instant"},
        {"pace": ""},
        {"pace": 3},
        {"pace": "swift", "winnable": False},
        {"pace": "swift", "daily": "2026-01-01"},
    ],
)
def test_bad_request_to_race_the_computer_starts_nothing(ada, body):
    assert post(ada, "/api/v1/games", body).status_code == 400
    assert not Game.objects.exists()
