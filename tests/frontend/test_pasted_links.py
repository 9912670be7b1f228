"""Links and codes open as chat programs and people leave them."""

from urllib.parse import quote

import pytest

from core import limits
from games.deals import daily
from pyramid_site.pasted_links import page_meant
from tests.factories import account, open_lobby
from tests.games.review.games import resigned, solo

pytestmark = pytest.mark.django_db

TAILS = (".", ")", "/", "/).", ">", "*", "。", "\u201d")


def landing(client, link):
    response = client.get(link, follow=True)
    assert response.status_code == 200, link
    return response.redirect_chain[-1][0] if response.redirect_chain else link


def test_every_shared_page_opens_with_punctuation_after_it(client):
    ada = account("Ada")
    game, code = resigned(solo(ada)).public_id, open_lobby(ada).code
    links = [
        *("/", "/daily", f"/daily/{daily.today()}", "/leaderboard/week", "/how-to-play"),
        *(f"/races/{code}", f"/challenge/{game}", f"/games/{game}", f"/games/{game}/review"),
        *(f"/games/{game}/shuffle", "/players/Ada", "/accounts/signup/", "/report?player=Ada"),
        *(f"/practice?game={game}&move=0", f"/practice?seed={'0' * 64}&rules=classic,overlap"),
    ]
    for link in links:
        for tail in TAILS:
            if link + tail not in ("//", "//)."):
                assert landing(client, link + quote(tail)) == link
    assert landing(client, f"/races/{code}%E2%80%8E") == f"/races/{code}"
    assert landing(client, f"/races/{code}.?from=chat") == f"/races/{code}?from=chat"


def test_punctuation_that_belongs_to_a_name_or_a_mailed_key_stays(client):
    account("Ada")
    account("Ada Jr.")
    assert landing(client, "/players/Ada%20Jr.).") == "/players/Ada%20Jr."
    assert page_meant("/accounts/confirm-email/MQ:1a-_/).") == "/accounts/confirm-email/MQ:1a-_/"


def test_code_box_takes_a_code_a_link_or_a_whole_message_and_counts_no_guess(client, monkeypatch):
    ada = account("Ada")
    game, code = resigned(solo(ada)).public_id, open_lobby(ada).code
    guesses = []
    monkeypatch.setattr(limits.Limit, "spend", lambda *spent: guesses.append(spent))
    for typed in (
        f"({code[:4]}\u2013{code[4:].lower()}).",
        f"https://pyramid.test/races/{code}/?from=chat",
        f"Race me! <pyramid.test/races/{code}>. Ten minutes",
    ):
        assert client.get("/races", {"code": typed}).url == f"/races/{code}"
    assert landing(client, f"/races/{code}).") == f"/races/{code}"
    typed = f"Beat this: https://pyramid.test/challenge/{game}."
    assert client.get("/races", {"code": typed}).url == f"/challenge/{game}"
    assert guesses == []


@pytest.mark.parametrize("link", ["/nowhere.", "/races/22222222.", "/games/none)", "/players/No."])
def test_page_that_is_not_there_offers_the_code_box(client, link):
    response = client.get(link, follow=True)
    assert (response.status_code, 'name="code"' in response.text) == (404, True)


def test_api_routes_are_left_as_they_are_and_no_redirect_leaves_the_site(client):
    assert client.get("/api/v1/me/").status_code == 404
    assert client.get("/", PATH_INFO="//elsewhere.test/.", QUERY_STRING="a=b.").status_code == 404
