"""Tours the site on a phone, in a made-up language that is longer than any real one."""

import calendar
import re
from pathlib import Path

import polib
import pytest

from games.daily.attempts import start_daily
from games.deals import daily
from games.engine import Rules, shuffle
from games.play import start
from pyramid_site.hosting import texts
from social.inbox import invitations
from tests.browser.driving import PHONE, play, stock_short_deal
from tests.factories import (
    account,
    deck_with,
    issue_ban,
    open_lobby,
    play_moves,
    pool_deck,
    session_key_of,
    started_race,
    win,
)
from tests.frontend.catalogues import (
    DOMAINS,
    LANGUAGES,
    MADE_UP,
    forms_of,
    key_of,
    make_up,
    outside_brackets,
    path_of,
)
from tests.games.puzzles.made import stored
from tests.games.review.games import lost, paced, resigned, stock_losing_game
from tests.playing import make_daily
from tests.social.company import club_of
from tests.social.events.holding import schedule

TEXT_FAULTS = Path(__file__).with_name("text-faults.js").read_text()
DATE_FORMAT = re.compile(r"[jlFMYHi]\b([ ,:]+[jlFMYHi]\b)+")
# The longest in any language, so that the day on which the test runs makes no difference.
DATE_WORDS = {
    **dict.fromkeys(calendar.month_name, "septiembre"),
    **dict.fromkeys((name.lower() for name in calendar.month_abbr), "sept."),
    **dict.fromkeys(calendar.day_name, "Donnerstag"),
}
# Names, links, cards and race codes, which are the same in every language.
NOT_WORDS = re.compile(r"Ann|Bob|Cyd|http://\S+|\b[2-9ATJQK][CDHS]\b|\b[A-Z0-9]{4}-[A-Z0-9]{4}\b")
# A first answer may wait for the solver to be compiled.
SOLVED = {"timeout": 300_000}


def stretched(text):
    """A third longer, by doubling every third letter outside tags and parameters."""
    parts = re.split(r"(<[^>]*>|%\(\w+\)\w|%\w|\{\w*\}|&\w+;)", text)
    parts[::2] = [re.sub(r"..([a-z])", r"\g<0>\1", part) for part in parts[::2]]
    return "".join(parts)


@pytest.fixture
def server(start_server, tmp_path):
    real = {}
    for path in (path_of(language, domain) for language in LANGUAGES for domain in DOMAINS):
        for entry in polib.mofile(path.with_suffix(".mo")):
            real.setdefault(key_of(entry), []).append(forms_of(entry))

    def longest(entry, text):
        english = text if DATE_FORMAT.fullmatch(text) else DATE_WORDS.get(text, stretched(text))
        theirs = [forms[0 if text == entry.msgid else -1] for forms in real.get(key_of(entry), [])]
        return f"[{max([english, *theirs], key=len)}]"

    return start_server(
        DJANGO_SETTINGS_MODULE="tests.browser.pseudo_settings",
        TEST_LOCALE_PATH=str(make_up(tmp_path / "locale", longest)),
    )


async def faults_of(page):
    found = await page.evaluate(TEXT_FAULTS)
    bare = [outside_brackets(NOT_WORDS.sub(" ", text), "[]") for text in found["texts"]]
    return found["faults"] + [f"Not marked: {' '.join(words)}" for words in bare if words]


class Tour:
    """One player's page, and what has been found wrong on it."""

    def __init__(self, page, faults):
        self.page, self.faults = page, faults

    async def look(self, ready="main", **waiting):
        await self.page.locator(f"{ready} >> visible=true").first.wait_for(**waiting)
        for fault in await faults_of(self.page):
            self.faults.setdefault(fault, f"{self.page.url} {ready}")

    async def visit(self, path, ready="main", **waiting):
        await self.page.goto(path, **waiting)
        await self.look(ready, **waiting)

    async def tap(self, target, ready):
        await self.page.locator(f"{target} >> visible=true").first.tap()
        await self.look(ready)

    async def dialogs(self, *names):
        for name in names:
            await self.page.evaluate("name => document.getElementById(name).showModal()", name)
            await self.look(f"#{name}")
            await self.page.evaluate("name => document.getElementById(name).close()", name)

    async def give_up(self):
        await self.tap("[data-opens=menu]", "#menu")
        await self.tap("#menu [data-opens=resign]", "#resign")
        await self.tap("#resign [data-resign]", "#ending")


async def as_a_newcomer(new):
    await new.visit("/", "#play")
    await new.tap("[data-opens=picker]", "#picker")
    await new.tap("#picker [value=tri-peaks]", "#picker [data-of=tri-peaks]")
    for path in ("/how-to-play", "/language", "/accounts/signup/", "/accounts/login/", "/nowhere"):
        await new.visit(path)
    for path in ("/golf", "/tri-peaks", "/#pyramid"):
        await new.visit(path, "#about")
    await new.visit("/solve", "#keypad")
    deck = "".join(map(str, shuffle(f"{417:064x}")))
    await new.visit(f"/solve?deck={deck}", "#steps li", **SOLVED)
    await new.visit(f"/practice?seed={1:064x}&rules=classic", ".pickable")
    await new.tap("#count", "#counts")
    await new.tap("#hint", "#advice:not(:empty)")
    await new.dialogs("menu", "keys", "preferences", "paused")
    await new.visit(f"/practice?seed={1:064x}&rules=tri-peaks", ".pickable")
    await new.tap("#hint", "#advice:not(:empty)")
    worker = await new.page.evaluate("fetch('/service-worker.js').then(answer => answer.text())")
    await new.visit(re.search(r'/offline/front[^"]+', worker)[0], "#practise")


async def playing_alone(tour, ann):
    game, _ = lost(ann)
    await tour.visit(f"/games/{paced(game, 2000).public_id}", "#ending-steps .button")
    await tour.tap("#hide-ending", "#show-ending")
    await tour.visit(f"/games/{game.public_id}/review", "[data-finding]", **SOLVED)
    deal = stock_short_deal()
    game = play_moves(start.start_solo(ann, Rules(), "test"), deal.winning_moves[:-1])
    await tour.visit(f"/games/{game.public_id}", ".pickable")
    await play(tour.page, deal.winning_moves[-1:], touch=True)
    await tour.look("#ending-highlights li")
    pool_deck(deck_with({}), "par")
    game = start.start_solo(ann, Rules.parse("par"), "test")
    await tour.visit(f"/games/{game.public_id}", ".pickable")
    resigned(game, ["draw"])
    game, _ = start_daily(ann, make_daily(daily.today()).date, "test")
    await tour.visit(f"/games/{game.public_id}", ".pickable")
    await tour.give_up()
    stored()
    await tour.visit("/puzzles", ".pickable")
    await tour.tap("#give-up", "#answer")
    await tour.tap("[data-give-up]", "#next")


async def racing(tour, ann, bob, cyd):
    stock_losing_game()
    lobby = open_lobby(ann)
    await tour.visit(f"/races/{lobby.code}", "#play-now")
    await tour.tap("#change-terms", "#terms")
    await tour.page.keyboard.press("Escape")
    await tour.tap("#add-seats", "#hall")
    await tour.dialogs("settings")
    await tour.tap("[data-opens=menu]", "#menu")
    await tour.tap("#menu [data-leave]", "#hero")

    stock_losing_game()
    await tour.tap("#other-races summary", "[data-pace=gentle]")
    await tour.tap("[data-pace=gentle]", ".duel")
    await tour.give_up()

    stock_losing_game()
    race, mine, theirs = started_race(ann, bob)
    play_moves(theirs, theirs.deal.winning_moves[:6])
    await tour.visit(f"/races/{race.code}", ".pickable")
    play_moves(theirs, theirs.deal.winning_moves[6:])
    await tour.visit(f"/races/{race.code}", "#play-on")
    resigned(mine)
    await tour.visit(f"/races/{race.code}", "#ending")
    await tour.visit(f"/games/{mine.public_id}/review", "[data-finding]", **SOLVED)

    stock_losing_game()
    room, mine, winner, quitter = started_race(ann, bob, others=[cyd])
    play_moves(mine, mine.deal.winning_moves[:-1])
    resigned(quitter)
    await tour.visit(f"/races/{room.code}", ".pickable")
    win(winner)
    await tour.visit(f"/races/{room.code}", ".pickable")
    play_moves(mine, mine.deal.winning_moves[-1:])
    await tour.visit(f"/races/{room.code}", "#podium")


async def as_a_regular(tour, ann, bob):
    club = club_of(ann, "Ann Bob", Bob=bob)
    invitations.invite(bob, ann, Rules(), "test")
    texts.save({"announcement": f"{'Ann ' * 30}http://example.com/{'a' * 60}"})
    paths = ["/", "/daily", "/leaderboard", "/leaderboard/races", "/stats", "/settings"]
    paths += ["/accounts/", "/clubs", club.path, f"{club.path}/settings", "/inbox"]
    event = schedule(ann, club, ann, bob, name="Ann Cyd", weekly=True)
    paths += [event.path, f"{club.path}/events", f"{club.path}/events/new", "/accounts/2fa/"]
    for path in paths:
        await tour.visit(path)
    await tour.page.goto("/")
    # After some seconds a game is found, and the page would leave.
    await tour.page.route("**/games/*", lambda route: route.fulfill(status=204))
    await tour.tap("#anyone", "#seeking-figures:not(:empty)")


async def when_banned(tour, ann):
    issue_ban(user=ann, reason="Bob")
    await tour.visit("/appeal")
    await tour.page.locator("textarea").fill("Cyd")
    await tour.tap("main form button", ".notice.success")


async def test_all_text_is_marked_and_fits(new_page):
    faults = {}
    ann, bob, cyd = map(account, ("Ann", "Bob", "Cyd"))
    new, regular = [
        Tour(await new_page(key, locale=MADE_UP, **PHONE), faults)
        for key in (None, session_key_of(ann))
    ]
    await as_a_newcomer(new)
    await playing_alone(regular, ann)
    await racing(regular, ann, bob, cyd)
    await as_a_regular(regular, ann, bob)
    await when_banned(regular, ann)
    assert not faults, "\n".join(f"{where}: {fault}" for fault, where in faults.items())


async def test_each_kind_of_fault_is_noticed(bare_page):
    await bare_page.set_content(
        """<body style="white-space: nowrap">
        <p style="width: 9px; overflow: hidden; text-overflow: ellipsis">[cut]</p>
        <button style="width: 20px; white-space: nowrap">[spilling]</button>
        <p style="margin-left: 100vw">[beyond]</p>
        <p style="height: 0; margin: 0">[over]</p><div class="card">[A]</div>
        <p style="height: 0; margin: 0">[one]</p><div>[another]</div>
        <select style="width: 40px"><option>[a long choice]</select>
        <p aria-label="heard">seen</p>"""
    )
    assert [fault.split("”", 1)[-1].strip() for fault in await faults_of(bare_page)] == [
        *("is clipped", "is outside its button", "is outside the window", "lies over a card"),
        *("lies over div “[another]”", "is too long for its list", "The page scrolls sideways"),
        *("Not marked: seen", "Not marked: heard"),
    ]
