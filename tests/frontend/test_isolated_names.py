"""A name that reads from right to left must not drag the words and figures beside it along."""

import re

from games.models import Report
from games.review import challenges
from moderation.admin import site
from moderation.admin.display import list_of, page_of
from tests.factories import account, client_of, open_lobby, pool_deal
from tests.markup import flat
from tests.moderation.staff import act, superuser

HEBREW = re.compile(r".{0,40}[\u05d0-\u05ea].{0,20}")
# Or else never drawn: a script's data, and what Django has a screen reader say of a tick box.
ISOLATED = re.compile(
    '<bdi[^>]*>[^<]*</bdi>|\u2068[^\u2069]*\u2069|<script.*?</script>|aria-label="Select this[^"]*"'
)


def test_names_are_isolated_on_every_page_and_in_the_admin(scenario):
    sarah, david, root = account("רחל 1"), account("דוד 2"), client_of(superuser())
    report = Report.objects.create(topic="name", player=sarah, reporter=david)
    act(root, sarah, "rename", name="שרה 1")
    won, live = scenario.solo(sarah), scenario.daily(sarah)
    answer = scenario.end(challenges.start_challenge(david, won.public_id, "test"), won=False)
    race = scenario.race(sarah, david)
    pool_deal()
    lobby = open_lobby(sarah)

    paths = ["/", "/stats", "/daily", "/leaderboard", "/players/שרה 1", "/report?player=שרה 1"]
    paths += ["/accounts/", "/accounts/name/", f"/races/{race.code}", f"/races/{lobby.code}"]
    for game in (won, live, answer, sarah.games.get(mode="race")):
        paths += [f"/games/{game.public_id}{page}" for page in ("", "/review", "/shuffle")]
        paths.append(f"/challenge/{game.public_id}")
    players = [client_of(sarah), client_of(david), root]
    pages = {(path, n): client.get(path) for path in paths for n, client in enumerate(players)}

    act(root, david, "ban", length="1")
    objects = [sarah, report, won, won.result, race, david.bans.get()]
    admin = ["/admin/", *map(list_of, site._registry), page_of(sarah, "ban")]
    admin += [page_of(each, view) for each in objects for view in ("change", "history")]
    pages |= {path: root.get(path) for path in admin}
    pages["refusal"] = act(root, david, "ban", length="1")

    bare = {key: HEBREW.findall(ISOLATED.sub("", flat(page.text))) for key, page in pages.items()}
    assert {key: found for key, found in bare.items() if found} == {}
