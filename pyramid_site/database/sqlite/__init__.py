"""A database backend: Django finds it by this folder and the name ``base``."""
