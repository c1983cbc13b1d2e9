"""From a position to its record, in the oldest format that can hold it."""

from dataclasses import asdict, replace
from typing import Any

from moderator_app.games.game import Record
from moderator_app.games.hidden_roles.records import formats
from moderator_app.games.hidden_roles.records.marks import write_marks
from moderator_app.games.hidden_roles.records.phases import Written, write_phase
from moderator_app.games.hidden_roles.rules.notice import Phase
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.sets.catalogue import entries_for
from moderator_app.games.hidden_roles.sets.own import new_id, takes_a_built_in_id


def write_record(position: Position, unfinished: Written | None = None) -> Record:
    """`unfinished` is as much of the present phase as has been played."""
    names, number = position.names, _oldest_format(position)
    phases = [write_phase(position, chapter) for chapter in position.chapters]
    if position.shooters:
        # Among the phases, it would say that the shooter passed.
        unfinished = phases.pop()
    roles = {role.id: role for role in (*position.in_play.roles.values(), *position.deck.reworded)}
    extras = {
        "roles": entries_for(position.role_set, roles.values()),
        "lovers": list(position.names_of(position.lovers)),
        "model": position.model is not None and names[position.model],
        **write_marks(position),
    }
    record = {
        "format": number,
        "game": position.role_set.id,
        "rules": {k: v for k, v in asdict(position.rules).items() if formats.RULES_SINCE.get(k, 1) <= number},
        **({} if position.voice is None else {"voice": position.voice}),
        **{key: value for key, value in extras.items() if value},
        "players": [{"name": player.name, "role": player.dealt.id} for player in position.players],
        "phases": phases,
        **({"unfinished": unfinished} if unfinished else {}),
    }
    taken = [role.id for role in roles.values() if number > 2 and takes_a_built_in_id(role)]
    return with_new_ids(record, {role_id: new_id(role_id, roles) for role_id in taken}) if taken else record


def with_new_ids(file: Record, ids: dict[str, str]) -> Record:
    """For own roles whose ids format 3 has other uses for. It takes a record or a deck file."""

    def new(role_id: str) -> str:
        return ids.get(role_id, role_id)

    for entry in file["roles"]:
        entry["id"] = new(entry["id"])
    for player in file.get("players", []):
        player["role"] = new(player["role"])
    phases: list[dict[str, Any]] = [file, *file.get("phases", []), file.get("unfinished", {})]
    for phase in phases:
        for key in phase.keys() & {Phase.NIGHT, "deck"}:
            phase[key] = {new(role_id): value for role_id, value in phase[key].items()}
        if Phase.BECOME in phase:
            phase[Phase.BECOME] = {name: new(role_id) for name, role_id in phase[Phase.BECOME].items()}
        if Phase.END in phase:
            phase[Phase.END] = new(phase[Phase.END])
    return file


def _oldest_format(position: Position) -> int:
    older_reading = replace(position, loner_outlasts=True)
    if not position.alive and older_reading.winner != position.winner:
        return 3
    return max((number for number, _reason in formats.needs(position)), default=1)
