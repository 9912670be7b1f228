"""Settings. Everything an operator may change comes from the environment."""

import ssl
import sys
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
from csp.constants import NONE, SELF
from django.http.request import split_domain_port

from accounts.settings import *  # noqa: F403
from pyramid_site import environment

django_stubs_ext.monkeypatch()

DATA_DIR = environment.ready_data_folder()
SECRET_KEY = environment.secret_key(DATA_DIR)
REDIS_URL = environment.url_from("REDIS_URL", "redis", "rediss")
SITE_URL = environment.site_url()
TRUSTED_PROXIES = environment.count("PYRAMID_TRUSTED_PROXIES", "proxies", default=0)
RATE_LIMITS = environment.either("PYRAMID_RATE_LIMITS", "on", "off", default="on") == "on"
HOLD_RESULTS = environment.either("PYRAMID_HOLD_RESULTS", "on", "off", default="on") == "on"
_DEFAULT_FORMAT = "json" if REDIS_URL or SITE_URL else "text"
LOG_FORMAT = environment.either("PYRAMID_LOG_FORMAT", "json", "text", default=_DEFAULT_FORMAT)
METRICS_ADDRESS = environment.metrics_address()
SITE_NAME = environment.line("PYRAMID_SITE_NAME", 60)
CONTACT = environment.line("PYRAMID_CONTACT", 200)
IN_SEARCH = environment.either("PYRAMID_SEARCH_ENGINES", "on", "off", default="on") == "on"
BACKUP_DIR, NIGHTLY_BACKUPS = environment.backups(DATA_DIR)
BACKUPS_KEPT = environment.count("PYRAMID_BACKUPS_KEPT", "backups", default=14, least=1)
EMAIL_TIMEOUT = 15
globals().update(environment.email(is_public=bool(SITE_URL)))
REDIS_TIMEOUTS = {"socket_connect_timeout": 1, "socket_timeout": 1}

DEBUG = False
# `serve` adds the addresses it listens on to these two when there is no public origin.
INVITE_ORIGIN = SITE_URL
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if SITE_URL:
    ALLOWED_HOSTS = [split_domain_port(urlsplit(SITE_URL).netloc)[0]]
    CSRF_TRUSTED_ORIGINS = [SITE_URL]
DEFAULT_FROM_EMAIL = environment.mail_sender(SITE_NAME or "Pyramid Solitaire", ALLOWED_HOSTS[0])

# How many winnable deals Celery keeps ready for each named rule set.
DEAL_POOL_SIZE = 10
# How many puzzles that nobody has met it keeps in each band of difficulty.
PUZZLE_POOL_SIZE = 10

# The hosts of the browsers' push services: Chrome's, Firefox's, Safari's and Edge's.
PUSH_SERVICES = [
    *("fcm.googleapis.com", "jmt17.google.com"),
    *("*.push.services.mozilla.com", "*.push.apple.com", "*.notify.windows.com"),
]

# Tests shorten these.
PUSH_TIMEOUT_SECONDS: float = 10
COUNTDOWN_SECONDS: float = 3
# How often a web process looks for deadlines and follow-ups, and for events that it has missed.
SWEEP_SECONDS: float = 1
REPAIR_SECONDS: float = 4
# How long a process that has gone silent keeps its sockets and its follow-ups.
LEASE_SECONDS: float = 20
# How long a seeker waits for a person before racing the computer.
ALONE_AFTER_SECONDS: float = 8
# How long a statement may wait on PostgreSQL. Commands such as `migrate` have no limit.
WEB_STATEMENT_SECONDS: float = 5
WORKER_STATEMENT_SECONDS: float = 30
# How long PostgreSQL lets a process that has frozen in mid-transaction keep its locks.
WEB_IDLE_TRANSACTION_SECONDS: float = 3
WORKER_IDLE_TRANSACTION_SECONDS: float = 10

INSTALLED_APPS = [
    "pyramid_site",
    "pyramid_site.hosting",
    "pyramid_site.workflows",
    "frontend",
    "moderation",
    "social",
    "social.events",
    "social.matching",
    "social.push",
    "leaderboard",
    "games",
    "games.practice",
    "games.puzzles",
    "accounts",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "django.contrib.admin.apps.SimpleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "pyramid_site.monitoring.health.HealthMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "frontend.finding.views.NoIndexMiddleware",
    "pyramid_site.resubmission.ResubmissionMiddleware",
    "accounts.sessions.SessionMiddleware",
    "pyramid_site.language.LanguageMiddleware",
    "django.middleware.common.CommonMiddleware",
    "pyramid_site.pasted_links.PastedLinkMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "pyramid_site.errors.RefusalMiddleware",
    "games.deals.solver_pool.asker_middleware",
]

PASSWORD_HASHERS = [
    "core.hashers.Argon2PasswordHasher",
    # A password that is stored so is upgraded at its next log-in.
    "django.contrib.auth.hashers.PBKDF2PasswordHasher",
]

ROOT_URLCONF = "pyramid_site.urls"
ASGI_APPLICATION = "pyramid_site.asgi.application"
CSRF_FAILURE_VIEW = "pyramid_site.errors.csrf_failure"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.contrib.humanize.templatetags.humanize",
                "django.templatetags.i18n",
                "django.templatetags.static",
                "frontend.templatetags.caching",
                "frontend.templatetags.design",
                "frontend.templatetags.figures",
                "frontend.templatetags.finding",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "accounts.players.context",
                "frontend.context.player_notices",
                "pyramid_site.hosting.texts.context",
            ],
        },
    },
]

DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CHANNEL_LAYERS: dict[str, dict[str, Any]] = {
    "default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}
}
CACHES: dict[str, dict[str, Any]] = {
    name: {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "LOCATION": name}
    for name in ("default", "local")
}
# Past its default of 100 connections, redis-py reports what looks like an outage.
_REDIS_POOL = {**REDIS_TIMEOUTS, "max_connections": sys.maxsize}
if REDIS_URL:
    CACHES["default"] = {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": REDIS_URL,
        "OPTIONS": _REDIS_POOL,
    }
    # The list-based Redis layer drops messages and closes idle connections; pub/sub does not.
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [{"address": REDIS_URL, "socket_keepalive": True, **_REDIS_POOL}]},
    }

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {"BACKEND": "pyramid_site.server.static_files.Storage"},
}

LANGUAGE_CODE = "en-gb"
LANGUAGES = [("en-gb", "English"), ("de", "Deutsch"), ("es", "Español"), ("fr", "Français")]
LOCALE_PATHS = [Path(__file__).parent.parent / "frontend" / "locale"]
TIME_ZONE = "UTC"

SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}
STAFF_NEED_SECOND_FACTOR = SITE_URL.startswith("https:")
if SITE_URL.startswith("https:"):
    CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # These ask for includeSubDomains and preload, which would bind hosts that are not this site's.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "json": {"()": "pyramid_site.monitoring.logs.JsonFormatter"},
        "text": {"()": "pyramid_site.monitoring.logs.TextFormatter"},
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": LOG_FORMAT}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        # Django warns of every 4xx, which is the client's business.
        "django": {"handlers": [], "level": "ERROR"},
        # Its advice is to edit ALLOWED_HOSTS. The handler logs what to do here instead.
        "django.security.DisallowedHost": {"level": "CRITICAL"},
        "pyramid_site": {"level": "INFO"},
    },
}

CELERY_BROKER_URL = REDIS_URL or "memory://localhost"
# The memory broker is polled; Redis is waited on, and must not hold up a request when it is away.
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any] = (
    {"max_retries": 1, "interval_start": 0, **REDIS_TIMEOUTS, "socket_timeout": 2}
    if REDIS_URL
    else {"polling_interval": 0.05}
)
if REDIS_URL.startswith("rediss:"):
    # Unlike the other clients, Celery would trust any certificate.
    CELERY_BROKER_USE_SSL = {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True}
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False
CELERY_IMPORTS = [
    "core.mail",
    "games.puzzles.tasks",
    "games.review.tasks",
    "games.tasks",
    "pyramid_site.hosting.tasks",
    "pyramid_site.workflows.erasure",
    "pyramid_site.workflows.tasks",
    "pyramid_site.monitoring.task_watch",
    "social.push.tasks",
]
# Threads are enough: tasks only wait for the solver's own processes.
CELERY_WORKER_POOL = "threads"
CELERY_WORKER_CONCURRENCY = 6
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_BEAT_SCHEDULER = "pyramid_site.celery:PromptScheduler"
CELERY_BEAT_SCHEDULE = {
    task: {"task": task, "schedule": seconds, "options": {"expires": seconds}}
    for task, seconds in {
        "games.puzzles.tasks.keep_pool": 30,
        "games.tasks.prepare_dailies": 300,
        "games.tasks.solve_ahead": 5,
        "games.tasks.sweep_deadlines": 60,
        "pyramid_site.hosting.tasks.back_up": 3600,
        "pyramid_site.workflows.erasure.erase_closed_accounts": 3600,
        "pyramid_site.workflows.tasks.purge_guests": 3600,
        "social.push.tasks.keep_up": 300,
        "social.push.tasks.send_due": 10,
    }.items()
}
