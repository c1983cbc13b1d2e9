"""From a record to the positions that it passes through."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from moderator_app.games.game import Record
from moderator_app.games.hidden_roles.records.ballots import read_ballot, read_seat
from moderator_app.games.hidden_roles.records.procedure import with_marks
from moderator_app.games.hidden_roles.rules.deck import Deck, check_players
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.night import Night
from moderator_app.games.hidden_roles.rules.notice import Phase
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.role_set import DRAW, RoleSet
from moderator_app.games.hidden_roles.sets import BUGFIX, SETS
from moderator_app.games.hidden_roles.sets.own import deck_of, find_role, read_roles
from moderator_app.games.records import expect, located
from moderator_app.names import stored_names
from moderator_app.refusal import Malformed, Refusal
from moderator_app.text import Text, _

# Days and nights. A full log of the quickest ones holds 1,200.
MAX_PHASES = 1500

_BESIDE = {
    Phase.DAY: ("revealed", "shots"),
    Phase.NIGHT: ("revealed", "shots", "also", "spared"),
    Phase.REMOVE: ("revealed",),
    Phase.END: ("revealed",),
}


def read_record(record: Record) -> list[Position]:
    """The position at the deal and after each phase."""
    positions = [_read_deal(record)]
    phases = expect(record.get("phases", []), list, "phases")
    if sum(not (isinstance(each, dict) and each.keys() & {"remove", "end"}) for each in phases) > MAX_PHASES:
        raise Refusal(_("A record has at most {limit} phases.", limit=MAX_PHASES))
    for number, phase in enumerate(phases, 1):
        kinds = [kind for kind in Phase if isinstance(phase, dict) and kind in phase]
        with located(_("Phase {number} ({kind})", number=number, kind="/".join(kinds) or "?")):
            _check_keys(phase, kinds, first_format=_is_first_format(record))
            positions.append(read_phase(positions[-1], phase))
    return [*positions[:-1], with_marks(positions[-1], record)]


def read_phase(position: Position, phase: Mapping[str, Any]) -> Position:
    kind, names = next(kind for kind in Phase if kind in phase), position.names
    _check_order(position, kind)
    match kind:
        case Phase.DAY:
            after = position.after_day([read_ballot(names, each) for each in expect(phase[kind], list, kind)])
        case Phase.NIGHT:
            after = position.after_night(_read_night(position, phase))
        case Phase.REMOVE:
            after = position.after_removal(read_seat(names, phase[kind]))
        case Phase.END:
            after = position.after_ending(expect(phase[kind], str, kind))
    after = _read_shots(after, expect(phase.get("shots", {}), dict, "shots"))
    revealed = _seats(position, phase, "revealed")
    for seat in revealed:
        if seat not in after.notices[-1].left:
            raise Refusal(_("{name} is in “revealed” but does not leave in this phase.", name=names[seat]))
        if position.rules.reveal == "never" and kind is not Phase.REMOVE:
            raise Refusal(_("House rule: leavers never show their cards."))
    return after.showing(revealed)


def beyond_first_format(deck: Deck, rules: HouseRules) -> Text | None:
    """What a record of format 1 cannot say of this deal."""
    for role, count in deck.counts:
        if deck.role_set is not BUGFIX or role is not BUGFIX.role(role.id):
            return _("Only a record of format 2 can have this role: {role}.", role=role.title)
        if count > 1 and role not in (BUGFIX.pack_role, BUGFIX.filler):
            return _(
                "A deck has at most one card of this role in a record of format 1: {role}.", role=role.title
            )
    return (
        None if rules.first_night == "meet" else _("Only a record of format 2 can have a full first night.")
    )


def read_set(record: Record) -> RoleSet:
    game = expect(record.get("game", BUGFIX.id), str, "game")
    if game not in SETS:
        raise Refusal(_("This is not a record of Bugfix, Mafia or Werewolf."))
    return SETS[game]


def _is_first_format(record: Record) -> bool:
    return bool(record.get("format", 1) == 1)


def _read_deal(record: Record) -> Position:
    role_set = read_set(record)
    # To format 1 these keys are unknown, and so ignored.
    extras = (
        {}
        if _is_first_format(record)
        else {key: record[key] for key in ("roles", "lovers") if record.get(key) is not None}
    )
    written = read_roles(role_set, extras.get("roles", []))
    players = expect(record.get("players"), list, "players")
    with located("players"):
        check_players(role_set, len(players))
        players = [expect(player, dict, "players") for player in players]
        names = stored_names(expect(player.get("name"), str, "name") for player in players)
        ids = [find_role(role_set, written, expect(player.get("role"), str, "role")).id for player in players]
        deck = deck_of(role_set, written, Counter(ids))
        deck.check()
    rules = HouseRules.of({} if record.get("rules") is None else expect(record["rules"], dict, "rules"))
    if _is_first_format(record) and (reason := beyond_first_format(deck, rules)):
        raise Refusal(reason)
    voice = None if record.get("voice") is None else expect(record["voice"], int, "voice")
    position = Position.dealt(names, [deck.roles[role_id] for role_id in ids], deck, rules, voice)
    with located("lovers"):
        lovers = _seats(position, extras, "lovers")
        return position.linking(lovers) if lovers else position


def _check_keys(phase: Any, kinds: list[Phase], first_format: bool) -> None:
    if len(kinds) != 1 or (first_format and phase.keys() - {*kinds, "revealed"}):
        raise Malformed(_("A phase has one of the keys day, night, remove and end, and may have revealed."))
    if phase.keys() - {*kinds, *_BESIDE[kinds[0]]}:
        raise Malformed(_("Only these keys may stand beside it: {keys}.", keys=", ".join(_BESIDE[kinds[0]])))
    if first_format and phase.get(Phase.END, DRAW) != DRAW:
        raise Malformed(_("A game can only be ended as a “draw”."))


def _check_order(position: Position, kind: Phase) -> None:
    if position.winner:
        raise Refusal(_("The game is already over."))
    full = position.rules.first_night == "full"
    earlier = (notice.phase for notice in reversed(position.notices) if notice.phase is not Phase.REMOVE)
    if kind is next(earlier, Phase.DAY if full else Phase.NIGHT):
        raise Refusal(
            _("Days and nights alternate, starting with a night.")
            if full
            else _("Days and nights alternate, starting with a day.")
        )


def _read_night(position: Position, phase: Mapping[str, Any]) -> Night:
    written, role_set = expect(phase[Phase.NIGHT], dict, Phase.NIGHT), position.role_set
    called = [call.key for call in position.deck.calls]
    undealt = {call.key: call for call in Deck.of(role_set, ((role, 1) for role in role_set.roles)).calls}
    for key in (key for key in written if key not in called):
        if key not in undealt:
            raise Malformed(_("Nobody called “{key}” wakes at night.", key=key[:40]))
        if written[key] is not None:
            position.check_held(undealt[key])
    picks = {key: read_seat(position.names, written[key]) for key in called if written.get(key) is not None}
    return Night(
        picks, frozenset(_seats(position, phase, "also")), frozenset(_seats(position, phase, "spared"))
    )


def _read_shots(position: Position, written: Mapping[str, Any]) -> Position:
    names = position.names
    aims = {
        read_seat(names, name): None if aim is None else read_seat(names, aim)
        for name, aim in written.items()
    }
    while position.shooters:
        position = position.after_shot(aims.pop(position.shooters[0], None))
    if aims:
        raise Refusal(_("{name} has no shot in this phase.", name=names[min(aims)]))
    return position


def _seats(position: Position, holder: Mapping[str, Any], key: str) -> list[int]:
    return [read_seat(position.names, name) for name in expect(holder.get(key, []), list, key)]
