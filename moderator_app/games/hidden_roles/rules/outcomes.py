"""What can come of a pick, and the other things that happen to a player. A power may add its own."""

from dataclasses import dataclass

from moderator_app.text import Text, _


@dataclass(frozen=True, slots=True, eq=False)
class Outcome:
    # Beside a pick's arrow in the story.
    result: Text | None = None
    # For the leader before dawn, and for the story. {name}, {role}, {other}
    why: Text | None = None
    leaves: bool = False
    mattered: bool = True


# Each pick has exactly one outcome.
HIT = Outcome(_("hit"), _("{name} was attacked ({role})."), leaves=True)
FOILED = Outcome(_("blocked"), mattered=False)
SAVED = Outcome(_("saved"), _("{name} was attacked, and saved ({role})."))
HELD = Outcome(_("stopped a pick"))
BLOCKED = Outcome(_("stopped by a block"), _("A block stopped this pick: {role} → {name}."), mattered=False)
NO_EFFECT = Outcome(_("no effect"), mattered=False)
# The pick's answer words these two.
FOUND = Outcome()
CLEARED = Outcome(mattered=False)

TOOK_THE_BLOW = Outcome(why=_("{name} was attacked in the place of another."), leaves=True)
SPENT_A_LIFE = Outcome(why=_("{name} was attacked, and spent a spare life."))
ADDED = Outcome(why=_("{name} leaves by the leader’s word."), leaves=True)
SPARED = Outcome(why=_("{name} stays by the leader’s word."))
VOTED_OUT = Outcome(leaves=True)
PARDONED = Outcome()
FOLLOWED_LOVER = Outcome(why=_("{name} followed their lover, {other}."), leaves=True)
SHOT = Outcome(_("last shot"), _("{name} took the last shot, fired by {other}."), leaves=True)
REMOVED = Outcome(leaves=True)
BECAME = Outcome(why=_("{name} has a new role: {role}."))
