"""The OpenAPI document, made from the routes and the types that their views take and give."""

import inspect
import re
from collections.abc import Iterable, Iterator
from functools import cache
from http import HTTPStatus
from importlib.metadata import version
from typing import Any, NamedTuple

import msgspec
from django.conf import settings
from django.http import HttpRequest
from django.urls import URLPattern, URLResolver, get_resolver

from core.api import Answer, Error, Signature, endpoint, signature_of
from pyramid_site.api.parameters import PARAMETERS

_ARGUMENT = re.compile(r"<(?:\w+:)?(\w+)>")
_ABOUT = (
    "Fetch `/api/v1/me` once for the `csrftoken` cookie, and send its value as `X-CSRFToken` with "
    "each POST or DELETE. Over HTTPS, send this site's `Origin` too. A visitor's first POST makes "
    "them a guest, whom the session cookie then names. Moves go over websockets, which the "
    "project's protocol guide describes. Later releases add fields and routes, and change none."
)
_SECURITY = {
    "session": {"type": "apiKey", "in": "cookie", "name": settings.SESSION_COOKIE_NAME},
    "csrfCookie": {"type": "apiKey", "in": "cookie", "name": settings.CSRF_COOKIE_NAME},
    "csrfHeader": {"type": "apiKey", "in": "header", "name": "X-CSRFToken"},
}
_WAIT = {"Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}}


class Route(NamedTuple):
    path: str
    about: str
    signature: Signature


@endpoint("GET")
def openapi(request: HttpRequest) -> Answer[dict[str, Any]]:
    """This document."""
    return Answer(document())


@cache
def document() -> dict[str, Any]:
    routes = sorted(_routes(get_resolver().url_patterns), key=lambda route: route.path)
    used = (each for *_, told in routes for each in (told.takes, *told.gives.values()) if each)
    shapes = list(dict.fromkeys([Error, *used]))
    found, components = msgspec.json.schema_components(
        shapes, ref_template="#/components/schemas/{name}"
    )
    content = {
        shape: {"application/json": {"schema": schema}}
        for shape, schema in zip(shapes, found, strict=True)
    }
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Pyramid Solitaire",
            "version": version("pyramid-solitaire"),
            "description": _ABOUT,
        },
        "paths": {
            route.path: {
                method.lower(): _operation(route, method, content)
                for method in route.signature.methods
            }
            for route in routes
        },
        "components": {"schemas": components, "securitySchemes": _SECURITY},
    }


def _routes(patterns: Iterable[URLPattern | URLResolver], prefix: str = "/") -> Iterator[Route]:
    for each in patterns:
        path = prefix + _ARGUMENT.sub(r"{\1}", str(each.pattern))
        if isinstance(each, URLResolver):
            yield from _routes(each.url_patterns, path)
        elif signature := signature_of(each.callback):
            yield Route(path, inspect.getdoc(each.callback) or "", signature)


def _meaning(status: int, signature: Signature) -> str:
    if status == HTTPStatus.OK and HTTPStatus.CREATED in signature.gives:
        return "There was one already"
    return "Not ready: ask again" if status == HTTPStatus.ACCEPTED else HTTPStatus(status).phrase


def _operation(route: Route, method: str, content: dict[Any, Any]) -> dict[str, Any]:
    signature, name = route.signature, route.path.removeprefix("/api/v1/")
    places = [(each, "path") for each in re.findall(r"{(\w+)}", name)]
    places += [(each, "query") for each in signature.query]
    needs: dict[str, list[str]] = {} if method == "GET" else {"csrfCookie": [], "csrfHeader": []}
    answers = {
        str(status): {"description": _meaning(status, signature), "content": content[shape]}
        for status, shape in signature.gives.items()
    }
    operation: dict[str, Any] = {
        "operationId": "_".join(re.findall(r"\w+", f"{method.lower()} {name}")),
        "summary": route.about.partition("\n")[0],
        "tags": [re.split(r"\W", name)[0]],
        "security": [needs | {"session": []}, needs],
        "parameters": [
            {"name": each, "in": place, "required": place == "path", **PARAMETERS[each]}
            for each, place in places
        ],
        "responses": {
            **answers,
            "429": {"description": "Too often", "headers": _WAIT, "content": content[Error]},
            "4XX": {"description": "Refused, as `code` says", "content": content[Error]},
            "503": {"description": "The database or solver is away", "content": content[Error]},
        },
    }
    if method == "POST" and signature.takes:
        required = any(field.required for field in msgspec.structs.fields(signature.takes))
        operation["requestBody"] = {"required": required, "content": content[signature.takes]}
    return operation
