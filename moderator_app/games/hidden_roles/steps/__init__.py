"""One module for each step, with its own state, entries, taps and views."""
