from django.urls import path

from leaderboard.views import boards, players

urlpatterns = [
    path("leaderboard", boards.page),
    path("leaderboard/<kind>", boards.page),
    path("stats", players.own),
    path("players/<name>", players.profile),
]
