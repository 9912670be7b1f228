"""This application's rows of the table in ``tests/safety/routes.py``."""

from datetime import timedelta

from django.utils import timezone

from games.models import Race
from social.clubs import memberships
from social.events import scheduling
from social.models import Notice
from tests.safety.rows import everyone, get, post, unless_banned


def members(status):
    """The guest is in Ann's club, and nobody else is."""
    return (404, status, 404, 404, 404, status)


MODERATORS = (302, 302, 302, 302, 200, 302)
ADMIN_ACTIONS = {
    "social/club/{club_id}": "rename",
    "social/member/{member}": "reset",
    "events/event/{event_id}": "rename",
}
PLAN = {"name": "Cup", "starts_at": "{next_week}", "rounds": 1}
OWNERS = (404, 403, 404, 404, 404)
ROWS = [
    post("/api/v1/clubs", unless_banned(201), name="Lunch club", nickname="Founder"),
    get("/api/v1/clubs/{club}", members(200)),
    post("/api/v1/clubs/{club}/join", unless_banned(200), nickname="Newcomer"),
    get("/api/v1/clubs/{club}/daily/{today}", members(200)),
    get("/api/v1/clubs/{club}/daily/{tomorrow}", everyone(404)),
    post("/api/v1/clubs/{club}/room", members(200), rules="classic"),
    post("/api/v1/invitations", (403, 200, 403, 403, 403, 403), name="{name}"),
    get("/api/v1/inbox"),
    post("/api/v1/inbox/read", everyone(200)),
    post("/api/v1/inbox/{notice}/accept", (404, 200, 404, 404, 404, 404)),
    post("/api/v1/inbox/{notice}/decline", (404, 200, 404, 404, 404, 404)),
    get("/clubs"),
    post("/clubs", unless_banned(302), name="Lunch club"),
    get("/clubs/{club}?board=week&date={today}", unless_banned(200)),
    post("/clubs/{club}", unless_banned(302)),
    get("/clubs/{club}/settings", members(200)),
    post("/clubs/{club}/settings", (404, 403, 404, 404, 404, 302), action="rename", name="Other"),
    get("/clubs/{club}/members/{member}", (404, 302, 404, 404, 404, 200)),
    post("/clubs/{club}/members/{member}", members(302), action="remove"),
    get("/clubs/{club}/report?member={member}", (404, 400, 404, 404, 404, 200)),
    post("/clubs/{club}/report", (302, 302, 302, 403, 302, 400), details="Rude"),
    post("/api/v1/clubs/{club}/events", (*OWNERS, 201), **PLAN),
    post("/api/v1/events", everyone(403), **PLAN),
    get("/api/v1/events/{event}", members(200)),
    post("/api/v1/events/{event}/join", members(200)),
    post("/api/v1/events/{event}/leave", members(200)),
    post("/api/v1/events/{event}/move", (*OWNERS, 200), starts_at="{next_week}"),
    post("/api/v1/events/{event}/cancel", (*OWNERS, 200)),
    get("/clubs/{club}/events", members(200)),
    get("/clubs/{club}/events/new", (*OWNERS, 200)),
    post("/clubs/{club}/events/new", (*OWNERS, 400), name="Cup", starts_at="soon"),
    get("/events?page=2"),
    get("/events/new", everyone(403)),
    get("/events/{event}", members(200)),
    post("/events/{event}", members(302), action="enter"),
    post("/events/{event}", (*OWNERS, 302), action="cancel"),
    get("/events/{event}/calendar.ics", members(200)),
    get("/events/{event}/results.csv?separator=comma", members(200)),
    get("/races/{race}/results.csv", everyone(409)),
    get("/api/v1/me/push"),
    post("/api/v1/me/push", everyone(400), endpoint="https://site.test/"),
    post("/admin/events/event/{event_id}/cancel/", MODERATORS),
    get("/admin/hold/", everyone(302)),
    get("/inbox"),
    get("/blocked"),
    get("/block?race={race}", (403, 403, 403, 403, 403, 200)),
    post("/block?player={name}", (403, 302, 302, 302, 302, 400)),
    post("/accounts/privacy/", everyone(302), profile="private"),
    *(
        row
        for obj, action in ADMIN_ACTIONS.items()
        for row in [
            get(f"/admin/{obj.rpartition('/')[0]}/?q=a", MODERATORS),
            get(f"/admin/{obj}/history/", MODERATORS),
            get(f"/admin/{obj}/change/", MODERATORS),
            post(f"/admin/{obj}/{action}/", MODERATORS),
        ]
    ),
]


def prepare(site):
    """Make what the rows ask about, and add it to ``site.names`` and ``site.secrets``."""
    ann, guest = site.players["owner"], site.players["guest"]
    club = memberships.create(ann, "Class 5", "", "test")
    member = memberships.join(club, guest, "Pupil")
    lobby = Race.objects.get(code=site.names["lobby"])
    notice = Notice.objects.create(user=guest, kind="race_invite", sender=ann, race=lobby)
    site.names |= {"club": club.code, "club_id": club.pk, "member": member.pk, "notice": notice.pk}
    start = timezone.now() + timedelta(weeks=1)
    event = scheduling.create(
        ann, club, scheduling.Plan("Final", start, 1, "classic", 5, False, "UTC"), ""
    )
    site.names |= {"event": event.code, "event_id": event.pk, "next_week": start.isoformat()}
