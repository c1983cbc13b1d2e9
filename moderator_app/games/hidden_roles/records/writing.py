"""From a position to its record, in the oldest format that can hold it."""

from dataclasses import asdict
from typing import Any

from moderator_app.games.game import Record
from moderator_app.games.hidden_roles.records.ballots import write_ballot
from moderator_app.games.hidden_roles.records.procedure import write_marks
from moderator_app.games.hidden_roles.records.reading import beyond_first_format
from moderator_app.games.hidden_roles.rules.notice import Notice, Phase
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.rules.role_set import DRAW
from moderator_app.games.hidden_roles.sets.own import entries_for


def write_record(position: Position) -> Record:
    names, rules = position.names, asdict(position.rules)
    # A phase with a shot still to come is left out: written now, it would say that the shooter passed.
    complete = position.notices[:-1] if position.shooters else position.notices
    phases = [_write_phase(position, notice) for notice in complete]
    ruled = any(night.also or night.spared for night in position.nights)
    second = (
        ruled or position.declared not in (None, DRAW) or beyond_first_format(position.deck, position.rules)
    )
    if not second:
        del rules["first_night"]
    extras = {
        "voice": position.voice,
        "roles": entries_for(position.role_set, position.deck.roles.values()) or None,
        "lovers": list(position.names_of(position.lovers)) or None,
        "nominations": write_marks(position, position.nominations) or None,
        "fouls": write_marks(position, position.fouls) or None,
    }
    return {
        "format": 2 if second else 1,
        "game": position.role_set.id,
        "rules": rules,
        **{key: value for key, value in extras.items() if value is not None},
        "players": [
            {"name": name, "role": role.id} for name, role in zip(names, position.roles, strict=True)
        ],
        "phases": phases,
    }


def _write_phase(position: Position, notice: Notice) -> dict[str, Any]:
    names = position.names
    beside: dict[str, Any] = {}
    what: object
    match notice.phase:
        case Phase.DAY:
            what = [write_ballot(names, ballot) for ballot in notice.ballots]
        case Phase.NIGHT:
            night = position.night_of(notice)
            what = {key: names[seat] for key, seat in night.picks.items()}
            beside = {
                "also": list(position.names_of(night.also)),
                "spared": list(position.names_of(night.spared)),
            }
        case Phase.REMOVE:
            what = names[notice.left[0]]
        case Phase.END:
            what = notice.winner
    beside["shots"] = {names[shot.shooter]: names[shot.target] for shot in notice.shots}
    if position.rules.reveal != "always":
        beside["revealed"] = [names[seat] for seat in notice.shown]
    return {notice.phase.value: what} | {key: value for key, value in beside.items() if value}
