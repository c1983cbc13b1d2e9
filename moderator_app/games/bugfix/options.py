"""The ways to play that the release had."""

from moderator_app.games.hidden_roles.flow import options

CHOICES = {key: values for key, values in options.CHOICES.items() if key != "picks"}
