import json
import re
from html import unescape
from urllib.parse import urldefrag
from urllib.robotparser import RobotFileParser
from xml.etree import ElementTree

import pytest
from django.contrib.staticfiles import finders
from django.test import Client

from accounts.models import User
from core import background
from frontend.finding.pages import PUBLIC
from games.deals import daily, solver_pool
from games.engine import shuffle
from games.solver import dealing
from tests.playing import make_daily
from tests.safety.routes import ROWS, Site

pytestmark = pytest.mark.django_db
ORIGIN = "http://testserver"
CRAWLER = {"User-Agent": "Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)"}


def listed(client):
    found = ElementTree.fromstring(client.get("/sitemap.xml").content).findall("{*}url")
    return {
        url.findtext("{*}loc"): {(a.get("hreflang"), a.get("href")) for a in url.findall("{*}link")}
        for url in found
    }


def robots(client):
    parser = RobotFileParser()
    parser.parse(client.get("/robots.txt").text.splitlines())
    return parser


def meta(page, name):
    return re.search(rf'"{name}"\s+content="(.*?)"', page)[1]


def test_each_listed_page_is_its_own_in_its_language_and_names_the_others(client):
    make_daily(daily.today())
    urls, titles = listed(client), set()
    assert len(urls) == 4 * len(PUBLIC)
    for url, others in urls.items():
        answer = client.get(f"{url}?utm_source=chat")
        page = answer.text
        language = next(code for code, each in sorted(others) if each == url)
        assert (answer.status_code, f'<html lang="{language}' in page) == (200, True), url
        assert "noindex" not in page + answer.get("X-Robots-Tag", "")
        assert re.findall('rel="canonical" href="(.*?)"', page) == [url]
        assert {*re.findall('hreflang="(.*?)" href="(.*?)"', page)} == others
        assert robots(client).can_fetch("Googlebot", url)
        titles.add((re.search("<title>(.*?)</title>", page, re.S)[1], meta(page, "description")))
    assert len(titles) == len(urls)


@pytest.mark.parametrize(
    ("path", "name", "rule", "odds"),
    [
        ("/", "Pyramid Solitaire", "seven overlapping rows", "66.9%"),
        ("/tri-peaks", "Tri-Peaks Solitaire", "three peaks", "97.0%"),
        ("/golf", "Golf Solitaire", "seven columns of five", "26.2%"),
        ("/de/golf", "Golf Solitaire", "sieben", "26,2"),
    ],
)
def test_a_games_page_reads_without_scripts(client, path, name, rule, odds):
    page = client.get(path).text
    about = page.partition('id="about"')[2].partition("</section>")[0]
    assert re.search(r"<h1[^>]*>\s*(.*?)\s*</h1>", page, re.S)[1] == name
    assert (rule in about, odds in about) == (True, True)
    game = json.loads(re.search(r'ld\+json">(.*?)</script>', page)[1])[0]
    assert (game["name"], game["url"], game["image"]) == (
        name,
        ORIGIN + path,
        meta(page, "og:image"),
    )


def test_a_sites_name_stays_text_in_structured_data(client, settings):
    settings.SITE_NAME = "</script><b>Oak"
    described = json.loads(re.search(r'ld\+json">(.*?)</script>', client.get("/").text)[1])
    assert described[1]["name"] == settings.SITE_NAME


def test_a_prefix_decides_its_own_page_and_no_other(client):
    french = {"Accept-Language": "fr"}
    page = client.get("/de/golf", headers=french).text
    assert ('lang="de"' in page, 'href="/de/daily"' in page) == (True, True)
    assert 'href="/language?next=%2Fgolf"' in page
    assert 'lang="fr"' in client.get("/golf", headers=french).text
    invitation = client.post("/api/v1/races", {}, "application/json", headers={"Referer": "/de/"})
    assert invitation.json()["url"].startswith(f"{ORIGIN}/races/")


@pytest.mark.parametrize(
    ("asked", "reached"),
    [
        ("/de", "/de/"),
        ("/de/golf/", "/de/golf"),
        ("/es/tri-peaks).", "/es/tri-peaks"),
        ("/fr/leaderboard?page=1", "/leaderboard"),
        ("/de//elsewhere.example", None),
        ("/de/fr/golf", None),
        ("/it/", None),
    ],
)
def test_addresses_as_people_type_them(client, asked, reached):
    answer = client.get(asked, follow=True)
    assert (answer.request["PATH_INFO"] if answer.status_code == 200 else None) == reached


def test_a_crawler_that_obeys_nothing_finds_nothing_listed_and_starts_no_work(monkeypatch):
    site, crawler, work = Site(), Client(headers=CRAWLER), []
    for owner, name in [
        (dealing, "graded_deal"),
        (dealing, "winnable_deal"),
        (background, "queue"),
    ]:
        monkeypatch.setattr(owner, name, lambda *given, **_: work.append(given))
    monkeypatch.setattr(type(solver_pool.AWAITED), "run", lambda *given, **_: work.append(given))
    deck = "".join(map(str, shuffle(f"{417:064x}")))
    rows = (site.filled_in(row).url for row in ROWS if row.method == "GET")
    waiting = [*rows, f"/solve?deck={deck}", f"/de/solve?deck={deck}", f"/solve/play?deck={deck}"]
    seen, users = set(), User.objects.count()
    while waiting:
        url = waiting.pop()
        # A few of each kind, since dates, months and `next` have no end.
        kind = re.sub(r"next=.*|\d", "", url)
        if kind in seen or url.startswith(("/api/", "/static/")):
            continue
        seen.add(kind)
        answer = crawler.get(url)
        assert not work, url
        is_public = re.sub("^/(de|es|fr)/", "/", url) in PUBLIC
        assert ("X-Robots-Tag" not in answer) == is_public, url
        if answer.status_code == 200 and "html" in answer["Content-Type"]:
            picture = meta(answer.text, "og:image").removeprefix(f"{ORIGIN}/static/")
            assert finders.find(picture), url
            links = re.findall(r'<a\s[^>]*?href="(/[^"]*)"', answer.text)
            waiting += [urldefrag(unescape(each)).url for each in links]
    assert len(seen) > 100
    assert User.objects.count() == users


def test_a_phone_with_bot_in_its_name_is_no_crawler(client):
    phone = {"User-Agent": "Mozilla/5.0 (Linux; Android 13; CUBOT KingKong 9) Chrome/120 Mobile"}
    assert client.get("/practice?winnable=0", headers=phone).status_code == 302


def test_robots_keeps_crawlers_from_work_and_lets_previews_through(client):
    rules = robots(client)
    for path in ("/practice", "/daily/2026-09-20", "/api/v1/puzzles", "/puzzles", "/admin/"):
        assert not rules.can_fetch("Googlebot", path)
    assert rules.can_fetch("Twitterbot", "/daily/2026-09-20")
    assert rules.site_maps() == [f"{ORIGIN}/sitemap.xml"]


def test_a_clubs_site_keeps_out_of_search(client, settings):
    settings.IN_SEARCH = False
    answer = client.get("/de/golf")
    assert (answer["X-Robots-Tag"], meta(answer.text, "robots")) == ("noindex", "noindex")
    assert "canonical" not in answer.text
    assert not robots(client).can_fetch("Googlebot", "/")
    assert client.get("/sitemap.xml").status_code == 404
