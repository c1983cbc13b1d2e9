"""Moderator: lead a hidden-role game at a real table from your phone."""
