import re

from django.contrib import admin
from django.db.models import Q

from accounts.forms import NameField
from accounts.names import isolated, validate_title
from moderation import events
from moderation.admin.actions import Action
from moderation.admin.clubs import NamesAdmin
from moderation.admin.display import joined, link_to
from moderation.admin.lists import field_filter
from moderation.admin.players import ToldReasonForm
from moderation.admin.search import Search
from social.events.models import Event

_LINK = re.compile(r"/events/([A-Za-z0-9]+)")


class EventNameForm(ToldReasonForm):
    name = NameField(
        label="New name",
        required=False,
        validators=[validate_title],
        help_text="Leave it empty for a generated one. To undo a rename, type the old name.",
    )


class EventAdmin(NamesAdmin):
    heading = "Events"
    search_help_text = "Any part of an event’s name or its club’s, or the event’s link."
    list_select_related = ("club",)
    list_display = ("__str__", "held_by", "phase", "starts_at")
    list_filter = (field_filter("phase", Event.Phase.choices),)
    fields = ("held_by", "phase", "starts_at", "rules", "rounds", "latest_round", "its_entrants")
    acts = (
        Action(
            "rename",
            "Rename the event",
            "The old name disappears from every week of it, and nobody can take it. "
            "The club’s owner is told.",
            "The event is renamed",
            "games.rename_player",
            events.rename,
            events.may_touch,
            EventNameForm,
        ),
        Action(
            "cancel",
            "Cancel the event",
            "Its entrants and its club’s owner are told, and a weekly one is not held again. "
            "If it has begun, it ends with the round in hand.",
            "The event is cancelled",
            "games.cancel_race",
            events.cancel,
            lambda event, by: event.is_open and events.may_touch(event, by),
            ToldReasonForm,
        ),
    )

    def matching(self, search: Search) -> Q:
        if link := _LINK.search(search.text):
            return Q(code=link[1].upper())
        return Q(name__icontains=search.text) | Q(club__name__icontains=search.text)

    def held_by(self, event: Event) -> str:
        return link_to(event.club) or "The site"

    def latest_round(self, event: Event) -> str:
        return link_to(event.race) or "None"

    @admin.display(description="Entrants")
    def its_entrants(self, event: Event) -> str:
        entrants = event.entrants.select_related("user").order_by("pk")
        return (
            joined(link_to(each.user, isolated(each.user.username)) for each in entrants) or "None"
        )
