import pytest
from django.contrib.auth.hashers import MD5PasswordHasher
from django.test import Client

from accounts.models import Ban, User
from accounts.players import create_guest, player_of
from accounts.sessions import SocketSession
from games.engine import new_seed, shuffle
from games.models import Game
from games.practice.models import UndoGame
from pyramid_site.workflows import players as workflows
from social.clubs import memberships
from tests.factories import PASSWORD, account, client_of, issue_ban
from tests.markup import flat
from tests.playing import claim, log_in, sign_up


@pytest.fixture
def child(scenario):
    guest = create_guest()
    scenario.daily(guest)
    return guest


@pytest.fixture
def parent(scenario):
    return account("Parent")


@pytest.fixture
def browser(child):
    return client_of(child)


def me(client):
    return client.get("/api/v1/me").json()


def send_undo_result(client, **whose):
    game = {"rules": "classic", "cards": [*map(str, shuffle(new_seed()))], "moves": ["draw"]}
    return client.post("/api/v1/practice/games", game | whose, "application/json").status_code


def test_logging_in_takes_nothing_and_asks_until_it_is_answered(browser, child, parent):
    asked = browser.post(
        "/accounts/login/", {"login": "Parent", "password": PASSWORD, "next": "/stats"}
    )
    assert asked.url == "/accounts/claim/?next=%2Fstats"
    assert me(browser)["unclaimed"] == {"name": child.username, "games": 1}
    assert Game.objects.get().user == child
    for page in (asked.url, "/daily"):
        assert f'<bdi translate="no">{child.username}</bdi></strong> has 1 game in' in flat(
            browser.get(page).text
        )
    assert browser.post("/accounts/claim/", {"mine": "yes", "next": "/stats"}).url == "/stats"
    assert (Game.objects.get().user, me(browser)["unclaimed"]) == (parent, None)
    browser.post("/accounts/logout/")
    assert me(browser)["name"] is None


@pytest.mark.parametrize("is_answered", [True, False])
def test_guest_is_back_after_log_out_with_their_club(browser, child, parent, is_answered):
    club = browser.post("/api/v1/clubs", {"name": "The family"}, "application/json").json()
    log_in(browser, "Parent")
    if is_answered:
        assert claim(browser, False).json()["unclaimed"] is None
        assert "Was that you?" not in browser.get("/daily").text
    logged_in_key = browser.cookies["sessionid"].value
    browser.post("/accounts/logout/")
    assert (me(browser)["name"], Game.objects.get().user) == (child.username, child)
    assert browser.get(f"/api/v1/clubs/{club['code']}").status_code == 200
    assert player_of(SocketSession(logged_in_key)) is None
    log_in(browser, "Parent")
    assert me(browser)["unclaimed"]["name"] == child.username


def test_a_no_can_be_taken_back_and_a_yes_is_harmless_to_repeat(browser, parent):
    log_in(browser, "Parent")
    assert [claim(browser, mine).status_code for mine in (False, True, True, False)] == [200] * 4
    assert (Game.objects.get().user, User.objects.get()) == (parent, parent)


def test_guest_with_only_a_club_is_asked_about_and_one_with_nothing_is_not(parent):
    founder, idle = client_of(create_guest()), client_of(create_guest())
    founder.post("/api/v1/clubs", {"name": "The family"}, "application/json")
    assert log_in(idle, "Parent").url == "/"
    log_in(founder, "Parent")
    assert (me(founder)["unclaimed"]["games"], me(idle)["unclaimed"]) == (0, None)


def test_guest_outlasts_a_password_that_is_changed_elsewhere(browser, child, parent):
    log_in(browser, "Parent")
    parent.set_password("another long password")
    parent.save()
    # An open socket notices first, and cannot set a cookie.
    player_of(SocketSession(browser.cookies["sessionid"].value))
    assert [me(browser)["name"] for _ in range(2)] == [child.username] * 2


def test_guest_outlasts_the_deletion_of_the_account(browser, child, parent):
    log_in(browser, "Parent")
    browser.post("/accounts/delete/", {"password": PASSWORD})
    assert (me(browser)["name"], Game.objects.get().user) == (child.username, child)


def test_guest_outlasts_a_visit_to_the_admin(browser, child):
    account("Owner", is_staff=True, is_superuser=True)
    log_in(browser, "Owner")
    assert me(browser)["name"] == "Owner"
    browser.post("/admin/logout/")
    assert (me(browser)["name"], Game.objects.get().user) == (child.username, child)


def test_log_in_to_an_account_that_is_deleted_meanwhile_is_refused(
    browser, child, parent, monkeypatch
):
    def verify_slowly(*_):
        workflows.close_account(parent)
        return True

    monkeypatch.setattr(MD5PasswordHasher, "verify", verify_slowly)
    assert "do not match" in log_in(browser, "Parent").text
    workflows.merge(child.pk, parent)
    assert (me(browser)["name"], Game.objects.get().user) == (child.username, child)


def test_signing_up_names_the_guest_and_can_decline_them(browser, child):
    assert f'<bdi translate="no">{child.username}</bdi>' in flat(
        browser.get("/accounts/signup/").text
    )
    assert sign_up(browser, child.username, not_mine="on").context["form"].errors["username"]
    assert sign_up(browser, "Sister", not_mine="on").url == "/"
    assert (me(browser)["name"], me(browser)["unclaimed"]) == ("Sister", None)
    browser.post("/accounts/logout/")
    assert (me(browser)["name"], Game.objects.get().user) == (child.username, child)


def test_declining_escapes_no_ban(browser, child):
    issue_ban(user=child, reason="Cheating")
    sign_up(browser, "Reformed", not_mine="on")
    assert Ban.objects.get().user.username == "Reformed"


def test_guests_undo_result_is_not_taken_by_an_account_until_it_says_so(parent):
    log_in(browser := Client(), "Parent")
    assert send_undo_result(browser, account="") == 409
    assert send_undo_result(browser) == 201
    claim(browser)
    assert send_undo_result(browser, account="") == 201
    browser.post("/accounts/logout/")
    log_in(browser, "Parent")
    assert send_undo_result(browser, account="") == 409
    assert UndoGame.objects.filter(user=parent).count() == 2


@pytest.mark.parametrize(
    ("asked_on", "onward"),
    [("http://testserver/stats", "http://testserver/stats"), ("https://elsewhere.example/", "/")],
)
def test_answer_leads_back_to_the_page_that_asked(browser, parent, asked_on, onward):
    log_in(browser, "Parent")
    form = {"mine": "no", "next": "//elsewhere.example"}
    assert browser.post("/accounts/claim/", form, headers={"Referer": asked_on}).url == onward


def test_yes_in_a_tab_that_still_asks_does_not_override_a_no(scenario):
    account("Parent")
    scenario.solo(child := create_guest())
    memberships.create(child, "The Family", "", "test")
    log_in(browser := client_of(child), "Parent")
    assert "The guest is in 1 club." in browser.get("/").text
    for mine in ("no", "yes"):
        assert "kept apart" in browser.post("/accounts/claim/", {"mine": mine}, follow=True).text
    assert child.games.count() == 1
