"""``/healthz``, answered ahead of host checks and redirects so that any probe can reach it."""

from django.conf import settings
from django.core.cache import cache
from django.db import Error, connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.deprecation import MiddlewareMixin
from redis import RedisError

from core.database import is_unwritable
from pyramid_site import errors
from pyramid_site.database import schema, schema_watch

DOCTOR_HEADER = "X-Pyramid-Doctor"


class HealthMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if request.path != "/healthz":
            return errors.answer_unavailable(request) if schema_watch.is_other_version() else None
        database, redis = database_health(), redis_health()
        # Play goes on without Redis, so losing it must not take every process out of service.
        status = "down" if database != "up" else "degraded" if redis == "down" else "ok"
        return JsonResponse(
            {"status": status, "database": database, "redis": redis, **_for_the_doctor(request)},
            status=503 if status == "down" else 200,
            headers={"Cache-Control": "no-store"},
        )


def doctor_pass() -> str:
    """Only a process with the site's secret key can make it."""
    return salted_hmac("doctor", "healthz", algorithm="sha256").hexdigest()


def _for_the_doctor(request: HttpRequest) -> dict[str, object]:
    if not constant_time_compare(request.headers.get(DOCTOR_HEADER, ""), doctor_pass()):
        return {}
    seen = {
        "host": request.headers.get("Host", ""),
        "scheme": request.scheme,
        "forwarded_for": request.headers.get("X-Forwarded-For", "").replace(",", " ").split(),
        "trusted_proxies": settings.TRUSTED_PROXIES,
        "site_url": settings.SITE_URL,
    }
    return {"seen": seen}


def database_health() -> str:
    try:
        state = schema_watch.last_seen = schema.state(connection)
    except Error:
        return "down"
    if state != "current":
        return state
    return "unwritable" if is_unwritable() else "up"


def redis_health() -> str:
    if not settings.REDIS_URL:
        return "unused"
    try:
        cache.get("health")
    except RedisError:
        return "down"
    return "up"
