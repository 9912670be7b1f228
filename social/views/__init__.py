"""The pages of clubs, the inbox and blocking."""
