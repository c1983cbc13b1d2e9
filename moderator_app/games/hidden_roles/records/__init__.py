"""The game record: what export writes, and what import and `moderator replay` read."""
