"""Log lines as JSON or as text, with anything secret taken out whoever wrote them."""

import json
import logging
import re
from datetime import UTC, datetime
from typing import Any

from celery import current_task, signals
from django.http import HttpRequest

# Libraries quote paths, addresses and rows in their errors.
_SECRETS = [
    # Session keys and seeds, then the hashes of passwords.
    (r"\b(?:[0-9a-z]{32}){1,2}\b", "[hidden]"),
    (r"\bpbkdf2_\w+\$[\w$+/=]+", "[hidden]"),
    (r"(://[^/\s:@]*:)[^/\s]+@", r"\1[hidden]@"),
    # Links that let their holder in, but not routes or a traceback's files.
    (
        r"(?i)(/(?:races|clubs|games|challenge|confirm-email|reset/key)/)"
        r"(?![\w/]+\.py\b|\(\?P)[^\s/<>'\"]+",
        r"\1[hidden]",
    ),
    (r"(?<=\S\?)[\w%-]+=[^\s<>'\"]*", "[hidden]"),
    (r"(client=)\[[^]]*]", r"\1[hidden]"),
    (r"(LINE \d+: |CONTEXT:  ).*", r"\1[hidden]"),
    (r"(DETAIL:\s+(?:Key \(.*?\)=|Failing row contains )).*", r"\1[hidden]"),
]


class JsonFormatter(logging.Formatter):
    """One object a line."""

    def format(self, record: logging.LogRecord) -> str:
        return json.dumps(self.fields(record))

    def fields(self, record: logging.LogRecord) -> dict[str, Any]:
        fields: dict[str, Any] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage().strip(),
            "process": record.process,
        }
        if isinstance(request := getattr(record, "request", None), HttpRequest):
            # The route stands in for the path, which may hold an invite code or a reset key.
            route = f"/{request.resolver_match.route}" if request.resolver_match else None
            if route and request.path != "/":
                fields["message"] = fields["message"].replace(request.path, route)
            status = getattr(record, "status_code", None)
            fields |= {"method": request.method, "route": route, "status": status}
        if current_task:
            fields["task"] = current_task.name
        # Any scanner can set off django.security, and its traceback never differs.
        if record.exc_info and not record.name.startswith("django.security"):
            fields["exception"] = self.formatException(record.exc_info)
        return {name: _without_secrets(value) for name, value in fields.items()}


class TextFormatter(JsonFormatter):
    """The same, for a person at a terminal."""

    def format(self, record: logging.LogRecord) -> str:
        fields = self.fields(record)
        line = f"{self.formatTime(record)} {record.levelname} {record.name} {fields['message']}"
        return f"{line}\n{fields['exception']}" if "exception" in fields else line


@signals.celeryd_init.connect
def _log_early_warnings(**_: Any) -> None:
    """A worker would print those from its start-up as bare text."""
    logging.captureWarnings(True)


def _without_secrets(value: object) -> object:
    if isinstance(value, str):
        for pattern, replacement in _SECRETS:
            value = re.sub(pattern, replacement, value)
    return value
