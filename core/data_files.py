"""The names of files in a data folder or a backup."""

SQLITE_FILE = "pyramid.sqlite3"
DUMP_FILE = "pyramid.dump"
KEY_FILE = "secret-key"
