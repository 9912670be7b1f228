"""Choosing a language, and what the real ones make of dates, numbers and refusals."""

import datetime as dt

import pytest
from django.template import Context, Template
from django.utils import translation

from tests.clients import Player
from tests.factories import account, issue_ban, session_key_of
from tests.markup import flat
from tests.moderation.staff import solo_game


def language_of(client, accepted):
    return client.get("/", headers={"Accept-Language": accepted})["Content-Language"]


@pytest.mark.parametrize(
    ("accepted", "shown"),
    [
        ("", "en-gb"),
        ("ja", "en-gb"),
        ("en-US,de;q=0.5", "en-gb"),
        ("ja,fr-CA;q=0.8,en;q=0.5", "fr"),
        ("es-419", "es"),
        ("de-CH", "de"),
    ],
)
def test_browser_chooses(client, db, accepted, shown):
    assert language_of(client, accepted) == shown


def test_picker_overrides_the_browser_until_it_is_given_back(client, db):
    assert 'href="/language?next=%2Fprivacy%3Fa%3D1"' in client.get("/privacy?a=1").text
    assert client.post("/language?next=/privacy", {"language": "es"}).url == "/privacy"
    assert language_of(client, "de") == "es"
    assert 'lang="es" aria-current="true">Español' in flat(client.get("/language").text)
    assert client.post("/language?next=//elsewhere.example", {"language": ""}).url == "/"
    assert language_of(client, "de") == "de"


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("en-gb", "3 March 2027 / 66.9% / 1:05.3 / 12,345"),
        ("de", "3. März 2027 / 66,9 % / 1:05,3 / 12.345"),
        ("es", "3 de marzo de 2027 / 66,9 % / 1:05,3 / 12 345"),
        ("fr", "3 mars 2027 / 66,9 % / 1:05,3 / 12 345"),
    ],
)
def test_dates_and_numbers(language, written):
    parts = ('day|date:_("j F Y")', "0.669|percent", "65300|tenths", "12345|intcomma")
    source = " / ".join("{{ " + part + " }}" for part in parts)
    with translation.override(language):
        text = Template(source).render(Context({"day": dt.date(2027, 3, 3)}))
    assert " ".join(text.split()) == written


async def test_socket_refuses_in_its_own_language_with_the_same_codes(server):
    ann = account("Ann")
    path, said = f"/ws/v1/games/{solo_game(ann).public_id}", {}
    sockets = {}
    for language in ("en-gb", "de", "fr"):
        player = Player(server.url, session_key_of(ann), {"Accept-Language": language})
        sockets[language] = await player.connect(path)
    for language, socket in sockets.items():
        await socket.send("move", seq=1, move="recycle")
        rejected = await socket.next("rejected")
        said[language] = rejected["code"], rejected["message"]
    issue_ban(user=ann, reason="Spam")
    for language, socket in sockets.items():
        with translation.override(language):
            illegal = translation.gettext("The stock still has cards to draw.")
            banned = translation.gettext("You are banned from playing for good. Reason: %(reason)s")
        assert said[language] == ("illegal_move", illegal)
        assert (await socket.next("rejected"))["message"] == banned % {"reason": "Spam"}
    assert len(set(said.values())) == len(sockets)
