"""The language of a socket, chosen as a page's is."""

from django.http import HttpRequest, parse_cookie
from django.utils.translation import get_language_from_request


def language_for(cookie: str, accept_language: str) -> str:
    request = HttpRequest()
    request.COOKIES, request.META = parse_cookie(cookie), {"HTTP_ACCEPT_LANGUAGE": accept_language}
    return get_language_from_request(request)
