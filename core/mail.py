"""Sends mail from a worker, so that a slow mail server holds up no request."""

import logging
import smtplib
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from celery import shared_task
from django.conf import settings
from django.core.mail import EmailMessage, EmailMultiAlternatives
from django.core.mail.backends import smtp
from django.core.mail.backends.base import BaseEmailBackend

from core import background

logger = logging.getLogger(__name__)

# Together under the hour after which Celery takes a waiting task for lost, and sends it again.
RETRY_SECONDS = (10, 60, 300, 900)
_FIELDS = ("subject", "body", "from_email", "to", "cc", "bcc", "reply_to")


def is_sent() -> bool:
    """A site that sends none asks for no address, and promises no link."""
    return settings.EMAIL_BACKEND != "django.core.mail.backends.dummy.EmailBackend"


class QueuedBackend(BaseEmailBackend):
    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        for message in email_messages:
            fields = {name: getattr(message, name) for name in _FIELDS}
            fields["headers"] = message.extra_headers
            fields["alternatives"] = [*map(list, getattr(message, "alternatives", ()))]
            background.queue(deliver, fields)
        return len(email_messages)


@shared_task(bind=True, max_retries=len(RETRY_SECONDS))
def deliver(task: Any, fields: dict[str, Any]) -> None:
    server = smtp.EmailBackend()
    try:
        server.open()
        server.send_messages([EmailMultiAlternatives(**fields)])
    except OSError as fault:
        # Only its kind and code are logged, since a server's answer quotes the address.
        code, tries = _reply_code(fault), task.request.retries
        cause = f"{type(fault).__name__} {code or ''}".strip()
        if code >= 500 or tries == len(RETRY_SECONDS) or task.request.called_directly:
            logger.error("Mail could not be sent, and is given up: %s", cause)
            return
        logger.warning("Mail could not be sent, and will be tried again: %s", cause)
        raise task.retry(countdown=RETRY_SECONDS[tries]) from None
    except UnicodeError:
        # Left to Celery, it would be logged whole, and it holds the password.
        logger.error("Mail could not be sent, and is given up: a login or address is not ASCII")
    finally:
        _hang_up(server)


def _reply_code(fault: OSError) -> int:
    """From 500 up, the server has refused for good."""
    if isinstance(fault, smtplib.SMTPRecipientsRefused):
        return min(code for code, _ in fault.recipients.values())
    return getattr(fault, "smtp_code", 0)


def _hang_up(server: smtp.EmailBackend) -> None:
    """Mail that was accepted must not be sent again because the goodbye failed."""
    with suppress(OSError):
        server.close()
