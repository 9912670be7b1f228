"""An event as an entry for a calendar. A weekly one is a single entry that repeats."""

import datetime as dt
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import icalendar
from django.utils import timezone
from django.utils.translation import ngettext

from games.engine import Rules
from games.rule_sets.words import full_title
from social.events import times
from social.events.models import Event


def entry_for(event: Event, origin: str) -> bytes:
    if not event.is_open:
        event = event.later_weeks().last() or event
    start, url = event.starts_at.astimezone(dt.UTC), origin + event.path
    about = ngettext("%(count)d round of %(game)s", "%(count)d rounds of %(game)s", event.rounds)
    about %= {"count": event.rounds, "game": full_title(Rules.parse(event.rules))}
    entry = icalendar.Event()
    if event.weekly_at is not None:
        zone = ZoneInfo(event.time_zone)
        start = dt.datetime.combine(start.astimezone(zone).date(), event.weekly_at, zone)
        entry.add("rrule", {"freq": "weekly"})
    properties = {
        # With these two, adding it again replaces the entry that a calendar has.
        "uid": f"{event.series}@{urlsplit(origin).hostname}",
        "sequence": event.revision,
        "dtstamp": timezone.now(),
        "dtstart": start,
        "dtend": start + times.usual_length(event),
        "summary": event.name,
        "description": f"{about}\n{url}",
        "url": url,
        "status": "CANCELLED" if event.phase == Event.Phase.CANCELLED else "CONFIRMED",
    }
    for name, value in properties.items():
        entry.add(name, value)
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//Pyramid Solitaire//Events//EN")
    calendar.add("version", "2.0")
    calendar.add_component(entry)
    calendar.add_missing_timezones(start.date() - times.WEEK, start.date() + 10 * times.FURTHEST)
    return bytes(calendar.to_ical())
