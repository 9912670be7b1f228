"""How long this process lets a statement wait on PostgreSQL."""

statement_seconds: float | None = None


def limit_statements(seconds: float) -> None:
    global statement_seconds
    statement_seconds = seconds
