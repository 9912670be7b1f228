from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import DEFAULT_DB_ALIAS, Error, connection, connections, transaction
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.models import AutoField, Model

from accounts.models import User
from core.data_files import KEY_FILE, SQLITE_FILE
from pyramid_site.database import schema

SOURCE = "sqlite_source"


class Command(BaseCommand):
    help = "Copy a SQLite site into the empty PostgreSQL database that DATABASE_URL names."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("source", type=Path, help="A backup, a data folder or a SQLite file.")

    def handle(self, *args: Any, **options: Any) -> None:
        source: Path = options["source"]
        try:
            path = source / SQLITE_FILE if source.is_dir() else source
            rows = _import_site(path)
            key = path.with_name(KEY_FILE)
            same_key = not key.exists() or key.read_text().strip() == settings.SECRET_KEY
        except (Error, OSError) as fault:
            cause = str(fault).partition("\n")[0]
            raise CommandError(f"The site could not be copied: {cause}") from None
        self.stdout.write(f"Copied {rows} rows from {path}.")
        if not same_key:
            self.stderr.write(
                f"Set SECRET_KEY to the text in {key} before serving. With another key, "
                "every player is logged out and guests lose their games."
            )


def _import_site(path: Path) -> int:
    """Copy all or nothing, and give the number of rows."""
    if connection.vendor != "postgresql":
        raise CommandError("Set DATABASE_URL to the PostgreSQL database that the site moves to.")
    if not path.is_file():
        raise CommandError(f"There is no file {path}.")
    with _snapshot(path) as source:
        if (state := schema.state(source)) == "newer":
            raise CommandError(f"{path} is from a newer version. Upgrade this one first.")
        if state == "unmigrated":
            raise CommandError(
                f"{path} is not a site of this version. Serve it once with this one."
            )
        # Asked before migrating too, so that a site which is there is not upgraded by mistake.
        _refuse_players()
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
        models = apps.get_models(include_auto_created=True)
        return _replace([model for model in models if not model._meta.proxy], source)


@contextmanager
def _snapshot(path: Path) -> Iterator[DatabaseWrapper]:
    name = f"{path.absolute().as_uri()}?mode=ro"
    config = connection.settings_dict | {"NAME": name, "OPTIONS": {}}
    source = connections[SOURCE] = DatabaseWrapper(config, SOURCE)
    try:
        with transaction.atomic(SOURCE):
            yield source
    finally:
        source.close()
        del connections[SOURCE]


def _refuse_players() -> None:
    if User._meta.db_table in connection.introspection.table_names() and User.objects.exists():
        raise CommandError("That PostgreSQL database has players already. Use an empty one.")


@transaction.atomic
def _replace(models: list[type[Model]], source: DatabaseWrapper) -> int:
    # Foreign keys are checked only at the commit, so tables may come in any order, circles and all.
    tables = ", ".join(connection.ops.quote_name(model._meta.db_table) for model in models)
    with connection.cursor() as cursor:
        cursor.execute(f"LOCK {tables}")
        _refuse_players()
        # Migrating made a group and permissions, under ids that may differ from the old site's.
        cursor.execute(f"TRUNCATE {tables}")
        rows = sum(_copy(model) for model in models)
        _carry_over_sequences(models, source)
        cursor.execute(f"ANALYZE {tables}")
    return rows


def _copy(model: type[Model]) -> int:
    fields, quote = model._meta.concrete_fields, connection.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    rows = model._base_manager.using(SOURCE).order_by().values_list(*(f.attname for f in fields))
    count, target = 0, connections[DEFAULT_DB_ALIAS]
    with (
        target.cursor() as cursor,
        target.wrap_database_errors,
        cursor.copy(f"COPY {quote(model._meta.db_table)} ({columns}) FROM STDIN") as copy,
    ):
        for row in rows.iterator():
            pairs = zip(fields, row, strict=True)
            copy.write_row([field.get_db_prep_value(value, target) for field, value in pairs])
            count += 1
    return count


def _carry_over_sequences(models: list[type[Model]], source: DatabaseWrapper) -> None:
    """From the highest id ever given, since a cookie may still name a guest who was deleted."""
    with source.cursor() as cursor:
        cursor.execute("SELECT name, seq FROM sqlite_sequence")
        highest = dict(cursor.fetchall())
    with connection.cursor() as cursor:
        for model in models:
            table, key = model._meta.db_table, model._meta.pk
            if isinstance(key, AutoField):
                cursor.execute(
                    "SELECT setval(pg_get_serial_sequence(%s, %s), %s, false)",
                    [table, key.column, highest.get(table, 0) + 1],
                )
