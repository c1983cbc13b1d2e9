"""The judge of a club's game of sport Mafia."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from moderator_app.games.hidden_roles.flow.entries import Entry
from moderator_app.games.hidden_roles.flow.options import Options
from moderator_app.games.hidden_roles.flow.state import Poll, State
from moderator_app.games.hidden_roles.leads.leader import Leader
from moderator_app.games.hidden_roles.rules import club
from moderator_app.games.hidden_roles.rules.day import Day, is_deadlocked
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.role_set import DRAW
from moderator_app.games.hidden_roles.rules.words import Wording
from moderator_app.games.hidden_roles.steps.club_day import (
    AllLeaveVote,
    ClubVote,
    Speeches,
    TieSpeeches,
    numbered,
)
from moderator_app.games.hidden_roles.steps.club_night import BestMove, ClubMeeting, ClubNight, LastWords
from moderator_app.games.hidden_roles.steps.discussion import nominees
from moderator_app.games.hidden_roles.steps.last_word import Fouled, Removed
from moderator_app.games.hidden_roles.steps.news import news_of
from moderator_app.games.hidden_roles.steps.score_sheet import ScoreSheet
from moderator_app.games.hidden_roles.story.teaching import Teaching
from moderator_app.refusal import Refusal
from moderator_app.text import _


@dataclass(frozen=True)
class FouledOut(Fouled):
    """One entry, so that Undo takes the foul back with all that it caused."""

    fact = "fouled_out"
    after_phase: bool

    def apply(self, state: State) -> State:
        return Removed(self.seat, shown=False, after_phase=self.after_phase).apply(super().apply(state))


class Judge(Leader):
    only_set = "mafia"
    cards: Mapping[str, int] | None = club.CARDS
    players = club.PLAYERS
    keeps_fouls = True

    def rules(self, chosen: HouseRules) -> HouseRules:
        return HouseRules.of(club.RULES)

    def settled(self, options: Options) -> Options:
        return replace(options, voting="count", picks="leader", leavers="guess")

    def names(self, position: Position) -> Sequence[Wording]:
        return tuple(numbered(position, seat) for seat in range(len(position.names)))

    def after_deal(self, state: State) -> State:
        return state.at(ClubMeeting())

    def begin_day(self, state: State) -> State:
        position = state.position
        if club.is_drawn(position):
            return self.end(replace(state, position=position.after_ending(DRAW)))
        if not position.nights:
            return Speeches(club.speaking_order(position)).begun(state)
        if len(position.nights) == 1 and (seat := club.best_mover(position)) is not None:
            return state.at(BestMove(seat))
        return LastWords(news_of(position).left).begun(state)

    def begin_vote(self, state: State, poll: Poll) -> State:
        ballots = club.without_a_count(state.position, nominees(state.position))
        return (
            state.at(ClubVote(poll))
            if ballots is None
            else self.after_vote(state, poll, Day(ballots), staged=False)
        )

    def after_tie(self, state: State, poll: Poll) -> State:
        order = tuple(seat for seat in nominees(state.position) if seat in poll.ballots[-1].top)
        return TieSpeeches(order, poll=poll).begun(state)

    def after_vote(self, state: State, poll: Poll, day: Day, staged: bool) -> State:
        ballots = day.ballots
        if (
            day.for_all is None
            and is_deadlocked(ballots)
            and len(ballots[-1].top) < len(state.position.alive)
        ):
            return state.at(AllLeaveVote(Poll(ballots, poll.round + 1)))
        # No card is turned here, so there is nothing to stage.
        return super().after_vote(state, poll, day, staged=False)

    def begin_evening(self, state: State) -> State:
        return LastWords(news_of(state.position).left).begun(state)

    def night(self, state: State) -> State:
        return ClubNight().begun(state)

    def end(self, state: State) -> State:
        return state.at(ScoreSheet())

    def foul(self, state: State, foul: Entry) -> Entry:
        assert isinstance(foul, Fouled)
        if club.fouls(state.position, foul.seat) + 1 < club.FOULS_TO_LEAVE:
            return foul
        if state.settled.winner or foul.seat not in state.living or foul.seat not in state.recorded:
            raise Refusal(_("That foul would remove the player, which cannot be done at this step."))
        return FouledOut(foul.day, foul.seat, state.step.is_open(state))

    def teaching(self, rules: HouseRules) -> Teaching:
        day = (
            _("Each of you speaks for a minute, in seat order, and may nominate one player."),
            _("Whoever has not voted votes for the last nominee."),
            _("A third foul costs your next speech, and a fourth removes you."),
        )
        return replace(super().teaching(rules), day=day, full_night=())
