"""What a club game's record holds beside an ordinary one's, under the key `club`."""

from typing import Any

from moderator_app.games.hidden_roles import engine
from moderator_app.games.hidden_roles.flow.entries import Entry
from moderator_app.games.hidden_roles.flow.options import Options
from moderator_app.games.hidden_roles.flow.state import State
from moderator_app.games.hidden_roles.records.ballots import read_seat
from moderator_app.games.hidden_roles.records.phases import write_phase
from moderator_app.games.hidden_roles.restoring import Played, marks_of
from moderator_app.games.hidden_roles.rules import club
from moderator_app.games.hidden_roles.rules.house_rules import HouseRules
from moderator_app.games.hidden_roles.rules.position import Position
from moderator_app.games.hidden_roles.steps.club_night import Suspected, suspects
from moderator_app.games.hidden_roles.steps.score_sheet import Awarded, extra, extras, hundredths
from moderator_app.games.keys import only_keys
from moderator_app.games.records import expect, located
from moderator_app.refusal import Refusal
from moderator_app.text import _


def write_club(state: State) -> dict[str, Any]:
    names, values = state.position.names, club.Values(*state.options.points)
    return {
        "points": {key: amount / 100 for key, amount in values._asdict().items()},
        "best_move": [names[seat] for seat in suspects(state)],
        "extras": [
            {"name": names[seat], "points": amount / 100, "note": note}
            for seat, (amount, note) in extras(state).items()
        ],
    }


def club_log(position: Position, written: object) -> tuple[Options, list[Entry]]:
    """The game goes on from the start of the phase that it stopped in."""
    with located("club"):
        given = only_keys(expect(written, dict, "club"), ("points", "best_move", "extras"))
        if position.rules != HouseRules.of(club.RULES) or position.role_set.id != "mafia":
            raise Refusal(_("A club game is one of Mafia, with the club’s own house rules."))
        points = only_keys(expect(given.get("points", {}), dict, "points"), club.Values._fields)
        options = Options(
            host="judge", points=club.Values(**{key: hundredths(each) for key, each in points.items()})
        )
        named = [
            read_seat(position.names, name) for name in expect(given.get("best_move", []), list, "best_move")
        ]
        if len(set(named)) != len(named) or len(named) > club.SUSPECTS:
            raise Refusal(_("A best move names up to three different players."))
        rows = [
            only_keys(expect(row, dict, "extras"), ("name", "points", "note"))
            for row in expect(given.get("extras", []), list, "extras")
        ]
        awarded = [
            extra(
                read_seat(position.names, row.get("name")),
                row.get("points", 0),
                expect(row.get("note", ""), str, "note"),
            )
            for row in rows
        ]
    phases = [write_phase(position, chapter) for chapter in position.chapters]
    later: list[Entry] = [Suspected(named)] if named else []
    later += [Played(phases)] if phases else []
    later += [Awarded(awarded)] if awarded else []
    return options, [engine.Deal.of(position, options, seed=0), *marks_of(position), *later]
