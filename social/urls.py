from django.urls import include, path

from social.views import clubs, members, people

urlpatterns = [
    path("api/v1/", include("social.api")),
    path("clubs", clubs.index),
    path("clubs/<code>", clubs.club),
    path("clubs/<code>/settings", members.settings),
    path("clubs/<code>/members/<int:member_id>", members.member),
    path("inbox", people.inbox),
    path("block", people.block),
    path("blocked", people.blocked),
]
