import json

import pytest

from accounts.bans import active_ban
from accounts.players import create_guest
from moderation.admin.display import case_of
from moderation.models import Appeal
from tests.factories import account, client_of, issue_ban
from tests.moderation.staff import act

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("make", [create_guest, lambda: account("Ann")])
@pytest.mark.parametrize(("verdict", "said"), [("grant", "is over"), ("refuse", "stands")])
def test_a_banned_player_appeals_once_and_reads_the_answer(mod, make, verdict, said):
    issue_ban(user=(player := make()), reason="Spam")
    client = client_of(player)
    assert ">Appeal</a>" in client.get("/").text
    assert "with the moderators" in client.post("/appeal", {"text": "<i>Sorry"}, follow=True).text
    assert client.post("/appeal", {"text": "And another thing"}).status_code == 409
    assert case_of(player.pk) in mod.get("/admin/").text
    assert "&lt;i&gt;Sorry" in mod.get(case_of(player.pk)).text

    act(mod, appeal := Appeal.objects.get(), verdict, "We have looked <again>")
    assert "has been answered" in act(mod, appeal, "refuse").text
    assert "No case is waiting" in mod.get("/admin/").text
    assert bool(active_ban(player)) == (verdict == "refuse")
    assert "has answered your appeal" in client.get("/inbox").text
    page = client.get("/appeal").text
    assert f"The ban {said}" in page
    assert "We have looked &lt;again&gt;" in page
    assert client.post("/appeal", {"text": "Please"}).status_code == 409
    [exported] = json.loads(client.get("/accounts/games.json").getvalue())["appeals"]
    assert (exported["text"], exported["answer"]) == ("<i>Sorry", "We have looked <again>")


def test_an_appeal_lapses_with_its_ban_and_a_new_ban_has_its_own(mod, ann):
    ban, client = issue_ban(user=ann, reason="Spam"), client_of(ann)
    client.post("/appeal", {"text": "\r\n".join("a" * 1000)})
    act(mod, ban, "lift")
    assert "No case is waiting" in mod.get("/admin/").text
    assert "The ban is over" in client.get("/appeal").text
    issue_ban(user=ann, reason="More spam")
    too_long = client.post("/appeal", {"text": "a" * 2001})
    assert (too_long.status_code, "a" * 2001 in too_long.text) == (400, True)
    client.post("/appeal", {"text": "Not me"})
    assert Appeal.objects.count() == 2
