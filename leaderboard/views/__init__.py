"""Pages for the boards and statistics."""
