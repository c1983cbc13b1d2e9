from moderator_app.games.hidden_roles.rules.power import Power
from moderator_app.text import _


class Shot(Power):
    id = "shot"
    nightly = False
    lethal = True
    summary = _("Takes a player along on leaving")
    text = _("When you leave, by day or by night, fire one last shot and take a player along.")
    effect = _("On leaving by night or by the vote, shoots one player in the open, or passes.")
    ruling = _("Shots are fired in seat order, after lovers have left. A removed player does not shoot.")
    this_pick = _("Whoever you pick leaves with you.")


SHOT = Shot()
