"""Moderator: lead a hidden-role game at a real table from your phone."""

__version__ = "0.3.0"
