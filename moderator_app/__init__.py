"""Moderator: lead a hidden-role game at a real table from your phone."""

from moderator_app import aliases

aliases.install()
