"""A leader who sits out, sees every role and calls each one. The other ways change the steps that differ."""

from collections.abc import Callable
from dataclasses import replace

from moderator_app.games.hidden_roles.flow.options import Options
from moderator_app.games.hidden_roles.flow.state import Lead, Poll, State
from moderator_app.games.hidden_roles.rules.day import Day
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.steps.discussion import Discussion, Tie, nominees
from moderator_app.games.hidden_roles.steps.election import Election
from moderator_app.games.hidden_roles.steps.meeting import Meetings
from moderator_app.games.hidden_roles.steps.night import CalledNight
from moderator_app.games.hidden_roles.steps.nominee_vote import NomineeVote
from moderator_app.games.hidden_roles.steps.over import Over
from moderator_app.games.hidden_roles.steps.roll_call import RollCall
from moderator_app.games.hidden_roles.steps.shot import Shot
from moderator_app.games.hidden_roles.steps.verdict import Verdict
from moderator_app.games.hidden_roles.steps.vote import ShowOfHands
from moderator_app.games.hidden_roles.story.teaching import Teaching
from moderator_app.text import _


class Leader(Lead):
    def after_deal(self, state: State) -> State:
        return state.at(Meetings())

    def begin_day(self, state: State) -> State:
        if state.position.badge_is_loose:
            return self.election(state, lambda then: then.lead.begin_day(then))
        return self.discussion(replace(state, position=state.position.opening_the_day()))

    def begin_vote(self, state: State, poll: Poll) -> State:
        if state.position.badge_is_loose:
            return self.election(state, lambda then: then.lead.begin_vote(then, Poll(round=poll.round)))
        return self.vote(state, poll)

    def after_tie(self, state: State, poll: Poll) -> State:
        return state.at(Tie(poll))

    def after_vote(self, state: State, poll: Poll, day: Day, staged: bool) -> State:
        evening, staged = state.position.after_day(day), staged and self.sees_all
        news = evening.chapters[-1].notice
        if self.must_decide(state) and not (news.left or news.pardoned):
            return self.begin_vote(state, Poll(round=poll.round + 1))
        verdict = Verdict(before=state.position, day=day, beats_told=1 if staged else None, staged=staged)
        return state.at(verdict, position=evening)

    def begin_evening(self, state: State) -> State:
        return self.begin_night(state)

    def begin_night(self, state: State) -> State:
        if state.position.elected and state.position.badge_is_loose:
            return self.election(state, lambda then: then.lead.begin_night(then))
        return self.night(state)

    def shooters(self, position: Position, asked: frozenset[int]) -> tuple[int, ...]:
        return position.shooters[:1]

    def begin_shot(self, state: State, asked: frozenset[int], turn: int) -> State:
        return state.at(Shot(asked=asked, turn=turn))

    def end(self, state: State) -> State:
        return state.at(Over())

    def discussion(self, state: State) -> State:
        return state.at(Discussion())

    def election(self, state: State, then: Callable[[State], State]) -> State:
        return state.at(Election(then))

    def vote(self, state: State, poll: Poll) -> State:
        if state.options.votes_by_name:
            return state.at(RollCall(poll))
        return state.at(NomineeVote(poll) if nominees(state.position) else ShowOfHands(poll))

    def night(self, state: State) -> State:
        return CalledNight().begun(state)

    def settled(self, options: Options) -> Options:
        return replace(options, picks="leader")

    def teaching(self, rules: HouseRules) -> Teaching:
        night = _(
            "At night everyone closes their eyes. I wake the roles one by one: open yours only for your own."
        )
        return Teaching(night, answering=_("If you check someone, I nod for yes and shake my head for no."))
