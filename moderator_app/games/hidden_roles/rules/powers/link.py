from moderator_app.games.hidden_roles.rules.power import Power
from moderator_app.text import _


class Link(Power):
    id = "link"
    nightly = False
    names_at_first = 2
    for_own_roles = False
    text = _("On the first night, make two players lovers. If one leaves, the other follows.")
    effect = _("When one lover leaves, by night or by the vote, the other leaves too.")
    ruling = _("When a lover is removed by the leader, the other plays on.")
    wake = _("{role}, wake up. Which two fall in love?")
    this_pick = _("The last two names that you pick become lovers.")
    example = (
        _("Say that {role} picks you and your neighbour."),
        _("If one of you leaves, by day or by night, so does the other."),
        _("If you are on different sides, you now win together, as the last two."),
    )


LINK = Link()
