"""The routes from which a client reads rules, its own games, profiles and boards."""

from datetime import timedelta

from django.utils import timezone

from accounts.models import User
from accounts.players import create_guest
from games.engine import RULE_SETS
from games.models import Game
from leaderboard import api
from leaderboard.ratings.models import Rating
from tests.factories import account, client_of, issue_ban, started_race


def read(client, path):
    response = client.get(f"/api/v1/{path}")
    return response.json() if response.status_code == 200 else response.json()["code"]


def test_rule_sets_come_with_their_layouts(client):
    listed = {each["name"]: each for each in read(client, "rules")["rule_sets"]}
    assert list(listed) == list(RULE_SETS)
    assert listed["classic"]["slots"][0] == {"row": 0, "x": 6, "covers": [1, 2]}
    assert listed["tri-peaks"]["slots"][9]["covers"] == [18, 19]
    assert listed["golf"]["house_rules"] == ["queen-on-king", "wrap"]
    wrap = read(client, "rules/Golf,queen-on-king,wrap")
    assert (wrap["name"], wrap["goes_on"][13], wrap["first_draw"]) == ("golf,wrap", [1, 12], 36)
    assert read(client, "rules/classic,passes=2")["winnable_share"] is None
    assert read(client, "rules/spider") == "bad_rules"


def test_own_games_are_paged_newest_first_and_nobody_else_s(scenario, client, monkeypatch):
    monkeypatch.setattr(api, "GAME_ROWS", 2)
    ann, bob = account("Ann"), account("Bob")
    games = [scenario.daily(ann), scenario.solo(ann, won=False), scenario.start_solo(ann)]
    scenario.solo(bob)
    own = client_of(ann)
    first, second = read(own, "me/games"), read(own, "me/games?page=2")
    listed = first["games"] + second["games"]
    assert [each["id"] for each in listed] == [game.public_id for game in reversed(games)]
    assert (first["next_page"], second["next_page"]) == (2, None)
    assert (listed[0]["status"], listed[0]["score"]) == ("playing", None)
    assert (listed[2]["kind"], listed[2]["cleared"], listed[2]["void"]) == ("daily", 28, False)
    assert read(own, "me/games?status=won")["games"] == listed[2:]
    assert read(own, "me/games?rules=golf") == {"games": [], "next_page": None}
    assert read(client, "me/games") == {"games": [], "next_page": None}
    assert read(own, "me/games?status=lost") == "malformed"


def test_race_s_game_is_listed_only_once_it_has_started(db):
    ann = account("Ann")
    race, *_ = started_race(ann, account("Bob"))
    assert [each["race"] for each in read(client_of(ann), "me/games")["games"]] == [race.code]
    Game.objects.update(started_at=timezone.now() + timedelta(minutes=1))
    assert read(client_of(ann), "me/games")["games"] == []


def test_profile_has_the_page_s_figures_and_its_privacy(scenario, client):
    ann, guest = account("Ann"), create_guest()
    scenario.daily(ann)
    scenario.solo(ann, won=False)
    profile = read(client, "players/ann")
    [classic] = profile["rule_sets"]
    assert (profile["name"], profile["daily_streak"], profile["rating"]) == ("Ann", 1, None)
    assert (classic["rules"], classic["played"], classic["won"]) == ("classic", 2, 1)
    assert {"code": "first_daily", "name": "First daily won"} in profile["milestones"]
    assert read(client, f"players/{guest.username}") == "not_found"
    User.objects.update(is_private=True)
    assert read(client, "players/Ann") == "private"
    assert read(client_of(ann), "players/Ann") == profile


def test_boards_rank_as_their_pages_do(scenario, client):
    ann, bob, guest = account("Ann"), account("Bob"), create_guest()
    for player, seconds in ((ann, 90), (bob, 70), (guest, 80)):
        scenario.daily(player, seconds=seconds)
    day = read(client_of(guest), "leaderboard/day")
    assert [(row["rank"], row["name"]) for row in day["standings"]] == [(1, "Bob"), (2, "Ann")]
    assert (day["you"]["rank"], day["you"]["time_ms"], day["first"]) == (2, 80_000, day["last"])
    issue_ban(user=bob, reason="Bot")
    streaks = read(client, "leaderboard/streaks")["standings"]
    assert streaks == [{"rank": 1, "name": "Ann", "you": False, "streak": 1}]
    assert read(client, "leaderboard/week")["standings"][0]["wins"] == 1
    assert read(client, "leaderboard/fastest?rules=GOLF")["rules"] == "golf"
    assert read(client, "leaderboard/slowest") == "not_found"


def test_rating_board(db):
    ann, bob = account("Ann"), account("Bob")
    for player, mu in ((ann, 1510.4), (bob, 1600)):
        Rating.objects.create(user=player, mu=mu, races=20, listed=True, raced_at=timezone.now())
    board = read(client_of(ann), "leaderboard/ratings")
    assert [row["name"] for row in board["standings"]] == ["Bob", "Ann"]
    assert board["you"] == {"rank": 2, "name": "Ann", "you": True, "rating": 1510, "races": 20}
