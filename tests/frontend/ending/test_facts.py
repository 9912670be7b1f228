"""What the route of an ending tells its player, and anyone else."""

from accounts.players import create_guest
from games.models import Deal, Review
from games.play import start
from games.review import challenges
from tests.browser.driving import stock_stuck_deal
from tests.factories import account, client_of, issue_ban, play_moves
from tests.playing import THURSDAY, set_voided, sign_up


def facts(game, viewer=None):
    return client_of(viewer or game.user).get(f"/api/v1/games/{game.public_id}/ending").json()


def codes(game):
    return [each["code"] for each in facts(game)["milestones"]]


def test_first_win_and_personal_best_belong_to_the_games_that_set_them(scenario):
    ada = account("Ada")
    lost = scenario.solo(ada, won=False)
    first, slower, best = (scenario.solo(ada, seconds) for seconds in (200, 300, 100))
    told = [facts(game) for game in (lost, first, slower, best)]
    assert [each["first_win"] for each in told] == [False, True, False, False]
    assert [each["beaten_ms"] for each in told] == [None, None, None, 200_000]
    assert [each["fastest"] for each in told] == [None, None, None, {"number": 1, "of": 1}]
    assert list(map(codes, (lost, first, slower, best))) == [[], ["first_win"], [], ["quick"]]


def test_second_try_sets_no_record(scenario):
    ada = account("Ada")
    first = scenario.solo(ada, 200)
    again = facts(scenario.end(challenges.start_challenge(ada, first.public_id, "test"), 10))
    assert (again["counts_as"], again["beaten_ms"], again["milestones"]) == ("replay", None, [])


def test_void_passes_the_first_win_on_and_leaves_nothing_to_share(scenario):
    ada = account("Ada")
    first, second = scenario.solo(ada, 200), scenario.solo(ada, 300)
    set_voided(first, True)
    void = facts(first)
    assert (void["counts_as"], void["first_win"], void["share"]) == ("void", False, None)
    assert codes(second) == ["first_win"]


def test_guest_is_told_the_place_that_signing_up_gives(scenario):
    cheat, guest = account("Cheat"), create_guest()
    for player, seconds in ((cheat, 5), (account("Quick"), 30), (account("Slow"), 90)):
        scenario.daily(player, seconds)
    game = scenario.daily(guest, 60)
    assert (facts(game)["guest"], facts(game)["place"]) == (True, {"number": 3, "of": 4})
    issue_ban(user=cheat, reason="Too quick")
    assert facts(game)["place"] == {"number": 2, "of": 3}
    client = client_of(guest)
    sign_up(client, "Newcomer")
    told = client.get(f"/api/v1/games/{game.public_id}/ending").json()
    assert (told["guest"], told["place"]) == (False, {"number": 2, "of": 3})


def test_seventh_daily_in_a_row_is_a_milestone_and_its_streak_is_shared(scenario):
    ada, games = account("Ada"), []
    for _ in range(8):
        games.append(scenario.daily(ada, 200))
        scenario.wait(days=1)
    assert list(map(codes, games)) == [["first_win", "first_daily"], *[[]] * 5, ["days_7"], []]
    assert facts(games[6])["streak"] == 7
    assert "🔥 7-day streak" in facts(games[6])["share"]


def test_live_daily_is_not_open_and_a_replay_of_it_takes_no_place(scenario):
    ada = account("Ada")
    lost = facts(scenario.daily(ada, won=False))
    assert (lost["open"], lost["has_losing_move"], lost["daily_won"]) == (False, False, False)
    scenario.daily(ada, 90)
    again = facts(scenario.daily(ada, 10))
    assert (again["place"], again["daily_won"]) == (None, True)
    assert "attempt 2 in 1:30" in again["share"]
    assert again["share"].endswith(f"/daily/{THURSDAY}")


def test_losing_move_is_offered_only_where_there_is_one(scenario):
    ada, deal = account("Ada"), stock_stuck_deal()
    stuck = play_moves(start.start_solo(ada, deal.position.rules, "test"), ["27"])
    assert facts(stuck)["has_losing_move"]
    Review.objects.all().delete()
    Deal.objects.update(chosen_winnable=False, verdict="unwinnable")
    assert (facts(stuck)["has_losing_move"], facts(stuck)["verdict"]) == (False, "unwinnable")
    given_up = scenario.solo(ada, won=False)
    assert facts(given_up)["has_losing_move"] is None
    Review.objects.create(game=given_up, ready=True, winnable_until=1)
    assert facts(given_up)["has_losing_move"] is False


def test_a_challenge_names_its_game_for_a_friend_who_has_never_seen_the_site(scenario):
    ada = account("Ada")
    games = [scenario.solo(ada, 61), scenario.solo(ada, won=False, rules="relaxed")]
    assert [facts(game)["share"].splitlines()[0] for game in games] == [
        "Pyramid Solitaire: cleared in 1:01",
        "Pyramid Solitaire (Relaxed): 0 of 28 cards",
    ]


def test_strangers_and_the_banned_learn_only_of_the_deal(scenario):
    ada = account("Ada")
    game = scenario.solo(ada, 61, rules="golf")
    Deal.objects.update(fewest_moves=44, searched=True)
    assert facts(game)["share"].splitlines() == [
        "Golf Solitaire: cleared in 1:01",
        "🟨" * 10,
        "Can you beat me on this deal?",
        f"http://testserver/challenge/{game.public_id}",
    ]
    seen = facts(game, account("Ben"))
    assert (seen["fewest_moves"], seen["first_win"], seen["share"]) == (44, False, None)
    issue_ban(user=ada, reason="Spam")
    assert "Spam" in facts(game)["ban"]
    assert codes(game) == []
