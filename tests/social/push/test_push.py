import datetime as dt

import pytest
from django.test import Client
from hypothesis import given
from hypothesis import strategies as st

from accounts.players import create_guest
from games.deals import daily
from games.models import Presence
from games.review import challenges
from pyramid_site import settings as defaults
from pyramid_site.workflows import players
from social import blocks
from social.inbox import invitations
from social.push import reminders, sending, tasks
from social.push.models import Subscription
from social.push.services import service_of
from tests.factories import PASSWORD, account, client_of, issue_ban
from tests.playing import DAY, sign_up
from tests.push_service import HANG, push_services
from tests.social.company import post, told
from tests.social.events.holding import schedule, tick

PUSH, INVITED = "/api/v1/me/push", "Ann invites you to a race"


@pytest.fixture
def services(scenario, tmp_path, settings, monkeypatch):
    """The site knows only the first."""
    with push_services(tmp_path, 2) as (authority, *both):
        monkeypatch.setenv("SSL_CERT_FILE", authority)
        settings.PUSH_SERVICES = [both[0].host]
        yield both


@pytest.fixture
def subscribe(services):
    def subscribe(player, headers=None, **fields):
        device = services[0].device()
        device.client = client_of(player)
        body = device.subscription | fields
        answer = device.client.post(PUSH, body, "application/json", headers=headers)
        assert answer.status_code == 200, answer.text
        return device

    return subscribe


@pytest.fixture
def phone(subscribe, club, bob):
    return subscribe(bob)


def invite(sender, name="Bob"):
    return post(sender, "invitations", name=name).json()["code"]


def look_at_site(player):
    return Presence.objects.create(name="tab", process="test", user=player, is_own=True)


def test_an_invitation_arrives_once_in_each_browsers_language(scenario, phone, subscribe, ann, bob):
    laptop, muted = subscribe(bob, {"Accept-Language": "de"}), subscribe(bob, kinds=["event"])
    code = invite(ann)
    sending.send_due()
    scenario.wait(minutes=2)
    assert invite(ann) == code
    sending.send_due()
    assert [(each["title"], each["url"]) for each in phone.received] == [
        (INVITED, f"/races/{code}")
    ]
    assert (laptop.titles, muted.titles) == (["Ann lädt dich zum Rennen ein"], [])
    [headers] = phone.requests
    assert (headers["TTL"], headers["Urgency"]) == ("600", "high")
    assert f"k={Client().get(PUSH).json()['key']}" in headers["Authorization"]


def test_nothing_goes_to_one_who_is_looking_until_they_are_asked_again(scenario, phone, ann, bob):
    tab = look_at_site(bob)
    invite(ann)
    sending.send_due()
    assert (phone.titles, told(ann)["sent"]["away"]) == ([], False)
    tab.delete()
    scenario.wait(minutes=2)
    sending.send_due()
    assert (phone.titles, told(ann)["sent"]["away"]) == ([], True)
    invite(ann)
    sending.send_due()
    assert phone.titles == [INVITED]


def test_a_private_profile_does_not_tell_an_opponent_that_its_player_is_away(scenario, ann):
    scenario.race(ann, account("Shy", is_private=True))
    invite(ann, "Shy")
    assert told(ann)["sent"]["away"] is False


LAPSES = {
    "time": lambda scenario, ann, bob: scenario.wait(minutes=10),
    "lobby closed": lambda scenario, ann, bob: invitations.discard(bob.notices.get().race_id),
    "read": lambda scenario, ann, bob: post(bob, "inbox/read"),
    "block": lambda scenario, ann, bob: blocks.block(bob, ann),
    "sender banned": lambda scenario, ann, bob: issue_ban(user=ann, reason="A test"),
    "player banned": lambda scenario, ann, bob: issue_ban(user=bob, reason="A test"),
}


@pytest.mark.parametrize("cause", LAPSES)
def test_nothing_goes_after_it_has_lapsed(scenario, phone, ann, bob, cause):
    invite(ann)
    LAPSES[cause](scenario, ann, bob)
    sending.send_due()
    assert phone.requests == []


@pytest.mark.parametrize(
    ("answer", "requests", "received", "is_kept"),
    [
        (503, 2, 1, True),
        (429, 2, 1, True),
        (400, 1, 0, True),
        (404, 1, 0, False),
        (410, 1, 0, False),
    ],
)
def test_a_service_that_fails_is_tried_again_and_one_that_says_gone_is_forgotten(
    scenario, phone, ann, answer, requests, received, is_kept
):
    phone.answers = [answer]
    invite(ann)
    for _ in range(3):
        sending.send_due()
        scenario.wait(seconds=30)
    assert (len(phone.requests), len(phone.received)) == (requests, received)
    assert Subscription.objects.exists() == is_kept


def test_a_service_that_hangs_may_have_taken_it_and_so_gets_no_second(
    scenario, phone, subscribe, ann, bob, settings
):
    settings.PUSH_TIMEOUT_SECONDS, phone.answers, laptop = 3, [HANG], subscribe(bob)
    invite(ann)
    for _ in range(2):
        sending.send_due()
        scenario.wait(minutes=1)
    assert (phone.titles, laptop.titles) == ([INVITED], [INVITED])


def test_no_connection_is_made_to_an_unknown_service_even_by_a_redirect(services, phone, ann, bob):
    other = services[1].device()
    refused = client_of(bob).post(PUSH, other.subscription, "application/json")
    assert refused.json()["code"] == "bad_endpoint"
    phone.answers = [other.subscription["endpoint"]]
    stored = {"kinds": ["invitation"], "session_key": phone.client.session.session_key}
    del other.subscription["expirationTime"]
    Subscription.objects.create(user=bob, language="de", **stored, **other.subscription)
    invite(ann)
    sending.send_due()
    assert (len(phone.requests), services[1].connections) == (1, 0)


def test_a_service_is_known_by_its_whole_host(settings):
    settings.PUSH_SERVICES = defaults.PUSH_SERVICES
    known = ["fcm.googleapis.com", "updates.push.services.mozilla.com", "web.push.apple.com"]
    assert [service_of(f"https://{host}/a?b=c") for host in known] == known
    for address in (
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.site.test/a",
        "https://fcm.googleapis.com@site.test/a",
        "https://site.test\\.push.apple.com/a",
        "https://site.test/.push.apple.com/a",
        "https://site.test#.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://fcm.googleapis.com/a\r\nHost: site.test",
    ):
        assert service_of(address) is None, address


@pytest.mark.parametrize(
    "fields",
    [
        {"keys": None},
        {"keys": {"p256dh": "AAAA", "auth": "é"}},
        {"kinds": ["news"]},
        {"time_zone": "Mars"},
    ],
)
def test_a_subscription_that_cannot_be_used_is_refused(services, fields):
    body = services[0].device().subscription | fields
    assert Client().post(PUSH, body, "application/json").status_code == 400
    assert not Subscription.objects.exists()


def test_a_subscription_ends_with_its_log_in_and_with_no_other(phone, subscribe, ann, bob):
    leaving, ending, changing = subscribe(bob), subscribe(bob), subscribe(bob)
    leaving.client.post("/accounts/logout/")
    assert ending.client.delete(PUSH, ending.subscription, "application/json").json()["kinds"] == []
    assert Subscription.objects.count() == 2
    new = dict.fromkeys(["password1", "password2"], "quite another password")
    changing.client.post("/accounts/password/change/", {"oldpassword": PASSWORD, **new})
    invite(ann)
    sending.send_due()
    assert (phone.titles, changing.titles, Subscription.objects.count()) == ([], [INVITED], 1)


def test_a_guests_outlasts_someone_elses_visit(subscribe, ann):
    device = subscribe(create_guest(), kinds=["answer"])
    device.client.post("/api/v1/games", {}, "application/json")
    device.client.post("/accounts/login/", {"login": "Ann", "password": PASSWORD})
    device.client.post("/accounts/logout/")
    assert device.client.get(PUSH).json()["kinds"] == ["answer"]


def test_a_guests_goes_to_their_account_is_in_its_download_and_ends_with_it(subscribe):
    device = subscribe(create_guest(), kinds=["answer"])
    sign_up(device.client, "Newcomer")
    assert device.client.get(PUSH).json()["kinds"] == ["answer"]
    download = device.client.get("/accounts/games.json")
    assert [each["kinds"] for each in download.json()["notifications"]] == [["answer"]]
    assert device.subscription["endpoint"] not in download.text
    players.close_account(Subscription.objects.get().user)
    assert not Subscription.objects.exists()


def test_the_next_player_of_a_browser_gets_nothing_of_the_last(phone, ann):
    invite(ann)
    client_of(account("Next")).post(PUSH, phone.subscription, "application/json")
    sending.send_due()
    assert phone.requests == []


def test_only_the_first_answer_to_a_challenge_is_pushed(scenario, phone, ann, bob):
    game = scenario.solo(bob)
    for won in (False, True):
        scenario.end(challenges.start_challenge(ann, game.public_id, "test"), won=won)
        sending.send_due()
    assert phone.titles == ["Ann answered your challenge"]


def test_an_event_is_pushed_once_its_entrant_has_left_the_site(scenario, phone, club, ann, bob):
    event, tab = schedule(ann, club, bob), look_at_site(bob)
    tick(scenario, event, minutes=50)
    sending.send_due()
    assert phone.received == []
    tab.delete()
    scenario.wait(minutes=1)
    sending.send_due()
    [message] = phone.received
    assert (message["title"], message["url"]) == ("Friday cup is about to start", event.path)


def test_a_streak_at_risk_is_pushed_once_at_a_waking_hour(scenario, subscribe, ann, bob):
    tokyo, safe = (subscribe(each, time_zone="Asia/Tokyo") for each in (ann, bob))
    for day in range(3):
        for player in (ann, bob)[day == 2 :]:
            scenario.daily(player)
        scenario.wait(days=1)
    missed, hours = daily.today() - DAY, []
    scenario.go_to(daily.end_of(missed))
    for hour in range(24):
        tasks.keep_up()
        sending.send_due()
        hours += [hour] * (len(tokyo.received) - len(hours))
        scenario.wait(hours=1)
    assert (hours, tokyo.titles, safe.titles) == ([10], ["Your 2-day streak is at risk"], [])
    assert tokyo.received[0]["url"] == f"/daily/{missed}"


@given(st.timezones(), st.dates(dt.date(2026, 1, 1), dt.date(2027, 12, 31)))
def test_every_zone_has_waking_hours_on_the_last_date_with_time_to_play(zone, date):
    opens, closes = reminders.window(deadline := daily.end_of(date), zone)
    assert deadline - DAY <= opens <= deadline - dt.timedelta(hours=3)
    assert closes - opens >= dt.timedelta(hours=2)
    assert (
        dt.time(9) <= opens.astimezone(zone).time() < closes.astimezone(zone).time() <= dt.time(22)
    )
