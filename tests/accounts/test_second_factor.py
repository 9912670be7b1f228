import json
from io import StringIO

import pytest
from allauth.mfa.models import Authenticator
from django.core.management import CommandError, call_command
from django.test import Client

from accounts.resetting import reset_path
from accounts.second_factor.forms import WRONG_CODES, WRONG_CODES_A_DAY
from tests.accounts.apps_and_codes import code_of, set_up_app
from tests.factories import PASSWORD, account, client_of
from tests.moderation.staff import act, moderator, superuser
from tests.safety.routes import ADMIN, Site, ask
from tests.servers import free_port
from tests.social.company import post

# allauth tells of a new app once its transaction has been committed.
pytestmark = pytest.mark.django_db(transaction=True)
NEW_PASSWORD = dict.fromkeys(["password1", "password2"], "another long password")


@pytest.fixture
def public(settings):
    settings.STAFF_NEED_SECOND_FACTOR = True


def name_of(client):
    return client.get("/api/v1/me").json()["name"]


def half_way_in(name, password=PASSWORD):
    client = Client()
    answer = client.post("/accounts/login/", {"login": name, "password": password})
    assert answer.url == "/accounts/2fa/authenticate/"
    return client


def type_code(client, code, page="authenticate"):
    return client.post(f"/accounts/2fa/{page}/", {"code": code})


def lands_on(client, path):
    return client.get(path, follow=True).request["PATH_INFO"]


def test_log_in_takes_a_code_and_each_works_once(scenario):
    key, recovery = set_up_app(client_of(account("Ann")))
    assert len(recovery) == 10
    for code in (code_of(key), recovery[0]):
        client = half_way_in("Ann")
        assert name_of(client) is None
        type_code(client, code)
        assert name_of(client) == "Ann"
        assert "has been used already" in type_code(half_way_in("Ann"), code).text


@pytest.mark.parametrize("typed", ["{} {}", " {}-{}\n", "{}\N{NO-BREAK SPACE}{}"])
def test_a_code_is_taken_as_apps_show_it(scenario, typed):
    key, _ = set_up_app(client_of(account("Ann")))
    code, client = code_of(key), half_way_in("Ann")
    scenario.wait(seconds=30)
    type_code(client, typed.format(code[:3], code[3:]))
    assert name_of(client) == "Ann"


def test_guessing_codes_is_limited_for_minutes_and_for_the_day(scenario):
    ann = account("Ann")
    _, recovery = set_up_app(here := client_of(ann))
    client = half_way_in("Ann")
    for guess in ["1", "٣٤", "語"] + ["0"] * (WRONG_CODES.count - 3):
        assert "That code is not right" in type_code(client, guess).text
    assert "Too many wrong codes." in type_code(client, recovery[0]).text
    assert "Too many wrong codes." in type_code(here, recovery[0], "reauthenticate").text
    scenario.wait(minutes=5)
    assert type_code(client, recovery[0]).status_code == 302
    for _ in range(WRONG_CODES_A_DAY.count - WRONG_CODES.count):
        WRONG_CODES_A_DAY.spend(ann.pk)
    assert "Too many wrong codes today." in type_code(half_way_in("Ann"), recovery[1]).text


@pytest.mark.parametrize("sent", ["", "1", "[]", "{}", '{"response": 1}', '{"id": "x"}', "{"])
def test_what_is_no_passkey_is_refused(sent):
    set_up_app(here := client_of(account("Ann")))
    for client, page in [(Client(), "webauthn/login"), (half_way_in("Ann"), "authenticate")]:
        answer = client.post(f"/accounts/2fa/{page}/", {"credential": sent}, follow=True)
        assert (answer.status_code, name_of(client)) == (200, None)
    here.get("/accounts/2fa/webauthn/add/")
    assert here.post("/accounts/2fa/webauthn/add/", {"credential": sent}).status_code == 200
    assert not Authenticator.objects.filter(type="webauthn").exists()


def test_staff_with_only_a_password_open_no_page_of_a_public_admin(public):
    site = Site()
    client = client_of(root := superuser())
    for row in map(site.filled_in, ADMIN):
        assert ask(client, row).url.startswith(("/admin/", "/accounts/2fa/")), row
        assert lands_on(client, row.url) == "/accounts/2fa/", row
    assert lands_on(client, "/events/new") == "/accounts/2fa/"
    refused = post(root, "events", name="Cup", starts_at="2099-01-01T00:00:00Z", rounds=1)
    assert (refused.status_code, refused.json()["code"]) == (403, "second_factor")
    assert not site.players["owner"].bans.exists()
    assert "To moderate this site you need" in client.get("/accounts/2fa/").text
    set_up_app(client)
    assert [client.get(page).status_code for page in ("/admin/", "/events/new")] == [200, 200]


def test_the_admin_has_no_form_that_takes_a_password(client):
    moderator()
    client.post("/admin/login/", {"username": "Mod", "password": PASSWORD}, follow=True)
    assert name_of(client) is None


def test_a_first_factor_ends_other_log_ins_and_its_key_outlasts_a_reload():
    here, thief = client_of(ann := account("Ann")), client_of(ann)
    here.post("/accounts/reauthenticate/", {"password": PASSWORD})
    first = here.get("/accounts/2fa/totp/activate/").context["form"].secret
    assert set_up_app(here)[0] == first
    assert (name_of(here), name_of(thief)) == ("Ann", None)
    here.post("/accounts/2fa/totp/deactivate/")
    assert set_up_app(here)[0] != first


def test_a_browser_that_has_shown_only_the_password_cannot_get_at_the_factor(public):
    key, _ = set_up_app(client_of(mod := moderator()))
    mod.refresh_from_db()
    thief = client_of(mod)
    thief.post("/accounts/reauthenticate/", {"password": PASSWORD})
    pages = ["recovery-codes", "recovery-codes/download", "recovery-codes/generate"]
    pages += ["totp/deactivate", "webauthn/add", "password"]
    for path in ["/admin/", *(f"/accounts/2fa/{page}/" for page in pages)]:
        assert lands_on(thief, path) == "/accounts/2fa/reauthenticate/"
        thief.post(path, NEW_PASSWORD)
    assert Authenticator.objects.count() == 2

    door, _ = thief.get("/admin/games/result/?q=a", follow=True).redirect_chain[-1]
    assert thief.post(door, {"code": code_of(key)}).url == "/admin/games/result/?q=a"
    assert thief.get("/admin/").status_code == 200


def test_resetting_the_password_leaves_the_factor(client):
    set_up_app(client_of(ann := account("Ann")))
    ann.refresh_from_db()
    client.post(client.get(reset_path(ann)).url, NEW_PASSWORD)
    assert name_of(client) is None
    assert name_of(half_way_in("Ann", NEW_PASSWORD["password1"])) is None


def test_only_public_staff_cannot_remove_their_last_factor(public):
    for user, left in [(moderator(), 2), (account("Ann"), 0)]:
        set_up_app(client := client_of(user))
        client.post("/accounts/2fa/totp/deactivate/")
        assert Authenticator.objects.filter(user=user).count() == left


def test_the_factor_vouches_for_a_new_password(scenario):
    here = client_of(ann := account("Ann"))
    assert lands_on(here, "/accounts/2fa/password/") == "/accounts/password/reset/"
    key, _ = set_up_app(here)
    scenario.wait(minutes=6)
    ann.refresh_from_db()
    there = client_of(ann)
    assert lands_on(here, "/accounts/2fa/password/") == "/accounts/2fa/reauthenticate/"
    type_code(here, code_of(key), "reauthenticate")
    here.post("/accounts/2fa/password/", NEW_PASSWORD)
    assert (name_of(here), name_of(there)) == ("Ann", None)
    half_way_in("Ann", NEW_PASSWORD["password1"])


def test_rescue_lets_the_owner_begin_again_and_shuts_the_lost_phone_out(public, client):
    set_up_app(phone := client_of(superuser()))
    call_command("rescue", "root", stdout=(said := StringIO()))
    assert lands_on(phone, "/admin/") == "/accounts/2fa/"
    client.post(client.get(said.getvalue().split()[-1]).url, NEW_PASSWORD)
    client.post("/accounts/login/", {"login": "Root", "password": NEW_PASSWORD["password1"]})
    assert (name_of(client), name_of(phone)) == ("Root", None)
    with pytest.raises(CommandError, match="No account is named Nobody"):
        call_command("rescue", "Nobody")


def test_the_owner_can_remove_a_members_factor_and_a_moderator_cannot():
    set_up_app(client_of(ann := account("Ann")))
    assert act(client_of(moderator()), ann, "unlock").status_code == 403
    assert "The second factor is removed" in act(client_of(superuser()), ann, "unlock").text
    assert not Authenticator.objects.exists()


def test_factors_are_listed_in_a_download_without_secrets_and_go_with_the_account():
    key, _ = set_up_app(client := client_of(account("Ann")))
    text = client.get("/accounts/games.json").getvalue().decode()
    assert [each["kind"] for each in json.loads(text)["second_factors"]] == ["app"]
    assert key not in text
    client.post("/accounts/delete/", {"password": PASSWORD})
    assert not Authenticator.objects.exists()


def test_a_recovery_code_works_while_redis_is_down(settings):
    key, recovery = set_up_app(client_of(account("Ann")))
    away = {"LOCATION": f"redis://127.0.0.1:{free_port()}"}
    away["BACKEND"] = "django.core.cache.backends.redis.RedisCache"
    settings.CACHES = settings.CACHES | {"default": away}
    client = half_way_in("Ann")
    assert "cannot be checked just now" in type_code(client, code_of(key)).text
    assert type_code(client, recovery[0]).status_code == 302


@pytest.mark.parametrize(
    ("host", "secure", "offered"),
    [("localhost", False, True), ("127.0.0.1", True, False), ("[::1]", True, False)]
    + [("testserver", secure, secure) for secure in (False, True)],
)
def test_passkeys_are_offered_where_browsers_take_them(client, host, secure, offered):
    page = client.get("/accounts/login/", headers={"Host": host}, secure=secure)
    assert ("Use a passkey" in page.text) == offered
    assert "sessionid" not in page.cookies
