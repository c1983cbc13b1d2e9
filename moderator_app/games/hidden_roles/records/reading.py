"""From a record to the positions that it passes through."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from moderator_app.games.game import Record
from moderator_app.games.hidden_roles.records import formats, marks
from moderator_app.games.hidden_roles.records.ballots import read_seat
from moderator_app.games.hidden_roles.records.phases import read_phase, spelt
from moderator_app.games.hidden_roles.rules.deck import check_players
from moderator_app.games.hidden_roles.rules.house_rules import CHOICES, HouseRules
from moderator_app.games.hidden_roles.rules.notice import Phase
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.powers import LINK, MODEL
from moderator_app.games.hidden_roles.rules.role_set import RoleSet
from moderator_app.games.hidden_roles.rules.roles import Role
from moderator_app.games.hidden_roles.sets import BUGFIX, SETS
from moderator_app.games.hidden_roles.sets.catalogue import deck_of, find_role
from moderator_app.games.hidden_roles.sets.own import read_roles, takes_a_built_in_id
from moderator_app.games.keys import folded, meant, misplaced, refuse_slips, with_keys
from moderator_app.games.records import expect, located
from moderator_app.names import stored_names
from moderator_app.refusal import Malformed, Refusal
from moderator_app.text import _

# Days and nights. A full log of the quickest ones holds 1,200.
MAX_PHASES = 1500
# Every other kind of phase, together.
MAX_OTHER_PHASES = 300

_DECIDING = ("rules", "phases", "roles", "lovers", "model")
KEYS = ("format", "game", "players", "voice", "unfinished", "club", "season", *_DECIDING, *marks.KEYS)


def read_record(record: Record) -> list[Position]:
    """The position at the deal and after each phase."""
    record = with_keys(record, KEYS)
    number, written = format_of(record), roles_of(record)
    positions = [_read_deal(record, written)]
    _check_format(positions[0], number)
    phases = [spelt(phase) for phase in expect(record.get("phases", []), list, "phases")]
    others = sum(bool(phase.keys() & {kind for kind in Phase if not kind.is_turn}) for phase in phases)
    if others > MAX_OTHER_PHASES or len(phases) - others > MAX_PHASES:
        raise Refusal(
            _(
                "A record has at most {limit} phases.",
                limit=MAX_PHASES if others <= MAX_OTHER_PHASES else MAX_OTHER_PHASES,
            )
        )
    for place, phase in enumerate(phases, 1):
        kinds = "/".join(kind for kind in Phase if kind in phase)
        with located(_("Phase {number} ({kind})", number=place, kind=kinds or "?")):
            positions.append(read_phase(positions[-1], phase, written, number))
    return [*positions[:-1], marks.with_marks(positions[-1], record)]


def read_set(record: Record) -> RoleSet:
    game = meant(expect(record.get("game", BUGFIX.id), str, "game"), SETS)
    if game not in SETS:
        raise Refusal(_("This is not a record of Bugfix, Mafia or Werewolf."))
    return SETS[game]


def format_of(record: Record) -> int:
    return expect(record.get("format", 1), int, "format")


def roles_of(record: Record) -> dict[str, Role]:
    """To format 1 this key is unknown. No role in it could be dealt there."""
    number = format_of(record)
    written = read_roles(
        read_set(record), [] if number == 1 or record.get("roles") is None else record["roles"]
    )
    for role in filter(takes_a_built_in_id, written.values()) if number > 2 else ():
        with located(_("Role “{role}”", role=role.id)):
            raise Refusal(_("A built-in role can change only its title, text and call."))
    return written


def _check_format(position: Position, number: int) -> None:
    for needed, reason in formats.needs(position):
        if needed > number:
            raise Refusal(reason)


def _read_deal(record: Record, written: Mapping[str, Role]) -> Position:
    role_set = read_set(record)
    refuse_slips(record, KEYS, ["players"])
    players = expect(record.get("players"), list, "players")
    with located("players"):
        check_players(role_set, len(players))
        players = [with_keys(expect(player, dict, "players"), ("name", "role")) for player in players]
        names = stored_names(expect(player.get("name"), str, "name") for player in players)
        ids = [find_role(role_set, written, expect(player.get("role"), str, "role")).id for player in players]
        deck = deck_of(role_set, written, Counter(ids))
        deck.check()
    rules = HouseRules.of({} if record.get("rules") is None else expect(record["rules"], dict, "rules"))
    voice = None if record.get("voice") is None else expect(record["voice"], int, "voice")
    position = Position.dealt(names, [deck.roles[role_id] for role_id in ids], deck, rules, voice)
    _refuse_ignored(record, position, players)
    if format_of(record) < 3:
        position = replace(position, loner_outlasts=True)
    with located("lovers"):
        if format_of(record) > 1 and record.get("lovers"):
            position = position.linking(
                [read_seat(names, name) for name in expect(record["lovers"], list, "lovers")]
            )
    with located("model"):
        if format_of(record) > 2 and record.get("model") is not None:
            position = position.modelling(read_seat(names, record["model"]))
    return position


def _refuse_ignored(record: Record, position: Position, players: list[dict[str, Any]]) -> None:
    """An unknown key is passed over only if no reading of it could change the game."""
    picked = [key for key, power in (("lovers", LINK), ("model", MODEL)) if position.deck.has(power)]
    refuse_slips(record, KEYS, ["rules", "phases", *picked])
    for player in players:
        refuse_slips(player, ("name", "role"), [key for key in picked if key not in record])
    for key in (key for key in record if key not in KEYS):
        if (place := _belongs_in(key, record[key], position, picked)) and (
            place == "rules" or place not in record
        ):
            raise Malformed(misplaced(key, place))


def _belongs_in(key: str, value: object, position: Position, picked: list[str]) -> str | None:
    items = value if isinstance(value, list) else [value]
    inner = {folded(name) for item in items if isinstance(item, dict) for name in item}
    if folded(key) in CHOICES or (isinstance(value, dict) and inner & CHOICES.keys()):
        return "rules"
    if isinstance(value, list) and inner & {Phase.DAY, Phase.NIGHT} and inner.isdisjoint({"name", "text"}):
        return "phases"
    if all(item in position.names for item in items):
        return next((each for each in picked if len(items) == {"lovers": 2, "model": 1}[each]), None)
    return None
