"""What is said to the whole table at each step. It is drawn from the public view alone."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from moderator_app.games.hidden_roles.flow.steps import Step
from moderator_app.games.hidden_roles.rules.roles import Power
from moderator_app.games.hidden_roles.rules.words import Wording
from moderator_app.games.hidden_roles.views import wording
from moderator_app.text import Text, _

if TYPE_CHECKING:
    from moderator_app.games.hidden_roles.views.public import PublicView


def at_night(view: "PublicView") -> Iterator[Text]:
    match view.step:
        case Step.LINK:
            yield _("The first night. Everyone, shield your phone, check your card and pick two names.")
        case Step.MEET if view.options.narrated:
            yield view.role_set.words.pack.meet_on_cards
            if view.deck.has(Power.LINK):
                yield _("So do the lovers.")
        case Step.NIGHT if view.turn:
            yield _("The night goes on. Everyone, check your card again and pick once more.")
        case Step.MEET if view.turn:
            yield wording.PICK_TWO
        case Step.MEET if view.options.phones_pick:
            yield view.role_set.words.pack.meet_on_cards
        case Step.NIGHT if view.on_phones:
            yield _("Night falls. Everyone, shield your phone, check your card and pick a name.")
        case Step.NIGHT if view.options.phones_pick:
            yield _("It is night. Shield your phone, and listen to the leader.")
        case _step:
            yield _("Eyes closed, phones down. Wake only when your role is called.")


def by_day(view: "PublicView") -> Iterator[Wording]:
    words = view.role_set.words.day
    match view.step:
        case Step.DEALT:
            yield _("Look at your card in secret, and remember it.")
        case Step.DISCUSS if view.day == 1 and view.rules.first_night == "meet":
            yield words.first
        case Step.DISCUSS:
            yield _("The floor is open. Who is not what they claim to be?")
        case Step.TIE:
            yield _("A tie: {names}. Last words, then we vote again.", names=_named(view, view.candidates))
        case Step.VOTE if view.up is not None:
            yield _("Hands up for {name}.", name=view.names[view.up])
        case Step.VOTE if view.hands:
            yield _("The votes are in.")
        case Step.VOTE if view.ballots:
            yield _("Vote again. The choice is now: {names}.", names=_named(view, view.candidates))
        case Step.VOTE if view.round and view.removed:
            yield _("A player has left, so we vote again from the start.")
        case Step.VOTE if view.round:
            yield _("That vote did not settle it. We vote again from the start.")
        case Step.VOTE if view.nominees:
            yield _("Time to vote. The nominees: {names}.", names=_named(view, view.nominees))
        case Step.VOTE:
            yield words.vote_on_phones if view.options.phones_vote else words.vote
        case Step.SHOT if view.on_phones:
            names = _named(view, view.shooters)
            yield _("{names}: pick a name on your phone. It counts if your card has a shot.", names=names)
        case Step.SHOT:
            yield _("{name}, you have one last shot. Who leaves with you?", name=_named(view, view.shooters))
        case Step.SUCCESSION:
            names = _named(view, view.latest[0].left)
            yield _("{names}: you lead from here. Take over on your own phone.", names=names)
        case Step.OVER if view.winner:
            yield from view.announcer.closing(view.winner)
        case _step:
            yield from (line for beat in view.beats for line in beat.lines)
            if view.step is Step.MORNING and view.on_phones:
                yield from _cue_for_inspectors(view)


def _cue_for_inspectors(view: "PublicView") -> Iterator[Text]:
    """All look, so that an inspector does not stand out."""
    face_up = list(view.shown.values())
    hidden = [
        role for role, count in view.deck.counts if role.has(Power.INSPECT) and face_up.count(role.id) < count
    ]
    if len(hidden) == 1:
        yield _("Everyone, check your card: the {role}’s now shows the result.", role=hidden[0].title)
    elif hidden:
        yield _("Everyone, check your card: some now show a result.")


def _named(view: "PublicView", seats: Iterable[int]) -> list[str]:
    return [view.names[seat] for seat in seats]
