"""Reads the environment for the settings. A bad value gets one line that names it."""

import os
import re
import secrets
import sqlite3
from email.utils import formataddr, unquote
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured, ValidationError
from django.core.validators import validate_email
from filelock import FileLock

from core.data_files import KEY_FILE, SQLITE_FILE
from games.data_folder import data_folder

SQLITE = "django.db.backends.sqlite3"
# For RETURNING. Django itself asks only for 3.31.
OLDEST_SQLITE = (3, 35)
# Not `parseaddr`, which in some releases of Python takes the first of two addresses.
_NAMED_ADDRESS = re.compile(r'("[^"]*"|[^"<>@]*?) ?<([^<>]*)>')


def ready_data_folder() -> Path:
    folder = data_folder()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as fault:
        raise _bad("PYRAMID_DATA_DIR", f"{folder} cannot be created ({fault.strerror})") from None
    return folder


def secret_key(folder: Path) -> str:
    if given := os.environ.get("SECRET_KEY"):
        return given
    path = folder / KEY_FILE
    try:
        with FileLock(folder / "secret-key.lock"):
            if not path.exists() or not path.stat().st_size:
                path.touch(mode=0o600)
                path.write_text(secrets.token_urlsafe(50))
            return path.read_text().strip()
    except OSError as fault:
        raise _bad("PYRAMID_DATA_DIR", f"{folder} cannot be written ({fault.strerror})") from None


def database(folder: Path) -> dict[str, Any]:
    config: dict[str, Any] = {"ENGINE": SQLITE, "NAME": str(folder / SQLITE_FILE)}
    if url := url_from("DATABASE_URL", "sqlite", "postgres", "postgresql"):
        config = environ.Env.db_url_config(url)
    options: dict[str, Any]
    if config["ENGINE"] == SQLITE:
        _refuse_old_sqlite()
        config["ENGINE"] = "pyramid_site.database.sqlite"
        config["CONN_MAX_AGE"] = None  # Opening it costs more than most pages' queries.
        options = {
            # FULL, so that an acknowledged move survives a power cut too.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        }
    else:
        # Imported here, so that a SQLite site never loads the driver.
        from pyramid_site.database.postgresql.pooling import Connection

        config["ENGINE"] = "pyramid_site.database.postgresql"
        # The pool reconnects with exponential backoff, which a short timeout resets.
        pool = {"min_size": 2, "max_size": 16, "timeout": 5, "reconnect_timeout": 4}
        options = {"pool": pool | {"connection_class": Connection}, "connect_timeout": 3}
        # A server that vanishes with the connection open would otherwise be waited on for hours.
        options |= {"keepalives_idle": 10, "keepalives_interval": 5, "tcp_user_timeout": 20_000}
        config["CONN_HEALTH_CHECKS"] = True
    return config | {"OPTIONS": options | config.get("OPTIONS", {})}


def _refuse_old_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        found, oldest = sqlite3.sqlite_version, ".".join(map(str, OLDEST_SQLITE))
        raise ImproperlyConfigured(
            f"This Python has SQLite {found}, and {oldest} or later is needed. "
            "Use a newer Python, or set DATABASE_URL to a PostgreSQL database."
        )


def email(is_public: bool) -> dict[str, Any]:
    """Printed mail would put a public site's reset links in its log, so by default it has none."""
    default = "dummymail://" if is_public else "consolemail://"
    url = url_from("EMAIL_URL", *environ.Env.EMAIL_SCHEMES) or default
    config: dict[str, Any] = environ.Env.email_url_config(url)
    if config["EMAIL_BACKEND"] == "django.core.mail.backends.smtp.EmailBackend":
        config["EMAIL_BACKEND"] = "core.mail.QueuedBackend"
    return config


def site_url() -> str:
    """The public origin as a browser spells it, or an empty string."""
    url = url_from("PYRAMID_SITE_URL", "http", "https")
    if not url:
        return ""
    parts = urlsplit(url.lower())
    if not parts.hostname or parts.path.strip("/") or parts.query or parts.username:
        raise _bad("PYRAMID_SITE_URL", "give just an origin, such as https://pyramid.example")
    usual_port = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.removesuffix(usual_port)}"


def mail_sender(site_name: str, host: str) -> str:
    """An address that comes with no name gets the site's."""
    name, address = "", f"pyramid@{host}"
    if given := line("PYRAMID_MAIL_FROM", 200):
        named = _NAMED_ADDRESS.fullmatch(given)
        name, address = (unquote(named[1]), named[2].strip()) if named else ("", given)
        try:
            validate_email(address)
            address.encode("ascii")
        except (ValidationError, UnicodeError):
            example = "club@pyramid.example or Our Club <club@pyramid.example>"
            raise _bad("PYRAMID_MAIL_FROM", f"give one ASCII address, such as {example}") from None
    return formataddr((name or site_name, address if address.isascii() else "pyramid@localhost"))


def line(name: str, longest: int) -> str:
    text = " ".join(os.environ.get(name, "").split())
    if len(text) > longest:
        raise _bad(name, f"it has {len(text)} characters, and {longest} is the most")
    return text


def backups(folder: Path) -> tuple[Path, bool]:
    """Where backups go, and whether one is made each night."""
    text = os.environ.get("PYRAMID_BACKUP_DIR", "").strip()
    if text.lower() in ("", "off"):
        return folder / "backups", not text
    return Path(text).expanduser().absolute(), True


def count(name: str, of: str, *, default: int, least: int = 0) -> int:
    text = os.environ.get(name, "").strip() or str(default)
    if not text.isdecimal():
        raise _bad(name, f"{text!r} is not a count of {of}")
    if int(text) < least:
        raise _bad(name, f"it must be at least {least}")
    return int(text)


def either(name: str, first: str, second: str, *, default: str) -> str:
    text = os.environ.get(name, "").strip().lower() or default
    if text not in (first, second):
        raise _bad(name, f"{text!r} is neither {first} nor {second}")
    return text


def metrics_address() -> tuple[str, int] | None:
    text = os.environ.get("PYRAMID_METRICS_ADDRESS", "").strip()
    if not text:
        return None
    host, _, port = text.rpartition(":")
    if not (host and port.isdecimal() and 0 < int(port) < 65536):
        raise _bad("PYRAMID_METRICS_ADDRESS", "give a host and a port, such as 127.0.0.1:9464")
    return host.strip("[]"), int(port)


def url_from(name: str, *schemes: str) -> str:
    url = os.environ.get(name, "").strip()
    # The messages leave the value out, because it may hold a password.
    try:
        parts = urlsplit(url)
        parts.port  # noqa: B018
    except ValueError:
        raise _bad(name, "its host or port cannot be read") from None
    if url and parts.scheme not in schemes:
        raise _bad(name, "it must start with " + " or ".join(f"{each}://" for each in schemes))
    return url


def _bad(name: str, cause: str) -> ImproperlyConfigured:
    return ImproperlyConfigured(f"{name} is not usable: {cause}.")
