"""Ratings among simulated players: their order, the computer's levels, and farming."""
