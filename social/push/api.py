"""The route by which a browser subscribes."""

from typing import Annotated, TypedDict

import msgspec
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from msgspec import Meta

from accounts.players import acting_player, current_player
from core import zones
from core.api import Answer, Body, endpoint
from core.refusals import Refusal
from games.shapes import one_of
from social.push import keys, subscriptions
from social.push.models import MAX_ENDPOINT_LENGTH, Kind, Subscription
from social.push.services import service_of

KindName = Annotated[str, one_of(Kind.values)]


class BrowserKeys(msgspec.Struct, forbid_unknown_fields=True):
    p256dh: str
    auth: str


class Subscribing(msgspec.Struct, forbid_unknown_fields=True):
    """A `PushSubscription` as JSON. With no `kinds` it takes all, and a streak needs `time_zone`.

    A DELETE needs only `endpoint`, and with none ends all that this log-in has.
    """

    endpoint: Annotated[str, Meta(max_length=MAX_ENDPOINT_LENGTH)] = ""
    keys: BrowserKeys | None = None
    expiration_time: float | None = msgspec.field(default=None, name="expirationTime")
    kinds: list[KindName] | None = None
    time_zone: str | None = None


class PushSettings(TypedDict):
    """`key` is the site's, to subscribe with. `kinds` are those that this log-in is sent."""

    key: str
    kinds: list[KindName]


@endpoint("GET", "POST", "DELETE")
def push(request: HttpRequest, sent: Body[Subscribing]) -> Answer[PushSettings]:
    """This browser's notifications. A POST subscribes or changes them, and a DELETE ends them."""
    if request.method == "POST":
        _subscribe(request, sent.read())
    player = current_player(request)
    own = Subscription.objects.filter(
        user=player.pk if player else 0, session_key=request.session.session_key or ""
    )
    if request.method == "DELETE":
        named = sent.read().endpoint
        (own.filter(endpoint=named) if service_of(named) else own.none() if named else own).delete()
    kinds = {kind for each in own.values_list("kinds", flat=True) for kind in each}
    return Answer({"key": keys.public(), "kinds": sorted(kinds)})


def _subscribe(request: HttpRequest, asked: Subscribing) -> None:
    if service_of(asked.endpoint) is None:
        raise Refusal("bad_endpoint", _("This browser’s push service is not one that we know."))
    checked = asked.keys and keys.of_browser(asked.keys.p256dh, asked.keys.auth)
    kinds = Kind.values if asked.kinds is None else asked.kinds
    if not checked or not set(kinds) <= set(Kind.values):
        raise Refusal("malformed", _("That subscription’s keys or kinds cannot be used."))
    zone = zones.checked(asked.time_zone) if asked.time_zone else ""
    player = acting_player(request)
    if not request.session.session_key:
        request.session.save()
    session_key = request.session.session_key or ""
    subscriptions.save(player, session_key, asked.endpoint, checked, kinds, zone)
