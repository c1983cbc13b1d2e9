"""What everyone at the table may know."""

from collections.abc import Mapping
from dataclasses import dataclass

from moderator_app.games.bugfix.day import Ballot
from moderator_app.games.bugfix.deck import Deck
from moderator_app.games.bugfix.house_rules import HouseRules
from moderator_app.games.bugfix.narration import announce
from moderator_app.games.bugfix.notice import Notice, Phase
from moderator_app.games.bugfix.options import Options
from moderator_app.games.bugfix.roles import SPECIALS, Role, Winner, side
from moderator_app.games.bugfix.state import State, Step
from moderator_app.games.bugfix.wording import ENDINGS, EPILOGUES
from moderator_app.text import Text, _


@dataclass(frozen=True, slots=True)
class PublicView:
    step: Step
    day: int
    round: int
    names: tuple[str, ...]
    alive: frozenset[int]
    shown: Mapping[int, Role]
    deck: Deck
    rules: HouseRules
    options: Options
    notices: tuple[Notice, ...]
    # Today's tied ballot, and who has voted in the open one.
    ballots: tuple[Ballot, ...]
    voted: frozenset[int]
    stand_in: int | None
    stalled: bool
    winner: Winner | None
    # Since this step began.
    removed: tuple[int, ...] = ()

    @property
    def is_night(self) -> bool:
        return self.step in (Step.MEET, Step.NIGHT)

    @property
    def candidates(self) -> tuple[int, ...]:
        return self.ballots[0].top if self.ballots else tuple(sorted(self.alive))

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, role in self.shown.items() if side(role) is self.winner)

    @property
    def latest(self) -> tuple[Notice, ...]:
        """The last day or night, and any removals since."""
        start = max((i for i, n in enumerate(self.notices) if n.phase in (Phase.DAY, Phase.NIGHT)), default=0)
        return self.notices[start:]

    @property
    def title(self) -> Text:
        if self.winner:
            return ENDINGS[self.winner]
        return {
            Step.DEALT: _("The cards are dealt"),
            Step.MEET: _("First night"),
            Step.DISCUSS: _("Stand-up"),
            Step.VOTE: _("Revote") if self.ballots else _("Vote"),
            Step.TIE: _("A tie"),
            Step.VERDICT: _("Verdict"),
            Step.SUCCESSION: _("A new leader"),
            Step.NIGHT: _("Night"),
            Step.MORNING: _("Morning"),
        }[self.step]

    @property
    def removals(self) -> tuple[Text, ...]:
        """What a narrator says of those removed at this step."""
        notices = self.notices[-len(self.removed) :] if self.removed and self.options.narrated else ()
        return tuple(
            line for each in notices if each.phase is Phase.REMOVE for line in announce(self.names, each)
        )

    @property
    def lines(self) -> tuple[Text, ...]:
        """What is said to the whole table at this step."""
        return (*self.removals, *self._step_lines)

    @property
    def _step_lines(self) -> tuple[Text, ...]:
        tied = [self.names[seat] for seat in self.candidates]
        narrated = self.options.narrated
        match self.step:
            case Step.DEALT:
                return (_("Look at your card in secret, and remember it."),)
            case Step.MEET if narrated:
                return (
                    _("The first night. Everyone, look at your card again: the Bugs now see each other."),
                )
            case Step.NIGHT if narrated:
                return (_("Night falls. Everyone, shield your phone, check your card and pick a name."),)
            case Step.MEET | Step.NIGHT:
                return (_("Eyes closed, phones down. Wake only when your role is called."),)
            case Step.DISCUSS if self.day == 1:
                return (
                    _("Everyone, wake up. There are Bugs on this project, and they look like us. Discuss."),
                )
            case Step.DISCUSS:
                return (_("The floor is open. Who is not what they claim to be?"),)
            case Step.TIE:
                return (_("A tie: {names}. Last words, then we vote again.", names=tied),)
            case Step.VOTE if self.ballots:
                return (_("Vote again. The choice is now: {names}.", names=tied),)
            case Step.VOTE if self.round and self.removed:
                return (_("A player has left, so we vote again from the start."),)
            case Step.VOTE if self.round:
                return (_("That vote did not settle it. We vote again from the start."),)
            case Step.VOTE if self.options.phones_vote:
                return (_("Time to vote, on your phones. Who leaves the project?"),)
            case Step.VOTE:
                return (_("Time to vote, one vote each. Who leaves the project?"),)
            case Step.SUCCESSION:
                left = [self.names[seat] for seat in self.latest[0].left]
                return (_("{names}: you lead from here. Take over on your own phone.", names=left),)
            case Step.MORNING if narrated and Role.TESTER in self.deck.specials.difference(
                self.shown.values()
            ):
                # All look, so that the Tester does not stand out.
                cue = _("Everyone, check your card: the Tester’s now shows the result.")
                return (*announce(self.names, self.latest[0]), cue)
            case Step.OVER if self.winner:
                return (EPILOGUES[self.winner],)
        return announce(self.names, self.latest[0])


def public_view(state: State) -> PublicView:
    position = state.position
    roles = position.roles
    over = state.stage is Step.OVER
    return PublicView(
        step=state.stage,
        day=position.day,
        round=state.round,
        names=position.names,
        alive=position.alive,
        shown=dict(enumerate(roles)) if over else {seat: roles[seat] for seat in sorted(position.shown)},
        deck=Deck(len(roles), roles.count(Role.BUG), frozenset(SPECIALS).intersection(roles)),
        rules=position.rules,
        options=state.options,
        notices=position.notices,
        ballots=state.ballots,
        voted=frozenset(state.votes) if state.options.phones_vote else frozenset(),
        stand_in=state.stand_in,
        stalled=position.stalled,
        winner=position.winner if over else None,
        removed=state.removed,
    )
