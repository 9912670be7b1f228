"""What a result means to its player: places, records and milestones. It stores nothing."""
