import re
import struct
from pathlib import Path

from django.contrib.staticfiles import finders

from games.daily.sharing import LEFT, picture
from tests.factories import account, open_lobby


def test_picture_shows_how_far_earlier_attempts_got_and_stars_a_shortest_win():
    assert picture(28, 14, 28, is_perfect=True).splitlines() == [
        "🟦🟦🟦⭐🟦🟦🟦",
        "🟦🟦🟨🟨🟨🟦🟦",
        "🟦🟧🟨🟨🟨🟨🟦",
        "🟧🟧🟧🟧🟧🟧🟧",
    ]
    assert [picture(cleared, 0, 28).count(LEFT) for cleared in (0, 1, 27, 28)] == [16, 15, 1, 0]


def test_links_to_the_daily_a_race_a_room_and_a_challenge_have_a_picture(scenario, client):
    ada = account("Ada")
    scenario.daily(ada)
    pages = {
        "/": "pyramid",
        "/tri-peaks": "tri-peaks",
        "/golf": "golf",
        "/daily": "pyramid",
        f"/challenge/{scenario.solo(ada).public_id}": "challenge",
        f"/races/{open_lobby(ada).code}": "race",
        f"/races/{open_lobby(account('Ben'), capacity=5).code}": "race",
    }
    for path, name in pages.items():
        html = client.get(path).text
        [file] = re.findall(r'"og:image" content="http://testserver/static/(.*?)"', html)
        assert file == f"images/previews/{name}.png"
        assert struct.unpack(">II", Path(finders.find(file)).read_bytes()[16:24]) == (1200, 630)
