"""The house rules that the release had."""

from moderator_app.games.hidden_roles.rules import house_rules

CHOICES = {key: values for key, values in house_rules.CHOICES.items() if key != "first_night"}
