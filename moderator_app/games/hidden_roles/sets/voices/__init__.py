"""Each set's spoken lines, for a game that has a `voice`."""
