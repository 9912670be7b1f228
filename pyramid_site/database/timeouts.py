"""How long this process lets a statement wait on PostgreSQL, and a transaction stand idle."""

statement_seconds: float | None = None
idle_transaction_ms = 0


def limit_statements(seconds: float) -> None:
    global statement_seconds
    statement_seconds = seconds


def limit_idle_transactions(seconds: float) -> None:
    """The server enforces it, so that a process which freezes loses its locks."""
    global idle_transaction_ms
    idle_transaction_ms = round(1000 * seconds)
