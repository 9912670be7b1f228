"""Holds every answer of the API, in every test, to the type that its route declares."""

import json

import msgspec
from django.utils.deprecation import MiddlewareMixin

from core.api import Error, signature_of


class DeclaredTypesMiddleware(MiddlewareMixin):
    def process_response(self, request, response):
        route = request.resolver_match
        if route and (signature := signature_of(route.func)) and response.status_code != 500:
            status = response.status_code
            shape = Error if status >= 400 else signature.gives[status]
            # Decoding drops any field that is not declared.
            declared = msgspec.json.encode(msgspec.json.decode(response.content, type=shape))
            assert json.loads(declared) == json.loads(response.content), route.route
        return response
