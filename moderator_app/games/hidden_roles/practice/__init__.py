"""A short game with pretend players, and a coach who reads the real game and adds no rule to it."""
