from celery import shared_task
from django.contrib.sessions.backends.db import SessionStore

from pyramid_site.workflows import players


@shared_task
def purge_guests() -> None:
    SessionStore.clear_expired()
    players.purge_guests()
