"""Bugfix in the shapes of release 13df43a, for programs written against it.

There are no rules here: each function converts its arguments, asks `hidden_roles` and converts the result.
The app itself imports none of this. `aliases.py` leads the release's other module names to these files.
"""
