"""The daily challenge's page and route, which join its deal to its board."""
