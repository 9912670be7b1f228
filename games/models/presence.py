"""Who is connected. A process holds a lease, and its sockets lapse with it."""

from django.db import models

from accounts.models import User
from games.models.race import Race


class Process(models.Model):
    name = models.CharField(max_length=32, primary_key=True)
    lease_until = models.DateTimeField()

    def __str__(self) -> str:
        return self.name


class Presence(models.Model):
    """One open socket. Rows are short-lived, so none may stand in the way of a deletion."""

    name = models.CharField(max_length=32, primary_key=True)
    process = models.CharField(max_length=32, db_index=True)
    address = models.CharField(max_length=16, db_index=True, help_text="A keyed hash.")
    follows = models.BooleanField(default=False, db_default=False, help_text="Into each rematch.")
    is_own = models.BooleanField(default=False, db_default=False, help_text="It is /ws/v1/me.")
    user = models.ForeignKey(
        User, models.DO_NOTHING, null=True, db_constraint=False, related_name="+"
    )
    race = models.ForeignKey(
        Race, models.DO_NOTHING, null=True, db_constraint=False, related_name="+"
    )

    def __str__(self) -> str:
        return self.name
