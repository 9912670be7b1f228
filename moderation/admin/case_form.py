"""The form that decides a case: one question for each matter, and one about a ban."""

from datetime import timedelta
from typing import Any

from django import forms

from moderation.admin.actions import ReasonForm
from moderation.admin.players import BAN_DAYS
from moderation.cases.deciding import FINE, LATER, WRONG, Ruling
from moderation.cases.matters import PLAY, Matter

_NOT_NOW = (LATER, "Leave it open")
_OF_PLAY = [(FINE, "Fair: held results count"), (WRONG, "Cheating: void what is ticked"), _NOT_NOW]
_OF_A_NAME = [(FINE, "The name is fine"), (WRONG, "Remove the name"), _NOT_NOW]


class ShownForm(forms.Form):
    """What the page showed, which is all that its decision may settle."""

    seen = forms.IntegerField(min_value=0, max_value=10**18)
    last_report = forms.IntegerField(min_value=0, max_value=10**18)
    last_result = forms.IntegerField(min_value=0, max_value=10**18)


class DecisionForm(ReasonForm):
    ban = forms.ChoiceField(
        label="Ban them",
        choices=[("", "No ban"), *BAN_DAYS.items()],
        required=False,
        help_text="With cheating, the points of their rated wins go back to the losers.",
    )

    def __init__(self, data: Any, waiting: list[Matter]) -> None:
        super().__init__(data, label_suffix="")
        self.waiting = waiting
        self.fields["reason"].widget.attrs.pop("autofocus")
        self.fields["reason"].help_text = "The player reads it if they are banned or lose a name."
        for matter in waiting:
            self.fields[matter.key] = forms.ChoiceField(
                label=matter.title,
                choices=_OF_PLAY if matter.key == PLAY else _OF_A_NAME,
                widget=forms.RadioSelect,
            )

    def clean(self) -> None:
        is_wrong = any(self.cleaned_data.get(each.key) == WRONG for each in self.waiting)
        if self.cleaned_data.get("ban") and not is_wrong:
            self.add_error("ban", "A ban needs something that you have found wrong.")

    def voided(self) -> set[int]:
        """All are ticked until the form has been sent."""
        ids = {each.pk for matter in self.waiting for each in matter.results}
        if not self.is_bound:
            return ids
        ticked = self.data.getlist("void")  # type: ignore[attr-defined]
        return {each for each in ids if str(each) in ticked}

    def ruling(self, shown: dict[str, int]) -> Ruling:
        given = self.cleaned_data
        return Ruling(
            {each.key: given[each.key] for each in self.waiting},
            given["reason"],
            shown["seen"],
            shown["last_report"],
            shown["last_result"],
            self.voided(),
            bool(given["ban"]),
            timedelta(int(given["ban"] or 0)) or None,
        )
