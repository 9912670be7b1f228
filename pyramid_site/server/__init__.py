"""What `pyramid serve` runs."""
