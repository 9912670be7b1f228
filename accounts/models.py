import secrets
from collections.abc import Collection
from datetime import datetime
from typing import Any, ClassVar

from django.contrib.auth import hashers
from django.contrib.auth.models import AbstractUser, UserManager
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.names import (
    MAX_LENGTH,
    MAX_TITLE_LENGTH,
    TAKEN,
    as_meant,
    isolated,
    name_key,
    shape_of,
    validate_name,
)


def like(name: str) -> Q:
    """Present or former names that are this one in any case, or could pass for it."""
    return Q(name_key=name_key(name)) | Q(name_shape=shape_of(name))


class Users(UserManager["User"]):
    use_in_migrations = False

    def named_like(self, name: str) -> models.QuerySet["User"]:
        """Whoever has or once had this name, or one like it."""
        if not name_key(name):
            return self.none()
        former = FormerName.objects.filter(like(name)).values("user")
        return self.filter(like(name) | Q(pk__in=former))

    def named(self, name: str) -> "User | None":
        """In any case. PostgreSQL raises an error for a NUL, so it is not asked."""
        return None if "\0" in name else self.filter(name_key=name_key(as_meant(name))).first()

    def get_by_natural_key(self, username: str | None) -> "User":
        """Logging in and ``createsuperuser`` both look names up here."""
        name = as_meant(username or "")
        # A stored former name may be another player's now, or look like theirs.
        found = (
            self.named(name)
            or self.filter(former_names__name_key=name_key(name), is_active=True).first()
            or self.filter(like(name)).first()
            or self.named_like(name).first()
        )
        if found is None:
            raise User.DoesNotExist
        return found


class User(AbstractUser):
    """A player. Guests are rows like any other, with a generated name and no password."""

    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    username = models.CharField(
        "name",
        max_length=MAX_LENGTH,
        unique=True,
        validators=[validate_name],
        error_messages={"unique": TAKEN},
    )
    # Two keys, since one that ignored both case and shape would make n and v the same letter.
    name_key = models.CharField(max_length=400, unique=True, editable=False)
    name_shape = models.CharField(
        max_length=400, unique=True, null=True, blank=True, editable=False
    )
    rename_reason = models.CharField(max_length=500, blank=True)
    is_guest = models.BooleanField("guest", default=False)
    is_private = models.BooleanField(
        "private", default=False, db_default=False, help_text="Nobody else sees the profile."
    )
    settings = models.JSONField(default=dict, db_default={}, blank=True, editable=False)
    login_hashes = models.CharField(
        max_length=128,
        blank=True,
        default="",
        db_default="",
        editable=False,
        help_text="Once the password's hash has been upgraded: what sessions would hold, and do.",
    )
    logged_in_to = models.ForeignKey(
        "self",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="linked_guests",
        help_text="The account that the browser of a guest with a ban then entered.",
    )

    objects: ClassVar[Users] = Users()

    class Meta:
        verbose_name, verbose_name_plural = "user", "users"
        indexes = [
            models.Index(fields=["date_joined"], condition=Q(is_guest=False), name="sign_ups")
        ]

    def save(self, **options: Any) -> None:
        self.name_key, self.name_shape = name_key(self.username), shape_of(self.username)
        if "username" in (options.get("update_fields") or ()):
            options["update_fields"] = {*options["update_fields"], "name_key", "name_shape"}
        super().save(**options)

    def check_password(self, raw_password: str | None) -> bool:
        return hashers.check_password(raw_password, self.password, self._upgrade_hash)

    def _upgrade_hash(self, raw_password: str) -> None:
        """Django's own upgrade would log out every other device."""
        unchanged = User.objects.filter(pk=self.pk, password=self.password)
        held, self.password = self.get_session_auth_hash(), hashers.make_password(raw_password)
        self.login_hashes = super().get_session_auth_hash() + held
        unchanged.update(password=self.password, login_hashes=self.login_hashes)

    def end_log_ins(self) -> None:
        """As a new password does. The caller renews the session that is to stay."""
        self.login_hashes = super().get_session_auth_hash() + secrets.token_hex(32)
        self.save(update_fields=["login_hashes"])

    def get_session_auth_hash(self) -> str:
        current = super().get_session_auth_hash()
        is_upgraded = self.login_hashes.startswith(current)
        return self.login_hashes.removeprefix(current) if is_upgraded else current

    def validate_unique(self, exclude: Collection[str] | None = None) -> None:
        others = User.objects.named_like(self.username).exclude(pk=self.pk)
        if "username" not in (exclude or ()) and others.exists():
            raise ValidationError({"username": ValidationError(TAKEN, "unique")})
        super().validate_unique(exclude)

    @property
    def has_profile(self) -> bool:
        """Whether this is an account that still exists."""
        return self.is_active and not self.is_guest

    @property
    def has_public_profile(self) -> bool:
        return self.has_profile and not self.is_private

    def name_at(self, moment: datetime) -> str:
        later = (each.name for each in self.former_names.all() if each.until > moment)
        return next(later, self.username)

    get_full_name = get_short_name = AbstractUser.get_username


class FormerName(models.Model):
    """A name that a player had until some time. It still logs them in, and nobody can take it."""

    user = models.ForeignKey(User, models.CASCADE, related_name="former_names")
    name = models.CharField(max_length=400)
    name_key = models.CharField(max_length=400, db_index=True)
    name_shape = models.CharField(max_length=400, db_index=True)
    until = models.DateTimeField(default=timezone.now)
    removed = models.BooleanField(default=False, help_text="By a moderator.")

    class Meta:
        ordering = ["until", "pk"]

    def __str__(self) -> str:
        return self.name

    def save(self, **options: Any) -> None:
        self.name_key, self.name_shape = name_key(self.name), shape_of(self.name)
        super().save(**options)


class BanQuerySet(models.QuerySet["Ban"]):
    def active(self) -> "BanQuerySet":
        return self.filter(Q(until=None) | Q(until__gt=timezone.now()), lifted_at=None)


class Ban(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="bans")
    reason = models.CharField(max_length=500)
    until = models.DateTimeField(null=True, blank=True, help_text="Empty for a ban for good.")
    for_cheating = models.BooleanField(
        default=True,
        db_default=True,
        help_text="Those who lost rated races to the player get their points back.",
    )
    issued_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    issued_at = models.DateTimeField(default=timezone.now)
    lifted_by = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="+")
    lifted_at = models.DateTimeField(null=True, blank=True)

    objects = BanQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Ban of {isolated(self.user.username)}"

    @property
    def is_active(self) -> bool:
        return self.lifted_at is None and (self.until is None or self.until > timezone.now())


class Word(models.Model):
    """What moderators have added to the screening of names, or taken out of it."""

    class Kind(models.TextChoices):
        BARRED = "barred", "Barred"
        ALLOWED = "allowed", "Allowed"
        CLUB_NAME = "club_name", "Removed from a club"

    text = models.CharField(max_length=MAX_TITLE_LENGTH)
    kind = models.CharField(max_length=10, choices=Kind)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["text", "kind"], name="one_word")]

    def __str__(self) -> str:
        return f"{self.get_kind_display()}: {isolated(self.text)}"


class NamesVersion(models.Model):
    """One row, which rises when a name or a profile that others' pages show has changed."""

    number = models.PositiveBigIntegerField(default=0)

    def __str__(self) -> str:
        return f"Names, version {self.number}"

    @classmethod
    def bump(cls) -> None:
        """In the transaction that makes the change, and holds the turn."""
        if not cls.objects.update(number=models.F("number") + 1):
            cls.objects.create(number=1)
