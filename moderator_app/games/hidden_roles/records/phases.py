"""One phase of a record, read and written."""

from collections.abc import Mapping
from typing import Any

from moderator_app.games.hidden_roles.records.ballots import read_ballot, read_seat, write_ballot
from moderator_app.games.hidden_roles.rules.day import Day
from moderator_app.games.hidden_roles.rules.deck import SECOND, Deck
from moderator_app.games.hidden_roles.rules.facts import Chapter
from moderator_app.games.hidden_roles.rules.notice import Phase
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.resolution import NightPicks
from moderator_app.games.hidden_roles.rules.role_set import DRAW
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.sets.catalogue import find_role, offered
from moderator_app.games.keys import meant, with_keys
from moderator_app.games.records import expect
from moderator_app.refusal import Malformed, Refusal
from moderator_app.text import _

Written = dict[str, Any]

# What may stand beside each kind of phase, with the format in which that came.
_BESIDE: dict[Phase, dict[str, int]] = {
    Phase.DAY: {"revealed": 1, "shots": 2, "also": 3, "spared": 3, "all": 3},
    Phase.NIGHT: {"revealed": 1, "shots": 2, "also": 2, "spared": 2},
    Phase.REMOVE: {"revealed": 1},
    Phase.END: {"revealed": 1},
    Phase.CAPTAIN: {},
    Phase.BECOME: {},
}
_KEYS = (*(kind.value for kind in Phase), *_BESIDE[Phase.DAY])


def spelt(phase: object) -> Written:
    return with_keys(phase, _KEYS) if isinstance(phase, dict) else {}


def read_phase(position: Position, phase: Written, written: Mapping[str, Role], number: int = 3) -> Position:
    """`written` holds the record's own roles, and `number` is its format."""
    after = open_phase(position, phase, written, number)
    while after.shooters:
        after = after.after_shot(None)
    revealed = _seats(position, phase, "revealed")
    for seat in revealed:
        if seat not in after.chapters[-1].notice.left:
            name = position.names[seat]
            raise Refusal(_("{name} is in “revealed” but does not leave in this phase.", name=name))
        if position.rules.reveal == "never" and Phase.REMOVE not in phase:
            raise Refusal(_("House rule: leavers never show their cards."))
    return after.showing(revealed)


def open_phase(position: Position, phase: Written, written: Mapping[str, Role], number: int = 3) -> Position:
    """As far as the last shot that the phase lists."""
    kind, names = _kind_of(phase, number), position.names
    _check_order(position, kind)
    what = phase[kind]
    also, spared = (frozenset(_seats(position, phase, key)) for key in ("also", "spared"))
    match kind:
        case Phase.DAY:
            ballots = tuple(read_ballot(names, each) for each in expect(what, list, kind))
            after = position.after_day(
                Day(ballots, also, spared, expect(phase["all"], int, "all") if "all" in phase else None)
            )
        case Phase.NIGHT:
            picks = {key: seat for key, seat in read_picks(position, what).items() if seat is not None}
            after = position.after_night(NightPicks(picks, also, spared))
        case Phase.REMOVE:
            after = position.after_removal(read_seat(names, what))
        case Phase.CAPTAIN:
            after = position.after_election(None if what is None else read_seat(names, what))
        case Phase.BECOME:
            given = {
                read_seat(names, name): find_role(position.role_set, written, expect(role, str, name[:40]))
                for name, role in expect(what, dict, kind).items()
            }
            after = position.after_becoming(given)
        case Phase.END:
            after = position.after_ending(meant(expect(what, str, kind), position.possible_winners))
            if number == 1 and after.winner != DRAW:
                raise Malformed(_("A game can only be ended as a “draw”."))
    return _read_shots(after, expect(phase.get("shots", {}), dict, "shots"))


def read_picks(position: Position, written: object) -> dict[str, int | None]:
    """In night order. None is a pick of nobody."""
    role_set, called = position.role_set, [call.key for call in position.in_play.calls]
    picks = expect(written, dict, Phase.NIGHT)
    if picks.keys() - called:
        every = {
            call.key: call for call in Deck.of(role_set, ((r, 1) for r in offered(role_set).values())).calls
        }
        picks = {meant(key, called): name for key, name in with_keys(picks, {*called, *every}).items()}
        for key in (key for key in picks if key not in called):
            if key not in every:
                raise Malformed(_("Nobody called “{key}” wakes at night.", key=key[:40]))
            if picks[key] is not None and key == SECOND:
                raise Refusal(_("There is no second pick tonight."))
            if picks[key] is not None:
                raise Refusal(_("No living player has this role: {role}.", role=every[key].role.title))
    return {
        key: None if picks[key] is None else read_seat(position.names, picks[key])
        for key in called
        if key in picks
    }


def write_phase(position: Position, chapter: Chapter) -> Written:
    names, notice, moves = position.names, chapter.notice, chapter.moves
    what: object
    if isinstance(moves, Day):
        what = [write_ballot(names, ballot) for ballot in moves.ballots]
    elif isinstance(moves, NightPicks):
        what = {key: names[seat] for key, seat in moves.picks.items()}
    elif moves is not None:
        what = {names[seat]: role.id for seat, role in moves.items()}
    elif notice.phase is Phase.CAPTAIN:
        what = None if notice.captain is None else names[notice.captain]
    else:
        what = notice.winner or names[notice.left[0]]
    beside: Written = {}
    if isinstance(moves, Day | NightPicks):
        beside = {
            "also": list(position.names_of(moves.also)),
            "spared": list(position.names_of(moves.spared)),
        }
    beside["shots"] = {names[shot.shooter]: names[shot.target] for shot in notice.shots}
    if position.rules.reveal != "always":
        beside["revealed"] = [names[seat] for seat in notice.shown]
    for_all = {"all": moves.for_all} if isinstance(moves, Day) and moves.for_all is not None else {}
    return {notice.phase.value: what} | for_all | {key: value for key, value in beside.items() if value}


def _kind_of(phase: Written, number: int) -> Phase:
    known = [kind for kind in Phase if number > 2 or kind not in (Phase.CAPTAIN, Phase.BECOME)]
    kinds = [kind for kind in known if kind in phase]
    if len(kinds) != 1:
        raise Malformed(_("In this format a phase has one of the keys: {keys}.", keys=", ".join(known)))
    allowed = [key for key, since in _BESIDE[kinds[0]].items() if since <= number]
    for key in (key for key in phase if key != kinds[0] and key not in allowed):
        reason = _(
            "In this format “{key}” cannot stand beside it. These can: {keys}.",
            key=key[:40],
            keys=", ".join(allowed) or "—",
        )
        raise Malformed(reason)
    return kinds[0]


def _check_order(position: Position, kind: Phase) -> None:
    if position.winner:
        raise Refusal(_("The game is already over."))
    full, last = position.rules.first_night == "full", position.last_turn
    if kind is (last.phase if last else Phase.DAY if full else Phase.NIGHT):
        raise Refusal(
            _("Days and nights alternate, starting with a night.")
            if full
            else _("Days and nights alternate, starting with a day.")
        )


def _read_shots(position: Position, written: Mapping[str, Any]) -> Position:
    names = position.names
    aims = {
        read_seat(names, name): None if aim is None else read_seat(names, aim)
        for name, aim in written.items()
    }
    while aims and position.shooters:
        position = position.after_shot(aims.pop(position.shooters[0], None))
    if aims:
        raise Refusal(_("{name} has no shot in this phase.", name=names[min(aims)]))
    return position


def _seats(position: Position, holder: Written, key: str) -> list[int]:
    return [read_seat(position.names, name) for name in expect(holder.get(key, []), list, key)]
