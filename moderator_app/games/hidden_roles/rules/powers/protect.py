from moderator_app.games.hidden_roles.rules.night import Night, Pick
from moderator_app.games.hidden_roles.rules.outcomes import NO_EFFECT, SAVED, Outcome
from moderator_app.games.hidden_roles.rules.power import Actor, Aim, Mind, Power
from moderator_app.text import Text, _

NOT_SELF = _("House rule: nobody may protect themselves.")
NOT_AGAIN = _("House rule: no protecting one player two nights running.")


def repeats(aim: Aim) -> Text | None:
    barred = not aim.rules.repeat_review and aim.seat == aim.last_night
    return aim.words.not_again or NOT_AGAIN if barred else None


class Saving(Power):
    def act(self, night: Night, pick: Pick) -> None:
        night.saved.setdefault(pick.seat, pick)

    def outcome(self, night: Night, pick: Pick) -> Outcome:
        seat = pick.seat
        threatened = night.is_attacked(seat) or any(seat in shield.holders for shield in night.shields)
        return SAVED if threatened and seat not in night.hit and night.saved.get(seat) is pick else NO_EFFECT


class Protect(Saving):
    id = "protect"
    guards = True
    summary = _("Protects a player")
    text = _("At night, protect one player. They are safe from attack until morning.")
    effect = _("Saves one player from every attack that night.")
    wake = _("{role}, wake up. Whom do you protect?")
    this_pick = _("This pick is a protection.")

    def objection(self, aim: Aim) -> Text | None:
        if not aim.rules.self_review and aim.seat in aim.holders:
            return aim.words.not_self or NOT_SELF
        return repeats(aim)

    def simulate(self, mind: Mind, actor: Actor) -> int | None:
        return mind.friend(actor)


PROTECT = Protect()
