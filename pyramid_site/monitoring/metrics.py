"""Prometheus metrics, on an address of their own so that the public port never has them."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from django.db import Error, connection
from django.db.models import Count
from prometheus_client import REGISTRY, disable_created_metrics, start_http_server
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from redis import RedisError

from games.deals import daily
from games.engine import RULE_SETS
from games.models import DailyDeal, Deal
from pyramid_site.monitoring import health, task_watch


def serve(host: str, port: int) -> None:
    """Answer scrapes from a thread, so that they are answered even when the site is swamped."""
    disable_created_metrics()  # type: ignore[no-untyped-call]
    REGISTRY.register(SiteMetrics())
    start_http_server(port, host)


class SiteMetrics(Collector):
    """What is true of the whole site. Every web process reports the same."""

    def describe(self) -> list[Metric]:
        # Without this, registering would collect, and so wait for the database.
        return []

    def collect(self) -> Iterator[Metric]:
        try:
            states = {"database": health.database_health(), "redis": health.redis_health()}
            up = {name: state == "up" for name, state in states.items() if state != "unused"}
            yield _gauge("service_up", "Whether a service can be used.", "service", up)
            if up["database"]:
                with suppress(Error):
                    yield from _work_done_ahead()
            with suppress(RedisError):
                yield from _tasks()
        finally:
            connection.close()


def _work_done_ahead() -> Iterator[Metric]:
    ready = DailyDeal.objects.filter(date__gte=daily.today(), deal__searched=True).count()
    yield GaugeMetricFamily("pyramid_dailies_ready", "Dealt and solved, from today on.", ready)
    pool = dict(Deal.objects.filter(in_stock=True).values_list("rules").annotate(Count("id")))
    counts = {name: pool.get(name, 0) for name in RULE_SETS}
    yield _gauge("deals_in_stock", "Winnable deals that wait to be dealt.", "rules", counts)


def _tasks() -> Iterator[Metric]:
    starts = task_watch.latest_starts()
    waits = {task: wait for task, (_, wait) in starts.items()}
    yield _gauge("task_lag_seconds", "How long its latest run was queued.", "task", waits)
    times = {task: at for task, (at, _) in starts.items()}
    yield _gauge("task_started_timestamp_seconds", "When its latest run began.", "task", times)


def _gauge(name: str, meaning: str, label: str, values: Mapping[str, float]) -> Metric:
    family = GaugeMetricFamily(f"pyramid_{name}", meaning, labels=[label])
    for key, value in values.items():
        family.add_metric([key], value)
    return family
