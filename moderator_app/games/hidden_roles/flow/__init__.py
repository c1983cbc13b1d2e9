"""How a table gets through the phases: steps, taps, log entries and the ways to lead."""
