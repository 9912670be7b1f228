"""An event's page and its files, and the lists of a club's events and of public ones."""

from zoneinfo import ZoneInfo

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.models import User
from accounts.players import acting_player, current_player, personal_page
from accounts.second_factor import factors
from core.addresses import client_address
from core.crawlers import is_crawler
from core.refusals import Refusal
from games.links import origin_of
from games.models import Race
from games.races import sheets
from games.races.room import EVENT_SEATS
from leaderboard import paging
from social.clubs import memberships
from social.clubs.views import form_page
from social.events import calendars, entries, listing, lookup, scheduling
from social.events.api import organiser_of
from social.events.forms import EventForm, TimeForm
from social.events.models import Event
from social.models import Club

PAST_ROWS = 20


@personal_page
def index(request: HttpRequest, code: str | None = None) -> HttpResponse:
    club, player = _club(request, code), current_player(request)
    number = paging.parse_page(request.GET.get("page"))
    past = listing.history(listing.finished(club)[paging.window(number, PAST_ROWS)])
    page = paging.page_of(past, number, PAST_ROWS)
    context = {
        "club": club,
        "events": {
            "coming": listing.coming_in(club, player.pk if player else 0),
            "past": page.rows,
        },
        "page": page,
        "is_organiser": lookup.is_organiser(player, club),
    }
    return render(request, "events/index.html", context)


@form_page
@never_cache
def new(request: HttpRequest, code: str | None = None) -> HttpResponse:
    club = _club(request, code)
    scheduling.refuse_unless_organiser(current_player(request), club)
    if club is None and factors.is_owed(request):
        return factors.ask_for_one(request, request.path)
    form = EventForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        plan = scheduling.Plan(**form.cleaned_data)
        created = scheduling.create(acting_player(request), club, plan, client_address(request))
        return redirect(created.path)
    context = {"club": club, "form": form}
    return render(request, "events/new.html", context, status=400 if form.errors else 200)


@form_page
@never_cache
def page(request: HttpRequest, code: str) -> HttpResponse:
    """While its room is open, an entrant is taken there, unless they ask for the ``details``."""
    try:
        event = lookup.event_for(player := current_player(request), code)
    except Refusal:
        # Chat programs preview no page that is not found.
        return render(request, "events/unseen.html", status=200 if is_crawler(request) else 404)
    action = request.POST.get("action")
    local = event.starts_at.astimezone(ZoneInfo(event.time_zone)).replace(tzinfo=None)
    initial = {"starts_at": local, "time_zone": event.time_zone}
    form = TimeForm(request.POST if action == "move" else None, initial=initial)
    if request.method == "POST" and _act(request, event, action, form):
        return redirect(event.path if action == "enter" else f"{event.path}?details")
    is_entered = player is not None and event.entrants.filter(user=player).exists()
    room = event.race if event.race and event.race.closed != "cancelled" else None
    is_sent_on = request.method != "POST" and "details" not in request.GET
    if room and is_entered and event.is_open and is_sent_on:
        return redirect("race", room.code)
    rows = listing.standings(event)
    is_last = room and room.starts_at and room.is_last_round
    context = {
        "event": event,
        "club": event.club,
        "room": room,
        "rows": rows,
        "has_begun": bool(event.race and event.race.starts_at),
        "champions": listing.champions(rows) if event.phase == Event.Phase.FINISHED else [],
        "is_entered": is_entered,
        "is_last": is_last,
        "stays_in_room": player and room and event.is_open and _is_seated(player, room),
        "may_enter": event.is_open and not is_last and len(rows) < EVENT_SEATS,
        "is_organiser": lookup.is_organiser(player, event.club),
        "next": event.later_weeks().last(),
        "form": form,
        "link": origin_of(request) + event.path,
    }
    status = 400 if request.method == "POST" else 200
    return render(request, "events/event.html", context, status=status)


@personal_page
def calendar(request: HttpRequest, code: str) -> HttpResponse:
    entry = calendars.entry_for(lookup.event_for(current_player(request), code), origin_of(request))
    headers = {"Content-Disposition": 'attachment; filename="event.ics"'}
    return HttpResponse(entry, "text/calendar; charset=utf-8", headers=headers)


@personal_page
def results(request: HttpRequest, code: str) -> HttpResponse:
    event = lookup.event_for(current_player(request), code)
    return sheets.download(request, listing.standings(event))


def _act(request: HttpRequest, event: Event, action: str | None, form: TimeForm) -> bool:
    if action == "enter":
        entries.enter(event, acting_player(request))
    elif action == "withdraw" and (player := current_player(request)):
        entries.withdraw(event, player)
    elif action in ("cancel", "cancel_all", "finish"):
        organiser = organiser_of(request, event.club)
        scheduling.cancel(
            organiser, event, action == "cancel_all", may_cut_short=action == "finish"
        )
    elif form.is_valid():
        scheduling.move(organiser_of(request, event.club), event, **form.cleaned_data)
        messages.success(request, _("The event has its new time, and its entrants are told."))
    else:
        return False
    return True


def _is_seated(player: User, room: Race) -> bool:
    return room.seats.filter(user=player, left=False).exists()


def _club(request: HttpRequest, code: str | None) -> Club | None:
    return None if code is None else memberships.membership(code, current_player(request)).club
