"""Shows the site in a made-up language that brackets every string that is marked."""

import pickle
import re
from html.parser import HTMLParser

import pytest
from allauth.account.models import EmailAddress
from django.test import Client
from django.utils import timezone, translation

from accounts.models import User
from accounts.players import create_guest
from games.analysis.proofs import find_proof
from games.analysis.reasons import why_lost, why_unwinnable
from games.deals import daily
from games.engine import IllegalMove, Move, Position, Rules, shuffle
from games.races import commands
from games.refusals import engine_refusal
from games.review import challenges
from pyramid_site.hosting import texts
from social.clubs import rooms
from social.inbox import invitations
from tests.factories import PASSWORD, account, client_of, issue_ban, pool_deal, started_race, win
from tests.frontend.catalogues import MADE_UP, make_up, outside_brackets
from tests.games.analysis.test_reasons import table
from tests.games.puzzles.made import end_next
from tests.games.review.games import lost as lost_game
from tests.moderation.staff import moderator
from tests.playing import DAY
from tests.social.company import club_of

SEED = "0" * 63 + "1"
# Players' names, the share text's link, and cards as they are written in every language.
NOT_WORDS = re.compile(r"Ann|Bob|http://\S+|\b[2-9ATJQK][CDHS]\b|\b[A-Z0-9]{4}-[A-Z0-9]{4}\b")


@pytest.fixture(scope="module")
def locale_folder(tmp_path_factory):
    return make_up(tmp_path_factory.mktemp("locale"), lambda _, text: f"⟦{text}⟧")


@pytest.fixture(autouse=True)
def _bracketed(settings, locale_folder):
    settings.LOCALE_PATHS = [locale_folder]
    with translation.override(MADE_UP):
        yield


def unmarked(text):
    return outside_brackets(NOT_WORDS.sub(" ", text), "⟦⟧")


class Page(HTMLParser):
    """What a player can see or hear of a page."""

    def __init__(self, html):
        super().__init__()
        self.text, self.labels = "", []
        self.feed(re.sub(r"(?s)<(script|code|bdi)\b.*?</\1>", " ", html))

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        self.labels += [found.get(name) or "" for name in ("alt", "aria-label", "title")]
        if found.get("name") == "description" or found.get("property") == "og:title":
            self.labels.append(found["content"])

    def handle_data(self, data):
        self.text += f" {data}"


def unmarked_in(response):
    assert response["Content-Language"] == MADE_UP
    page = Page(response.text)
    return [word for text in (page.text, *page.labels) for word in unmarked(text)]


def visitor(player=None):
    client = client_of(player) if player else Client()
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = MADE_UP
    return client


def test_a_rooms_pages_are_marked(db):
    ann, bob = account("Ann"), account("Bob")
    room, *games = started_race(ann, bob, others=[account("Ann2")])
    for game in games:
        win(game)
    pages = [f"/races/{room.code}", f"/races/{room.code}?screen", "/stats"]
    pages += [f"/games/{games[0].public_id}/review", f"/report?race={room.code}&player=Bob"]
    assert {path: unmarked_in(visitor(ann).get(path)) for path in pages} == {p: [] for p in pages}


def test_every_page_is_marked(scenario):
    ann, bob, guest = account("Ann"), account("Bob"), create_guest()
    User.objects.filter(pk=guest.pk).update(username="Bob77")
    yesterday = daily.today()
    past = scenario.daily(ann)
    scenario.wait(days=1)
    assert daily.today() == yesterday + DAY
    lost, won = scenario.solo(ann, won=False), scenario.solo(ann)
    scenario.daily(bob, won=False)
    scenario.daily(guest)
    live = scenario.daily(ann)
    race = scenario.race(ann, bob)
    raced = ann.games.get(mode="race")
    answer = scenario.end(challenges.start_challenge(bob, won.public_id, "test"), won=False)
    playing = scenario.start_solo(ann)
    texts.save({"announcement": "Ann", "terms": "Bob"})
    pool_deal()
    lobby = commands.create(ann, Rules(), "test")
    issue_ban(user=bob, reason="Bob", until=timezone.now() + DAY)
    User.objects.filter(pk=bob.pk).update(rename_reason="Bob")

    games = [game.public_id for game in (past, lost, won, live, raced, answer, playing)]
    paths = [
        *("/", "/fairness", "/how-to-play", "/privacy", "/stats", "/players/Ann", "/nowhere"),
        *("/settings", "/terms", "/leaderboard/ratings"),
        *("/daily", f"/daily/{yesterday}", f"/races/{race.code}", f"/races/{lobby.code}"),
        *(
            f"/leaderboard/{kind}"
            for kind in ("day", "week", "month", "streaks", "fastest", "races")
        ),
        *(f"/practice?seed={SEED}&rules={rules}" for rules in ("giza", "par", "one-pass,overlap")),
        *("/report?player=Ann", f"/report?game={won.public_id}", "/report/sent", "/report"),
        *("/players/Nobody", "/daily/soon", "/leaderboard?page=0", "/practice?rules=whist"),
        *(
            f"/accounts/{page}"
            for page in ("", "login/", "signup/", "logout/", "email/", "delete/", "name/", "claim/")
        ),
        *(f"/accounts/password/{page}/" for page in ("change", "reset", "reset/done")),
        *("/accounts/password/reset/key/1-a/", "/accounts/password/reset/key/done/"),
        *("/accounts/confirm-email/a/", "/accounts/reauthenticate/", "/accounts/inactive/"),
    ]
    owners = [f"/games/{game}{page}" for game in games for page in ("", "/shuffle", "/review")]
    owners += [f"/challenge/{game}" for game in games]
    found = {}
    for player in (ann, bob, guest, None):
        client = visitor(player)
        for path in paths + (owners if player in (ann, bob) else []):
            response = client.get(path, follow=True)
            # Refusals to look at a game are worded where games are looked up.
            if response.status_code == 403 and path in owners and "/review" not in path:
                continue
            if words := unmarked_in(response):
                found[path] = words
    assert found == {}


def test_clubs_and_the_inbox_are_marked(scenario):
    ann, bob = account("Ann"), account("Bob")
    scenario.race(ann, bob)
    source, club = scenario.daily(ann), club_of(ann, "Ann Bob", Bob=bob)
    scenario.wait(days=1)
    scenario.end(challenges.start_challenge(bob, source.public_id, "test"))
    invitations.invite(bob, ann, Rules(), "test")
    rooms.open_room(bob.memberships.get(), Rules(), "test")
    paths = ["/", "/clubs", "/inbox", "/blocked", "/block?player=Bob"]
    paths += [f"/challenge/{source.public_id}", *(member.path for member in club.members.all())]
    paths += [club.path + page for page in ("", "?board=week", "/settings", "/report")]
    found = {
        (player, path): words
        for player in (ann, bob, None)
        for path in paths
        if (words := unmarked_in(visitor(player).get(path, follow=True)))
    }
    assert found == {}


def test_puzzles_are_marked(db):
    ann = account("Ann")
    client = visitor(ann)
    lost_game(ann)
    view, verdict = end_next(client, solved=False, mode="mistakes")
    assert unmarked(verdict["reason"]["text"] + verdict["theme"]["lesson"]) == []
    for path in ("/stats", "/puzzles", "/puzzles/streak", f"/puzzles/{view['id']}", "/puzzles/x"):
        assert unmarked_in(client.get(path)) == [], path


def test_numbers_in_a_chart_keep_their_decimal_point(scenario):
    ann = account("Ann")
    scenario.solo(ann, seconds=61)
    scenario.solo(ann, seconds=47)
    page = visitor(ann).get("/stats").text
    numbers = re.findall(r'(?: (?:x|y|width|height)="|d="M0 )([\d.,]+)', page)
    assert "1.5" in numbers
    assert [number for number in numbers if "," in number] == []


@pytest.mark.parametrize(
    ("path", "form"),
    [
        ("/accounts/signup/", {"username": "a!!", "password1": "x", "password2": "y"}),
        ("/accounts/signup/", {"username": "Ann"}),
        ("/accounts/login/", {"login": "Ann", "password": "wrong"}),
        ("/report?player=Ann", {}),
    ],
)
def test_form_errors_are_marked(db, path, form):
    account("Ann")
    response = visitor().post(path, form)
    assert "error" in response.text
    assert unmarked_in(response) == []


def test_mail_is_marked(db, mailoutbox):
    form = {"username": "Ann", "password1": PASSWORD, "password2": PASSWORD}
    visitor().post("/accounts/signup/", form | {"email": "ann@example.com"})
    EmailAddress.objects.update(verified=True)
    visitor().post("/accounts/password/reset/", {"email": "ann@example.com"})
    sent = [mail.subject + mail.body for mail in mailoutbox]
    assert [unmarked(text) for text in sent] == [[], []]


@pytest.mark.parametrize(
    ("path", "body", "message"),
    [
        ("games", {"rules": "par,overlap"}, "⟦The par rules take no house rules.⟧"),
        ("games", {"daily": "soon"}, "⟦Write the date as year, month and day: 2026-09-17.⟧"),
        ("me", {}, "⟦Use GET here.⟧"),
        ("practice/hint", {"seed": "1"}, "⟦A seed is 64 lower-case hex digits.⟧"),
        (
            "practice/hint",
            {"seed": SEED, "moves": ["0"]},
            "⟦The ⟦King of clubs⟧ is still covered.⟧",
        ),
        (
            "practice/hint",
            {"seed": SEED, "moves": ["%s"]},
            "⟦'%s' is not a move; write draw, recycle, 23 or 21+28.⟧",
        ),
    ],
)
def test_refusal_is_in_the_players_language(db, path, body, message):
    response = visitor().post(f"/api/v1/{path}", body, content_type="application/json")
    assert response.json()["message"] == message


def test_engine_error_stays_english_and_can_cross_processes():
    with pytest.raises(IllegalMove) as caught:
        Position.deal(shuffle(SEED), Rules()).play(Move.parse("0"))
    fault = pickle.loads(pickle.dumps(caught.value))
    assert str(fault) == "The King of clubs is still covered."
    assert engine_refusal("illegal_move", fault).message.startswith("⟦The ⟦King")


def test_reasons_are_marked():
    placed = {3: "7S", 6: "6H", 20: "7D", 28: "6C"}
    lost = why_lost(table(placed, only=placed, drawn=1), Move.parse("20+28"))
    assert lost.translated(translation).startswith("⟦That was the last ⟦6⟧ within reach, and ⟦the")
    buried = why_unwinnable(table({0: "7S", 1: "6C", 7: "6D", 12: "6H", 25: "6S"}))
    assert unmarked(lost.translated(translation) + buried.translated(translation)) == []


def test_solving_is_marked(db):
    client, placed = visitor(), {0: "7S", 1: "2D", 28: "6H", 29: "9D", 30: "JC"}
    deck = "".join(map(str, shuffle(SEED)))
    links = [f"{path}?deck={cards}" for path in ("/solve", "/solve/play") for cards in (deck, "")]
    for path in ("/solve", f"/solve?deck={deck[:56]}", f"/solve?deck={deck[2:]}", *links):
        assert unmarked_in(client.get(path)) == [], path
    lost = table(placed, "one-pass", only=placed)
    assert unmarked(why_unwinnable(lost, find_proof(lost)).translated(translation)) == []


def test_admin_stays_english(db):
    response = visitor(moderator()).get("/admin/games/game/")
    assert (response.status_code, "⟦" in response.text) == (200, False)
