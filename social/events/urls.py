from django.urls import path

from social.events import api, views

urlpatterns = [
    path("api/v1/clubs/<code>/events", api.new_in_club),
    path("api/v1/events", api.new_public),
    path("api/v1/events/<code>", api.event),
    path("api/v1/events/<code>/join", api.join),
    path("api/v1/events/<code>/leave", api.leave),
    path("api/v1/events/<code>/move", api.move),
    path("api/v1/events/<code>/cancel", api.cancel),
    path("clubs/<code>/events", views.index),
    path("clubs/<code>/events/new", views.new),
    path("events", views.index),
    path("events/new", views.new),
    path("events/<code>", views.page),
    path("events/<code>/calendar.ics", views.calendar),
    path("events/<code>/results.csv", views.results),
]
