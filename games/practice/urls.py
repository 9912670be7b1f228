from django.urls import path

from games.practice import api, views

urlpatterns = [
    path("practice", views.practice, name="practice"),
    path("api/v1/practice/hint", api.hint),
    path("api/v1/practice/games", api.record),
]
