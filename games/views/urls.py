from django.urls import path, re_path

from games.views import account, fairness, home, practice, review, table

urlpatterns = [
    path("", home.home, name="home"),
    path("fairness", fairness.fairness, name="fairness"),
    path("games/<public_id>", table.game, name="game"),
    path("games/<public_id>/shuffle", fairness.shuffle, name="shuffle"),
    path("games/<public_id>/review", review.review, name="review"),
    path("challenge/<public_id>", review.challenge, name="challenge"),
    path("races", table.race_by_typed_code, name="race-code"),
    path("races/<code>", table.race, name="race"),
    path("practice", practice.practice, name="practice"),
    path("how-to-play", practice.how_to_play, name="how-to-play"),
    re_path(r"^accounts/games\.(?P<extension>csv|json)\Z", account.download),
    path("accounts/delete/", account.delete),
]
