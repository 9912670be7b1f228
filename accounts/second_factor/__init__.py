"""Passkeys, an authenticator app and recovery codes: django-allauth's, fitted to the site."""
