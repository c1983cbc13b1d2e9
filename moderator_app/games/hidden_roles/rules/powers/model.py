from moderator_app.games.hidden_roles.rules.power import Power
from moderator_app.text import _


class Model(Power):
    id = "model"
    nightly = False
    names_at_first = 1
    for_own_roles = False
    single = True
    text = _("On the first night, pick a model. If they leave, you become one of the guilty.")
    effect = _("Picks another player as a model, and joins the guilty once the model is gone.")
    wake = _("{role}, wake up. Who is your model?")
    this_pick = _("The last name that you pick is your model. It cannot be your own.")


MODEL = Model()
