from celery import shared_task
from django.contrib.sessions.backends.db import SessionStore

from pyramid_site.workflows import players
from social.matching import matchmaker


@shared_task
def purge_guests() -> None:
    SessionStore.clear_expired()
    matchmaker.forget_old_waits()
    players.purge_guests()
