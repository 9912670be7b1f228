"""All that follows when something happens to players, one function for each thing."""
