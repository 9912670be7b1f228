"""The database, Redis and the mail server."""

import smtplib
import ssl
from contextlib import suppress
from email.utils import parseaddr
from pathlib import Path

from django.conf import settings
from django.core.mail import EmailMessage
from django.core.mail.backends import smtp
from django.db import Error, connection, transaction
from redis import RedisError

from pyramid_site.database import schema
from pyramid_site.hosting.doctor.finding import Finding, cause_of, fault, note, ok
from pyramid_site.hosting.models import SiteText
from pyramid_site.monitoring import task_watch

LOGIN_REQUIRED = 530


def database() -> Finding:
    name = connection.settings_dict["NAME"]
    is_file = connection.vendor == "sqlite"
    # Connecting would create it.
    if is_file and not Path(name).is_file():
        return fault(f"There is no site at {name}. Set PYRAMID_DATA_DIR, or run `pyramid serve`.")
    try:
        if is_file and (damage := _damage()):
            return fault(f"{name} is damaged ({damage}). Stop the site and restore a backup.")
        if (state := schema.state(connection)) == "newer":
            return fault(schema.newer_refusal())
        if state == "unmigrated":
            return fault("It is from an earlier version. Stop the site and run `pyramid migrate`.")
        with transaction.atomic():
            SiteText.objects.create(name="doctor")
            transaction.set_rollback(True)
    except Error as error:
        remedy = (
            "Check its owner and the disk, or restore a backup."
            if is_file
            else "Start PostgreSQL, and check DATABASE_URL."
        )
        return fault(f"It cannot be read and written ({cause_of(error)}). {remedy}")
    return ok(f"{connection.display_name} is up to date, and can be written.")


def _damage() -> str | None:
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA quick_check(1)")
        (answer,) = cursor.fetchone()
    return None if answer == "ok" else " ".join(answer.split())


def redis() -> Finding:
    if not settings.REDIS_URL:
        return ok("Not used. One process needs none.")
    try:
        is_idle = task_watch.is_idle()
    except RedisError as error:
        return fault(f"It does not answer ({cause_of(error)}). Start it, and check REDIS_URL.")
    if is_idle:
        return fault("It answers, but no task has run lately. Start Celery's worker and beat.")
    return ok("It answers, and the worker is running tasks.")


def mail(recipient: str | None) -> Finding:
    if settings.EMAIL_BACKEND != "core.mail.QueuedBackend":
        unset = "No mail is sent. Set EMAIL_URL, or give reset links from the admin."
        return fault(unset) if recipient else note(unset)
    sender, server = parseaddr(settings.DEFAULT_FROM_EMAIL)[1], smtp.EmailBackend()
    where = f"{server.host}:{server.port}"
    try:
        server.open()
        if recipient:
            server.send_messages([EmailMessage("A test", "Mail gets through.", to=[recipient])])
    except OSError as error:
        return fault(f"{where} failed ({cause_of(error)}). {_mail_remedy(error)}")
    except UnicodeError:
        return fault("EMAIL_URL cannot be used. Check its host; its login must be plain ASCII.")
    finally:
        with suppress(OSError):
            server.close()
    if sender.endswith("@localhost"):
        return fault(f"Mail from {sender} will be refused. Set PYRAMID_MAIL_FROM.")
    if recipient:
        return ok(f"{where} took a message from {sender}. See that it arrives.")
    welcome = "lets the site in" if server.username and server.password else "answers"
    return ok(f"{where} {welcome}. To send a message too, add --mail-to ADDRESS.")


def _mail_remedy(error: OSError) -> str:
    if isinstance(error, smtplib.SMTPAuthenticationError) or (
        getattr(error, "smtp_code", None) == LOGIN_REQUIRED
    ):
        return "Check the user and password in EMAIL_URL; write @ as %40, and likewise : / # %."
    if isinstance(error, smtplib.SMTPSenderRefused | smtplib.SMTPRecipientsRefused):
        return "Check the recipient, and that the account may send as PYRAMID_MAIL_FROM."
    if isinstance(error, ssl.SSLCertVerificationError):
        return "In EMAIL_URL, name the host as its certificate does."
    if isinstance(error, ssl.SSLError | smtplib.SMTPNotSupportedError):
        return "In EMAIL_URL, port 587 goes with smtp+tls:// and 465 with smtp+ssl://."
    return "Check the host and port in EMAIL_URL, and that this machine may reach them."
