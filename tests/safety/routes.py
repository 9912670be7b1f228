"""Every route, and what it answers each kind of visitor. All that is asked about is Ann's."""

from datetime import timedelta

from django.test import Client
from django.urls import get_resolver

from accounts.players import create_guest
from games.deals import daily
from games.models import DailyDeal, Deal, Report
from games.solver import dealing
from moderation.models import Appeal, Decision
from tests.factories import account, client_of, issue_ban, open_lobby, started_race, win
from tests.frontend.ending import routes as endings
from tests.games.practice import routes as practice
from tests.games.puzzles import routes as puzzles
from tests.games.solving import routes as solving
from tests.moderation.staff import daily_game, moderator, solo_game
from tests.pyramid_site.api import routes as api
from tests.pyramid_site.hosting import routes as hosting
from tests.safety.rows import (
    OWNER,
    ROLES,
    VISITORS,
    accounts_get,
    everyone,
    get,
    post,
    unless_banned,
)
from tests.social import routes as social
from tests.social.matching import routes as matching

PLAY = [
    get("/"),
    *map(get, ["/tri-peaks", "/golf", "/de/", "/fr/daily", "/robots.txt", "/sitemap.xml"]),
    get("/es/races/{race}", everyone(302)),
    get("/catalogs/en-gb.js"),
    get("/catalogs/unknown.js", everyone(404)),
    get("/fairness"),
    get("/how-to-play"),
    get("/language?next=/daily"),
    post("/language?next=/daily", everyone(302), language="de"),
    get("/privacy"),
    get("/api/v1/me"),
    get("/api/v1/me/playing"),
    get("/settings"),
    get("/api/v1/me/settings", accounts_get(200, others=403)),
    post("/api/v1/me/settings", accounts_get(200, others=403)),
    post("/api/v1/games", unless_banned(201)),
    post("/api/v1/games", unless_banned(201), daily="{today}"),
    post("/api/v1/games", unless_banned(404), daily="{tomorrow}"),
    post("/api/v1/games", unless_banned(201), challenge="{ended}"),
    post("/api/v1/games", everyone(403), challenge="{playing}"),
    post("/api/v1/games", everyone(403), challenge="{live}"),
    *(
        get(page.replace("ID", game), statuses)
        for page in ("/api/v1/games/ID", "/games/ID", "/games/ID/shuffle")
        for game, statuses in [("{ended}", everyone(200)), ("{playing}", OWNER), ("{live}", OWNER)]
    ),
    post("/api/v1/races", unless_banned(201)),
    get("/api/v1/races/{race}"),
    post("/api/v1/races/{lobby}/join", unless_banned(200)),
    post("/api/v1/races/{race}/join", (409, 409, 409, 403, 409, 200)),
    post("/api/v1/races/{lobby}/play", (403, 403, 403, 403, 403, 201)),
    get("/api/v1/races/{lobby}/removals", everyone(409)),
    post("/api/v1/races/{lobby}/readmit", unless_banned(409), removal=1),
    get("/races?code={lobby}", everyone(302)),
    get("/races/{lobby}"),
    get("/races/{race}"),
]

REVIEWS = [
    get("/api/v1/games/{ended}/review", everyone(202)),
    get("/api/v1/me/habit?rules=golf"),
    get("/games/{ended}/review"),
    get("/challenge/{ended}"),
    get("/challenge/{playing}"),
    get("/challenge/{live}", everyone(302)),
    get("/api/v1/games/{playing}/ghost", (403, 403, 403, 403, 403, 404)),
    get("/practice?game={ended}&move=1"),
    get("/practice?rules=classic", everyone(302)),
    get("/practice?seed={live_seed}", everyone(403)),
    post("/api/v1/practice/hint", everyone(200), game="{ended}"),
    post("/api/v1/practice/hint", everyone(403), seed="{live_seed}"),
    *(
        row
        for game in ("{playing}", "{live}")
        for row in [
            get(f"/api/v1/games/{game}/review", everyone(403)),
            get(f"/games/{game}/review", everyone(403)),
            get(f"/practice?game={game}", everyone(403)),
            post("/api/v1/practice/hint", everyone(403), game=game),
        ]
    ),
]

BOARDS = [
    get("/api/v1/daily/{today}?page=1"),
    get("/api/v1/daily/{tomorrow}", everyone(404)),
    get("/daily?page=1&month=2026-01"),
    get("/daily/{today}"),
    get("/daily/{tomorrow}", everyone(404)),
    get("/leaderboard?date={today}&page=1"),
    get("/leaderboard/fastest?rules=classic"),
    get("/leaderboard/week?date={tomorrow}", everyone(404)),
    get("/stats"),
    get("/players/{name}?rules=classic&page=1&rivals=1&month=2026-01"),
]

ACCOUNTS = [
    get("/accounts/", accounts_get(200)),
    get("/accounts/login/?next=/", VISITORS),
    post("/accounts/login/", VISITORS, login="{name}", password="wrong"),
    get("/accounts/login/code/confirm/", everyone(302)),
    get("/accounts/signup/", VISITORS),
    post("/accounts/signup/", VISITORS, username="{name}", email="a@example.org", password1="x"),
    get("/accounts/logout/", accounts_get(200)),
    post("/accounts/logout/", everyone(302)),
    get("/accounts/claim/?next=/", everyone(302)),
    post("/accounts/claim/", everyone(302), mine="no"),
    post("/api/v1/me/claim", (401, 401, 200, 200, 200, 200), mine=False),
    get("/accounts/inactive/"),
    get("/accounts/reauthenticate/", accounts_get(200)),
    get("/accounts/reauthenticate/code/", everyone(302)),
    get("/accounts/reauthenticate/code/confirm/", everyone(302)),
    get("/accounts/email/", accounts_get(200)),
    get("/accounts/confirm-email/"),
    get("/accounts/confirm-email/{key}/"),
    post("/accounts/confirm-email/{key}/", everyone(200)),
    get("/accounts/name/", (302, 302, 200, 403, 200, 200)),
    post("/accounts/name/", (302, 302, 200, 403, 200, 302), name="{name}"),
    get("/accounts/password/change/", accounts_get(200)),
    get("/accounts/password/set/", everyone(302)),
    get("/accounts/password/reset/"),
    post("/accounts/password/reset/", everyone(302), email="a@example.org"),
    get("/accounts/password/reset/done/"),
    get("/accounts/password/reset/key/done/"),
    get("/accounts/password/reset/key/1-{key}/"),
    get("/accounts/games.csv", (302, 200, 200, 200, 200, 200)),
    get("/accounts/delete/", accounts_get(200)),
    post("/accounts/delete/", accounts_get(200), password="wrong"),
]

SECOND_FACTOR = [
    get("/accounts/2fa/", accounts_get(200)),
    *(
        get(f"/accounts/2fa/{page}/?next=/", everyone(302))
        for page in (
            *("authenticate", "reauthenticate", "password", "totp/activate"),
            *("recovery-codes/generate", "webauthn/add", "webauthn/keys/{user}/remove"),
            *("webauthn/login", "webauthn/reauthenticate"),
        )
    ),
    *(
        get(f"/accounts/2fa/{page}/", accounts_get(404))
        for page in ("totp/deactivate", "recovery-codes", "recovery-codes/download")
    ),
    post("/accounts/2fa/authenticate/", everyone(302), code="123456"),
    post("/accounts/2fa/webauthn/login/", everyone(302), credential="[]", next="/"),
]

REPORTS = [
    get("/report?player={name}", (200, 200, 200, 200, 200, 400)),
    get("/report?race={race}", OWNER),
    post("/report?game={live}", (302, 302, 302, 403, 302, 400), topic="cheating", details="Quick"),
    get("/report/sent"),
    get("/appeal"),
    post("/appeal", (409, 409, 409, 302, 409, 409), text="Sorry"),
    post("/rename-seen", everyone(302)),
]

MODERATORS = (302, 302, 302, 302, 200, 302)
ADMIN_ACTIONS = {
    "accounts/user/{user}": ["ban", "rename", "give-back"],
    "accounts/ban/{ban}": ["lift"],
    "games/dailydeal/{coming}": ["replace"],
    "games/game/{result}": [],
    "games/race/{race_id}": ["cancel", "nickname"],
    "games/report/{report}": ["resolve", "dismiss", "reopen", "nickname"],
    "moderation/appeal/{appeal}": ["grant", "refuse"],
    "moderation/decision/{decision}": ["undo"],
    "games/result/{result}": ["accept", "void", "restore"],
}
ADMIN = [
    get("/admin/", MODERATORS),
    get("/admin/cases/?p=1", MODERATORS),
    get("/admin/cases/{user}/", MODERATORS),
    post("/admin/cases/{user}/", everyone(302), note="Watch", save_note=""),
    post(
        "/admin/cases/{user}/",
        MODERATORS,
        seen=0,
        last_report="{report}",
        last_result=0,
        words=0,
        play="x",
    ),
    get("/admin/words/", MODERATORS),
    post("/admin/words/", everyone(302), text="Gribble", kind="barred", reason="Rude"),
    get("/admin/jsi18n/", MODERATORS),
    get("/admin/login/", (302, 302, 200, 403, 302, 200)),
    post("/admin/login/", (302, 302, 200, 403, 302, 200), username="{name}", password="wrong"),
    get("/admin/accounts/user/{user}/unlock/", (302, 302, 302, 302, 403, 302)),
    post("/admin/logout/", everyone(302)),
    get("/admin/accounts/user/{user}/appoint/", (302, 302, 302, 302, 403, 302)),
    get("/admin/accounts/user/{user}/remove/", (302, 302, 302, 302, 403, 302)),
    post("/admin/games/report/", MODERATORS, action="dismiss", _selected_action="{report}"),
    post("/admin/accounts/user/{user}/ban/?next=/admin/", everyone(302), reason="Bot", length="1"),
    post("/admin/accounts/user/{user}/rename/", everyone(302), reason="Rude", name="Polite"),
    *(get(f"/admin/{obj.rpartition('/')[0]}/?q=a&p=1&o=1", MODERATORS) for obj in ADMIN_ACTIONS),
    *(get(f"/admin/{obj}/history/?p=1", MODERATORS) for obj in ADMIN_ACTIONS),
    *(get(f"/admin/{obj}/change/", MODERATORS) for obj in ADMIN_ACTIONS),
    *(
        post(f"/admin/{obj}/{action}/", MODERATORS)
        for obj, actions in ADMIN_ACTIONS.items()
        for action in actions
    ),
]

APPLICATIONS = (api, endings, hosting, matching, practice, puzzles, social, solving)
OTHERS = [row for application in APPLICATIONS for row in application.ROWS]
ROWS = PLAY + REVIEWS + BOARDS + ACCOUNTS + SECOND_FACTOR + REPORTS + ADMIN + OTHERS


def all_routes(patterns=None, prefix=""):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(each.pattern).removeprefix("^" if prefix else "")
        if hasattr(each, "url_patterns"):
            yield from all_routes(each.url_patterns, route)
        else:
            yield route


class Site:
    """A site with one of everything, and a player in each role."""

    def __init__(self):
        ann, banned = account("Ann"), account("Banned")
        others = (None, create_guest(), account("Other"), banned, moderator(), ann)
        self.players = dict(zip(ROLES, others, strict=True))
        ended, live, playing = win(solo_game(ann)), win(daily_game(ann)), solo_game(ann)
        race, *_ = started_race(ann, account("Bob"))
        lobby = open_lobby(ann)
        tomorrow = daily.today() + timedelta(1)
        coming = DailyDeal.objects.create(date=tomorrow, deal=daily.deal_of(dealing.graded_deal(0)))
        Deal.objects.update(searched=True)
        hidden = [each.deal for each in (live, playing, race, lobby, coming)]
        self.secrets = [text for deal in hidden for text in (deal.seed, deal.cards[-14:])]
        # Ann won the first by its line, and may see her own moves.
        self.secrets += [deal.line for deal in hidden[1:]]
        self.names = {
            "ended": ended.public_id,
            "live": live.public_id,
            "live_seed": live.deal.seed,
            "playing": playing.public_id,
            "race": race.code,
            "lobby": lobby.code,
            "today": daily.today(),
            "tomorrow": tomorrow,
            "name": "Ann",
            "key": "wrong",
            "user": ann.pk,
            "ban": issue_ban(user=banned, reason="Spam").pk,
            "appeal": Appeal.objects.create(ban=issue_ban(user=account("Sorry")), text="Sorry").pk,
            "decision": Decision.objects.create(player=ann).pk,
            "coming": coming.pk,
            "result": live.pk,
            "race_id": race.pk,
            "report": Report.objects.create(topic="cheating", player=ann, game=live).pk,
        }
        for application in APPLICATIONS:
            application.prepare(self)

    def client(self, role):
        return client_of(self.players[role]) if self.players[role] else Client()

    def filled_in(self, row):
        body = {
            name: value.format(**self.names) if isinstance(value, str) else value
            for name, value in (row.body or {}).items()
        }
        return row._replace(url=row.url.format(**self.names), body=body)


def ask(client, row):
    if row.method == "GET":
        return client.get(row.url)
    if row.url.startswith("/api/"):
        return client.post(row.url, row.body, content_type="application/json")
    return client.post(row.url, row.body)
