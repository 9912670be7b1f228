"""Stands in for a later version of the site: the same code, and two more migrations."""

NEXT_VERSION = {"DJANGO_SETTINGS_MODULE": "tests.cluster.next_version.settings"}
