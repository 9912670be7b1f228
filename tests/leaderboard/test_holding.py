"""Public boards hold only what a person played, and lead with what a cheat cannot spoil."""

from random import Random

import pytest

from games import stopping
from games.deals import daily
from games.engine import shuffle
from leaderboard import boards, streaks
from social.clubs import memberships
from tests.factories import account, client_of, play_moves, pool_deck, started_race
from tests.markup import flat
from tests.moderation.staff import act, moderator
from tests.playing import assert_summaries_equal_a_rebuild, names_on, set_voided, tally_of


@pytest.fixture
def ada(scenario, settings):
    settings.HOLD_RESULTS = True
    return account("Ada")


def on_boards():
    today = daily.today()
    dailies = (boards.day(today), boards.week(today), boards.month(today), boards.STREAKS)
    return [bool(names_on(each)) for each in (*dailies, boards.fastest("classic"), boards.RACES)]


def ending_of(game):
    return client_of(game.user).get(f"/api/v1/games/{game.public_id}/ending").json()


def test_wins_that_nobody_could_play_are_on_no_board_until_accepted(scenario, ada):
    wins = [scenario.daily(ada, seconds=8), scenario.solo(ada, seconds=8)]
    wins.append(scenario.end(started_race(ada, account("Bob"))[1], seconds=8))
    assert not any(on_boards())
    assert (streaks.daily_streak(ada).current, tally_of(ada).won) == (1, 3)
    assert [ending_of(game)["held"] for game in wins] == [True] * 3
    assert "a moderator will have a look" in client_of(ada).get("/daily").text
    staff = client_of(moderator())
    assert "3 held results are on no board" in staff.get("/admin/").text
    for game in wins:
        act(staff, game.result, "accept")
    assert all(on_boards())
    assert "held result" not in staff.get("/admin/").text
    assert_summaries_equal_a_rebuild()


def test_quick_retry_from_memory_is_not_held(scenario, ada):
    scenario.daily(ada, won=False)
    game = scenario.start_daily(ada)
    assert not scenario.end(game, seconds=0.15 * len(game.deal.line.split())).result.is_held
    assert names_on(boards.day(daily.today())) == ["Ada"]


def test_moves_delivered_together_or_a_key_held_down_are_not_held(scenario, ada):
    game = scenario.start_solo(ada)
    play_moves(game, (["draw"] * 24 + ["recycle"]) * 8)
    scenario.wait(seconds=30)
    assert not play_moves(game, game.deal.line.split()).result.is_held


def test_nothing_is_held_on_a_site_that_tests_with_programs(scenario, ada, settings):
    settings.HOLD_RESULTS = False
    assert not scenario.solo(ada, seconds=0).result.is_held


def test_replay_never_takes_a_void_wins_place(scenario, ada):
    first = scenario.daily(ada)
    again = scenario.daily(ada)
    set_voided(first, True)
    assert not any(on_boards())
    assert ending_of(again)["counts_as"] == "replay"
    assert "A moderator voided your win" in client_of(ada).get("/daily").text
    assert "Cleared" not in client_of(ada).get("/").text
    assert_summaries_equal_a_rebuild()


def test_winner_of_a_race_who_plays_on_and_gets_stuck_has_no_loss(scenario, ada):
    pool_deck(" ".join(map(str, shuffle(f"{3:064x}"))))
    _, own, other = started_race(ada, account("Bob"))
    stopping.stop(other, "resigned")
    assert get_stuck(own).result.outcome == "stuck"
    assert (tally_of(ada).played, tally_of(ada).races_won) == (0, 1)
    assert "Not counted" in client_of(ada).get("/stats").text
    assert_summaries_equal_a_rebuild()


def test_statistics_lead_with_races_won_and_call_the_rest_deals(scenario, ada):
    _, own, other = started_race(ada, account("Bob"))
    scenario.end(other)
    scenario.end(own)
    tiles = flat(client_of(ada).get("/stats").text)
    assert tiles.index("Races won</dt> <dd>0 <small>of 1") < tiles.index("Deals cleared</dt> <dd>1")


def test_board_and_ending_lead_with_the_percentile_and_the_place_in_a_club(scenario, ada):
    others = [account(f"Player {n}") for n in range(5)]
    club = memberships.create(ada, "Smith & Sons", "", "test")
    for mate in others[:2]:
        memberships.join(club, mate, None)
    for player, seconds in zip(others, (30, 70, 80, 90, 100), strict=True):
        scenario.daily(player, seconds)
    facts = ending_of(scenario.daily(ada, 60))
    assert facts["percentile"] == 80
    assert facts["club"] == {"club": "Smith & Sons", "number": 2, "of": 3}
    for path in ("/daily", "/leaderboard/day"):
        page = flat(client_of(ada).get(path).text)
        assert page.index("ahead of 80%") < page.index("2nd of 3 in") < page.index("2nd on the")


def get_stuck(game):
    position = game.deal.position
    for attempt in range(200):
        random, reached, line = Random(attempt), position, []
        while not (reached.is_won or reached.is_stuck):
            line.append(random.choice(reached.legal_moves()))
            reached = reached.play(line[-1])
        if reached.is_stuck:
            return play_moves(game, line)
    raise AssertionError("This deal cannot be lost.")
