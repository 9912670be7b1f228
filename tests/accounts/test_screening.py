from itertools import product

import pytest
from django.conf import settings
from django.utils import translation

from accounts import names, screening
from accounts.models import User
from tests.factories import account, client_of, open_lobby
from tests.moderation.staff import moderator
from tests.playing import sign_up


@pytest.mark.parametrize(
    "name",
    [
        *("Fuck you", "xXfuckerXx", "F.u.c.k", "fuuuck", "Fvck", "N1gg3r", "BigCunt99", "A55"),
        *(
            "S h i t",
            "B!tch",
            "Wh\N{CYRILLIC SMALL LETTER O}re",
            "\N{FULLWIDTH LATIN SMALL LETTER F}ag",
        ),
        *("KillJews", "gas the jews", "dirty coon", "Heil88", "1488", "kill yourself", "Judenraus"),
        *("naziboy", "iloverape", "urretard", "suckmydick", "bigcock", "twatface", "fck you"),
        *("nlgger", "niqqer", "Hltler", "fucKing", "\ua730\u1d1c\u1d04\u1d0b"),
        *("Hurensohn", "Arschl0ch", "Scheiße", "HijoDePuta", "Maricón", "Enculé", "fils de pute"),
    ],
)
def test_abuse_is_found_through_disguises(name):
    assert screening.abuse_in(name)


@pytest.mark.parametrize(
    "name",
    [
        "win.casino",
        "WWW spam",
        "spam dot com",
        "spam_com",
        "Spam.Com",
        "t.me deals",
        "kauf.de",
        "Spam.Casino",
        "Bit.Ly",
        "x.com",
        "discord gg",
        "spam dot co uk",
        "8.8.8.8",
    ],
)
def test_web_addresses_are_found(name):
    assert screening.has_address(name)


@pytest.mark.parametrize(
    "name",
    [
        *("Scunthorpe", "Ana L.", "Hancock", "Dickens", "Yamashita", "Schwarzenegger", "Niger"),
        *("Essex", "Cassandra", "Péter", "Concha", "Sam455", "J.Ford", "St. Louis", "Janet", "Bob"),
        *("Lisa Lopez", "LisaLopez", "lisalopez", "Anne Gerber", "Rowan Kerr", "Hans Lutz"),
        *("Mari Conti", "Phuc Kim", "anna.li", "sam.green", "Chess Org", "Kike"),
    ],
)
def test_real_names_pass(name):
    assert not screening.abuse_in(name)
    assert not screening.has_address(name)


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
def test_every_guests_name_is_valid_and_passes_in_every_language(language):
    with translation.override(language):
        for pair in product(names._ADJECTIVES.split(), names._NOUNS.split()):
            assert len("".join(pair)) <= names.MAX_LENGTH - 6
            assert not screening.abuse_in("".join(pair))
        names.validate_name(names.guest_name(6))


def test_guest_is_named_in_their_language(db, client):
    client.post("/api/v1/games", {}, "application/json", headers={"Accept-Language": "de"})
    with translation.override("de"):
        assert User.objects.get().username.startswith(tuple(names._ADJECTIVES.split()))


def chosen_as(name):
    """Whether it can be a name, a nickname in a room and in a club, and a club's name."""
    player = client_of(account(f"Player {User.objects.count()}"))
    room = open_lobby(account(f"Host {User.objects.count()}"), capacity=4)
    asked = [
        (f"/api/v1/races/{room.code}/join", {"nickname": name}),
        ("/api/v1/clubs", {"name": "Our club", "nickname": name}),
        ("/api/v1/clubs", {"name": name}),
    ]
    taken = [player.post(*each, "application/json").status_code < 300 for each in asked]
    return [*taken, player.post("/accounts/name/", {"name": name}).status_code == 302]


def test_every_kind_of_name_is_screened(db, client):
    assert "rude word" in sign_up(client, "N1gger").text
    assert "web address" in sign_up(client, "cheap.casino").text
    assert chosen_as("Sh1thead") == chosen_as("buy-now.com") == [False] * 4


def test_nicknames_and_clubs_can_be_short_or_have_an_ampersand(db):
    assert chosen_as("Bo") == chosen_as("Smith & Sons") == [True, True, True, False]


def test_moderators_bar_and_allow_words_and_can_take_either_back(db):
    staff = client_of(moderator())

    def put(text, kind):
        return staff.post("/admin/words/", {"text": text, "kind": kind, "reason": "Ours"})

    put("Gribble", "barred")
    put("Fick", "allowed")
    assert chosen_as("xxGr1bblexx") == [False] * 4
    assert chosen_as("Anna Fick") == [True] * 4
    assert "Gribble" in staff.get("/admin/words/").text
    put("gribble", "")
    assert chosen_as("Gribble") == [True] * 4
    assert "not on the list" in put("gribble", "").text
