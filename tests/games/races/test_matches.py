"""Matches and changes of terms, through the site's services."""

from datetime import timedelta

import pytest
from django.utils import timezone

from core.refusals import Refusal
from games import audit, stopping
from games.live import presence
from games.models import Game, Presence, Race
from games.play import counting
from games.races import commands, leaving, loading
from games.races.state import COUNTDOWN
from games.races.terms import HeadStart
from leaderboard import boards, matches
from tests.factories import account, client_of, get_ready, open_lobby, pool_deal
from tests.playing import assert_summaries_equal_a_rebuild, names_on, set_voided, tally_of


class Match:
    def __init__(self, scenario, players, **terms):
        self.scenario, self.players = scenario, players
        pool_deal()
        race = open_lobby(players[0])
        self.id = race.pk
        commands.join(race.pk, players[1])
        for player in players:
            socket = Presence(name=player.username, process="test", race=race, user=player)
            socket.follows = True
            presence.arrive(socket)
        self.change(**terms)
        get_ready(race, *players)

    @property
    def race(self):
        return loading.load(self.id)

    def game(self, seat):
        return Game.objects.in_full().get(pk=self.race.at(seat).game_id)

    def change(self, **terms):
        commands.configure(self.id, self.players[0].pk, terms, "test")

    def win(self, seat, seconds=60):
        self.scenario.go_to(timezone.now() + COUNTDOWN)
        won = self.scenario.end(self.game(seat), seconds)
        stopping.stop(self.game(1 - seat), Game.Status.RESIGNED)
        return won

    def go_on(self, rules="classic"):
        pool_deal(rules)
        for player in self.players:
            commands.ask_rematch(self.id, player.pk, "test")
        self.id = self.race.rematch_id

    @property
    def score(self):
        return [self.race.wins_of(seat) for seat in self.race.seats], self.race.match_winner

    @property
    def record(self):
        record = matches.record_of(*self.players)
        return record.matches_won, record.matches_lost


def test_a_match_ends_and_a_rematch_begins_the_next(scenario, ada, ben):
    match, scores = Match(scenario, (ada, ben), first_to=2), []
    for winner in (0, 1, 0, 1):
        match.win(winner)
        scores.append(match.score)
        match.go_on()
    assert scores == [([1, 0], None), ([1, 1], None), ([2, 1], 0), ([0, 1], None)]
    assert match.record == (1, 0)
    assert "matches 0–1" in client_of(ben).get("/stats").text
    assert_summaries_equal_a_rebuild()


def test_leaving_half_way_costs_only_the_race_in_hand(scenario, ada, ben):
    match = Match(scenario, (ada, ben), first_to=3)
    match.win(0)
    match.go_on()
    scenario.wait(seconds=10)
    stopping.stop(match.game(1), Game.Status.RESIGNED)
    assert (match.score, match.record) == (([2, 0], None), (0, 0))


def test_voiding_a_win_takes_back_the_match_and_restoring_it_gives_it_again(scenario, ada, ben):
    match = Match(scenario, (ada, ben), first_to=2)
    first = match.win(0)
    match.go_on()
    match.win(0)
    set_voided(first, True)
    assert (match.score, match.record) == (([1, 0], None), (0, 0))
    set_voided(first, False)
    assert (match.score, match.record) == (([2, 0], 0), (1, 0))


def test_new_rules_keep_the_score_and_a_new_length_begins_afresh(scenario, ada, ben):
    match = Match(scenario, (ada, ben), first_to=3)
    match.win(1)
    match.change(rules="golf")
    match.go_on("golf")
    assert (match.race.deal.rules, match.score) == ("golf", ([0, 1], None))
    match.win(1)
    match.change(first_to=5)
    match.go_on("golf")
    assert (match.race.terms.first_to, match.score) == (5, ([0, 0], None))


def test_a_change_withdraws_an_offer_and_a_press_that_crossed_it_agrees_to_nothing(
    scenario, ada, ben
):
    match = Match(scenario, (ada, ben))
    match.win(0)
    seen = match.race.terms_version
    commands.ask_rematch(match.id, ben.pk, "test", seen)
    match.change(head_start=HeadStart(0, 300))
    with pytest.raises(Refusal, match="just been changed"):
        commands.ask_rematch(match.id, ben.pk, "test", seen)
    commands.ask_rematch(match.id, ada.pk, "test")
    assert match.race.rematch is None


def test_terms_cannot_change_in_mid_race_or_in_a_rated_one(scenario, ada, ben):
    match = Match(scenario, (ada, ben))
    scenario.wait(seconds=10)
    with pytest.raises(Refusal, match="only between races"):
        match.change(first_to=1)
    match.win(0)
    Race.objects.update(kind="matched", rated_round=1)
    with pytest.raises(Refusal, match="between friends"):
        match.change(first_to=1)


def test_a_held_back_game_is_hidden_until_its_deal_and_timed_from_it(scenario, ada, ben):
    match = Match(scenario, (ada, ben), head_start=HeadStart(0, 30))
    scenario.go_to(match.race.starts_at)
    scenario.wait(seconds=29)
    path = f"/api/v1/games/{match.game(1).public_id}"
    assert client_of(ben).get(path).status_code != 200
    assert scenario.end(match.game(1), 21).time_ms == 20_000
    assert scenario.end(match.game(0), 1).time_ms == 51_000
    race = client_of(ben).get(f"/api/v1/races/{match.race.code}").json()
    assert (race["winner"], [each["time_ms"] for each in race["players"]]) == (1, [51_000, 50_000])
    assert (names_on(boards.fastest("classic")), tally_of(ben).best_ms) == (["Ada"], 20_000)
    assert "With a head start" in client_of(ada).get("/stats").text
    assert_summaries_equal_a_rebuild()


@pytest.mark.parametrize(
    "body",
    [
        {"first_to": 0},
        {"first_to": 6},
        {"first_to": 2, "seats": 3},
        {"head_start": {"seat": 2, "seconds": 5}},
        {"head_start": {"seat": 0, "seconds": 301}},
    ],
)
def test_terms_out_of_bounds_are_refused(ada, body):
    assert client_of(ada).post("/api/v1/races", body, "application/json").status_code == 400
    assert not Race.objects.exists()


@pytest.mark.parametrize(("is_cleared", "counts_as"), [(True, "missed"), (False, "race_won")])
def test_a_race_decided_within_the_head_start_ends_the_wait_and_costs_no_deal(
    scenario, ada, ben, is_cleared, counts_as
):
    match = Match(scenario, (ada, ben), head_start=HeadStart(0, 100))
    scenario.go_to(match.race.starts_at)
    scenario.end(match.game(0), 40, won=is_cleared)
    assert (match.race.closed, match.race.winner) == ("finished", 0 if is_cleared else 1)
    assert counting.results(user=ben).get().counts_as == counts_as
    match.change(head_start=None)
    match.go_on()
    match.win(1, 10)
    assert [faults for _, faults in [*audit.audit_games(), *audit.audit_races()] if faults] == []
    assert_summaries_equal_a_rebuild()


def test_a_held_back_player_is_not_away_until_their_cards_are_due(scenario, ada, ben):
    match = Match(scenario, (ada, ben), head_start=HeadStart(0, 100))
    scenario.go_to(match.race.starts_at + timedelta(seconds=1))
    presence.depart(ben.username)
    scenario.wait(seconds=158)
    with pytest.raises(Refusal, match="not been away for a minute"):
        leaving.claim(match.race, ada.pk, timezone.now())
    scenario.wait(seconds=2)
    assert leaving.claim(match.race, ada.pk, timezone.now()).winner == 0


def test_a_profile_offers_a_race_only_to_one_who_may_invite(scenario, ada, ben):
    def is_offered(viewer):
        return "Invite to a race" in client_of(viewer).get("/players/Ada").text

    scenario.race(ada, ben)
    assert [is_offered(each) for each in (ben, account("Cyd"), ada)] == [True, False, False]
