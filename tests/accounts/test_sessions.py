"""One browser, and several sites on its host name. Here a secret key makes another site."""

import pytest
from django.test import Client, override_settings

from accounts.players import create_guest
from tests.factories import account, client_of, pool_deal
from tests.playing import log_in

pytestmark = pytest.mark.django_db
other_site = override_settings(SECRET_KEY="another site's")


def name_of(client):
    return client.get("/api/v1/me").json()["name"]


def play(client):
    pool_deal()
    return client.post("/api/v1/games", {}, "application/json").json()["player"]


def test_key_of_another_site_is_not_deleted():
    answer = Client().get("/api/v1/me", headers={"Cookie": f"sessionid={'z' * 32}"})
    assert list(answer.cookies) == ["csrftoken"]


@pytest.mark.parametrize("has_own_cookie", [True, False])
def test_guests_of_two_sites_both_last(has_own_cookie):
    browser = client_of(guest := create_guest())
    if has_own_cookie:
        name_of(browser)
    with other_site:
        assert name_of(browser) is None
        second = play(browser)
    assert play(browser) == guest.username != second
    with other_site:
        assert name_of(browser) == second


def test_logging_in_and_out_of_another_site_keeps_the_guest(client):
    name = play(client)
    with other_site:
        account("Ada")
        log_in(client, "Ada")
        client.post("/accounts/logout/")
        assert name_of(client) is None
    assert name_of(client) == name


def test_guest_outlasts_a_program_that_deletes_the_shared_cookie(client):
    name = play(client)
    del client.cookies["sessionid"]
    assert name_of(client) == name


def test_logging_out_leaves_no_key_behind(client):
    account("Ada")
    log_in(client, "Ada")
    client.post("/accounts/logout/")
    assert [
        name for name, cookie in client.cookies.items() if "session" in name and cookie.value
    ] == []
