"""Why a game was lost, and the making and judging of puzzles. No Django."""
