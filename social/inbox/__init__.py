"""Notices and invitations."""
