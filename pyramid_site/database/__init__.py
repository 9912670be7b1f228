"""Fitting Django to SQLite and PostgreSQL."""
