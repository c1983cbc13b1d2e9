"""Whether the leader may take a step back, and what that step is called."""

from moderator_app.games.game import Entry, Undo
from moderator_app.games.hidden_roles.flow.leading import MayUndo
from moderator_app.games.hidden_roles.flow.state import State
from moderator_app.games.hidden_roles.flow.steps import Step
from moderator_app.text import Text, _

_ENDED = {
    Step.DEALT: _("nightfall"),
    Step.MEET: _("the last call"),
    Step.DISCUSS: _("opening the vote"),
    Step.TIE: _("opening the vote"),
    Step.VOTE: _("the vote’s result"),
}
_BEGUN = {Step.NIGHT: _("nightfall"), Step.DISCUSS: _("the day’s start"), Step.SHOT: _("the call for a shot")}


def rule(before: State, state: State) -> Undo:
    announced = state.stage is Step.OVER or before.public.notices != state.public.notices
    if before.stand_in != state.stand_in or _is_barred(before, state, announced):
        return Undo.NO
    told = state.morning_waits or before.morning_waits or Step.ANSWER in (before.step, state.step)
    return Undo.WARN if announced or told or _drops_own_votes(before, state) else Undo.QUIET


def label(before: State, state: State, entry: Entry) -> Text | None:
    """Others may be reading over the leader's shoulder, so this never says who woke or was picked."""
    names = state.position.names
    match entry["fact"]:
        case "step_ended" if _drops_own_votes(before, state):
            return _("this ballot and its votes")
        case "step_ended" | "game_ended" if state.stage is Step.OVER:
            return _("the ending")
        case "step_ended":
            return _ENDED.get(before.step) or _BEGUN.get(state.stage)
        case "met" | "answered":
            return _("the last call")
        case "voted":
            return _("{name}’s vote", name=names[entry["voter"]])
        case "counted" | "revote_waived":
            return _("the vote’s result")
        case "picked" | "first_lover" | "linked":
            return _("the last pick")
        case "woke":
            return _("waking the table")
        case "beat_told":
            return _("what was last shown")
        case "nominated" | "withdrawn":
            return _("{name}’s nomination", name=names[entry["seat"]])
        case "fouled" | "forgiven":
            return _("{name}’s foul", name=names[entry["seat"]])
        case "hands_counted":
            return _("the hands for {name}", name=names[entry["seat"]])
        case "recorded":
            return _("the last card noted")
        case "ruled":
            return _("your change to the night")
        case "shot":
            return _("{name}’s shot", name=names[entry["shooter"]])
        case "showed":
            return _("{name}’s shown card", name=names[entry["seat"]])
        case "removed":
            return _("{name}’s removal", name=names[entry["seat"]])
    return None


def _is_barred(before: State, state: State, announced: bool) -> bool:
    match state.lead.may_undo:
        case MayUndo.ANYTHING:
            return False
        case MayUndo.ALL_BUT_THE_ENDING:
            return state.stage is Step.OVER
        case MayUndo.WHAT_SHOWED_NOTHING:
            on_phones = before.seconds or state.seconds
            return bool(on_phones) or (announced and not _only_the_vote(before, state))
    return True


def _only_the_vote(before: State, state: State) -> bool:
    """A verdict that showed no card and took no lover along."""
    news = state.news if (before.stage, state.stage) == (Step.VOTE, Step.VERDICT) else None
    return news is not None and not news.shown and news.left == news.voted_out


def _drops_own_votes(before: State, state: State) -> bool:
    same_ballot = (before.stage, before.round) == (Step.VOTE, state.round)
    return state.stage is Step.VOTE and bool(state.own_votes) and not same_ballot
