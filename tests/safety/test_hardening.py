import os
import subprocess
import sys

from django.conf import settings

from games.models import Deal
from tests.clients import Player
from tests.factories import PASSWORD, pool_deal, session_key_of
from tests.moderation.staff import superuser
from tests.servers import ROOT

SITE = "https://pyramid.example"


def test_deployment_check_is_clean_with_an_https_address(tmp_path):
    env = os.environ | {
        "DJANGO_SETTINGS_MODULE": "pyramid_site.settings",
        "PYRAMID_DATA_DIR": str(tmp_path),
        "PYRAMID_SITE_URL": SITE,
    }
    del env["DJANGO_ALLOW_ASYNC_UNSAFE"]
    command = [sys.executable, ROOT / "manage.py", "check", "--deploy", "--fail-level", "DEBUG"]
    done = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    # The two ask for HSTS to bind subdomains, and to be preloaded.
    assert "no issues (2 silenced)" in done.stdout, done.stderr


async def test_https_site_keeps_to_https_and_to_its_own_name(start_server):
    server = start_server(PYRAMID_SITE_URL=SITE, PYRAMID_TRUSTED_PROXIES="1")

    def through_proxy(scheme, host="pyramid.example"):
        headers = {"Host": host, "X-Forwarded-Proto": scheme}
        return Player(server.url, headers=headers).get("/api/v1/me")

    secure = await through_proxy("https")
    assert "Secure" in secure.headers["Set-Cookie"]
    assert secure.headers["Strict-Transport-Security"] == "max-age=31536000"
    assert (await through_proxy("http")).headers["Location"] == f"{SITE}/api/v1/me"
    assert (await through_proxy("https", "elsewhere.example")).status_code == 400

    proxied = {"Host": "pyramid.example", "X-Forwarded-Proto": "https"}
    owner = Player(server.url, session_key_of(superuser()), headers=proxied)
    door = (await owner.get("/admin/")).headers["Location"]
    assert (await owner.get(door)).headers["Location"] == "/accounts/2fa/"
    assert "/webauthn/add/" in (await owner.get("/accounts/2fa/")).text


async def test_log_holds_no_secret_seed_or_password(server):
    line, player = pool_deal().line.split(), Player(server.url)
    socket = await player.game_socket(await player.new_game())
    await socket.move(1, "0")
    await socket.play(line)
    race = (await player.post("/api/v1/races")).json()
    await player.race_socket(race)
    seeds = list(Deal.objects.values_list("seed", flat=True))
    secrets = [*seeds, *player.cookies.values(), race["code"], PASSWORD, settings.SECRET_KEY]

    forms = {
        "/accounts/login/": {"login": "Ann", "password": PASSWORD},
        "/accounts/signup/": {"username": "Ann", "password1": PASSWORD, "password2": PASSWORD},
    }
    for path, form in forms.items():
        assert (await player.request("POST", path, data=form)).status_code in (200, 302)
    await player.post("/api/v1/practice/hint", {"seed": seeds[0]})
    await player.get(f"/practice?seed={seeds[0]}")
    await player.get(f"/no-such-page/{seeds[0]}")
    await Player(server.url, headers={"Host": "elsewhere.example"}).get(f"/races/{race['code']}")
    secrets += player.cookies.values()
    server.stop()

    assert [secret for secret in secrets if secret in server.log] == []
