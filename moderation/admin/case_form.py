"""The form that decides a case: one question for each matter, and one about a ban."""

from datetime import timedelta
from typing import Any

from django import forms
from django.http import QueryDict

from moderation.admin.actions import ReasonForm
from moderation.admin.players import BAN_DAYS
from moderation.cases.deciding import FINE, LATER, WRONG, Ruling, Shown
from moderation.cases.matters import PLAY, Matter


class ShownForm(forms.Form):
    seen = forms.IntegerField(min_value=0, max_value=10**18)
    last_report = forms.IntegerField(min_value=0, max_value=10**18)
    last_result = forms.IntegerField(min_value=0, max_value=10**18)
    words = forms.IntegerField(min_value=0)


class NoteForm(forms.Form):
    use_required_attribute = False
    note = forms.CharField(label="Your note", max_length=1000, widget=forms.Textarea({"rows": 2}))


class DecisionForm(ReasonForm):
    ban = forms.ChoiceField(
        label="Ban them",
        choices=[("", "No ban"), *BAN_DAYS.items()],
        required=False,
        help_text="With cheating, the points of their rated wins go back to the losers.",
    )

    def __init__(self, waiting: list[Matter], typed: QueryDict | None, **options: Any) -> None:
        """Until something has been ``typed``, every result is ticked."""
        super().__init__(label_suffix="", **options)
        self.waiting = waiting
        ids = {each.pk for matter in waiting for each in matter.results}
        self.voided = {pk for pk in ids if typed is None or str(pk) in typed.getlist("void")}
        self.fields["reason"].widget.attrs.pop("autofocus")
        self.fields["reason"].help_text = "The player reads it if they are banned or lose a name."
        for matter in waiting:
            choices = [*zip((FINE, WRONG), _answers(matter), strict=True), (LATER, "Leave it open")]
            self.fields[matter.key] = forms.ChoiceField(choices=choices, widget=forms.RadioSelect)

    def clean(self) -> None:
        is_wrong = any(self.cleaned_data.get(each.key) == WRONG for each in self.waiting)
        if self.cleaned_data.get("ban") and not is_wrong:
            self.add_error("ban", "A ban needs something that you have found wrong.")

    def ruling(self, shown: Shown) -> Ruling:
        given = self.cleaned_data
        verdicts = {each.key: given[each.key] for each in self.waiting}
        length = timedelta(int(given["ban"] or 0)) or None
        return Ruling(verdicts, given["reason"], shown, self.voided, bool(given["ban"]), length)


def _answers(matter: Matter) -> tuple[str, str]:
    if matter.key != PLAY:
        return "The name is fine", "Remove the name"
    is_held = any(each.is_held for each in matter.results)
    return (
        "Fair: held results count" if is_held else "Fair",
        "Cheating: void what is ticked" if matter.results else "Cheating",
    )
