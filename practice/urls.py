from django.urls import path

from practice import api

urlpatterns = [path("api/v1/practice/games", api.record)]
