"""The game record: what export writes, and what import and `moderator replay` read."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from moderator_app.games.bugfix.day import Ballot
from moderator_app.games.bugfix.deck import Deck, check_players
from moderator_app.games.bugfix.house_rules import HouseRules
from moderator_app.games.bugfix.night import Picks
from moderator_app.games.bugfix.notice import Phase
from moderator_app.games.bugfix.position import Position
from moderator_app.games.bugfix.roles import NIGHT_ORDER, Role
from moderator_app.games.game import Record
from moderator_app.games.records import FORMAT, expect, located
from moderator_app.names import stored_key, stored_names
from moderator_app.refusal import Malformed, Refusal
from moderator_app.text import _

# Days and nights. A full log of the quickest ones holds 1,200.
MAX_PHASES = 1500
CALL_KEYS = {role: "bugs" if role is Role.BUG else role.value for role in NIGHT_ORDER}


def read_record(record: Record) -> list[Position]:
    """The position at the deal and after each phase."""
    positions = [_read_deal(record)]
    phases = expect(record.get("phases", []), list, "phases")
    if sum(not (isinstance(each, dict) and each.keys() & {"remove", "end"}) for each in phases) > MAX_PHASES:
        raise Refusal(_("A record has at most {limit} phases.", limit=MAX_PHASES))
    for number, phase in enumerate(phases, 1):
        kinds = [kind for kind in Phase if isinstance(phase, dict) and kind in phase]
        with located(_("Phase {number} ({kind})", number=number, kind="/".join(kinds) or "?")):
            if len(kinds) != 1 or phase.keys() - {*kinds, "revealed"}:
                raise Malformed(
                    _("A phase has one of the keys day, night, remove and end, and may have revealed.")
                )
            positions.append(read_phase(positions[-1], phase))
    return positions


def write_record(position: Position) -> Record:
    names = position.names
    phases = []
    for notice in position.notices:
        phase: dict[str, Any]
        match notice.phase:
            case Phase.DAY:
                phase = {"day": [write_ballot(names, ballot) for ballot in notice.ballots]}
            case Phase.NIGHT:
                picks = position.nights[notice.number - 1]
                phase = {
                    "night": {CALL_KEYS[role]: names[picks[role]] for role in NIGHT_ORDER if role in picks}
                }
            case Phase.REMOVE:
                phase = {"remove": names[notice.left[0]]}
            case Phase.END:
                phase = {"end": "draw"}
        if notice.shown and position.rules.reveal != "always":
            phase["revealed"] = [names[seat] for seat in notice.shown]
        phases.append(phase)
    return {
        "format": FORMAT,
        "game": "bugfix",
        "rules": asdict(position.rules),
        "players": [
            {"name": name, "role": role.value} for name, role in zip(names, position.roles, strict=True)
        ],
        "phases": phases,
    }


def write_ballot(names: Sequence[str], ballot: Ballot) -> object:
    if ballot.named:
        return names[ballot.top[0]]
    return {
        names[seat]: [names[voter] for voter in ballot.voters[seat]] if seat in ballot.voters else count
        for seat, count in ballot.counts.items()
    }


def read_ballot(names: Sequence[str], written: object) -> Ballot:
    if isinstance(written, str):
        return Ballot.naming(_seat(names, written))
    counts: dict[int, int] = {}
    voters: dict[int, tuple[int, ...]] = {}
    for name, votes in expect(written, dict, "day").items():
        seat = _seat(names, name)
        if seat in counts:
            raise Malformed(_("The ballot lists {name} twice.", name=names[seat]))
        if isinstance(votes, list):
            counts[seat] = len(votes)
            voters[seat] = tuple(sorted(_seat(names, voter) for voter in votes))
        elif type(votes) is int and votes >= 0:
            counts[seat] = votes
        else:
            raise Malformed(_("Votes for {name} must be a count or a list of voters.", name=names[seat]))
    seen: set[int] = set()
    for voter in (voter for group in voters.values() for voter in group):
        if voter in seen:
            raise Refusal(_("{name} votes more than once.", name=names[voter]))
        seen.add(voter)
    return Ballot(
        Ballot.counted(counts).counts, {seat: voters[seat] for seat in sorted(voters) if voters[seat]}
    )


def _read_deal(record: Record) -> Position:
    players = expect(record.get("players"), list, "players")
    with located("players"):
        check_players(len(players))
        players = [expect(player, dict, "players") for player in players]
        names = stored_names([expect(player.get("name"), str, "name") for player in players])
        roles = [read_role(expect(player.get("role"), str, "role")) for player in players]
        Deck.of(roles).check()
    rules = record.get("rules")
    return Position.dealt(names, roles, HouseRules.of({} if rules is None else expect(rules, dict, "rules")))


def read_role(written: str) -> Role:
    try:
        return Role(written)
    except ValueError:
        reason = _(
            "There is no role “{role}”. The roles are: {roles}.", role=written[:40], roles=", ".join(Role)
        )
        raise Malformed(reason) from None


def read_phase(position: Position, phase: dict[str, Any]) -> Position:
    kind = next(kind for kind in Phase if kind in phase)
    if position.winner:
        raise Refusal(_("The game is already over."))
    earlier = (notice.phase for notice in reversed(position.notices) if notice.phase is not Phase.REMOVE)
    if kind is next(earlier, Phase.NIGHT):
        raise Refusal(_("Days and nights alternate, starting with a day."))
    match kind:
        case Phase.DAY:
            after = position.after_day(
                [read_ballot(position.names, b) for b in expect(phase[kind], list, kind)]
            )
        case Phase.NIGHT:
            after = position.after_night(_read_picks(position.names, expect(phase[kind], dict, kind)))
        case Phase.REMOVE:
            after = position.after_removal(_seat(position.names, phase[kind]))
        case Phase.END:
            if phase[kind] != "draw":
                raise Malformed(_("A game can only be ended as a “draw”."))
            after = position.after_draw()
    revealed = [_seat(position.names, name) for name in expect(phase.get("revealed", []), list, "revealed")]
    for seat in revealed:
        if seat not in after.notices[-1].left:
            raise Refusal(
                _("{name} is in “revealed” but does not leave in this phase.", name=after.names[seat])
            )
        if position.rules.reveal == "never" and kind is not Phase.REMOVE:
            raise Refusal(_("House rule: leavers never show their cards."))
    return after.showing(revealed)


def _read_picks(names: Sequence[str], written: dict[str, Any]) -> Picks:
    for key in written:
        if key not in CALL_KEYS.values():
            raise Malformed(_("Nobody called “{key}” wakes at night.", key=key[:40]))
    return {
        role: _seat(names, written[key]) for role, key in CALL_KEYS.items() if written.get(key) is not None
    }


def _seat(names: Sequence[str], written: object) -> int:
    name = expect(written, str, "name")
    if name in names:
        return names.index(name)
    for seat, known in enumerate(names):
        if stored_key(known) == stored_key(name):
            return seat
    raise Malformed(_("No player is called “{name}”.", name=name[:40]))
