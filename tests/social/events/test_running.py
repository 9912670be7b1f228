import csv
import datetime as dt

import pytest
from django.utils import timezone

from accounts.players import create_guest
from core.refusals import Refusal
from games.live import messages, requests
from games.models import Game, Race, Seat
from games.races import members, store
from moderation import acts
from pyramid_site.workflows import players
from social.clubs import memberships, owners
from social.events import entries, running
from social.events.models import Event
from tests.factories import account, client_of, issue_ban, pool_deal
from tests.playing import set_voided
from tests.social.company import inbox_of, post, told
from tests.social.events.holding import (
    arrive,
    go_away,
    play_round,
    schedule,
    seen_by,
    start,
    table,
    tick,
)


def dealt(event):
    return sorted(
        Game.objects.filter(seat__race=event.race).values_list("user__username", flat=True)
    )


def test_an_event_runs_to_its_champion_with_no_host_and_a_latecomer(scenario, club, ann, bob, cyd):
    dee = memberships.join(club, create_guest(), "Dee").user
    event = schedule(ann, club, bob, cyd, ann, break_s=20)
    assert (tick(scenario, event, minutes=49), event.race) == ("scheduled", None)
    tick(scenario, event, minutes=1)
    assert seen_by(bob, event)["race"] == told(bob)["event"]["race"] == event.race.code
    arrive(event, bob, cyd)
    assert tick(scenario, event, minutes=9, seconds=59) == "scheduled"
    assert (tick(scenario, event, seconds=1), dealt(event)) == ("running", ["Bob", "Cyd"])

    assert post(dee, f"events/{event.code}/join").json()["entered"]
    arrive(event, dee)
    play_round(scenario, event, bob, cyd)
    first = event.race
    assert (tick(scenario, event, seconds=19), event.race) == ("running", first)
    tick(scenario, event, seconds=1)
    assert dealt(event) == sorted(["Bob", "Cyd", dee.username])
    memberships.join(club, late := account("Late"), "")
    assert post(late, f"events/{event.code}/join").json()["code"] == "closed"

    play_round(scenario, event, dee, bob, cyd)
    # Level on points and on rounds won, so the latest round decides.
    assert table(ann, event) == [(1, "Dee", 2), (2, "Bobby", 2), (3, "Cyd", 0), (4, "Ann", 0)]
    assert (event.phase, event.reason, inbox_of(bob)) == ("finished", "", [])
    assert "Dee</bdi> is the champion" in client_of(ann).get(club.path).text
    sheet = client_of(ann).get(f"{event.path}/results.csv?separator=semicolon")
    assert sheet.content.decode("utf-8-sig").split()[:2] == [
        "place;name;points;rounds_won",
        "1;Dee;2;1",
    ]


def test_names_in_the_results_stay_text(scenario, club, ann, bob):
    start(scenario, event := schedule(ann, club, ann, bob), ann, bob)
    Seat.objects.filter(user=bob).update(nickname='=1+1,"x"')
    rows = csv.reader(client_of(ann).get(f"{event.path}/results.csv").text.splitlines())
    assert [row[1] for row in rows] == ["name", "Ann", '\'=1+1,"x"']


@pytest.mark.parametrize(("comes_after", "phase"), [(299, "running"), (300, "cancelled")])
def test_the_first_round_waits_five_minutes_for_a_second_player(
    scenario, club, ann, bob, comes_after, phase
):
    event = schedule(ann, club, ann, bob)
    assert start(scenario, event, ann) == "scheduled"
    tick(scenario, event, seconds=comes_after)
    arrive(event, bob)
    assert tick(scenario, event) == phase
    if phase == "cancelled":
        assert (event.reason, inbox_of(bob, "kind")) == ("too_few", [("event_cancelled",)])


def test_with_too_few_for_a_later_round_the_standings_so_far_are_final(scenario, club, ann, bob):
    start(scenario, event := schedule(ann, club, ann, bob), ann, bob)
    play_round(scenario, event, bob, ann)
    go_away(bob)
    assert tick(scenario, event, minutes=5) == "running"
    assert (tick(scenario, event, seconds=30), event.reason) == ("finished", "too_few")
    assert table(ann, event)[0] == (1, "Bobby", 1)
    assert "It ended early, after round 1." in client_of(ann).get(event.path).text


def test_after_a_restart_at_the_hour_pages_have_time_to_reconnect(scenario, club, ann, bob, cyd):
    event = schedule(ann, club, ann, bob, cyd, minutes=5)
    scenario.wait(minutes=6)
    back = timezone.now()
    arrive(event, ann, bob)
    assert tick(scenario, event, back, seconds=1) == "scheduled"
    arrive(event, cyd)
    assert (tick(scenario, event, back, seconds=9), len(dealt(event))) == ("running", 3)


def test_a_restart_delays_nothing_once_everyone_is_back(scenario, club, ann, bob):
    arrive(event := schedule(ann, club, ann, bob, minutes=5), ann, bob)
    scenario.wait(minutes=5)
    assert tick(scenario, event, timezone.now()) == "running"


def test_a_lobby_that_opens_late_gives_two_minutes(scenario, club, ann, bob):
    event = schedule(ann, club, ann, bob)
    scenario.wait(minutes=119)
    tick(scenario, event, back := timezone.now())
    arrive(event, ann, bob)
    assert tick(scenario, event, back, seconds=119) == "scheduled"
    assert tick(scenario, event, back, seconds=1) == "running"


@pytest.mark.parametrize("minutes", [5, 60])
def test_an_event_that_the_site_missed_by_an_hour_is_off(scenario, club, ann, bob, minutes):
    event = schedule(ann, club, ann, bob, minutes=minutes, weekly=True)
    assert (tick(scenario, event, days=15), event.reason) == ("cancelled", "site_down")
    assert event.later_weeks().get().starts_at == event.starts_at + dt.timedelta(weeks=3)


def test_a_void_costs_its_points_and_a_ban_hides_even_a_champion(scenario, club, ann, bob, cyd):
    start(scenario, event := schedule(ann, club, ann, bob, cyd), ann, bob, cyd)
    first, *_ = play_round(scenario, event, bob, cyd, ann)
    tick(scenario, event, seconds=30)
    play_round(scenario, event, bob, cyd, ann)

    def champion():
        [(_, [name])] = client_of(ann).get(club.path).context["events"]["past"]
        return name

    assert champion() == "Bobby"
    set_voided(first, True)
    assert table(ann, event) == [(1, "Bobby", 2), (2, "Cyd", 2), (3, "Ann", 0)]
    issue_ban(user=bob, reason="A test")
    assert (champion(), table(ann, event)) == ("Cyd", [(1, "Cyd", 2), (2, "Ann", 0)])


def test_one_whose_ban_runs_out_comes_back_with_their_points(scenario, club, ann, bob, cyd):
    start(scenario, event := schedule(ann, club, ann, bob, cyd, rounds=3), ann, bob, cyd)
    play_round(scenario, event, bob, cyd, ann)
    issue_ban(user=bob, reason="A test", until=timezone.now() + dt.timedelta(seconds=35))
    go_away(bob)
    tick(scenario, event, seconds=30)
    assert dealt(event) == ["Ann", "Cyd"]
    play_round(scenario, event, ann, cyd)
    tick(scenario, event, seconds=30)
    assert table(ann, event)[0] == (1, "Bobby", 2)


def test_nobody_can_start_lock_or_join_an_events_room(scenario, club, ann, bob):
    arrive(event := schedule(ann, club, ann, bob, minutes=5), ann, bob)
    for message in (
        '"start"',
        '"ready"',
        '"finish"',
        '"remove","seat":1',
        '"configure","locked":true',
    ):
        asked = messages.parse(f'{{"type":{message}}}')
        with pytest.raises(Refusal):
            store.change(event.race_id, lambda r, now, m=asked: requests.apply(m, ann.pk, r, now))
    outsider = account("Outsider")
    assert post(outsider, f"races/{event.race.code}/join").json()["code"] == "not_entered"
    assert post(outsider, f"events/{event.code}/join").status_code == 404


def test_leaving_the_lobby_closes_nothing_and_entering_again_gives_the_seat_back(
    scenario, club, ann, bob
):
    arrive(event := schedule(ann, club, ann, minutes=5), ann)
    store.change(event.race_id, lambda r, now: requests.apply(messages.Leave(), ann.pk, r, now))
    go_away(ann)
    entries.enter(event, bob)
    arrive(event, bob)
    assert tick(scenario, event, minutes=5) == "scheduled"
    entries.enter(event, ann)
    arrive(event, ann)
    assert tick(scenario, event) == "running"


def test_one_removed_from_the_club_is_out_of_its_event_until_let_back(
    scenario, club, ann, bob, cyd
):
    start(scenario, event := schedule(ann, club, ann, bob, cyd), ann, bob, cyd)
    owner = memberships.of(ann)[0]
    owners.remove(owner, memberships.of(bob)[0])
    assert [name for _, name, _ in table(ann, event)] == ["Ann", "Cyd"]
    assert seen_by(bob, event)["code"] == "not_found"
    owners.undo_removal(owner, club.removals.get().pk)
    entries.enter(event, bob)
    assert len(table(bob, event)) == 3


@pytest.mark.parametrize("is_running", [False, True])
def test_deleting_a_club_leaves_no_room_waiting(scenario, club, ann, bob, is_running):
    arrive(event := schedule(ann, club, ann, bob, minutes=5), ann, bob)
    tick(scenario, event, minutes=5 * is_running)
    owners.close(memberships.of(ann)[0])
    race = Race.objects.get()
    assert (race.last_round, race.closed) == ((1, "") if is_running else (2, "cancelled"))
    assert client_of(bob).get(f"/races/{race.code}").status_code == 200


def test_a_moderator_who_cancels_its_round_cancels_the_event(scenario, club, ann, bob):
    start(scenario, event := schedule(ann, club, ann, bob), ann, bob)
    acts.cancel_race(event.race, account("Root", is_superuser=True), "A test")
    assert (tick(scenario, event), event.reason) == ("cancelled", "moderator")


def test_other_rules_are_dealt_ahead_so_that_no_round_waits_for_the_solver(
    scenario, club, ann, bob
):
    deals = [pool_deal("golf") for _ in range(2)]
    start(scenario, event := schedule(ann, club, ann, bob, rules="golf"), ann, bob)
    running.deal_ahead()
    assert (event.race.deal, Event.objects.get().deal) == tuple(deals)
    play_round(scenario, event, bob, ann)
    tick(scenario, event, seconds=30)
    running.deal_ahead()
    assert (event.race.deal, Event.objects.get().deal) == (deals[1], None)


@pytest.mark.parametrize("both_entered", [False, True])
def test_a_guests_entry_and_seat_go_to_their_account(scenario, club, ann, bob, both_entered):
    guest = memberships.join(club, create_guest(), "Dee").user
    event = schedule(ann, club, ann, guest, *[bob] * both_entered, minutes=5)
    players.merge(guest.pk, bob)
    assert set(event.race.seats.values_list("user", flat=True)) == {ann.pk, bob.pk}
    arrive(event, ann, bob)
    assert (tick(scenario, event, minutes=5), dealt(event)) == ("running", ["Ann", "Bob"])


def test_entries_are_in_the_download_and_go_with_the_account(scenario, club, ann, bob):
    start(scenario, event := schedule(ann, club, ann, bob, rounds=1), ann, bob)
    play_round(scenario, event, bob, ann)
    coming = schedule(ann, club, bob, minutes=5)
    past, _ = client_of(bob).get("/accounts/games.json").json()["events"]
    assert (past["name"], past["club"], past["place"], past["points"]) == (
        "Friday cup",
        "Lunch club",
        1,
        1,
    )
    players.close_account(bob)
    assert (table(ann, event)[0], table(ann, coming)) == ((1, f"Deleted #{bob.pk}", 1), [])
    assert not coming.race.seats.exists()


def test_a_guest_who_has_entered_is_not_purged(scenario):
    guest, root = create_guest(), account("Root", is_superuser=True)
    event = schedule(root, None, guest, minutes=60 * 24 * 10)
    scenario.wait(days=5)
    players.purge_guests()
    assert seen_by(guest, event)["entered"]


def test_one_who_left_the_room_is_dealt_in_if_they_come_back(scenario, club, ann, bob, cyd):
    event = schedule(ann, club, ann, bob, cyd)
    tick(scenario, event, minutes=50)
    for player in (ann, bob):
        store.change(event.race_id, lambda race, now, who=player.pk: members.leave(race, who, now))
    assert start(scenario, event, bob, cyd) == "running"
    assert dealt(event) == ["Bob", "Cyd"]


def test_a_page_left_open_cannot_skip_an_event_that_has_begun(scenario, club, ann, bob):
    event = schedule(ann, club, ann, bob, rounds=3, weekly=True)
    start(scenario, event, ann, bob)
    for action in ("cancel", "cancel_all"):
        assert client_of(ann).post(event.path, {"action": action}).status_code == 409
    play_round(scenario, event, bob, ann)
    assert event.phase == "running"
    finished = client_of(ann).post(event.path, {"action": "finish"}, follow=True)
    assert "It ended early, after round 1." in finished.text
    assert event.later_weeks().get().phase == "scheduled"


def test_a_guest_stays_champion_after_logging_in_as_another_entrant(scenario, club, ann, bob):
    guest = memberships.join(club, create_guest(), "Dee").user
    start(scenario, event := schedule(ann, club, bob, guest, rounds=1), bob, guest)
    play_round(scenario, event, guest, bob)
    players.merge(guest.pk, bob)
    assert table(ann, event) == [(1, guest.username, 1), (2, "Bobby", 0)]


def test_outsiders_are_offered_a_log_in_and_learn_nothing_of_an_event(scenario, club, ann, client):
    for path in (schedule(ann, club).path, "/events/NOSUCH"):
        page, preview = client.get(path), client.get(path, headers={"User-Agent": "Twitterbot"})
        assert (page.status_code, preview.status_code) == (404, 200)
        assert f"/accounts/login/?next={path}" in page.text
        assert not [
            each for each in (page, preview) if "Friday" in each.text or "Lunch" in each.text
        ]
