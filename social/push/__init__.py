"""Web Push: reaching a player who has closed the site."""
