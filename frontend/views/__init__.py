"""The pages that draw on several packages."""
