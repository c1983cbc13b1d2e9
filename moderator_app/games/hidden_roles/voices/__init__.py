"""What a leader reads aloud in a game that has a `voice`, by the id of the set."""

from moderator_app.games.hidden_roles.voices import bugfix, mafia, werewolf

VOICES = {"bugfix": bugfix.VOICE, "mafia": mafia.VOICE, "werewolf": werewolf.VOICE}
