"""What every feature shares: refusals, rate limits and the event envelope."""
