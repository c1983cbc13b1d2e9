"""The database: connecting to it, its models and its migrations."""
