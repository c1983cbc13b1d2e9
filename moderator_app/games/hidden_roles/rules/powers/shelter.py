from moderator_app.games.hidden_roles.rules.night import Night, Pick, Stage
from moderator_app.games.hidden_roles.rules.outcomes import Outcome
from moderator_app.games.hidden_roles.rules.power import Actor, Mind
from moderator_app.games.hidden_roles.rules.powers.protect import Saving
from moderator_app.text import _

FELL_WITH_HOST = Outcome(
    _("fell with the host"), _("{name} was a guest, and fell with the host ({role})."), leaves=True
)


class Shelter(Saving):
    id = "shelter"
    stage = Stage.SHELTER
    for_own_roles = False
    guards = True
    text = effect = _(
        "The guest is saved from attack. But if the host falls, so does the guest, even a protected one."
    )
    ruling = _("A host who is their own guest is not saved.")
    wake = _("{role}, wake up. Whom do you take in?")
    told = _("{name}: a guest in the wrong house.")
    example = (
        _("Say that {role} picks you tonight."),
        _("If you are attacked, you stay: you were not at home."),
        _("But if the attack falls on {role}, you both leave."),
    )

    def act(self, night: Night, pick: Pick) -> None:
        if pick.seat not in pick.holders:
            super().act(night, pick)
            night.guests.append(pick)

    def outcome(self, night: Night, pick: Pick) -> Outcome:
        struck = night.poisoned.union(attack.seat for attack in night.landed) - night.spent_lives
        fell = pick in night.fallen_hosts and pick.seat in night.leaving - struck
        return FELL_WITH_HOST if fell else super().outcome(night, pick)

    def simulate(self, mind: Mind, actor: Actor) -> int | None:
        return mind.friend(actor, not_self=True)


SHELTER = Shelter()
