"""One engine for Bugfix, Mafia, Werewolf and a table’s own roles."""
