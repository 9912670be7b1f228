import json
import struct
from pathlib import Path

from django.contrib.staticfiles import finders

from frontend.views.offline import every_rule_set
from tests.factories import account, client_of


def release_of(response):
    return json.loads(response.text.partition(";\n")[0].removeprefix("self.release = "))


def test_stored_pages_are_the_same_for_everyone_and_keep_the_policy(client, db):
    ada = client_of(account("Ada"))
    release = release_of(ada.get("/service-worker.js"))
    assert release == release_of(client.get("/service-worker.js"))
    for url in (release["front"], release["table"]):
        page = ada.get(url)
        assert page.content == client.get(url).content
        assert not page.cookies
        assert page["Content-Security-Policy"] == client.get("/")["Content-Security-Policy"]
    assert all(finders.find(url.removeprefix("/static/")) for url in release["files"])


def test_unchanged_worker_is_not_sent_again(client):
    tag = client.get("/service-worker.js")["ETag"]
    assert client.get("/service-worker.js", headers={"If-None-Match": tag}).status_code == 304


def test_manifest_has_icons_of_the_sizes_that_it_says(client):
    icons = client.get("/manifest.webmanifest").json()["icons"]
    assert {icon["purpose"] for icon in icons} == {"any", "maskable"}
    for icon in icons:
        picture = Path(finders.find(icon["src"].removeprefix("/static/"))).read_bytes()
        assert "{}x{}".format(*struct.unpack(">II", picture[16:24])) == icon["sizes"]


def test_stored_table_knows_each_spelling_that_the_picker_makes():
    known = every_rule_set()
    assert known["spellings"]["one-pass,clear-all,overlap"] == "classic,passes=1,overlap,clear-all"
    assert known["spellings"]["relaxed,open-stock"] == "microsoft"
    assert set(known["spellings"].values()) == set(known["described"])
