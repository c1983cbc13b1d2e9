"""Writes the pocket edition's folder. None of this is shipped in it."""


class BuildError(Exception):
    """The folder cannot be built, for a reason that whoever publishes it can fix."""
