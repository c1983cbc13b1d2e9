"""Whether the leader may take a step back, and what that step is called."""

from moderator_app.games.bugfix.state import State, Step
from moderator_app.games.game import Entry, Undo
from moderator_app.text import Text, _

# What Next did at each step.
_MOVED_ON = {
    Step.DEALT: _("nightfall"),
    Step.MEET: _("the last call"),
    Step.DISCUSS: _("opening the vote"),
    Step.TIE: _("opening the vote"),
    Step.VOTE: _("the vote’s result"),
    Step.VERDICT: _("nightfall"),
    Step.ANSWER: _("the last call"),
    Step.MORNING: _("the day’s start"),
}


def rule(before: State, state: State) -> Undo:
    over = state.stage is Step.OVER
    announced = over or before.position.notices != state.position.notices
    if state.options.narrated or before.stand_in != state.stand_in:
        return Undo.NO
    verdict = (before.stage, state.stage) == (Step.VOTE, Step.VERDICT)
    face_down = verdict and before.position.shown == state.position.shown
    if state.options.host == "relay" and (over or (announced and state.blind and not face_down)):
        # The host, who plays, would go back knowing more.
        return Undo.NO
    told = state.morning_waits or Step.ANSWER in (before.step, state.step)
    return Undo.WARN if announced or told or _drops_own_votes(before, state) else Undo.QUIET


def label(before: State, state: State, entry: Entry) -> Text | None:
    """Others may be reading over the leader's shoulder, so this never says who woke or was picked."""
    names = state.position.names
    match entry["do"]:
        case "next" if _drops_own_votes(before, state):
            return _("this ballot and its votes")
        case "next" | "draw" if state.stage is Step.OVER:
            return _("the ending")
        case "next":
            return _MOVED_ON.get(before.step)
        case "vote":
            return _("{name}’s vote", name=names[entry["voter"]])
        case "ballot" | "waive":
            return _MOVED_ON[Step.VOTE]
        case "pick":
            return _("the last pick")
        case "record":
            return _("the last card noted")
        case "show":
            return _("{name}’s shown card", name=names[entry["seat"]])
        case "remove":
            return _("{name}’s removal", name=names[entry["seat"]])
    return None


def _drops_own_votes(before: State, state: State) -> bool:
    same_ballot = (before.stage, before.round) == (Step.VOTE, state.round)
    return state.stage is Step.VOTE and bool(state.own_votes) and not same_ballot
