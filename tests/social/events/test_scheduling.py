import datetime as dt
from zoneinfo import ZoneInfo

import icalendar
import pytest
from django.test import Client

from games.models import Report
from social.events import scheduling
from social.events.models import Event
from tests.factories import account, client_of
from tests.moderation.staff import moderator
from tests.social.company import inbox_of, post
from tests.social.events.holding import (
    arrive,
    ask_for,
    play_round,
    schedule,
    seen_by,
    start,
    tick,
)

BERLIN = ZoneInfo("Europe/Berlin")


def entry_of(player, event):
    text = client_of(player).get(f"{event.path}/calendar.ics").text
    [entry] = (calendar := icalendar.Calendar.from_ical(text)).events
    assert not calendar.get_missing_tzids()
    return entry


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"minutes": -1}, "bad_time"),
        ({"minutes": 367 * 24 * 60}, "bad_time"),
        ({"starts_at": "2026-10-01T19:00:00"}, "malformed"),
        ({"starts_at": "9999-12-31T23:59:59-23:00"}, "bad_time"),
        ({"rounds": 0}, "malformed"),
        ({"rounds": 11}, "malformed"),
        ({"break_s": 4}, "malformed"),
        ({"rules": "poker"}, "bad_rules"),
        ({"time_zone": "../etc"}, "bad_zone"),
        ({"name": " "}, "bad_name"),
        ({"name": "x" * 41}, "bad_name"),
        ({"name": "Visit cheap-pills.com"}, "bad_name"),
    ],
)
def test_a_bad_plan_is_refused(club, ann, fields, code):
    assert ask_for(ann, club, **fields).json()["code"] == code
    assert not Event.objects.exists()


def test_only_owners_organise_and_asking_twice_makes_one(club, ann, bob):
    assert [ask_for(bob, club).status_code, ask_for(ann, None).status_code] == [403, 403]
    assert schedule(ann, club) == (event := schedule(ann, club))
    assert inbox_of(bob, "kind", "event") == [("event_scheduled", "Friday cup")]
    assert post(bob, f"events/{event.code}/cancel").json()["code"] == "not_owner"
    for minutes in range(scheduling.MAX_COMING - 1):
        schedule(ann, club, minutes=100 + minutes)
    assert ask_for(ann, club, 30).json()["code"] == "too_many_events"


def test_the_form_takes_the_organisers_own_clock_and_names_an_hour_that_is_unclear(club, ann):
    def send(when):
        plan = {"name": "Cup #3 (final)", "rules": "classic", "rounds": 3, "break_s": 30}
        plan |= {"starts_at": when, "time_zone": "Europe/Berlin"}
        return client_of(ann).post(f"{club.path}/events/new", plan)

    for skipped_or_repeated in ("2026-10-25T02:30", "2027-03-28T02:30"):
        assert "The clocks change at that hour" in send(skipped_or_repeated).text
    assert "in the coming year" in send("0001-01-01T00:00").text
    send("2026-10-23T19:00")
    assert Event.objects.get().starts_at == dt.datetime(2026, 10, 23, 17, tzinfo=dt.UTC)


@pytest.mark.parametrize(
    ("first", "hours"),
    [
        ("2026-10-23T19:00+02:00", ["19:00", "19:00"]),
        ("2027-03-21T02:30+01:00", ["03:30", "02:30"]),
    ],
)
def test_a_weekly_event_keeps_its_hour_when_the_clocks_change(
    scenario, club, ann, bob, first, hours
):
    moment = dt.datetime.fromisoformat(first).isoformat()
    event = schedule(ann, club, starts_at=moment, weekly=True, time_zone="Europe/Berlin", rounds=1)
    uid = entry_of(bob, event)["uid"]
    for hour in hours:
        post(ann, f"events/{event.code}/cancel")
        event = Event.objects.get(code=seen_by(ann, event)["next"])
        assert f"{event.starts_at.astimezone(BERLIN):%H:%M}" == hour
    entry = entry_of(bob, Event.objects.earliest("pk"))
    assert (entry["uid"], entry["rrule"]["freq"], entry["sequence"]) == (uid, ["WEEKLY"], 2)
    assert (entry.start, entry["dtstart"].params["tzid"]) == (event.starts_at, "Europe/Berlin")
    assert post(ann, f"events/{event.code}/cancel", later_weeks=True).json()["next"] is None
    assert entry_of(bob, event)["status"] == "CANCELLED"


def test_a_weekly_event_stops_after_four_weeks_with_too_few(scenario, club, ann):
    event = schedule(ann, club, weekly=True)
    while event:
        start(scenario, event)
        assert tick(scenario, event, minutes=5) == "cancelled"
        event = event.later_weeks().first()
    assert Event.objects.count() == 4


def test_moving_tells_entrants_closes_the_lobby_and_updates_their_calendars(
    scenario, club, ann, bob
):
    arrive(event := schedule(ann, club, ann, bob, minutes=5, name="Cup: one, two"), ann, bob)
    lobby, before = event.race, entry_of(bob, event)
    later = event.starts_at + dt.timedelta(days=1)
    for _ in range(2):
        assert post(ann, f"events/{event.code}/move", starts_at=later).json()["race"] is None
    lobby.refresh_from_db()
    assert (lobby.reason, inbox_of(bob, "kind")) == ("called_off", [("event_moved",)])
    after = entry_of(bob, event)
    assert (after["uid"], after["sequence"], after.start) == (before["uid"], 1, later)
    assert after["summary"] == "Cup: one, two"
    assert tick(scenario, event, hours=2) == "scheduled"
    assert start(scenario, event, ann, bob) == "running"
    again = post(ann, f"events/{event.code}/move", starts_at=later + dt.timedelta(days=1))
    assert (
        again.json()["code"]
        == post(bob, f"events/{event.code}/leave").json()["code"]
        == "wrong_phase"
    )


def test_cancelling_one_that_has_begun_makes_its_round_the_last(scenario, club, ann, bob):
    start(scenario, event := schedule(ann, club, ann, bob, weekly=True), ann, bob)
    post(ann, f"events/{event.code}/cancel")
    play_round(scenario, event, bob, ann)
    assert (event.phase, event.later_weeks().get().phase) == ("finished", "scheduled")


def test_withdrawing_gives_up_the_seat(club, ann, bob):
    event = schedule(ann, club, ann, bob, minutes=5)
    assert client_of(bob).get(event.path).url == f"/races/{event.race.code}"
    assert len(post(bob, f"events/{event.code}/leave").json()["standings"]) == 1
    assert event.race.seats.get().user == ann
    assert "Enter the event" in client_of(bob).get(event.path).text


def test_the_front_page_shows_an_event_only_when_near_and_a_clubs_only_to_it(scenario, club, ann):
    public = schedule(account("Root", is_superuser=True), None, name="Open cup", minutes=25 * 60)
    schedule(ann, club)
    assert "cup" not in Client().get("/").text
    scenario.wait(hours=1)
    assert ("Open cup" in (page := Client().get("/").text), "Friday cup" in page) == (True, False)
    assert "Friday cup" in client_of(ann).get("/").text
    assert Client().post(f"/api/v1/events/{public.code}/join").json()["entered"]


def test_an_events_name_can_be_reported_and_taken_away(club, ann, bob):
    event, mod = schedule(ann, club, bob, weekly=True), client_of(moderator())
    client_of(bob).post(f"{club.path}/report?event={event.code}")
    report = Report.objects.get()
    assert (report.player, report.topic, report.seen) == (ann, "event", "Event name: Friday cup")
    assert "Rename the event" in mod.get(f"/admin/games/report/{report.pk}/change/").text
    mod.post(f"/admin/events/event/{event.pk}/rename/", {"reason": "Rude"})
    assert inbox_of(ann, "kind", "reason") == [("event_renamed", "Rude")]
    assert seen_by(bob, event)["name"].startswith("Event ")
    assert ask_for(ann, club, 90).json()["code"] == "bad_name"
    mod.post(f"/admin/events/event/{event.pk}/cancel/", {"reason": "Again"})
    assert (seen_by(bob, event)["reason"], Event.objects.count()) == ("moderator", 1)
