from django import template

from games.views.picker import picker

register = template.Library()
register.simple_tag(picker)
