"""Small things that a page must get right, for its reader's language, browser and standing."""

import datetime as dt
import re
from urllib.parse import unquote

import pytest
import segno
from allauth.account.models import EmailAddress
from django.utils import translation

from accounts.models import User
from accounts.resetting import reset_path
from core import dates
from tests.factories import account, client_of, issue_ban, open_lobby
from tests.markup import flat
from tests.playing import set_voided
from tests.servers import ROOT


def test_no_word_is_written_in_a_stylesheet():
    for sheet in (ROOT / "frontend/static/css").glob("*.css"):
        assert not re.findall(r'(?:content|--[\w-]+): "[^"]*[A-Za-z]{2}', without_fonts(sheet))


def without_fonts(sheet):
    return re.sub(r"--font[^;]*;", "", sheet.read_text())


def test_names_codes_and_keys_are_kept_from_a_browsers_translator():
    for template in (ROOT / "frontend/templates").rglob("*.html"):
        tags = re.findall(r"<(?:bdi|code|kbd)\b[^>]*>(?!\{% translate)", template.read_text())
        assert all('translate="no"' in tag for tag in tags), template


def test_manifest_is_in_the_language_of_the_page_that_links_to_it(db, client):
    page = client.get("/", headers={"Accept-Language": "de"}).text
    manifest = client.get(re.search(r'rel="manifest" href="([^"]+)"', flat(page))[1]).json()
    assert (manifest["lang"], manifest["shortcuts"][1]["name"]) == ("de", "Tagesspiel")


@pytest.mark.parametrize(
    ("language", "day", "written"),
    [("fr", 1, "1er janvier"), ("fr", 2, "2 janvier"), ("en-gb", 1, "1 January")],
)
def test_first_of_a_month_is_written_as_the_language_has_it(language, day, written):
    with translation.override(language):
        assert dates.written(dt.date(2027, 1, day), "j F") == written


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("de", ";"), ("fr", ";")])
def test_download_has_the_separator_that_the_languages_excel_expects(db, language, separator):
    client = client_of(account("Ada"))
    page = client.get("/accounts/", headers={"Accept-Language": language}).text
    sheet = client.get(re.search(r'href="(/accounts/games.csv[^"]*)"', page)[1])
    assert sheet.content.decode("utf-8-sig").startswith(f"id{separator}player{separator}")
    assert client.get("/accounts/games.csv?separator=tab").status_code == 400


def test_password_forms_name_their_account(db, client):
    ada = account("Ada")
    pages = [client_of(ada).get(f"/accounts/{page}/") for page in ("password/change", "delete")]
    pages.append(client.get(reset_path(User.objects.get()), follow=True))
    assert all('autocomplete="username" value="Ada"' in flat(page.text) for page in pages)


def test_remove_is_offered_only_on_an_address_that_can_be_removed(db):
    ada = account("Ada", email="old@example.org")
    EmailAddress.objects.create(user=ada, email=ada.email, primary=True, verified=True)
    assert client_of(ada).get("/accounts/email/").text.count("action_remove") == 1
    EmailAddress.objects.create(user=ada, email="new@example.org")
    page = client_of(ada).get("/accounts/email/").text
    assert page.count("action_remove") == 1
    assert page.index("action_remove") > page.index("new@example.org")


def test_banned_players_daily_offers_nothing_to_press(scenario):
    game = scenario.start_daily(ada := account("Ada"))
    issue_ban(user=ada, reason="Rude")
    page = client_of(ada).get("/daily").text
    assert game.public_id not in page
    assert 'id="start"' not in page


def test_review_of_a_void_win_says_so(scenario):
    set_voided(game := scenario.solo(ada := account("Ada")), True)
    assert "has voided this result" in client_of(ada).get(f"/games/{game.public_id}/review").text


def test_device_that_was_logged_out_mid_game_is_led_back_to_it(scenario, client):
    path = f"/games/{scenario.start_solo(account('Ada')).public_id}"
    page = client.get(path)
    assert page.status_code == 403
    assert f"/accounts/login/?next={path}" in page.text


def test_qr_code_has_a_border_of_four(db):
    lobby = open_lobby(ada := account("Ada"))
    context = client_of(ada).get(f"/races/{lobby.code}").context
    modules = segno.make_qr(context["invite"]["url"]).symbol_size(border=0)[0]
    assert f"width='{modules + 8}'" in unquote(context["qr_code"])
