"""Celery's work. Every task can be run twice, or by several workers at once, without harm."""

from games.tasks import accounts, ahead, guests, reviews

__all__ = ["accounts", "ahead", "guests", "reviews"]
