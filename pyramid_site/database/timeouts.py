"""How long a statement may wait on PostgreSQL. Commands such as `migrate` have no limit."""

WEB_SECONDS = 5
WORKER_SECONDS = 30

statement_seconds: float | None = None


def limit_statements(seconds: float) -> None:
    global statement_seconds
    statement_seconds = seconds
