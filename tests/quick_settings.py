"""The real settings, with shorter waits. The installed wheel is tested at the real ones."""

from pyramid_site.settings import *  # noqa: F403

COUNTDOWN_SECONDS = 0.5
SWEEP_SECONDS = 0.25
REPAIR_SECONDS = 1
LEASE_SECONDS = 8
# A busy machine can stall a process that has not frozen.
WEB_IDLE_TRANSACTION_SECONDS = 8
# Most tests win at once.
HOLD_RESULTS = False
