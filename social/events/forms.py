"""The forms that schedule an event, and move one."""

import datetime as dt
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.utils.translation import gettext_lazy as _

from core import zones
from core.refusals import Refusal
from games.clock import clock
from games.engine import RULE_SETS
from games.rule_sets.words import full_title
from social.clubs.forms import shown_at
from social.events import scheduling, times

BREAKS = (15, 30, 60, 120, 300, 600)


class LocalTimeField(forms.Field):
    """As the clock on the wall has it. The form knows which wall."""

    widget = forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")

    def to_python(self, value: Any) -> dt.datetime | None:
        try:
            return dt.datetime.fromisoformat(value).replace(tzinfo=None) if value else None
        except ValueError:
            raise forms.ValidationError(_("Choose a day and a time.")) from None


class TimeForm(forms.Form):
    starts_at = LocalTimeField(label=_("When"))
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        help_text=_("Everyone sees the time in their own zone."),
        choices=lambda: [(name, name.replace("_", " ")) for name in zones.names()],
        initial="UTC",
        widget=forms.Select({"translate": "no"}),
    )

    def clean(self) -> dict[str, Any]:
        found = self.cleaned_data
        if "starts_at" in found and "time_zone" in found:
            moment = found["starts_at"].replace(tzinfo=ZoneInfo(found["time_zone"]))
            try:
                found["starts_at"] = times.check_start(moment)
            except Refusal as refusal:
                self.add_error("starts_at", refusal.message)
            else:
                if moment.utcoffset() != moment.replace(fold=1).utcoffset():
                    unclear = _("The clocks change at that hour, so it is unclear. Choose another.")
                    self.add_error("starts_at", unclear)
        return found


class EventForm(TimeForm):
    name = forms.CharField(
        label=_("Name of the event"), widget=forms.TextInput({"dir": "auto", "autocomplete": "off"})
    )
    weekly = forms.BooleanField(label=_("Every week, at the same hour"), required=False)
    rules = forms.ChoiceField(
        label=_("Rules"), choices=lambda: [(name, full_title(r)) for name, r in RULE_SETS.items()]
    )
    rounds = forms.TypedChoiceField(
        label=_("Rounds"),
        help_text=_("A round takes about five minutes."),
        choices=[(count, count) for count in range(1, scheduling.MAX_ROUNDS + 1)],
        coerce=int,
        initial=3,
    )
    break_s = forms.TypedChoiceField(
        label=_("Break between rounds"),
        choices=[(seconds, clock(1000 * seconds)) for seconds in BREAKS],
        coerce=int,
        initial=scheduling.BREAK_SECONDS,
    )

    def clean_name(self) -> str:
        with shown_at(self, "name"):
            return scheduling.clean_name(self.cleaned_data["name"])
        return ""
