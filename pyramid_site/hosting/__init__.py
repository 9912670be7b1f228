"""What makes a site its host's own: an announcement, terms and backups."""
