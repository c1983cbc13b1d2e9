"""What a game in progress is made of: a state, its steps and entries, a way to lead, and the three views."""
