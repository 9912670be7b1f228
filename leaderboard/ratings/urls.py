from django.urls import path

from leaderboard.ratings import api, views

urlpatterns = [
    path("api/v1/games/<public_id>/rating", api.game_rating),
    path("api/v1/leaderboard/ratings", api.rating_board),
    path("leaderboard/ratings", views.rating_board),
]
