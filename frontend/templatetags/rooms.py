from django import template

from leaderboard import statistics

register = template.Library()
register.simple_tag(statistics.room_record)
