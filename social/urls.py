from django.urls import include, path

from social import views
from social.clubs import api as clubs_api
from social.clubs import member_views
from social.clubs import views as club_views
from social.inbox import api as inbox_api
from social.matching import api as matching_api
from social.push import api as push_api

urlpatterns = [
    path("api/v1/clubs", clubs_api.new_club),
    path("api/v1/clubs/<code>", clubs_api.club),
    path("api/v1/clubs/<code>/join", clubs_api.join),
    path("api/v1/clubs/<code>/daily/<date>", clubs_api.club_daily),
    path("api/v1/clubs/<code>/room", clubs_api.room),
    path("api/v1/invitations", inbox_api.invite),
    path("api/v1/inbox", inbox_api.own_inbox),
    path("api/v1/inbox/read", inbox_api.read),
    path("api/v1/inbox/<int:notice_id>/accept", inbox_api.accept),
    path("api/v1/inbox/<int:notice_id>/decline", inbox_api.decline),
    path("api/v1/match", matching_api.match),
    path("api/v1/me/push", push_api.push),
    path("", include("social.events.urls")),
    path("clubs", club_views.index),
    path("clubs/<code>", club_views.club),
    path("clubs/<code>/settings", member_views.settings),
    path("clubs/<code>/members/<int:member_id>", member_views.member),
    path("inbox", views.inbox),
    path("block", views.block),
    path("blocked", views.blocked),
]
