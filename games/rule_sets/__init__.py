"""The rule sets, in words and as data for a table."""
