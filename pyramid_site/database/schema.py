"""Whether a database has the tables that this version expects."""

from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor


def is_current(database: BaseDatabaseWrapper) -> bool:
    """True if no migration is waiting. A newer version's migrations may have been applied too."""
    executor = MigrationExecutor(database)
    return not executor.migration_plan(executor.loader.graph.leaf_nodes())
